/** Arcade games that bring their own map. */
export const boards = {
  maze: `
    arena.map = """
    2.111111111111111111111111.2
    ............................
    1.####.1.##########.1.####.1
    1.####.1.##########.1.####.1
    1......1............1......1
    1..>.111111111111111111.<..1
    1..>.111111111111111111.<..1
    1......1............1......1
    1.####.1.##########.1.####.1
    1.####.1.##########.1.####.1
    ............................
    2.111111111111111111111111.2
    """

    snakes.lives = "unlimited"
    round.goal = "$mazeGoal"
    round.rank_by = "score"
    round.win_when = "count(@dot) == 0" # $thenTheBest

    [[food]]
    name = "@dot"
    look = "coin"
    sign = 1 # $sign
    grow = 0

    [[food]]
    look = "star"
    sign = 2
    give = "fangs" # $pill

    [[thing]]
    name = "@spook"
    look = "ghost"
    keep = 3 # $most
    moves = "patrol"
    path = [[7, 1], [20, 1], [20, 10], [7, 10], [7, 1]] # $path

    [[on]]
    event = "hit"
    thing = "@spook"
    if = "has(fangs)"
    points = 10
    remove = true

    [[on]]
    event = "hit"
    thing = "@spook"
    if = "!has(fangs)" # $not
    crash = true`,

  road: `
    arena.map = """
    ..............................
    ..............................
    ..>........................<..
    ..............................
    ####..#######....#######..####
    ..............................
    ..............................
    ..............................
    ..............................
    ..............................
    ####..#######....#######..####
    ..............................
    ..>........................<..
    ..............................
    ..............................
    """

    snakes.lives = "unlimited"
    round.goal = "$roadGoal"
    round.win_score = 8 # $apples

    [[food]]
    at = [[14, 1], [15, 13]] # $eitherSide

    [[thing]]
    look = "🚗"
    at = [[29, 5], [29, 7], [29, 9]] # $lanes
    spawn = "rand(1, 15) == 1" # $traffic
    most = 30
    meets = "crash"
    moves = "straight"
    heading = "left"
    move_ms = 140 # $stepTime`,

  breakout: `
    arena.map = """
    ........................
    ........................
    ......111111111111......
    ......111111111111......
    ........................
    ........................
    ........................
    ........................
    ........................
    ........................
    ...>................<...
    ........................
    ...>................<...
    ........................
    """

    snakes.lives = "unlimited"
    round.goal = "$breakoutGoal"
    round.teams = "together" # $together
    round.win_when = "count(@brick) == 0"

    [[thing]]
    name = "@brick"
    look = "gem"
    sign = 1 # $sign
    health = 1 # $health
    meets = "block"

    [[thing]]
    keep = 3 # $most
    moves = "kicked" # $kicked
    damage = 1 # $damage`,

  invaders: `
    arena.map = """
    ..............................
    ......1..1..1....1..1..1......
    ..............................
    ......1..1..1....1..1..1......
    ..............................
    ......1..1..1....1..1..1......
    ..............................
    ..............................
    ..............................
    ..............................
    ..............................
    ..............................
    ....^......^......^......^....
    ..............................
    ..............................
    """

    snakes.lives = 3
    round.goal = "$invadersGoal"
    round.teams = "together" # $together
    round.win_when = "count(@invader) == 0"

    [[thing]]
    name = "@invader"
    look = "👾"
    sign = 1 # $sign
    health = 3 # $health
    meets = "crash"
    moves = "chase"
    move_ms = 900 # $stepTime

    [[thing]]
    name = "@laser"
    moves = "straight"
    damage = 1 # $damage

    [[on]]
    event = "action" # $tapForward
    rest_ms = 400 # $rest
    place = "@laser"
    where = "ahead"`,

  crates: `
    arena.map = """
    ....................
    ..>..............<..
    ....................
    .....2..1..1..2.....
    ......1......1......
    ...#.....22.....#...
    ....................
    .....2..1..1..2.....
    ....................
    ..>..............<..
    ....................
    """

    snakes.lives = "unlimited"
    round.goal = "$cratesGoal"
    round.teams = "together" # $together
    round.win_when = "count(@crate, @mark) == count(@crate)"
    round.time_limit_s = 90 # $timeLimit
    round.time_up = "lose"

    [[zone]]
    name = "@mark"
    sign = 1 # $sign

    [[thing]]
    name = "@crate"
    sign = 2
    moves = "pushed"`,
}
