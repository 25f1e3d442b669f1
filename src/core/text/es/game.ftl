seats_0 = una víbora salvaje
seats_1 = { colors_yellow }
seats_2 = { colors_green }
seats_3 = { colors_magenta }
seats_4 = { colors_cyan }

color = Color
colors_yellow = Amarilla
colors_green = Verde
colors_magenta = Magenta
colors_cyan = Cian
colors_orange = Naranja
colors_blue = Azul
colors_white = Blanca
colors_violet = Violeta
colors_lime = Lima
colors_coral = Coral
colors_teal = Turquesa
colors_peach = Durazno

patterns_circle = Círculo
patterns_square = Cuadrado
patterns_diamond = Rombo
patterns_triangle = Triángulo
patterns_stripes = Rayas
patterns_star = Estrella
patterns_ring = Aro
patterns_moon = Luna
patterns_bolt = Rayo
patterns_heart = Corazón
patterns_cross = Cruz
patterns_hourglass = Reloj

patterned = { $colour } ({ $pattern })

ownHatchling = su propia cría

gears_turbo = Turbo
gears_normal = Normal
gears_slow = Lento
gears_stop = Alto
gears_reverse = Reversa

bots_easy = Bot fácil
bots_normal = Bot normal
bots_hard = Bot difícil
bots_expert = Bot experto

team =
    { $team ->
        [1] Equipo A
        [2] Equipo B
       *[3] Equipo C
    }

keyRoles_up = Arriba
keyRoles_left = Izquierda
keyRoles_down = Abajo
keyRoles_right = Derecha
keyRoles_gearUp = Subir marcha
keyRoles_gearDown = Bajar marcha

keyNames_Enter = Enter
keyNames_Control = Ctrl
keyNames_Space = Espacio
keyNames_Backspace = ⌫
keyNames_CapsLock = Mayús
keyNames_Delete = Supr
keyNames_Insert = Ins

crashes_wall = { $who } chocó contra un muro
crashes_self = { $who } se mordió el cuerpo
crashes_snake = { $who } chocó contra { $other }
crashes_head-on = { $who } chocó de frente con { $other }
crashes_reserved-food = { $who } chocó con la comida reservada de { $other }
crashes_monster = Un monstruo atrapó a { $who }
crashes_ring = Los muros atraparon a { $who } al cerrarse
crashes_thing = { $who } topó con un peligro
crashes_rule = { $who } cayó por las reglas

awards_trapper_title = Trampera
awards_trapper_deed =
    { $amount ->
        [one] cerró el paso una vez
       *[other] cerró el paso { $amount } veces
    }
awards_reverser_title = Dos caras
awards_reverser_deed =
    { $amount ->
        [one] usó la reversa una vez
       *[other] usó la reversa { $amount } veces
    }
awards_speeder_title = Bólido
awards_speeder_deed = { $amount } s en Turbo
awards_glutton_title = Glotona
awards_glutton_deed = comió { $amount } veces
awards_giant_title = Anaconda
awards_giant_deed = creció hasta { $amount }
awards_escaper_title = Escapista
awards_escaper_deed =
    { $amount ->
        [one] se salvó una vez
       *[other] se salvó { $amount } veces
    }
awards_statue_title = Estatua
awards_statue_deed = { $amount } s en Alto
awards_ouroboros_title = Uróboros
awards_ouroboros_deed =
    { $amount ->
        [one] se mordió una vez
       *[other] se mordió { $amount } veces
    }

## Help, which each person chooses

assists_none = Sin ayuda
assists_rails = Barandillas
assists_some = Algo de ayuda
assists_full = Toda la ayuda
