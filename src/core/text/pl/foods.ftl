names_standard = Jabłko
names_reserved = Własny kąsek
names_boost = Bonus
names_turbo = Turbo
names_reverse = Wsteczny
names_shrink = Skracacz
names_egg = Jajko

none = Nie ma jedzenia.
