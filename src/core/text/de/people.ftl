heading = Leute
none = Noch hat niemand einen Namen. Füge hier oder in der Lobby jemanden hinzu.
add = Neue Person
name = Name
needsName = Ohne Namen geht es nicht, also bleibt der alte.
taken = Jemand heißt schon { $name }. Ist es dieselbe Person, wähle „Vereinen“.
cups = Pokale
favourite = Lieblingsmodus
games =
    { $games ->
        [0] Noch keine Spiele
        [one] { $games } Spiel insgesamt
       *[other] { $games } Spiele insgesamt
    }
bests = Rekorde
noBests = Spiel allein und stell einen auf.
tallies = Duelle
noTallies = Spiel gegen jemanden, dann wird gezählt.
tally = { $wins } : { $losses } gegen { $name }
merge = Vereinen
whom = Wer ist { $name } wirklich?
askMerge = { $name } mit { $heir } vereinen?
merging = Die Spiele, Medaillen und Pokale von { $name } zählen dann für { $heir }. Das lässt sich nicht rückgängig machen.
remove = Entfernen
askRemove = { $name } entfernen?
removing = Profil, Aussehen und Hilfe verschwinden. Rekorde und verdiente Hüte bleiben.
partying = { $name } ist auf einer Party. Spielt sie erst fertig oder beendet sie.
