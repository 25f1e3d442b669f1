heading = Gracze
none = Nikt nie ma jeszcze imienia. Dodaj kogoś tutaj lub w lobby.
add = Nowa osoba
name = Imię
needsName = Każdy musi mieć imię, więc zostaje stare.
taken = { $name } już tu jest. Jeśli to ta sama osoba, wybierz „Połącz”.
cups = Puchary
favourite = Ulubiony tryb
games =
    { $games ->
        [0] Jeszcze bez gier
        [one] Łącznie { $games } gra
        [few] Łącznie { $games } gry
        [many] Łącznie { $games } gier
       *[other] Łącznie { $games } gier
    }
bests = Rekordy
noBests = Zagraj solo, by ustanowić rekord.
tallies = Pojedynki
noTallies = Zagraj z kimś, by zacząć liczenie.
tally = { $wins } : { $losses } kontra { $name }
merge = Połącz
whom = Kim naprawdę jest { $name }?
askMerge = Czy { $name } to { $heir }? Połączyć?
merging = { $name } oddaje swoje gry, medale i puchary, a przejmuje je { $heir }. Tego nie da się cofnąć.
remove = Usuń
askRemove = Usunąć osobę „{ $name }”?
removing = Zniknie jej profil, wygląd i pomoc. Rekordy i zdobyte czapki zostaną.
partying = { $name } jest na imprezie. Najpierw ją dokończ lub przerwij.
