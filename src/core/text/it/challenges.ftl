heading = Sfide
startHere = Prima volta? Inizia qui
opensAll = Tutti i mondi e i cappelli
waits = Il file è aperto: lo trovi nelle Sfide.

worlds_garden = Il Giardino
worlds_farm = La Fattoria
worlds_castle = Il Castello
worlds_ice = I Ghiacci
worlds_volcano = Il Vulcano
worlds_circus = Il Circo
worlds_attic = La Soffitta
worlds_own = Le tue sfide

together = Da 2 a 4
puzzles = Rompicapi
stuck = Da qui non si può più vincere

tally =
    { $won ->
        [one] { $won } medaglia su { $all }
       *[other] { $won } medaglie su { $all }
    }
opensAt =
    { $count ->
        [one] Con { $count } medaglia
       *[other] Con { $count } medaglie
    }
lacks =
    { $count ->
        [one] Vinci ancora { $count } medaglia, dove vuoi, per aprire questo mondo.
       *[other] Vinci ancora { $count } medaglie, dove vuoi, per aprire questo mondo.
    }

hatAt = Prossimo cappello a { $count }
opened = Hai sbloccato: { $world }
ghost = Sfida il fantasma
ghostOf = Sfida il fantasma di { AND($names) }
newHat = Un nuovo cappello, per le partite e le feste

medals_bronze = Bronzo
medals_silver = Argento
medals_gold = Oro

won_bronze = Bronzo!
won_silver = Argento!
won_gold = Oro!

noMedal = Fatto, ma non basta per il bronzo
anyWin = Finisci

seconds = { $figure } s
points =
    { $count ->
        [one] { $count } punto
       *[other] { $count } punti
    }

best = Il tuo record: { $feat }

newBest = Nuovo record! Prima era { $feat }.
wonBefore = Vinta in un’altra versione, o da un’altra squadra
notWon = Ancora da vincere
press = Premi una direzione per partire
allPress = Premete tutti una direzione per partire
needs = Qui dovete essere almeno in { $people }
join = Premi per giocare
ready = Ci sono!
sitsOut = { $name } non gioca
watch = Guarda come si fa
yourTurn = Tocca a te
next = Avanti
again = Riprova
showMe = Fammi vedere
leave = Esci

defeats_time = Tempo scaduto

defeats_timeAt = Tempo scaduto a { $reached } su { $target }
defeats_rival = Ha vinto il tuo rivale
defeats_draw = Un pareggio non basta

make = Trasforma in sfida
made = Ora è una sfida. Giocala e vinci per fissare le medaglie.
setMarks = Fissa le medaglie da questa prova
marksSet = Medaglie fissate: questa prova vale l’oro per un soffio.

expert_ask = Si può vincere?
expert_trying = L’esperto ci prova…
expert_won = L’esperto ha vinto
expert_foundNone = L’esperto non è riuscito a vincere
expert_useMarks = Usa queste medaglie
expert_marksSet = Medaglie fissate, un po’ sotto il livello dell’esperto.
expert_close = Chiudi

daily_coming = I bot stanno provando la sfida di oggi…
daily_play = Gioca la sfida
daily_playClassic = Gioca a Classico
daily_classicIs = Oggi le stesse mele per tutti, con una classifica a parte.
daily_streak =
    { $count ->
        [0] Vinci una medaglia per iniziare una serie
        [one] Serie: { $count } giorno
       *[other] Serie: { $count } giorni
    }
daily_copy = Copia il risultato

daily_copied = Copiato: { $line }

daily_line =
    Víboras { $day } · { $name } · { $medal } { $score ->
        [one] { $score } punto
       *[other] { $score } punti
    } · serie: { $streak ->
        [one] { $streak } giorno
       *[other] { $streak } giorni
    }
