seats_0 = un serpent sauvage
seats_1 = { colors_yellow }
seats_2 = { colors_green }
seats_3 = { colors_magenta }
seats_4 = { colors_cyan }

color = Couleur
colors_yellow = Jaune
colors_green = Vert
colors_magenta = Magenta
colors_cyan = Cyan
colors_orange = Orange
colors_blue = Bleu
colors_white = Blanc
colors_violet = Violet
colors_lime = Anis
colors_coral = Corail
colors_teal = Turquoise
colors_peach = Pêche

patterns_circle = Rond
patterns_square = Carré
patterns_diamond = Losange
patterns_triangle = Triangle
patterns_stripes = Rayures
patterns_star = Étoile
patterns_ring = Anneau
patterns_moon = Lune
patterns_bolt = Éclair
patterns_heart = Cœur
patterns_cross = Croix
patterns_hourglass = Sablier

patterned = { $colour } ({ $pattern })

ownHatchling = son serpenteau

gears_turbo = Turbo
gears_normal = Normal
gears_slow = Lent
gears_stop = Stop
gears_reverse = Recul

bots_easy = Bot facile
bots_normal = Bot normal
bots_hard = Bot fort
bots_expert = Bot expert

team =
    { $team ->
        [1] Équipe A
        [2] Équipe B
       *[3] Équipe C
    }

keyRoles_up = Haut
keyRoles_left = Gauche
keyRoles_down = Bas
keyRoles_right = Droite
keyRoles_gearUp = Vitesse +
keyRoles_gearDown = Vitesse −

keyNames_Enter = Entrée
keyNames_Control = Ctrl
keyNames_Space = Espace
keyNames_Backspace = ⌫
keyNames_CapsLock = V.Maj
keyNames_Delete = Suppr
keyNames_Insert = Inser

crashes_wall = { $who } a heurté un mur
crashes_self = { $who } s’est mordu la queue
crashes_snake = { $who } a percuté { $other }
crashes_head-on = { $who } a percuté { $other } de face
crashes_reserved-food = { $who } a heurté un aliment réservé à { $other }
crashes_monster = Un monstre a attrapé { $who }
crashes_ring = Les murs ont rattrapé { $who }
crashes_thing = { $who } a fait une mauvaise rencontre
crashes_rule = Les règles ont éliminé { $who }

awards_trapper_title = Piégeur
awards_trapper_deed = a coupé la route { $amount } fois
awards_reverser_title = Tête-à-queue
awards_reverser_deed = a reculé { $amount } fois
awards_speeder_title = Bolide
awards_speeder_deed = { $amount } s en Turbo
awards_glutton_title = Glouton
awards_glutton_deed = a mangé { $amount } fois
awards_giant_title = Anaconda
awards_giant_deed = a grandi jusqu’à { $amount }
awards_escaper_title = As de l’esquive
awards_escaper_deed = l’a échappé belle { $amount } fois
awards_statue_title = Statue
awards_statue_deed = { $amount } s en Stop
awards_ouroboros_title = Ouroboros
awards_ouroboros_deed = s’est mordu la queue { $amount } fois

assists_none = Sans aide
assists_rails = Garde-fou
assists_some = Un peu d’aide
assists_full = Aide totale
