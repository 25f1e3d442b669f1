### The lobby, where players take seats and choose a mode.

heading = Who is playing?
start = Start
loading = Reading the modes…
allModes = All modes
rulesFolder = Open my rules folder

seatCount =
    { $count ->
        [one] { $count } player
       *[other] { $count } players
    }
seatRange = { $low }–{ $high } players

brokenFiles =
    { $count ->
        [one] { $count } file has problems
       *[other] { $count } files have problems
    }
cannotPlay = This file cannot be played until it is mended:
warnings =
    { $count ->
        [one] { $count } warning
       *[other] { $count } warnings
    }
arena = Arena
arenaPicture = The arena
modeArena = The mode's own
rotateArenas = A new one each round
arenaTooSmall = The snakes do not fit that arena, so the mode keeps its own.
twists = Twists
noTwists = None
twistMisfits = Does not fit this mode
wisps = Wisps for the fallen
readyScreen = Ready screen
hatOf = { $name }'s hat
noHat = No hat
hatLocked_golds = Win gold in { $count } challenges
hatLocked_cups =
    { $count ->
        [one] Win a party’s cup
       *[other] Win { $count } cups at parties
    }
hatLocked_medals = Win medals in { $count } challenges

hats_party = Party hat
hats_cap = Cap
hats_bow = Bow
hats_top = Top hat
hats_flower = Flower
hats_beanie = Beanie
hats_sombrero = Sombrero
hats_chef = Chef’s hat
hats_antennae = Antennae
hats_ears = Rabbit ears
hats_cowboy = Cowboy hat
hats_fez = Fez
hats_graduate = Mortarboard
hats_star = Gold star
hats_jester = Jester
hats_trophy = Trophy
hats_propeller = Propeller
hats_pirate = Pirate
hats_viking = Viking
hats_wizard = Wizard
hats_halo = Halo

wins = Rounds to win
speed = Game speed

goals_size = Grow to { $size }
goals_points = First to { $score }
goals_together = All together
goals_pairs = Two against two
goals_oneAgainstAll = One against all
goals_survive = Outlast the others
goals_largest = Be the largest
goals_score = Score the most

# $clock is a time, such as 1:30.
goals_time = { $clock } a round

# $clock is a time, such as 1:30.
goals_walls = Walls close at { $clock }
goals_lives = { $lives } lives
goals_unlimitedLives = Unlimited lives
goals_noGears = No gears
goals_monsters =
    { $count ->
        [one] A monster
       *[other] { $count } monsters
    }
goals_wild =
    { $count ->
        [one] A wild snake
       *[other] { $count } wild snakes
    }

seat = Seat { $seat }
name = Name
occupant = Who
player = Player
empty = Empty
join = Press a key to join
sitsOut = Sits this mode out
playsAs = Plays as { $colour }
padLost = No pad: use the seat's keys
standIn = A bot fills in
pad = Pad { $pad }
steering = Steering

steerings_compass = Compass
steerings_viboras = Víboras
steerings_simple = Simple

steeringHints_compass = Keys point the way. Ahead: faster. Back: slower.

steeringHints_viboras = ← → turn, ↑ ↓ shift
steeringHints_simple = Compass, no gears

# $up and $down name the keys that shift gear. A seat may have only one of them.
compassHint =
    Keys point the way. { GIVEN($up) ->
        [yes] { $up }
       *[no] Ahead
    }: faster. { GIVEN($down) ->
        [yes] { $down }
       *[no] Back
    }: slower.

team = Team
oneTeam = You are all on one team, so you play one round together.
noTeam = None
pace = Pace

obstacles_too-many-people = Too many players for this mode.
obstacles_nobody = Every seat is empty.
