export const playground = {
  hill: `
    [snakes]
    lives = "unlimited"

    [round]
    goal = "$hillGoal"
    win_score = 30 # $winScore

    [[zone]]
    name = "@hill"
    center = [6, 4] # $size
    look = "crown"

    [[on]]
    event = "every"
    every_s = 1
    if = "in(@hill)" # $inZone
    points = 1`,
  tag: `
    [snakes]
    lives = "unlimited"

    [round]
    goal = "$tagGoal"
    win_score = 45 # $winScore

    [[power]]
    name = "@it"
    look = "star"
    color = "#ff4040"
    pace = 120 # $pace

    [[on]]
    event = "clock"
    every_s = 1
    if = "count(@it) == 0" # $whileNobodyHasIt
    who = "random"
    give = "@it"

    [[on]]
    event = "touch"
    who = "other" # $other
    pass = "@it"

    [[on]]
    event = "every"
    every_s = 1
    if = "!has(@it)" # $not
    points = 1`,
  infection: `
    [snakes]
    lives = "unlimited"

    [round]
    goal = "$infectionGoal"
    win_score = 300 # $winScore
    win_when = "count(@virus) == snakes" # $allCaught

    [[power]]
    name = "@virus"
    look = "skull"
    pace = 90 # $pace

    [[on]]
    event = "clock"
    every_s = 3
    if = "count(@virus) == 0" # $whileNobodyHasIt
    who = "random"
    give = "@virus"

    [[on]]
    event = "touch"
    if = "has(@virus)"
    who = "other" # $other
    give = "@virus"

    [[on]]
    event = "move"
    if = "!has(@virus)" # $not
    points = 1`,
  potato: `
    [round]
    goal = "$potatoGoal"

    [[power]]
    name = "@potato"
    look = "potato"
    pace = 125 # $pace
    for_ms = 10000 # $fuse

    [[on]]
    event = "clock"
    every_s = 2
    if = "count(@potato) == 0" # $whileNobodyHasIt
    who = "random"
    give = "@potato"

    [[on]]
    event = "touch"
    who = "other" # $other
    pass = "@potato"

    [[on]]
    event = "power-ends"
    power = "@potato"
    say = "$boom"
    crash = true`,
  lights: `
    [snakes]
    gears = true
    stop_limit_s = 4

    [[power]]
    name = "@red"
    look = "flag"
    color = "#ff4040"
    for_ms = 3000 # $howLong

    [[on]]
    event = "every"
    every_s = 8 # $every
    give = "@red"
    say = "$redLight"

    [[on]]
    event = "move"
    if = "has(@red) && seconds % 8 > 0" # $timeToBrake
    grow = -1 # $shrink

    [[on]]
    event = "power-ends"
    power = "@red"
    say = "$greenLight"`,
  chairs: `
    [snakes]
    lives = 2
    gears = true
    stop_limit_s = 4

    [round]
    goal = "$chairsGoal"

    [[zone]]
    name = "@chair"
    center = [2, 2] # $size
    look = "chair"
    copies = "max(1, snakes - 1)" # $oneTooFew
    jump_s = 8 # $jump

    [[on]]
    event = "every"
    every_s = 8 # $justBeforeJump
    if = "!in(@chair)" # $not
    say = "$noChair"
    crash = true`,
  lava: `
    [[zone]]
    name = "@island"
    center = [6, 4] # $size
    copies = 3
    jump_s = 12 # $jump

    [[on]]
    event = "clock"
    every_s = 1
    if = "seconds % 12 == 6" # $warning
    say = "$lavaComes"

    [[on]]
    event = "every"
    every_s = 1
    if = "seconds % 12 >= 9 && !in(@island)" # $lastThree
    grow = -2 # $shrink
    say = "$hot"`,
}
