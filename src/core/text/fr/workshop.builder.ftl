add = Règle
edit = Modifier cette règle

done_add = Ajouter la règle
done_edit = Valider

remove = Supprimer la règle
full = Ce mode a déjà le maximum de règles pour un fichier.

rows_event = Quand
rows_if = Si
rows_who = Qui
rows_only = Et si
rows_then = Alors
rows_extras = En plus

questions_event = À quel moment ?
questions_if = À quelle condition ?
questions_who = À qui ça arrive ?
questions_then = Que se passe-t-il ?
questions_food = Quel aliment ?
questions_zone = Quelle zone ?
questions_power = Quel pouvoir ?
questions_option = Quelle option ?
questions_meter = Quelle jauge ?
questions_thing = Quel objet ?
questions_placed = Quoi ?
questions_shape = De quelle forme ?
questions_spot = Où ?
questions_gear = Quelle vitesse ?
questions_sound = Quel son ?
questions_look = Quelle image ?

eventNotes_every = Pour chaque serpent
eventNotes_clock = Pour tout le jeu, pas par serpent
eventNotes_when = À toi de dire quoi
eventNotes_bite = Il faut des crocs
eventNotes_knockout = Un KO
eventNotes_goal = Un but
eventNotes_action = Pour tirer, ou poser quelque chose
eventNotes_hit = Un tir, une mine, un boss
eventNotes_destroyed = Sa santé est à zéro
placeNote = Tire au laser, pose une bombe, peins le sol

any_food = n’importe quel aliment
any_thing = n’importe quel objet
any_piece = n’importe quel aliment ou objet
any_zone = n’importe quelle zone
any_power = n’importe quel pouvoir

more_if = ajouter une condition
more_then = choisir ce qui se passe
more_and = et

drop = Retirer : { $words }

numbers_n = Combien
numbers_every = Temps
numbers_lasts = durée
numbers_count = Nombre
numbers_radius = Pas
numbers_rest = puis repos
numbers_spread = Étendue

forEver = sans fin
nobody = personne : ça arrive au jeu

saying_label = Les mots
saying_first = Waouh !

makeNew = À créer
ownName = Un nom à toi
newItem = Nouveau : { $label }
apple = pomme
nameless = Aliment { $number } de ce mode
thing = objet
namelessThing = Objet { $number } de ce mode

readyMade_mushroom_0 = champignon
readyMade_mushroom_1 = Parfait pour donner un pouvoir
readyMade_mouse_0 = souris
readyMade_mouse_1 = Fuit les serpents
readyMade_coin_0 = pièce
readyMade_coin_1 = Donne des points, sans faire grandir
readyMade_bomb_0 = bombe
readyMade_bomb_1 = Un aliment qui ne fait que ce que disent tes règles
readyMade_ball_0 = ballon
readyMade_ball_1 = Roule quand on tape dedans
readyMade_laser_0 = laser
readyMade_laser_1 = File tout droit, et met KO qui il touche
readyMade_boss_0 = boss
readyMade_boss_1 = Gros, avec une barre de santé
readyMade_crate_0 = caisse
readyMade_crate_1 = Se pousse
readyMade_brick_0 = brique
readyMade_brick_1 = Bloque le passage, sauf si on tire dessus
readyMade_mine_0 = mine
readyMade_mine_1 = Met KO qui fonce dedans
readyMade_dynamite_0 = dynamite
readyMade_dynamite_1 = Explose après 2 secondes
readyMade_blast_0 = explosion
readyMade_blast_1 = Fatale pendant une demi-seconde
readyMade_it_0 = loup
readyMade_it_1 = Pour jouer au loup : rouge, et un peu plus rapide
readyMade_crown_0 = couronne
readyMade_crown_1 = Se porte jusqu’à ce qu’une règle la retire
readyMade_potato_0 = patate
readyMade_potato_1 = Dure 10 secondes
readyMade_hill_0 = colline
readyMade_hill_1 = Au milieu de l’arène
readyMade_pool_0 = mare
readyMade_pool_1 = Se déplace toutes les 10 secondes
readyMade_base_0 = base
readyMade_base_1 = Une par camp, à son départ
readyMade_ink_0 = peinture
readyMade_ink_1 = Vide au début, prend la couleur de qui la pose
readyMade_belly_0 = ventre
readyMade_belly_1 = Pour la faim : une barre pleine au départ, à 10
readyMade_charge_0 = charge
readyMade_charge_1 = Une barre vide au départ, qui monte à 10
readyMade_treasure_0 = trésor
readyMade_treasure_1 = Un nombre gardé après un choc
readyMade_aim_0 = objectif
readyMade_aim_1 = Se règle dans le salon, de 5 à 50

pointsWin =
    { $comeBack ->
        [yes] Le premier à { $score } points gagne, et les serpents reviennent après un choc.
       *[no] Le premier à { $score } points gagne.
    }
paintWins = Qui a le plus peint après { $seconds } secondes gagne.
oneAgainstAll = Un serpent commence seul contre tous.
choose = Choisir…

makeOption = Au choix des joueurs
nameOption = Son nom dans le salon
optionLabel = Mon nombre

emoji_unicorn = Licorne
emoji_dragon = Dragon
emoji_cat = Chat
emoji_frog = Grenouille
emoji_shark = Requin
emoji_alien = Alien
emoji_robot = Robot
emoji_car = Voiture
emoji_rocket = Fusée
emoji_pizza = Pizza
emoji_cake = Gâteau
emoji_poo = Caca

item = Pour le numéro { $number }

own_food = Un aliment de ce fichier.
own_thing = Un objet de ce fichier.
own_zone = Une zone de ce fichier.
own_power = Un pouvoir de ce fichier.
own_option = Une option de ce fichier : un nombre que les joueurs règlent dans le salon.
own_meter = Une jauge de ce fichier : un nombre propre à chaque place.

whose_me = Le serpent à qui l’événement arrive.
whose_other = L’autre serpent de l’événement.
