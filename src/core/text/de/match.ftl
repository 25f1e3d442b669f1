round = Runde { $round }
size = Länge
score = Punkte
formula = Ziel

progress = { $reached } von { $target }
time = Zeit
out = Raus
returning = Gleich zurück
lives = Leben
contacts = Kontakte
stopBudget = Restzeit im Stopp
turboCharges = Turbo-Ladungen
reverseCharges = Rückwärts-Ladungen
roundsWon = { $won } von { $needed } Runden
wallsClosing = Es wird eng!
fastForward = Vorspulen
skip = Mit Enter zum Ergebnis
crashReplay = Replay · Weiter mit Enter

ruleFault =
    { GIVEN($line) ->
        [yes] Die Regeln teilen durch null: { $key }, Zeile { $line }. Das Spiel läuft ohne diese Stelle weiter.
       *[no] Die Regeln teilen durch null: { $key }. Das Spiel läuft ohne diese Stelle weiter.
    }
paused = Pause

padLost = Steck das Gamepad von { $who } wieder ein oder drück die Tasten dieses Platzes.
resume = Weiter
leave = Match verlassen
leaveAsked = Dieses Match verlassen?
giveUpAsked = Dieses Match aufgeben?
endsForGood = Es bleibt bei den Replays, lässt sich aber nicht mehr fortsetzen.
endIt = Match beenden
takesRound =
    { COUNT($names) ->
        [one] { AND($names) } holt die Runde
       *[other] { AND($names) } holen die Runde
    }
takesMatch =
    { COUNT($names) ->
        [one] { AND($names) } gewinnt das Match!
       *[other] { AND($names) } gewinnen das Match!
    }
draw = Unentschieden
drawBetween = { AND($names) } liegen gleichauf
againstAll = { $name } gegen alle!
oneTo = 1v{ $others }
allDraw = Alle liegen gleichauf
nobodyWins = Niemand holt die Runde
gameOver = Spiel vorbei
wellDone = Geschafft!

reasons_size = Die Länge zum Sieg ist erreicht.
reasons_score = Die Punkte zum Sieg sind erreicht.
reasons_condition = Das Ziel ist erreicht.
reasons_filled = Kein Feld ist mehr frei.
reasons_crash = { "" }
reasons_time = Die Zeit ist um.
reasons_time-cap = Dreißig Minuten sind um.

verdicts_size =
    { AND($names) } { COUNT($names) ->
        [one] hat
       *[other] haben
    } Länge { $size } erreicht
verdicts_score =
    { AND($names) } { COUNT($names) ->
        [one] hat
       *[other] haben
    } { $score ->
        [one] { $score } Punkt
       *[other] { $score } Punkte
    } erreicht

verdicts_condition =
    { AND($names) } { COUNT($names) ->
        [one] hat
       *[other] haben
    } { GIVEN($goal) ->
        [yes] es geschafft: { $goal }
       *[no] das Ziel erreicht
    }
verdicts_wonOver = Alle sind auf der Seite von { AND($names) }
verdicts_time = Die Zeit ist um. Vorn: { AND($names) } mit { verdicts_figure }

verdicts_figure =
    { $by ->
        [size] Länge { $figure }
       *[score]
            { $figure ->
                [one] { $figure } Punkt
               *[other] { $figure } Punkten
            }
    }
verdicts_level = Gleichstand mit { verdicts_figure }.

verdicts_outlasted =
    { AND($names) } { COUNT($names) ->
        [one] hat
       *[other] haben
    } am längsten durchgehalten
verdicts_ranked = Alle sind gecrasht. Vorn: { AND($names) } mit { verdicts_figure }

calls_matchPoint = Matchball für { AND($names) }!
calls_lastSeconds = Noch { $seconds } Sekunden!
calls_cries_0 = K. o.!
calls_cries_1 = Rums!
calls_cries_2 = In der Falle!
calls_cries_3 = Hab dich!
calls_cries_4 = Autsch!
calls_knockout = { $name } erwischt { $victim }

calls_wisp = { $name } ist ein Irrlicht. Apfel: { $up }. Stein: { $down }.

gestures_along = in Fahrtrichtung tippen
gestures_against = in Gegenrichtung tippen

gestures_press = { $label } drücken

shifting = Schneller: { $up }. Langsam, Stopp, Rückwärts: { $down }.
braking = Anhalten: in Gegenrichtung tippen. Jede andere Richtung fährt weiter.
action = Aktion
acting = { $action }: { $up }.
slowing = Bremsen und anhalten: { $down }.
tap = Jetzt tippen: { $does }

ready_invitation = Probier’s aus! Bereit? Friss deine Farbe
ready_eat = Noch nicht bereit
ready_isReady = Bereit
ready_skip = Jetzt starten

chart = Verlauf

earlierCrashes = { $count } weitere davor

repeated = { $sentence } ({ $times }-mal)
lastRound = Zahlen der letzten Runde

together = { $figure } zusammen: { $total }
nextRound = Nächste Runde
toResult = Zum Ergebnis
rematch = Revanche
playAgain = Noch mal
sizeOverTime = Länge im Verlauf
anotherMode = Anderer Modus
