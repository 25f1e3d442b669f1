### Words that many screens share.

## The snakes' colours, by seat. Seat 0 is inside a sentence: "Ana ran into a wild snake".

seats_0 = a wild snake
seats_1 = { colors_yellow }
seats_2 = { colors_green }
seats_3 = { colors_magenta }
seats_4 = { colors_cyan }

color = Colour
colors_yellow = Yellow
colors_green = Green
colors_magenta = Magenta
colors_cyan = Cyan
colors_orange = Orange
colors_blue = Blue
colors_white = White
colors_violet = Violet
colors_lime = Lime
colors_coral = Coral
colors_teal = Teal
colors_peach = Peach

patterns_circle = Circle
patterns_square = Square
patterns_diamond = Diamond
patterns_triangle = Triangle
patterns_stripes = Stripes
patterns_star = Star
patterns_ring = Ring
patterns_moon = Moon
patterns_bolt = Bolt
patterns_heart = Heart
patterns_cross = Cross
patterns_hourglass = Hourglass

# A teammate without a name: "Blue Star".
patterned = { $colour } { $pattern }

##

ownHatchling = its own hatchling

gears_turbo = Turbo
gears_normal = Normal
gears_slow = Slow
gears_stop = Stop
gears_reverse = Reverse

bots_easy = Easy bot
bots_normal = Normal bot
bots_hard = Hard bot
bots_expert = Expert bot

team =
    { $team ->
        [1] Team A
        [2] Team B
       *[3] Team C
    }

keyRoles_up = Up
keyRoles_left = Left
keyRoles_down = Down
keyRoles_right = Right
keyRoles_gearUp = Gear up
keyRoles_gearDown = Gear down

## Labels on drawn keys: keep them short.

keyNames_Enter = Enter
keyNames_Control = Ctrl
keyNames_Space = Space
keyNames_Backspace = ⌫
keyNames_CapsLock = Caps
keyNames_Delete = Del
keyNames_Insert = Ins

## $who crashed. $other is another player, "a wild snake" or "its own hatchling".

crashes_wall = { $who } hit a wall
crashes_self = { $who } bit its own body
crashes_snake = { $who } ran into { $other }
crashes_head-on = { $who } met { $other } head-on
crashes_reserved-food = { $who } hit a food reserved for { $other }
crashes_monster = { $who } was caught by a monster
crashes_ring = { $who } was caught by the closing walls
crashes_thing = { $who } ran into trouble
crashes_rule = { $who } was put out by the rules

## Each deed follows a name and a colon: "Ana: reversed twice".

awards_trapper_title = Trapper
awards_trapper_deed =
    { $amount ->
        [one] cut a rival off once
        [2] cut a rival off twice
       *[other] cut a rival off { $amount } times
    }
awards_reverser_title = Two-faced
awards_reverser_deed =
    { $amount ->
        [one] reversed once
        [2] reversed twice
       *[other] reversed { $amount } times
    }
awards_speeder_title = Speed demon
awards_speeder_deed = { $amount } s in Turbo
awards_glutton_title = Glutton
awards_glutton_deed = ate { $amount } foods
awards_giant_title = Anaconda
awards_giant_deed = grew to { $amount }
awards_escaper_title = Escape artist
awards_escaper_deed = { $amount } close shaves
awards_statue_title = Statue
awards_statue_deed = { $amount } s in Stop
awards_ouroboros_title = Ouroboros
awards_ouroboros_deed =
    { $amount ->
        [one] bit itself once
        [2] bit itself twice
       *[other] bit itself { $amount } times
    }

## Help, which each person chooses

assists_none = No help
assists_rails = Guard rails
# Between the two, as Even it out gives it.
assists_some = Some help
assists_full = Full help
