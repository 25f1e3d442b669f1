heading =
    { $count ->
        [one] { $mode } : { $count } manche, graine { $seed }
       *[other] { $mode } : { $count } manches, graine { $seed }
    }
outOf = { $count } sur { $total }
marginNote = ± est la marge d’erreur en points, avec 95 % de confiance.
looksWrong = Ce qui cloche
allWell = Rien ne semble clocher.

columns_seat = Place
columns_wins = Victoires
columns_share = Part
columns_medianSize = Taille médiane
columns_medianScore = Score médian
columns_rounds = Manches
columns_ending = Cause de la fin
columns_cause = Choc contre
columns_crashes = Chocs
columns_food = Aliment
columns_made = Créés
columns_eaten = Mangés
columns_rule = Règle
columns_fired = Fois

figures_medianLength = Durée médiane
figures_lengths = Durées extrêmes
figures_draws = Égalités
figures_leadChanges = Changements de leader par manche
figures_comebacks = Gagnées par le dernier à la mi-temps
figures_waiting = Gagnées juste en attendant
figures_starts = Victoires par départ

skills_easy = facile
skills_normal = normal
skills_hard = fort
skills_expert = expert
skills_child = enfant
skills_casual = amateur

endings_size = Taille atteinte
endings_score = Score atteint
endings_condition = Objectif atteint
endings_filled = Arène remplie
endings_crash = Un choc
endings_time = Temps écoulé
endings_time-cap = Limite de 30 minutes
endings_stalled = Arrêt : aucun progrès
endings_endless = Arrêt : sans fin

causes_wall = Un mur
causes_self = Lui-même
causes_snake = Un autre serpent
causes_head-on = Une autre tête
causes_reserved-food = L’aliment d’un autre
causes_monster = Un monstre
causes_ring = Les murs qui avancent
causes_thing = Un objet
causes_rule = Une règle

findings_seat-favoured = La place { $seat } est avantagée : elle a gagné { $wins } des { $of } manches remportées par les bots de son niveau, au lieu d’environ { $fair }.
findings_start-favoured =
    { $wins ->
        [one] Le départ { $start } est avantagé : le serpent qui part de là a gagné { $wins } manche sur { $of }, au lieu d’environ { $fair }.
       *[other] Le départ { $start } est avantagé : le serpent qui part de là a gagné { $wins } manches sur { $of }, au lieu d’environ { $fair }.
    }
findings_food-never-appears = L’aliment { $rule } ({ $kind }) n’est jamais apparu : sa règle ne se déclenche jamais.
findings_food-never-eaten = L’aliment { $rule } ({ $kind }) est apparu { $made } fois sans jamais être mangé. Il est peut-être hors d’atteinte, ou disparaît trop vite.

someRounds =
    { $count ->
        [one] { $count } manche sur { $rounds }
       *[other] { $count } manches sur { $rounds }
    }
findings_time-cap =
    Limite de 30 minutes atteinte dans { someRounds }. { COUNT($lacks) ->
        [0] Rends l’objectif plus facile.
       *[other] Essaie { JOIN($lacks, " ou ") }.
    }

findings_waiting-wins =
    { $canStop ->
        [yes] Un serpent qui reste en Stop a gagné { someRounds }.
       *[no] Un serpent qui ne fait qu’éviter le danger a gagné { someRounds }.
    } { COUNT($lacks) ->
        [0] Rends l’objectif plus facile, ou les chocs plus rares.
       *[other] Essaie { JOIN($lacks, " ou ") }.
    }

findings_rule-never-fires = La règle { $rule } ({ $event }) ne s’est jamais déclenchée : son événement n’a pas eu lieu, ou son if n’a jamais été vrai.
findings_overworked = Dans { someRounds }, les règles en ont trop demandé d’un coup, et une partie a été retardée ou ignorée.
findings_warp-loop = Dans { someRounds }, un serpent a été téléporté en boucle sans pouvoir bouger. Un warp vers une zone compte comme une entrée : vise une zone qui n’a pas son propre warp.
findings_many-draws = Égalité dans { someRounds }.
findings_short-rounds = Les manches sont très courtes : la moitié dure { $seconds } s ou moins.
findings_solo-stalled = Il a fallu arrêter { someRounds }, faute de progrès : le serpent ne grandissait pas et ne marquait pas.
findings_solo-endless = Il a fallu arrêter { someRounds }, sans fin en vue après { $hours } heures de jeu.
findings_divides-by-zero = L’expression de la ligne { $line } divise par zéro en cours de jeu.
