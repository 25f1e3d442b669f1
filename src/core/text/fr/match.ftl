round = manche { $round }
size = Taille
score = Score
formula = Objectif

progress = { $reached } sur { $target }
time = Temps
out = Hors jeu
returning = Revient
lives = Vies
contacts = Contacts
stopBudget = Temps restant en Stop
turboCharges = Charges de Turbo
reverseCharges = Charges de Recul
roundsWon =
    { $won ->
        [one] { $won } manche sur { $needed }
       *[other] { $won } manches sur { $needed }
    }
wallsClosing = Les murs avancent !
fastForward = Avance rapide
skip = Entrée pour voir le résultat
crashReplay = Replay · Entrée pour passer

ruleFault =
    { GIVEN($line) ->
        [yes] Les règles divisent par zéro dans { $key }, ligne { $line }. Le jeu continue sans ce calcul.
       *[no] Les règles divisent par zéro dans { $key }. Le jeu continue sans ce calcul.
    }
paused = Pause

padLost = { $who } : rebranche ta manette, ou appuie sur tes touches du clavier.
resume = Reprendre
leave = Quitter le match
leaveAsked = Quitter ce match ?
giveUpAsked = Abandonner ce match ?
endsForGood = Il reste dans les replays, mais tu ne pourras plus le reprendre.
endIt = Abandonner
takesRound =
    { COUNT($names) ->
        [one] { AND($names) } gagne la manche
       *[other] { AND($names) } gagnent la manche
    }
takesMatch =
    { COUNT($names) ->
        [one] { AND($names) } remporte le match !
       *[other] { AND($names) } remportent le match !
    }
draw = Égalité
drawBetween = Égalité entre { AND($names) }
againstAll = { $name } contre tous !
oneTo = 1v{ $others }
allDraw = Tous à égalité
nobodyWins = Personne ne gagne la manche
gameOver = Partie terminée
wellDone = Bravo, c’est gagné !

reasons_size = La taille gagnante est atteinte.
reasons_score = Le score gagnant est atteint.
reasons_condition = L’objectif du mode est atteint.
reasons_filled = Il ne reste plus une case libre.
reasons_crash = { "" }
reasons_time = Temps écoulé.
reasons_time-cap = Les trente minutes sont écoulées.

verdicts_size =
    { COUNT($names) ->
        [one] { AND($names) } a atteint la taille { $size }
       *[other] { AND($names) } ont atteint la taille { $size }
    }
verdicts_score =
    { COUNT($names) ->
        [one] { AND($names) } a atteint
       *[other] { AND($names) } ont atteint
    } { $score ->
        [one] { $score } point
       *[other] { $score } points
    }

verdicts_condition =
    { COUNT($names) ->
        [one] { AND($names) } a
       *[other] { AND($names) } ont
    } { GIVEN($goal) ->
        [yes] réussi : { $goal }
       *[no] atteint l’objectif
    }
verdicts_wonOver = Tout le monde a rejoint { AND($names) }
verdicts_time = Temps écoulé : { AND($names) } en tête, avec { verdicts_figure }

verdicts_figure =
    { $by ->
        [size] une taille de { $figure }
       *[score]
            { $figure ->
                [one] { $figure } point
               *[other] { $figure } points
            }
    }
verdicts_level = Ex æquo, avec { verdicts_figure }.

verdicts_outlasted =
    { COUNT($names) ->
        [one] { AND($names) } a tenu le plus longtemps
       *[other] { AND($names) } ont tenu le plus longtemps
    }
verdicts_ranked = Tous hors jeu : { AND($names) } en tête, avec { verdicts_figure }

calls_matchPoint = Balle de match pour { AND($names) } !
calls_lastSeconds =
    { $seconds ->
        [one] Plus que { $seconds } seconde !
       *[other] Plus que { $seconds } secondes !
    }
calls_cries_0 = KO !
calls_cries_1 = Route barrée !
calls_cries_2 = Pris au piège !
calls_cries_3 = Et paf !
calls_cries_4 = Aïe !
calls_knockout = { $name } a eu { $victim }

calls_wisp = { $name } est un feu follet. Pour une pomme, { $up }. Pour une pierre, { $down }.

gestures_along = appuie vers l’avant
gestures_against = appuie vers l’arrière

gestures_press = appuie sur { $label }

shifting = Pour accélérer, { $up }. Pour freiner puis reculer, { $down }.
braking = Pour t’arrêter, appuie vers l’arrière. Toute autre direction te relance.
action = Action
acting = { $action } : { $up }.
slowing = Pour freiner et t’arrêter, { $down }.
tap = Si tu appuies : { $does }

ready_invitation = Essaie ! Puis mange ta couleur pour commencer
ready_eat = Pas encore
ready_isReady = C’est bon !
ready_skip = Commencer

chart = Graphique

earlierCrashes = { $count } plus tôt

repeated =
    { $times ->
        [2] { $sentence } deux fois
       *[other] { $sentence } { $times } fois
    }
lastRound = Chiffres de la dernière manche

together = { $figure } de l’équipe : { $total }
nextRound = Manche suivante
toResult = Résultat du match
rematch = Revanche
playAgain = Rejouer
sizeOverTime = Taille au fil du temps
anotherMode = Autre mode
