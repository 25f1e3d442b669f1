heading = Persone
none = Nessuno ha ancora un nome. Aggiungi qualcuno qui o nella lobby.
add = Nuova persona
name = Nome
needsName = Un nome ci vuole, quindi resta quello di prima.
taken = Qualcuno si chiama già { $name }. Se è la stessa persona, scegli Unisci.
cups = Coppe
favourite = Modalità preferita
games =
    { $games ->
        [0] Ancora nessuna partita
        [one] { $games } partita in tutto
       *[other] { $games } partite in tutto
    }
bests = Punteggi migliori
noBests = Gioca in singolo per farne uno.
tallies = Testa a testa
noTallies = Sfida qualcuno per vedere chi è più forte.
tally = { $wins } – { $losses } contro { $name }
merge = Unisci
whom = Chi è davvero { $name }?
askMerge = Unire { $name } a { $heir }?
merging = Partite, medaglie e coppe di { $name } passeranno a { $heir }. Non si può annullare.
remove = Elimina
askRemove = Eliminare { $name }?
removing = Spariscono la sua pagina, l’aspetto e l’aiuto. Restano i record e i cappelli che ha vinto.
partying = { $name } è a una festa. Prima termina la festa.
