### The workshop's help on the names that an expression can use.

# $what is what a key accepts, from problems.ftl.
takes = Takes { $what }.
# $language is a language's name in itself, such as “français”.
translation = These words in another language: { $language }.
ownVariable = One of this file's own variables. It is 0 at the start of each round.

meets_pass = A head goes over it
meets_block = It stops a head, as a wall does
meets_crash = It crashes a head at once, whichever of them moved

variables_seconds = Whole seconds played in this round.
variables_round = The round's number, from 1.
variables_random = A new draw from 0 to 32767 each time it is read.
variables_snakes = How many seats are still in.
variables_totalEaten = Foods eaten by all that made them grow.
variables_minSize = The size of the smallest snake still in.
variables_maxSize = The size of the largest snake still in.
variables_seat = This snake's seat, from 1 to 4.
variables_size = This snake's size, in cells.
variables_eaten = Foods that made this snake grow.
variables_score = This snake's score.
variables_growing = Moves for which this snake's tail still waits.
variables_maxWins = The most rounds that any seat has won so far.
variables_maxScore = The highest score of any seat.
variables_width = The cells across the arena.
variables_height = The cells down the arena.
variables_x = The column of this snake's head, from 0.
variables_y = The row of this snake's head, from 0.
variables_lives = This snake's lives; 999 if unlimited.
variables_kills = Rivals that crashed into this snake in this round.
variables_wins = Rounds that this snake has won so far.
variables_teamScore = The scores of this snake's side, added up.
variables_side = A number that is the same for teammates.
variables_alone = 1 if this snake began the round as the one against all.
variables_heading = The way that this snake is heading: 0 up, 1 right, 2 down, 3 left.
variables_gear = This snake's gear: -1 Reverse, 0 Stop, 1 Slow, 2 Normal, 3 Turbo.
variables_value = This food's value.
thingVariables_x = The column of this thing, or of its target.
thingVariables_y = The row of this thing, or of its target.
thingVariables_value = The value of this thing, or of its target. `do` can change it.
thingVariables_health = The health of this thing, or of its target. `do` can change it.

seatVariables_size = That seat's size; 0 if it is empty or out.
seatVariables_del = That seat's milliseconds a cell; 0 if it is empty or out.
seatVariables_score = That seat's score; 0 if it is empty or out.

functions_min = The smallest of the numbers.
functions_max = The largest of the numbers.
functions_abs = The number without its sign.
functions_clamp = x, but never below low or above high.
functions_has = 1 if this snake has that power.
functions_in = 1 if its head is in that zone; of homes or an owned zone, its own side's.
functions_cells = How many cells that zone has; of homes or an owned zone, its own side's.
functions_distance = Steps from its head to the nearest of that name, to that zone, or to the other snake's head.
functions_count = The seats that have that power or are in that zone, or how many of that name there are. count(NAME, ZONE) counts within a zone.
functions_rand = A random number from low to high, both included.
