round = round { $round }
size = Lunghezza
score = Punti
formula = Obiettivo

progress = { $reached } su { $target }
time = Tempo
out = Fuori
returning = Rientra
lives = Vite
contacts = Contatti
stopBudget = Tempo rimasto in Stop
turboCharges = Cariche Turbo
reverseCharges = Cariche Retro
roundsWon = { $won } round su { $needed }
wallsClosing = I muri avanzano!
fastForward = Avanti veloce
skip = Invio salta al risultato
crashReplay = Replay · Invio salta

ruleFault =
    { GIVEN($line) ->
        [yes] Le regole dividono per zero in { $key }, riga { $line }. Il gioco va avanti lo stesso.
       *[no] Le regole dividono per zero in { $key }. Il gioco va avanti lo stesso.
    }
paused = Pausa

padLost = Ricollega il controller di { $who }, o premi i tasti del suo posto.
resume = Riprendi
leave = Esci dalla partita
leaveAsked = Uscire dalla partita?
giveUpAsked = Abbandonare la partita?
endsForGood = Resta tra i replay, ma non si potrà più continuare.
endIt = Termina
takesRound =
    { COUNT($names) ->
        [one] { AND($names) } vince il round
       *[other] { AND($names) } vincono il round
    }
takesMatch =
    { COUNT($names) ->
        [one] { AND($names) } vince la partita!
       *[other] { AND($names) } vincono la partita!
    }
draw = Pareggio
drawBetween = Pareggio tra { AND($names) }
againstAll = { $name } contro tutti!
oneTo = 1v{ $others }
allDraw = Tutti pari
nobodyWins = Nessuno vince il round
gameOver = Fine partita
wellDone = Missione compiuta!

reasons_size = Lunghezza raggiunta.
reasons_score = Punteggio raggiunto.
reasons_condition = Obiettivo raggiunto.
reasons_filled = Non resta più una casella libera.
reasons_crash = { "" }
reasons_time = Tempo scaduto.
reasons_time-cap = Sono passati trenta minuti.

verdicts_size =
    { COUNT($names) ->
        [one] { AND($names) } ha raggiunto quota { $size }
       *[other] { AND($names) } hanno raggiunto quota { $size }
    }
verdicts_score =
    { AND($names) } { COUNT($names) ->
        [one] ha
       *[other] hanno
    } fatto { $score ->
        [one] { $score } punto
       *[other] { $score } punti
    }

verdicts_condition =
    { AND($names) } { GIVEN($goal) ->
        [yes]
            { COUNT($names) ->
                [one] ce l’ha fatta: { $goal }
               *[other] ce l’hanno fatta: { $goal }
            }
       *[no]
            { COUNT($names) ->
                [one] ha raggiunto l’obiettivo
               *[other] hanno raggiunto l’obiettivo
            }
    }
verdicts_wonOver = Sono tutti dalla parte di { AND($names) }
verdicts_time = Tempo scaduto: in testa { AND($names) }, con { verdicts_figure }

verdicts_figure =
    { $by ->
        [size] lunghezza { $figure }
       *[score]
            { $figure ->
                [one] { $figure } punto
               *[other] { $figure } punti
            }
    }
verdicts_level = Erano pari, con { verdicts_figure }.

verdicts_outlasted =
    { COUNT($names) ->
        [one] { AND($names) } ha resistito più di tutti
       *[other] { AND($names) } hanno resistito più di tutti
    }
verdicts_ranked = Tutti fuori: in testa { AND($names) }, con { verdicts_figure }

calls_matchPoint = Match point per { AND($names) }!
calls_lastSeconds =
    { $seconds ->
        [one] Ancora { $seconds } secondo!
       *[other] Ancora { $seconds } secondi!
    }
calls_cries_0 = KO!
calls_cries_1 = Strada chiusa!
calls_cries_2 = In trappola!
calls_cries_3 = Sbam!
calls_cries_4 = Ahia!
calls_knockout = { $name } mette KO { $victim }

calls_wisp = { $name } è uno spiritello. Per una mela, { $up }. Per un sasso, { $down }.

gestures_along = premi in avanti
gestures_against = premi all’indietro

gestures_press = premi { $label }

shifting = Per accelerare, { $up }. Per frenare e andare in Retro, { $down }.
braking = Per fermarti, premi all’indietro. Con le altre direzioni riparti.
action = Azione
acting = { $action }: { $up }.
slowing = Per frenare e fermarti, { $down }.
tap = Se premi ora: { $does }

ready_invitation = Prova! Per iniziare, mangia il tuo colore
ready_eat = Un attimo…
ready_isReady = Ci sono!
ready_skip = Inizia subito

chart = Grafico

earlierCrashes =
    { $count ->
        [one] { $count } precedente
       *[other] { $count } precedenti
    }

repeated = { $sentence } { $times } volte
lastRound = I numeri dell’ultimo round

together = { $figure } di squadra: { $total }
nextRound = Prossimo round
toResult = Risultato finale
rematch = Rivincita
playAgain = Gioca ancora
sizeOverTime = Lunghezza nel tempo
anotherMode = Altra modalità
