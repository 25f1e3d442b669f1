heading = Qui joue ?
start = Jouer
loading = Lecture des modes…
allModes = Tous les modes
rulesFolder = Ouvrir mon dossier de règles

seatCount =
    { $count ->
        [one] { $count } joueur
       *[other] { $count } joueurs
    }
seatRange = { $low } à { $high } joueurs

brokenFiles =
    { $count ->
        [one] { $count } fichier à corriger
       *[other] { $count } fichiers à corriger
    }
cannotPlay = Il faut corriger ce fichier pour y jouer :
warnings =
    { $count ->
        [one] { $count } avertissement
       *[other] { $count } avertissements
    }
arena = Arène
arenaPicture = L’arène
modeArena = Celle du mode
rotateArenas = Change à chaque manche
arenaTooSmall = Les serpents ne tiennent pas dans cette arène : le mode garde la sienne.
twists = Variantes
noTwists = Aucune
twistMisfits = Ne va pas avec ce mode
wisps = Revenir en feu follet
readyScreen = Échauffement
hatOf = { $name } : chapeau
noHat = Sans chapeau
hatLocked_golds =
    { $count ->
        [one] Gagne l’or dans { $count } défi
       *[other] Gagne l’or dans { $count } défis
    }
hatLocked_cups =
    { $count ->
        [one] Gagne la coupe d’une fête
       *[other] Gagne { $count } coupes dans les fêtes
    }
hatLocked_medals =
    { $count ->
        [one] Gagne { $count } médaille
       *[other] Gagne { $count } médailles
    }

hats_party = Cotillon
hats_cap = Casquette
hats_bow = Nœud
hats_top = Haut-de-forme
hats_flower = Fleur
hats_beanie = Bonnet
hats_sombrero = Sombrero
hats_chef = Toque
hats_antennae = Antennes
hats_ears = Oreilles de lapin
hats_cowboy = Cow-boy
hats_fez = Fez
hats_graduate = Diplômé
hats_star = Étoile d’or
hats_jester = Bouffon
hats_trophy = Trophée
hats_propeller = Hélice
hats_pirate = Pirate
hats_viking = Viking
hats_wizard = Sorcier
hats_halo = Auréole

wins = Manches à gagner
speed = Vitesse du jeu

goals_size = Grandis jusqu’à { $size }
goals_points = Premier à { $score }
goals_together = Tous ensemble
goals_pairs = Deux contre deux
goals_oneAgainstAll = Un contre tous
goals_survive = Survis aux autres
goals_largest = Sois le plus grand
goals_score = Fais le meilleur score

goals_time = { $clock } par manche

goals_walls = Les murs avancent à { $clock }
goals_lives =
    { $lives ->
        [one] { $lives } vie
       *[other] { $lives } vies
    }
goals_unlimitedLives = Vies illimitées
goals_noGears = Sans vitesses
goals_monsters =
    { $count ->
        [one] Un monstre
       *[other] { $count } monstres
    }
goals_wild =
    { $count ->
        [one] Un serpent sauvage
       *[other] { $count } serpents sauvages
    }

seat = Place { $seat }
name = Nom
occupant = Qui
player = Joueur
empty = Libre
join = Appuie pour jouer
sitsOut = Ne joue pas ce mode
playsAs = Joue en { $colour }
padLost = Sans manette : joue au clavier
standIn = Un bot remplace
pad = Manette { $pad }
steering = Pilotage

steerings_compass = Boussole
steerings_viboras = Víboras
steerings_simple = Simple

steeringHints_compass = Indique où aller. Avant : accélère. Arrière : freine.

steeringHints_viboras = ← → virage, ↑ ↓ vitesse
steeringHints_simple = Boussole, sans vitesses

compassHint =
    Indique où aller. { GIVEN($up) ->
        [yes] { $up }
       *[no] Avant
    } : accélère. { GIVEN($down) ->
        [yes] { $down }
       *[no] Arrière
    } : freine.

team = Équipe
oneTeam = Vous êtes tous dans la même équipe : vous jouez une manche ensemble.
noTeam = Aucune
pace = Allure

obstacles_too-many-people = Trop de joueurs pour ce mode.
obstacles_nobody = Toutes les places sont vides.
