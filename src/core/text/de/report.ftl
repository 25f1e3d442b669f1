heading =
    { $count ->
        [one] { $mode }: { $count } Runde, Seed { $seed }
       *[other] { $mode }: { $count } Runden, Seed { $seed }
    }
outOf = { $count } von { $total }
marginNote = ± ist die Fehlerspanne in Prozentpunkten, bei 95 % Sicherheit.
looksWrong = Was auffällt
allWell = Alles sieht gut aus.

columns_seat = Platz
columns_wins = Siege
columns_share = Anteil
columns_medianSize = Länge (Median)
columns_medianScore = Punkte (Median)
columns_rounds = Runden
columns_ending = Ende durch
columns_cause = Crash durch
columns_crashes = Crashs
columns_food = Futter
columns_made = Erzeugt
columns_eaten = Gefressen
columns_rule = Regel
columns_fired = Ausgelöst

figures_medianLength = Dauer (Median)
figures_lengths = Kürzeste bis längste
figures_draws = Unentschieden
figures_leadChanges = Führungswechsel pro Runde
figures_comebacks = Zur Halbzeit hinten, dann Sieg
figures_waiting = Siege nur durch Warten
figures_starts = Siege nach Start

skills_easy = leicht
skills_normal = normal
skills_hard = schwer
skills_expert = Profi
skills_child = Kind
skills_casual = Hobby

endings_size = Länge erreicht
endings_score = Punkte erreicht
endings_condition = Ziel erreicht
endings_filled = Arena voll
endings_crash = Crash
endings_time = Zeitlimit
endings_time-cap = 30-Minuten-Limit
endings_stalled = Abbruch: kein Fortschritt
endings_endless = Abbruch: kein Ende

causes_wall = Mauer
causes_self = Sich selbst
causes_snake = Andere Schlange
causes_head-on = Anderer Kopf
causes_reserved-food = Fremdes Futter
causes_monster = Monster
causes_ring = Anrückende Mauern
causes_thing = Ding
causes_rule = Regel

findings_seat-favoured = Platz { $seat } ist im Vorteil: Er gewann { $wins } der { $of } Runden, die an Bots seiner Stärke gingen. Fair wären etwa { $fair }.
findings_start-favoured =
    { $of ->
        [one] Start { $start } ist im Vorteil: Die Schlange dort gewann { $wins } von { $of } Runde. Fair wären etwa { $fair }.
       *[other] Start { $start } ist im Vorteil: Die Schlange dort gewann { $wins } von { $of } Runden. Fair wären etwa { $fair }.
    }
findings_food-never-appears = Futter { $rule } ({ $kind }) ist nie erschienen: Seine Regel wird nie ausgelöst.
findings_food-never-eaten = Futter { $rule } ({ $kind }) erschien { $made }-mal und wurde nie gefressen. Vielleicht ist es unerreichbar oder zu schnell weg.

someRounds =
    { $rounds ->
        [one] { $count } von { $rounds } Runde
       *[other] { $count } von { $rounds } Runden
    }
findings_time-cap =
    In { someRounds } griff das 30-Minuten-Limit. { COUNT($lacks) ->
        [0] Mach das Ziel leichter.
       *[other] Probier { JOIN($lacks, " oder ") }.
    }

findings_waiting-wins =
    { $canStop ->
        [yes] Eine Schlange, die nur im Stopp steht, gewann { someRounds }.
       *[no] Eine Schlange, die nur ausweicht, gewann { someRounds }.
    } { COUNT($lacks) ->
        [0] Mach das Ziel leichter oder Crashs seltener.
       *[other] Probier { JOIN($lacks, " oder ") }.
    }

findings_rule-never-fires = Regel { $rule } ({ $event }) wurde nie ausgelöst: Ihr Ereignis kam nie, oder ihr if war nie wahr.
findings_overworked = In { someRounds } wollten die Regeln zu viel auf einmal, und manches wurde verschoben oder ausgelassen.
findings_warp-loop = In { someRounds } wurde eine Schlange immer wieder versetzt und kam nicht vom Fleck. Ein warp in eine Zone zählt als Betreten: Nimm als Ziel eine Zone ohne eigenen warp.
findings_many-draws = In { someRounds } gab es ein Unentschieden.
findings_short-rounds = Die Runden sind sehr schnell vorbei: die Hälfte nach höchstens { $seconds } s.
findings_solo-stalled = In { someRounds } ging nichts voran, darum Abbruch: Die Schlange wuchs nicht und holte keine Punkte.
findings_solo-endless = In { someRounds } war kein Ende in Sicht, darum Abbruch nach { $hours } Stunden Spielzeit.
findings_divides-by-zero = Die Formel in Zeile { $line } teilt im Spiel durch null.
