seats_0 = uma cobra selvagem
seats_1 = { colors_yellow }
seats_2 = { colors_green }
seats_3 = { colors_magenta }
seats_4 = { colors_cyan }

color = Cor
colors_yellow = Amarela
colors_green = Verde
colors_magenta = Rosa
colors_cyan = Ciano
colors_orange = Laranja
colors_blue = Azul
colors_white = Branca
colors_violet = Violeta
colors_lime = Limão
colors_coral = Coral
colors_teal = Turquesa
colors_peach = Pêssego

patterns_circle = Círculo
patterns_square = Quadrado
patterns_diamond = Losango
patterns_triangle = Triângulo
patterns_stripes = Listras
patterns_star = Estrela
patterns_ring = Anel
patterns_moon = Lua
patterns_bolt = Raio
patterns_heart = Coração
patterns_cross = Cruz
patterns_hourglass = Ampulheta

patterned = { $colour } ({ $pattern })

ownHatchling = o próprio filhote

gears_turbo = Turbo
gears_normal = Normal
gears_slow = Lenta
gears_stop = Parada
gears_reverse = Ré

bots_easy = Robô fácil
bots_normal = Robô normal
bots_hard = Robô difícil
bots_expert = Robô craque

team =
    { $team ->
        [1] Time A
        [2] Time B
       *[3] Time C
    }

keyRoles_up = Cima
keyRoles_left = Esquerda
keyRoles_down = Baixo
keyRoles_right = Direita
keyRoles_gearUp = Subir marcha
keyRoles_gearDown = Baixar marcha

keyNames_Enter = Enter
keyNames_Control = Ctrl
keyNames_Space = Espaço
keyNames_Backspace = ⌫
keyNames_CapsLock = Caps
keyNames_Delete = Del
keyNames_Insert = Ins

crashes_wall = { $who } bateu na parede
crashes_self = { $who } se mordeu
crashes_snake = { $who } trombou com { $other }
crashes_head-on = { $who } bateu de frente com { $other }
crashes_reserved-food = { $who } bateu na comida reservada para { $other }
crashes_monster = Um monstro pegou { $who }
crashes_ring = As paredes fecharam e pegaram { $who }
crashes_thing = { $who } se deu mal
crashes_rule = As regras eliminaram { $who }

awards_trapper_title = Arapuca
awards_trapper_deed =
    { $amount ->
        [one] fechou uma rival
       *[other] fechou rivais { $amount } vezes
    }
awards_reverser_title = Duas caras
awards_reverser_deed =
    { $amount ->
        [one] deu ré uma vez
       *[other] deu ré { $amount } vezes
    }
awards_speeder_title = Foguete
awards_speeder_deed = { $amount } s no Turbo
awards_glutton_title = Comilona
awards_glutton_deed =
    { $amount ->
        [one] comeu uma vez
       *[other] comeu { $amount } vezes
    }
awards_giant_title = Sucuri
awards_giant_deed = cresceu até { $amount }
awards_escaper_title = Sabonete
awards_escaper_deed =
    { $amount ->
        [one] escapou por um triz
       *[other] escapou por um triz { $amount } vezes
    }
awards_statue_title = Estátua
awards_statue_deed = { $amount } s na Parada
awards_ouroboros_title = Ouroboros
awards_ouroboros_deed =
    { $amount ->
        [one] se mordeu uma vez
       *[other] se mordeu { $amount } vezes
    }

assists_none = Sem ajuda
assists_rails = Rodinhas
assists_some = Uma ajudinha
assists_full = Ajuda total
