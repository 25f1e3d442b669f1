intro = È un gioco equo? I round finiscono? I bot giocano { $rounds } round con le tue regole a tutta velocità, e ti dicono cosa trovano.
plan =
    { $snakes ->
        [one] { $rounds } round · { $snakes } serpente · seme { $seed }
       *[other] { $rounds } round · { $snakes } serpenti · seme { $seed }
    }
run = Prova l’equilibrio
again = Riprova
progress = Round giocati
now = Questa prova
before = La prova precedente
outdated = Da allora le regole sono cambiate.
whiskers = Le linee bianche mostrano quanto la sola fortuna può aver spostato una barra.
mended = Risolto dalla prova precedente

charts_wins = Vittorie per partenza
charts_lengths = Durata dei round
charts_foods = Cibi mangiati
charts_rules = Quante volte scatta ogni regola

start = Partenza { $start }
