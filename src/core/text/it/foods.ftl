names_standard = Mela
names_reserved = Cibo riservato
names_boost = Bonus
names_turbo = Turbo
names_reverse = Retro
names_shrink = Tagliacoda
names_egg = Uovo

none = Non c’è cibo.
