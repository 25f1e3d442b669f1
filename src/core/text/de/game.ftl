seats_0 = eine wilde Schlange
seats_1 = { colors_yellow }
seats_2 = { colors_green }
seats_3 = { colors_magenta }
seats_4 = { colors_cyan }

color = Farbe
colors_yellow = Gelb
colors_green = Grün
colors_magenta = Pink
colors_cyan = Türkis
colors_orange = Orange
colors_blue = Blau
colors_white = Weiß
colors_violet = Lila
colors_lime = Limette
colors_coral = Koralle
colors_teal = Petrol
colors_peach = Pfirsich

patterns_circle = Kreis
patterns_square = Quadrat
patterns_diamond = Raute
patterns_triangle = Dreieck
patterns_stripes = Streifen
patterns_star = Stern
patterns_ring = Ring
patterns_moon = Mond
patterns_bolt = Blitz
patterns_heart = Herz
patterns_cross = Kreuz
patterns_hourglass = Sanduhr

patterned = { $pattern } { $colour }

ownHatchling = die eigene Babyschlange

gears_turbo = Turbo
gears_normal = Normal
gears_slow = Langsam
gears_stop = Stopp
gears_reverse = Rückwärts

bots_easy = Leichter Bot
bots_normal = Normaler Bot
bots_hard = Schwerer Bot
bots_expert = Profi-Bot

team =
    { $team ->
        [1] Team A
        [2] Team B
       *[3] Team C
    }

keyRoles_up = Hoch
keyRoles_left = Links
keyRoles_down = Runter
keyRoles_right = Rechts
keyRoles_gearUp = Gang hoch
keyRoles_gearDown = Gang runter

keyNames_Enter = Enter
keyNames_Control = Strg
keyNames_Space = Leer
keyNames_Backspace = ⌫
keyNames_CapsLock = Caps
keyNames_Delete = Entf
keyNames_Insert = Einfg

crashes_wall = { $who } krachte in eine Mauer
crashes_self = { $who } biss sich selbst
crashes_snake = { $who } krachte in { $other }
crashes_head-on = { $who } krachte frontal in { $other }
crashes_reserved-food = { $who } krachte ins Futter für { $other }
crashes_monster = { $who } wurde vom Monster geschnappt
crashes_ring = { $who } wurde von den Mauern eingeholt
crashes_thing = { $who } wurde erwischt
crashes_rule = { $who } flog durch eine Regel raus

awards_trapper_title = Fallensteller
awards_trapper_deed = { $amount }-mal den Weg versperrt
awards_reverser_title = Wendehals
awards_reverser_deed = { $amount }-mal rückwärts
awards_speeder_title = Flitzer
awards_speeder_deed = { $amount } s im Turbo
awards_glutton_title = Vielfraß
awards_glutton_deed = { $amount } Happen gefuttert
awards_giant_title = Anakonda
awards_giant_deed = Länge { $amount } erreicht
awards_escaper_title = Glückspilz
awards_escaper_deed = { $amount }-mal knapp entwischt
awards_statue_title = Statue
awards_statue_deed = { $amount } s im Stopp
awards_ouroboros_title = Ouroboros
awards_ouroboros_deed = { $amount }-mal sich selbst gebissen

assists_none = Keine Hilfe
assists_rails = Leitplanken
assists_some = Etwas Hilfe
assists_full = Volle Hilfe
