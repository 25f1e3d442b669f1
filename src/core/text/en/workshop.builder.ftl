### The workshop's menus for building a rule.

add = Add a rule
edit = Change this rule

done_add = Add the rule
done_edit = Keep the changes

remove = Delete the rule
full = This mode has as many rules as a file can hold.

rows_event = When
rows_if = If
rows_who = Who
rows_only = Only if
rows_then = Then
rows_extras = Also

questions_event = When does it happen?
questions_if = Only if what is true?
questions_who = Who does it happen to?
questions_then = What happens?
questions_food = Which food?
questions_zone = Which zone?
questions_power = Which power?
questions_option = Which option?
questions_meter = Which meter?
questions_thing = Which thing?
questions_placed = What?
questions_shape = In what shape?
questions_spot = Where?
questions_gear = Which gear?
questions_sound = Which sound?
questions_look = Which picture?

eventNotes_every = For each snake
eventNotes_clock = For the whole game, not each snake
eventNotes_when = You choose what
eventNotes_bite = It takes fangs
eventNotes_knockout = A knockout
eventNotes_goal = A goal
eventNotes_action = To fire, or to drop something
eventNotes_hit = A shot, a mine, a boss
eventNotes_destroyed = Its health has run out
placeNote = Fire a laser, drop a bomb, paint the floor

any_food = any food
any_thing = any thing
any_piece = any food or thing
any_zone = any zone
any_power = any power

more_if = add a condition
more_then = choose what happens
more_and = and

# $words is one part of the rule.
drop = Take out: { $words }

numbers_n = How much
numbers_every = Time
numbers_lasts = for
numbers_count = How many
numbers_radius = Steps
numbers_rest = then rests
numbers_spread = Spreads

# Stands for a time, after "for".
forEver = ever
nobody = nobody: it happens to the game

saying_label = The words
saying_first = Wow!

makeNew = Make a new one
ownName = A name of your own
newItem = New: { $label }
apple = apple
nameless = Food { $number } of this mode
thing = thing
namelessThing = Thing { $number } of this mode

## Things to add. 0 is its name in the rule file, in lower-case letters with no spaces. 1 says what it is.

readyMade_mushroom_0 = mushroom
readyMade_mushroom_1 = Good for a power-up
readyMade_mouse_0 = mouse
readyMade_mouse_1 = Runs away from snakes
readyMade_coin_0 = coin
readyMade_coin_1 = Scores, and nobody grows
readyMade_bomb_0 = bomb
readyMade_bomb_1 = A food that does only what your rules say
readyMade_ball_0 = ball
readyMade_ball_1 = Rolls when it is kicked
readyMade_laser_0 = laser
readyMade_laser_1 = Flies straight, and crashes whoever it hits
readyMade_boss_0 = boss
readyMade_boss_1 = Big, with a bar of health
readyMade_crate_0 = crate
readyMade_crate_1 = Can be pushed
readyMade_brick_0 = brick
readyMade_brick_1 = Blocks the way until it is shot
readyMade_mine_0 = mine
readyMade_mine_1 = Crashes whoever runs into it
readyMade_dynamite_0 = dynamite
readyMade_dynamite_1 = Blows up after 2 seconds
readyMade_blast_0 = blast
readyMade_blast_1 = Deadly, for half a second
readyMade_it_0 = it
readyMade_it_1 = For tag: red, and a little faster
readyMade_crown_0 = crown
readyMade_crown_1 = Worn until a rule takes it
readyMade_potato_0 = potato
readyMade_potato_1 = Runs out after 10 seconds
readyMade_hill_0 = hill
readyMade_hill_1 = In the middle of the arena
readyMade_pool_0 = pool
readyMade_pool_1 = Moves every 10 seconds
readyMade_base_0 = base
readyMade_base_1 = One for each side, at its start
readyMade_ink_0 = paint
readyMade_ink_1 = Starts empty, and wears the colour of whoever puts it down
readyMade_belly_0 = belly
readyMade_belly_1 = For hunger: a bar that starts full, at 10
readyMade_charge_0 = charge
readyMade_charge_1 = A bar that starts empty, and holds 10
readyMade_treasure_0 = treasure
readyMade_treasure_1 = A number that is kept through a crash
readyMade_aim_0 = aim
readyMade_aim_1 = Players set it in the lobby, from 5 to 50

##

pointsWin =
    { $comeBack ->
        [yes] The first to { $score } points wins, and snakes come back after a crash.
       *[no] The first to { $score } points wins.
    }
paintWins = Whoever has painted most after { $seconds } seconds wins.
oneAgainstAll = One snake starts against all the others.
choose = Choose…

# A button beside a number, the question that it asks, and the answer that it suggests.
makeOption = Let players set it
nameOption = Name it for the lobby
optionLabel = My number

emoji_unicorn = Unicorn
emoji_dragon = Dragon
emoji_cat = Cat
emoji_frog = Frog
emoji_shark = Shark
emoji_alien = Alien
emoji_robot = Robot
emoji_car = Car
emoji_rocket = Rocket
emoji_pizza = Pizza
emoji_cake = Cake
emoji_poo = Poo

# Says which of several tables of one kind, such as the second [[food]], a setting is for.
item = For number { $number }

own_food = A food of this file.
own_thing = A thing of this file.
own_zone = A zone of this file.
own_power = A power of this file.
own_option = An option of this file: a number that the players set in the lobby.
own_meter = A meter of this file: a number that each seat has.

whose_me = The snake that the event happened to.
whose_other = The event's other snake.
