names_standard = Apfel
names_reserved = Reserviert
names_boost = Bonus
names_turbo = Turbo
names_reverse = Rückwärts
names_shrink = Schrumpfer
names_egg = Ei

none = Es gibt kein Futter.
