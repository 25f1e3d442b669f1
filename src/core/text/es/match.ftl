round = ronda { $round }
size = Tamaño
score = Puntos
formula = Objetivo
progress = { $reached } de { $target }
time = Tiempo
out = Fuera
returning = Ya vuelve
lives = Vidas
contacts = Roces
stopBudget = Tiempo que queda en Alto
turboCharges = Cargas de Turbo
reverseCharges = Cargas de Reversa
roundsWon = { $won } de { $needed } rondas
wallsClosing = ¡Se cierran los muros!
fastForward = Avance rápido
skip = Enter salta al resultado
crashReplay = Repetición · Enter la salta
ruleFault =
    { GIVEN($line) ->
        [yes] Las reglas dividen entre cero en { $key }, línea { $line }. El juego sigue sin ese cálculo.
       *[no] Las reglas dividen entre cero en { $key }. El juego sigue sin ese cálculo.
    }
paused = Pausa
padLost = Vuelve a conectar el mando de { $who }, o pulsa las teclas de su puesto.
resume = Seguir
leave = Dejar la partida
leaveAsked = ¿Dejar esta partida?
giveUpAsked = ¿Abandonar esta partida?
endsForGood = Queda entre las repeticiones, pero ya no se podrá continuar.
endIt = Terminarla
takesRound =
    { COUNT($names) ->
        [one] { AND($names) } gana la ronda
       *[other] { AND($names) } ganan la ronda
    }
takesMatch =
    { COUNT($names) ->
        [one] ¡{ AND($names) } gana la partida!
       *[other] ¡{ AND($names) } ganan la partida!
    }
draw = Empate
drawBetween = { AND($names) } empatan
againstAll = ¡{ $name } contra todas!
oneTo = 1v{ $others }
allDraw = Empate general
nobodyWins = Nadie gana la ronda
gameOver = Fin del juego
wellDone = ¡Lo lograste!

reasons_size = Se alcanzó el tamaño ganador.
reasons_score = Se alcanzaron los puntos para ganar.
reasons_condition = Se cumplió el objetivo del modo.
reasons_filled = No queda suelo por cubrir.
reasons_crash = { "" }
reasons_time = Se acabó el tiempo.
reasons_time-cap = Pasaron los treinta minutos.

verdicts_size =
    { COUNT($names) ->
        [one] { AND($names) } llegó a { $size }
       *[other] { AND($names) } llegaron a { $size }
    }
verdicts_score =
    { COUNT($names) ->
        [one]
            { $score ->
                [one] { AND($names) } llegó a { $score } punto
               *[other] { AND($names) } llegó a { $score } puntos
            }
       *[other]
            { $score ->
                [one] { AND($names) } llegaron a { $score } punto
               *[other] { AND($names) } llegaron a { $score } puntos
            }
    }
verdicts_condition =
    { COUNT($names) ->
        [one]
            { GIVEN($goal) ->
                [yes] { AND($names) } lo logró: { $goal }
               *[no] { AND($names) } lo logró
            }
       *[other]
            { GIVEN($goal) ->
                [yes] { AND($names) } lo lograron: { $goal }
               *[no] { AND($names) } lo lograron
            }
    }
verdicts_wonOver = Ya solo queda el bando de { AND($names) }
verdicts_time = Se acabó el tiempo con { AND($names) } en cabeza: { verdicts_figure }

verdicts_figure =
    { $by ->
        [size] tamaño { $figure }
       *[score]
            { $figure ->
                [one] { $figure } punto
               *[other] { $figure } puntos
            }
    }
verdicts_level = Quedaron a la par: { verdicts_figure }.

verdicts_outlasted =
    { COUNT($names) ->
        [one] { AND($names) } aguantó más que nadie
       *[other] { AND($names) } aguantaron más que nadie
    }
verdicts_ranked = Chocaron todas con { AND($names) } en cabeza: { verdicts_figure }

calls_matchPoint = ¡Bola de partido para { AND($names) }!
calls_lastSeconds = ¡Quedan { $seconds } segundos!
calls_cries_0 = ¡Fuera!
calls_cries_1 = ¡Cerrón!
calls_cries_2 = ¡Sin salida!
calls_cries_3 = ¡Te tengo!
calls_cries_4 = ¡Ay!
calls_knockout = { $name } derribó a { $victim }
calls_wisp = { $name } es un fuego fatuo. Manzana: { $up }. Piedra: { $down }.

gestures_along = pulsa hacia donde vas
gestures_against = pulsa hacia atrás
gestures_press = pulsa { $label }

shifting = Para acelerar, { $up }. Para frenar, parar y dar reversa, { $down }.
braking = Para parar, pulsa hacia atrás. Con otra dirección, sigues.
action = Acción
acting = { $action }: { $up }.
slowing = Para frenar y parar, { $down }.
tap = Si pulsas ahora: { $does }

ready_invitation = ¡Prueba! Para empezar, come lo de tu color
ready_eat = Todavía no
ready_isReady = ¡Ya!
ready_skip = Empezar ya

chart = Gráfica
earlierCrashes = { $count } antes
repeated = { $sentence } { $times } veces
lastRound = Cifras de la última ronda
together = { $figure } en total: { $total }
nextRound = Siguiente ronda
toResult = Resultado final
rematch = Revancha
playAgain = Otra vez
sizeOverTime = Tamaño a lo largo del tiempo
anotherMode = Otro modo
