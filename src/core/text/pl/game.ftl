seats_0 = dziki wąż
seats_1 = { colors_yellow }
seats_2 = { colors_green }
seats_3 = { colors_magenta }
seats_4 = { colors_cyan }

color = Kolor
colors_yellow = Żółty
colors_green = Zielony
colors_magenta = Różowy
colors_cyan = Błękitny
colors_orange = Pomarańczowy
colors_blue = Niebieski
colors_white = Biały
colors_violet = Fioletowy
colors_lime = Limonkowy
colors_coral = Koralowy
colors_teal = Morski
colors_peach = Morelowy

patterns_circle = Kółko
patterns_square = Kwadrat
patterns_diamond = Romb
patterns_triangle = Trójkąt
patterns_stripes = Paski
patterns_star = Gwiazda
patterns_ring = Obręcz
patterns_moon = Księżyc
patterns_bolt = Piorun
patterns_heart = Serce
patterns_cross = Krzyżyk
patterns_hourglass = Klepsydra

patterned = { $colour } ({ $pattern })

ownHatchling = własny wężyk

gears_turbo = Turbo
gears_normal = Zwykły
gears_slow = Wolny
gears_stop = Stop
gears_reverse = Wsteczny

bots_easy = Łatwy bot
bots_normal = Średni bot
bots_hard = Trudny bot
bots_expert = Bot ekspert

team =
    { $team ->
        [1] Drużyna A
        [2] Drużyna B
       *[3] Drużyna C
    }

keyRoles_up = Góra
keyRoles_left = Lewo
keyRoles_down = Dół
keyRoles_right = Prawo
keyRoles_gearUp = Wyższy bieg
keyRoles_gearDown = Niższy bieg

keyNames_Enter = Enter
keyNames_Control = Ctrl
keyNames_Space = Spacja
keyNames_Backspace = ⌫
keyNames_CapsLock = Caps
keyNames_Delete = Del
keyNames_Insert = Ins

crashes_wall = { $who } wpada na mur
crashes_self = { $who } gryzie własny ogon
crashes_snake = { $who } ma kraksę: na drodze { $other }
crashes_head-on = { $who } i { $other } zderzają się głowami
crashes_reserved-food = { $who } wpada na cudze jedzenie ({ $other })
crashes_monster = { $who } wpada w łapy potwora
crashes_ring = { $who } wpada pod ruchome mury
crashes_thing = { $who } wpada w tarapaty
crashes_rule = { $who } odpada przez zasady

awards_trapper_title = Zawalidroga
awards_trapper_deed =
    { $amount ->
        [one] { $amount } rywal w pułapce
        [few] { $amount } pułapki na rywali
        [many] { $amount } pułapek na rywali
       *[other] { $amount } pułapek na rywali
    }
awards_reverser_title = Mistrz cofania
awards_reverser_deed =
    { $amount ->
        [one] raz na Wstecznym
       *[other] { $amount } razy na Wstecznym
    }
awards_speeder_title = Demon prędkości
awards_speeder_deed = { $amount } s na Turbo
awards_glutton_title = Łakomczuch
awards_glutton_deed =
    { $amount ->
        [one] { $amount } kąsek w brzuchu
        [few] { $amount } kąski w brzuchu
        [many] { $amount } kąsków w brzuchu
       *[other] { $amount } kąsków w brzuchu
    }
awards_giant_title = Anakonda
awards_giant_deed = długość { $amount }
awards_escaper_title = Piskorz
awards_escaper_deed =
    { $amount ->
        [one] { $amount } unik o włos
        [few] { $amount } uniki o włos
        [many] { $amount } uników o włos
       *[other] { $amount } uników o włos
    }
awards_statue_title = Posąg
awards_statue_deed = { $amount } s bez ruchu
awards_ouroboros_title = Uroboros
awards_ouroboros_deed =
    { $amount ->
        [one] { $amount } gryz we własny ogon
        [few] { $amount } gryzy we własny ogon
        [many] { $amount } gryzów we własny ogon
       *[other] { $amount } gryzów we własny ogon
    }

assists_none = Bez pomocy
assists_rails = Barierki
assists_some = Trochę pomocy
assists_full = Pełna pomoc
