names_standard = Maçã
names_reserved = Comida reservada
names_boost = Bônus
names_turbo = Turbo
names_reverse = Ré
names_shrink = Encolher
names_egg = Ovo

none = Não tem comida.
