names_standard = Pomme
names_reserved = Aliment réservé
names_boost = Bonus
names_turbo = Turbo
names_reverse = Recul
names_shrink = Réducteur
names_egg = Œuf

none = Il n’y a rien à manger.
