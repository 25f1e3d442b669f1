### What is wrong with a rule file. Each follows a line number, so it has no capital and no full stop.
### A rule file's own words, such as max_players and [[zone]], stay in English.
### $key and $name are such words, $found is what the file says, and $suggestion is what it should say.

warning = warning

## What a key takes. Each follows "it takes".

accepts_whole = a whole number
accepts_range = a whole number from { $low } to { $high }
accepts_any = { OR($choices) }
# $number is one of the first two phrases above, or a figure.
accepts_formula = { $number }, or an expression in quotes
accepts_text =
    { GIVEN($longest) ->
        [yes] text in quotes, up to { $longest } characters
       *[no] text in quotes
    }
accepts_name = one word in quotes, of letters, digits and _, that starts with a letter
accepts_nameOf = the name of a [[{ $table }]]
accepts_several = { OR($choices) }, or a list of them
# $parts names each number, as in "x, y".
accepts_numbers =
    { GIVEN($largest) ->
        [yes] whole numbers from 1 to { $largest }, as [{ $parts }]
       *[no] whole numbers, as [{ $parts }]
    }
accepts_flag = true or false
accepts_emoji = a single emoji such as "🍕"
accepts_color = a colour such as "#ff8800"
accepts_cells = a list of cells such as [[3, 4], [10, 4]]
accepts_cell = a cell such as [3, 4] or ["x + 2", "y"]
accepts_arenas = an arena's name in quotes, or a list of 1 to 64 of them
accepts_table = a [table] with keys under it
accepts_tables = a [[table]] with keys under it, once for each

## The problems.

messages_file-too-big = the file is too big; a rule file holds { $limitKiB } KiB at most
messages_file-unreadable = the file cannot be read ({ $reason })
messages_line-cut-short = this line was cut short, and only { $percent }% of it is here; copy all of it, or ask for it as a file
messages_line-damaged = part of this line is missing or was changed on the way; copy it again, or ask for it as a file
messages_line-newer = this line comes from a newer Víboras; update the game to open it
messages_holds-a-world = this holds a whole world, { $name }; drop it on the game's window to play it or keep it
messages_file-missing = there is no such file
messages_file-empty = the file is empty, or holds only comments; save or download it again, or begin with a line such as name = "My mode"
messages_not-a-file = this is not an ordinary file; name a .toml or .txt file
messages_file-not-text = this is not plain text; save it from a text editor as UTF-8
messages_too-many-problems = there are more problems from here on; only the first { $shown } are listed
messages_bad-bytes = a character here is not UTF-8; save the file with the UTF-8 encoding

# $detail is the parser's own message, in English.
messages_toml-syntax = this is not valid TOML ({ $detail }); a line is key = value, a [table] or a # comment
messages_toml-slip = this is not valid TOML; did you mean { $suggestion }?
messages_code-fence = these backticks come from a chat or a web page; remove the line
messages_missing-value = { $key } has no value; write one after the =, on the same line
messages_unclosed-list = this list never ends; close every [ with a ]
messages_typographic-quote = { $char } is a typographic quote; type a straight " instead
messages_wide-character = “{ $char }” is a full-width character; switch the input method off and type “{ $plain }”
messages_needs-quotes = text and expressions go in quotes; write "{ $word }"
messages_lower-case-flag = true and false are written in lower case; write { $word }
messages_unclosed-text = this text never ends; close it with the same quotes that open it
messages_duplicate-key = { $key } is given twice; join the two, or keep one
messages_missing-header = this key is given above too, so another [[{ $name }]] seems to begin here; put a line with [[{ $name }]] above it
messages_repeated-table = there is more than one [{ $name }], so each needs double brackets; write [[{ $name }]]
messages_value-too-long = this value is far too long; the limit is 2000 characters an expression, 128×63 a map
messages_nested-too-deep = lists or tables are nested too deep; no key goes further than [[x, y], …]
messages_unknown-key =
    { GIVEN($suggestion) ->
        [yes] unknown key { $key }; did you mean { $suggestion }?
       *[no] unknown key { $key }; here you can use { OR($known) }
    }

# $table is a header, such as [round].
messages_misplaced-key =
    { GIVEN($table) ->
        [yes] { $key } does not belong here; move it under { $table }
       *[no] { $key } does not belong here; move it to the top, before any [table]
    }

# $accepted is what the key takes, in the words above.
messages_bad-value =
    { GIVEN($suggestion) ->
        [yes] { $key } cannot be { $found }; did you mean "{ $suggestion }"?
       *[no] { $key } cannot be { $found }; it takes { $accepted }
    }

messages_decimal-number = { $found } is a decimal number; only whole numbers are allowed
messages_part-of-a-second =
    { GIVEN($suggestion) ->
        [yes] { $found } is a decimal number; count in milliseconds, and write { $suggestion }
       *[no] { $found } is a decimal number; this key counts whole seconds
    }
messages_too-many = there are too many { $key }; a file can have { $limit } at most
messages_newer-format = this file is in format { $found }; it needs a newer Víboras
messages_expression-too-long = this expression is too long; it can have { $limit } characters at most
messages_expression-too-deep = this expression is nested too deep; it can have { $limit } levels at most
messages_expected-operand =
    { GIVEN($found) ->
        [yes] unexpected { $found }; a number, a name or ( should come here
       *[no] the expression stops short; a number, a name or ( should come here
    }
messages_expected-operator =
    { GIVEN($suggestion) ->
        [yes] unexpected { $found }; did you mean { $suggestion }?
       *[no] unexpected { $found }; an operator such as + or == should come here
    }
messages_expected-symbol = a { $symbol } is missing here
messages_not-assignable = only a name can be assigned to; to compare, write ==
messages_bad-number = { $found } is not a valid number; write up to 2147483647, 0x for hex, and a leading 0 only for octal
messages_unknown-function =
    { GIVEN($suggestion) ->
        [yes] unknown function { $name }; did you mean { $suggestion }?
       *[no] unknown function { $name }; there are min, max, abs, clamp and rand
    }

# $usage is an example, such as rand(low, high).
messages_argument-count = { $name } has the wrong number of arguments; write { $usage }
messages_divide-by-zero = this expression divides by zero
messages_slip-assigns = a single = changes the value and does not test it; to compare, write ==
messages_slip-chain = comparisons cannot be chained; make two of them, with "{ $suggestion }" here
messages_slip-half-comparison = the number after { $found } is compared with nothing; write "{ $suggestion }" before it
messages_slip-thousands = the comma cuts { $found } into separate numbers; write { $suggestion }
messages_slip-decimal = { $found } is a decimal number; only whole numbers are allowed, such as { $suggestion }
messages_slip-comma = what stands before the comma is ignored; join two conditions with "and" or "or"
messages_slip-no-change = { $found } changes nothing; to change the value, write { $suggestion }
messages_slip-idle = { $found } is worked out and then thrown away; assign it to a name with =, or remove it
messages_slip-swapped = { $found } replaces the value; to add or take away, write { $suggestion }, or else put a space after the =
messages_slip-power =
    { GIVEN($suggestion) ->
        [yes] ^ is not a power, it works bit by bit; write { $suggestion }
       *[no] ^ is not a power, it works bit by bit; multiply with *
    }
messages_slip-unread = nothing reads { $found }, so changing it does nothing; did you mean { $suggestion }?
messages_unknown-name =
    { GIVEN($suggestion) ->
        [yes] unknown name { $name }; did you mean { $suggestion }?
       *[no] unknown name { $name }; to make it a variable of your own, assign it in init
    }
messages_name-out-of-scope = { $name } has no meaning in this key; it works in { OR($keys) }
messages_read-only-name = { $name } is read-only; to compare, write ==, or choose another name
messages_takes-a-name = this takes one name, with no quotes; write { $usage }
messages_needs-action = { $name } cannot be assigned; change it with the rule's own { $action } key

# $of lists the sorts of thing that would do, such as food and zone, and $tables the same as [[food]] and [[zone]].
# $known lists the names that there are.
messages_unknown-thing =
    { COUNT($of) ->
        [0] there is no built-in power called { $name };
       *[other] there is no { OR($of) } called { $name };
    } { GIVEN($suggestion) ->
        [yes] did you mean { $suggestion }?
       *[no]
            { COUNT($of) ->
                [0] use { OR($known) }
               *[other]
                    { COUNT($known) ->
                        [0] add a { OR($tables) } with name = "{ $name }"
                       *[other] add a { OR($tables) } with name = "{ $name }", or use { OR($known) }
                    }
            }
    }

messages_name-twice = the name { $name } is used twice; give each food, thing, power, zone, meter and option its own
messages_name-reserved = { $name } already means something in a rule file; choose another name, such as my_{ $name }
messages_missing-key = this [[{ $table }]] is not complete; add { OR($keys) }
messages_no-action = this rule does nothing; add { OR($keys) }
messages_not-for-event = the event "{ $event }" has no use for { $key }; remove it, or choose another event
messages_needs-who = { $key } needs a snake, and the event "{ $event }" happens to nobody; pick some with who, and narrow them with only
messages_zone-outside = this zone does not fit; it needs at least one cell, inside the arena's { $width }×{ $height }

# $sign is a digit.
messages_sign-not-drawn = the map has no { $sign }; draw the cells in it with that digit
messages_never-appears = this thing never appears; add count = 1, draw it in the map with sign, or write a rule with place = "{ $name }"
messages_no-health = { $name } has no health to lose; add health = 10 to its [[thing]], or take it away with remove
messages_too-many-drawn = with every { $sign } in the map there are over { $limit } things; draw fewer, or make them a [[food]] or a [[zone]]
messages_sticks-out = at [{ $x }, { $y }] a thing of this size sticks out of the arena; that is its top left cell, so move it left or up
messages_sign-without-zone = { $sign } in a map marks a zone, a thing or a food; add a [[zone]], [[thing]] or [[food]] with sign = { $sign }, or use . for floor
messages_at-out-of-reach = no snake can get to [{ $x }, { $y }], so no food appears there; open a way to it
messages_zone-stays-empty = this zone has no cells; give it { OR($keys) }, or add a rule with place = "{ $name }"
messages_players-reversed = min_players is { $min }, more than max_players; make it { $max } or less
messages_conflicting-keys = { $key } cannot go together with { $other }; keep one of them
messages_needs-key = { $key } does nothing alone; add { OR($needs) }, or remove it
messages_owner-needs-trigger = a food for the { $owner } cannot be kept; add every_s, when or spawn
messages_reserved-needs-owner = a reserved food needs an owner; write "each", "smallest" or "largest"
messages_not-in-twist = a twist cannot change { $key }, which is the mode's own; remove it, or remove twist = true
messages_endless-lives = with unlimited lives the round could not end; add time_limit_s, win_size, win_score or win_when
messages_won-at-start = a win_size of { $winSize } is reached before the first move; make it more than the length, { $length }
messages_unknown-arena =
    { GIVEN($suggestion) ->
        [yes] there is no arena called { $name }; did you mean { $suggestion }?
       *[no] there is no arena called { $name }; the rule reference lists them
    }
messages_map-size = the map is { $width }×{ $height }; it needs some cells, and { $maxWidth }×{ $maxHeight } at most
messages_map-ragged = this row has { $found } cells; give it { $expected }, like the others

messages_map-character =
    { $isSpace ->
        [yes] a space is not a cell in a map; draw each floor cell as a dot
       *[no]
            { $count ->
                [one] "{ $char }" means nothing in a map; use . floor, # wall, A–H portals, > < ^ v starts
               *[other] "{ $char }", drawn { $count } times, means nothing in a map; use . floor, # wall, A–H portals, > < ^ v starts
            }
    }

messages_portal-unpaired =
    { $count ->
        [one] portal { $letter } is drawn once; a portal has exactly two ends
       *[other] portal { $letter } is drawn { $count } times; a portal has exactly two ends
    }
messages_too-few-starts = the map has starts for { $found } of { $needed } seats; draw more, or set max_players = { $found }
messages_start-blocked = a snake of { $length } cells does not fit behind this start; clear the floor behind it, or lower length
messages_starts-do-not-fit =
    { $seats ->
        [one] a snake of { $length } cells cannot start in the arena { $arena }; make more room, or lower length
       *[other] { $seats } snakes of { $length } cells cannot start in the arena { $arena }; make more room, or lower length or max_players
    }

messages_at-outside = [{ $x }, { $y }] is outside the arena; cells go from [0, 0] to [{ $lastX }, { $lastY }]

messages_at-on-wall = [{ $x }, { $y }] is a wall or a portal; choose a floor cell
messages_batch-no-settings = no VIBORAS.bat setting was found; a specification file has lines such as set "StdFoods=1"
messages_batch-unknown-setting =
    { GIVEN($suggestion) ->
        [yes] unknown setting { $name }; did you mean { $suggestion }?
       *[no] unknown setting { $name }; it has no effect on the game
    }
messages_batch-unknown-variable = unknown variable { $name }; it reads 0 unless init sets it
messages_batch-not-understood = this line is not understood and is skipped; only set commands and comments are read
messages_batch-time = time is not supported, since a replay could not repeat it; use seconds or random
messages_batch-not-constant = { $name } cannot be used in a value that is fixed when the file is read; write a number
messages_batch-unused-boost = { $name } does nothing without those foods; set { $foods } to 1 or more
