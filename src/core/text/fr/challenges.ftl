heading = Défis
startHere = Tu débutes ? C’est ici
opensAll = Tous les mondes et chapeaux
waits = Le fichier est ouvert : tu le trouveras dans Défis.

worlds_garden = Le Jardin
worlds_farm = La Ferme
worlds_castle = Le Château
worlds_ice = La Banquise
worlds_volcano = Le Volcan
worlds_circus = Le Cirque
worlds_attic = Le Grenier
worlds_own = Tes défis

together = De 2 à 4
puzzles = Casse-tête
stuck = D’ici, tu ne peux plus gagner

tally =
    { $won ->
        [one] { $won } médaille sur { $all }
       *[other] { $won } médailles sur { $all }
    }
opensAt =
    { $count ->
        [one] Dès { $count } médaille
       *[other] Dès { $count } médailles
    }
lacks =
    { $count ->
        [one] Gagne encore { $count } médaille, où tu veux, pour ouvrir ce monde.
       *[other] Gagne encore { $count } médailles, où tu veux, pour ouvrir ce monde.
    }

hatAt = Prochain chapeau à { $count }
opened = Nouveau monde : { $world }
ghost = Défie le fantôme
ghostOf = Défie le fantôme : { AND($names) }
newHat = Un nouveau chapeau, pour les matchs et les fêtes

medals_bronze = Bronze
medals_silver = Argent
medals_gold = Or

won_bronze = Médaille de bronze !
won_silver = Médaille d’argent !
won_gold = Médaille d’or !

noMedal = Réussi, mais sans médaille
anyWin = Terminer

seconds = { $figure } s
points =
    { $count ->
        [one] { $count } point
       *[other] { $count } points
    }

best = Ton record : { $feat }

newBest = Record battu ! Avant : { $feat }.
wonBefore = Gagné dans une autre version, ou par une autre équipe
notWon = Pas encore gagné
press = Appuie sur une direction pour partir
allPress = Appuyez tous sur une direction pour partir
needs = Il faut être au moins { $people } pour ce défi
join = Appuie pour jouer
ready = C’est bon !
sitsOut = { $name } ne joue pas
watch = Regarde comment faire
yourTurn = À toi
next = Suivant
again = Réessayer
showMe = Montre-moi
leave = Quitter

defeats_time = Temps écoulé

defeats_timeAt = Temps écoulé, à { $reached } sur { $target }
defeats_rival = Ton rival a gagné
defeats_draw = Une égalité ne suffit pas

make = En faire un défi
made = C’est maintenant un défi. Gagne-le pour fixer ses médailles.
setMarks = Fixer les médailles sur cet essai
marksSet = Médailles fixées : cet essai vaut tout juste l’or.

expert_ask = Peut-on gagner ?
expert_trying = L’expert essaie…
expert_won = L’expert a gagné
expert_foundNone = L’expert n’a pas réussi à gagner
expert_useMarks = Garder ces médailles
expert_marksSet = Médailles fixées, un peu en dessous de l’expert.
expert_close = Fermer

daily_coming = Les bots testent le défi du jour…
daily_play = Jouer le défi
daily_playClassic = Jouer en Classique
daily_classicIs = Les mêmes pommes pour tout le monde aujourd’hui, et des records à part.
daily_streak =
    { $count ->
        [0] Gagne une médaille pour lancer une série
        [one] Série : { $count } jour
       *[other] Série : { $count } jours
    }
daily_copy = Copier mon résultat

daily_copied = Copié : { $line }

daily_line =
    Víboras { $day } · { $name } · { $medal } { $score ->
        [one] { $score } point
       *[other] { $score } points
    } · série : { $streak ->
        [one] { $streak } jour
       *[other] { $streak } jours
    }
