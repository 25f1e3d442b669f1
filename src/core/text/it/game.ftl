seats_0 = un serpente selvatico
seats_1 = { colors_yellow }
seats_2 = { colors_green }
seats_3 = { colors_magenta }
seats_4 = { colors_cyan }

color = Colore
colors_yellow = Giallo
colors_green = Verde
colors_magenta = Fucsia
colors_cyan = Azzurro
colors_orange = Arancione
colors_blue = Blu
colors_white = Bianco
colors_violet = Viola
colors_lime = Lime
colors_coral = Corallo
colors_teal = Turchese
colors_peach = Pesca

patterns_circle = Cerchio
patterns_square = Quadrato
patterns_diamond = Rombo
patterns_triangle = Triangolo
patterns_stripes = Strisce
patterns_star = Stella
patterns_ring = Anello
patterns_moon = Luna
patterns_bolt = Fulmine
patterns_heart = Cuore
patterns_cross = Croce
patterns_hourglass = Clessidra

patterned = { $colour } ({ $pattern })

ownHatchling = un suo cucciolo

gears_turbo = Turbo
gears_normal = Normale
gears_slow = Lento
gears_stop = Stop
gears_reverse = Retro

bots_easy = Bot facile
bots_normal = Bot normale
bots_hard = Bot difficile
bots_expert = Bot esperto

team =
    { $team ->
        [1] Squadra A
        [2] Squadra B
       *[3] Squadra C
    }

keyRoles_up = Su
keyRoles_left = Sinistra
keyRoles_down = Giù
keyRoles_right = Destra
keyRoles_gearUp = Marcia su
keyRoles_gearDown = Marcia giù

keyNames_Enter = Invio
keyNames_Control = Ctrl
keyNames_Space = Spazio
keyNames_Backspace = ⌫
keyNames_CapsLock = Caps
keyNames_Delete = Canc
keyNames_Insert = Ins

crashes_wall = { $who } ha sbattuto contro un muro
crashes_self = { $who } ha morso la propria coda
crashes_snake = { $who } ha sbattuto contro { $other }
crashes_head-on = { $who } ha fatto un frontale con { $other }
crashes_reserved-food = { $who } ha urtato un cibo riservato a { $other }
crashes_monster = Un mostro ha preso { $who }
crashes_ring = I muri hanno schiacciato { $who }
crashes_thing = { $who } ha fatto un brutto incontro
crashes_rule = Le regole hanno eliminato { $who }

awards_trapper_title = Tagliastrada
awards_trapper_deed =
    { $amount ->
        [one] ha bloccato un rivale una volta
       *[other] ha bloccato un rivale { $amount } volte
    }
awards_reverser_title = Gambero
awards_reverser_deed =
    { $amount ->
        [one] ha messo la Retro una volta
       *[other] ha messo la Retro { $amount } volte
    }
awards_speeder_title = Saetta
awards_speeder_deed = { $amount } s in Turbo
awards_glutton_title = Buona forchetta
awards_glutton_deed =
    { $amount ->
        [one] ha mangiato { $amount } boccone
       *[other] ha mangiato { $amount } bocconi
    }
awards_giant_title = Anaconda
awards_giant_deed = ha raggiunto quota { $amount }
awards_escaper_title = Anguilla
awards_escaper_deed =
    { $amount ->
        [one] { $amount } schivata per un pelo
       *[other] { $amount } schivate per un pelo
    }
awards_statue_title = Statua
awards_statue_deed = { $amount } s in Stop
awards_ouroboros_title = Mordicoda
awards_ouroboros_deed =
    { $amount ->
        [one] ha morso la propria coda una volta
       *[other] ha morso la propria coda { $amount } volte
    }

assists_none = Senza aiuto
assists_rails = Sponde
assists_some = Un po’ di aiuto
assists_full = Aiuto totale
