round = rodada { $round }
size = Tamanho
score = Pontos
formula = Objetivo
progress = { $reached } de { $target }
time = Tempo
out = Fora
returning = Voltando
lives = Vidas
contacts = Toques
stopBudget = Tempo restante na Parada
turboCharges = Cargas de Turbo
reverseCharges = Cargas de Ré
roundsWon =
    { $needed ->
        [one] { $won } de { $needed } rodada
       *[other] { $won } de { $needed } rodadas
    }
wallsClosing = Paredes fechando!
fastForward = Acelerando
skip = Enter pula para o resultado
crashReplay = Replay · Enter pula

ruleFault =
    { GIVEN($line) ->
        [yes] As regras dividem por zero em { $key }, linha { $line }. O jogo segue sem essa conta.
       *[no] As regras dividem por zero em { $key }. O jogo segue sem essa conta.
    }
paused = Pausa

padLost = Conecte de novo o controle de { $who } ou use as teclas desse lugar.
resume = Continuar
leave = Sair da partida
leaveAsked = Sair desta partida?
giveUpAsked = Desistir desta partida?
endsForGood = Ela fica nos replays, mas não dá mais para continuar.
endIt = Encerrar
takesRound =
    { COUNT($names) ->
        [one] { AND($names) } leva a rodada
       *[other] { AND($names) } levam a rodada
    }
takesMatch =
    { COUNT($names) ->
        [one] { AND($names) } vence a partida!
       *[other] { AND($names) } vencem a partida!
    }
draw = Empate
drawBetween = Empate entre { AND($names) }
againstAll = { $name } contra todos!
oneTo = 1x{ $others }
allDraw = Empate geral
nobodyWins = Ninguém leva a rodada
gameOver = Fim de jogo
wellDone = Mandou bem!

reasons_size = O tamanho da vitória foi alcançado.
reasons_score = A pontuação da vitória foi alcançada.
reasons_condition = O objetivo do modo foi cumprido.
reasons_filled = Não sobrou chão para cobrir.
reasons_crash = { "" }
reasons_time = O tempo acabou.
reasons_time-cap = Os trinta minutos acabaram.

verdicts_size =
    { COUNT($names) ->
        [one] { AND($names) } chegou ao tamanho { $size }
       *[other] { AND($names) } chegaram ao tamanho { $size }
    }
verdicts_score =
    { COUNT($names) ->
        [one] { AND($names) } fez
       *[other] { AND($names) } fizeram
    } { $score ->
        [0] { $score } pontos
        [one] { $score } ponto
       *[other] { $score } pontos
    }
verdicts_condition =
    { GIVEN($goal) ->
        [yes]
            { COUNT($names) ->
                [one] { AND($names) } conseguiu: { $goal }
               *[other] { AND($names) } conseguiram: { $goal }
            }
       *[no]
            { COUNT($names) ->
                [one] { AND($names) } cumpriu o objetivo
               *[other] { AND($names) } cumpriram o objetivo
            }
    }
verdicts_wonOver = Todo mundo está do lado de { AND($names) }
verdicts_time = O tempo acabou, e { AND($names) } { COUNT($names) ->
        [one] estava
       *[other] estavam
    } na frente, com { verdicts_figure }
verdicts_figure =
    { $by ->
        [size] tamanho { $figure }
       *[score]
            { $figure ->
                [0] { $figure } pontos
                [one] { $figure } ponto
               *[other] { $figure } pontos
            }
    }
verdicts_level = Ficou tudo igual, com { verdicts_figure }.
verdicts_outlasted =
    { COUNT($names) ->
        [one] Só { AND($names) } sobreviveu
       *[other] Só { AND($names) } sobreviveram
    }
verdicts_ranked = Todo mundo bateu, e { AND($names) } { COUNT($names) ->
        [one] estava
       *[other] estavam
    } na frente, com { verdicts_figure }

calls_matchPoint = Match point para { AND($names) }!
calls_lastSeconds =
    { $seconds ->
        [one] Falta { $seconds } segundo!
       *[other] Faltam { $seconds } segundos!
    }
calls_cries_0 = Nocaute!
calls_cries_1 = Que fechada!
calls_cries_2 = Sem saída!
calls_cries_3 = Te peguei!
calls_cries_4 = Ai!
calls_knockout = { $name } pegou { $victim }
calls_wisp = { $name } virou vaga-lume. Maçã: { $up }. Pedra: { $down }.

gestures_along = aperte para a frente
gestures_against = aperte para trás
gestures_press = aperte { $label }

shifting = Para acelerar, { $up }. Para frear, parar e dar ré, { $down }.
braking = Para parar, aperte para trás. Outra direção faz andar.
action = Ação
acting = { $action }: { $up }.
slowing = Para frear e parar, { $down }.
tap = Se apertar agora: { $does }

ready_invitation = Experimente! Para começar, coma a sua cor
ready_eat = Ainda não
ready_isReady = Tudo pronto
ready_skip = Começar já

chart = Gráfico
earlierCrashes = Mais { $count } antes
repeated = { $sentence } { $times } vezes
lastRound = Números da última rodada
together = { $figure } do time: { $total }
nextRound = Próxima rodada
toResult = Resultado final
rematch = Revanche
playAgain = Jogar de novo
sizeOverTime = Tamanho ao longo do tempo
anotherMode = Outro modo
