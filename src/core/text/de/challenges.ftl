heading = Missionen
startHere = Neu? Fang hier an
opensAll = Alle Welten und Hüte
waits = Die Datei ist offen: Du findest sie unter Missionen.

worlds_garden = Garten
worlds_farm = Bauernhof
worlds_castle = Burg
worlds_ice = Eiswelt
worlds_volcano = Vulkan
worlds_circus = Zirkus
worlds_attic = Dachboden
worlds_own = Deine eigenen

together = Für 2 bis 4
puzzles = Rätsel
stuck = So kannst du nicht mehr gewinnen

tally =
    { $all ->
        [one] { $won } von { $all } Medaille
       *[other] { $won } von { $all } Medaillen
    }
opensAt =
    { $count ->
        [one] Ab { $count } Medaille
       *[other] Ab { $count } Medaillen
    }
lacks =
    { $count ->
        [one] Hol noch { $count } Medaille, egal wo, dann öffnet sich diese Welt.
       *[other] Hol noch { $count } Medaillen, egal wo, dann öffnet sich diese Welt.
    }

hatAt = Nächster Hut bei { $count }
opened = Jetzt offen: { $world }
ghost = Gegen den Geist
ghostOf = Gegen den Geist von { AND($names) }
newHat = Ein neuer Hut für Matches und Partys

medals_bronze = Bronze
medals_silver = Silber
medals_gold = Gold

won_bronze = Bronze!
won_silver = Silber!
won_gold = Gold!

noMedal = Geschafft, aber noch ohne Medaille
anyWin = Sieg

seconds = { $figure } s
points =
    { $count ->
        [one] { $count } Punkt
       *[other] { $count } Punkte
    }

best = Dein Rekord: { $feat }

newBest = Neuer Rekord! Vorher: { $feat }.
wonBefore = In anderer Version oder mit anderem Team geschafft
notWon = Noch nicht geschafft
press = Drück eine Richtung, dann geht’s los
allPress = Drückt alle eine Richtung, dann geht’s los
needs = Dafür müsst ihr mindestens { $people } sein
join = Drück und mach mit
ready = Bereit
sitsOut = { $name } setzt aus
watch = Schau, wie es geht
yourTurn = Du bist dran
next = Weiter
again = Noch mal
showMe = Zeig’s mir
leave = Verlassen

defeats_time = Die Zeit ist um

defeats_timeAt = Die Zeit ist um: { $reached } von { $target }
defeats_rival = Dein Gegner hat gewonnen
defeats_draw = Unentschieden reicht nicht

make = Zur Mission machen
made = Jetzt ist es eine Mission. Gewinne sie, um die Medaillen festzulegen.
setMarks = Medaillen nach diesem Lauf
marksSet = Die Medaillen stehen fest: Dieser Lauf reicht knapp für Gold.

expert_ask = Ist das zu schaffen?
expert_trying = Der Profi versucht es…
expert_won = Der Profi hat gewonnen
expert_foundNone = Der Profi hat es nicht geschafft
expert_useMarks = Diese Medaillen nehmen
expert_marksSet = Die Medaillen stehen fest, knapp hinter dem Profi.
expert_close = Schließen

daily_coming = Die Bots testen die Mission des Tages…
daily_play = Mission spielen
daily_playClassic = Klassik spielen
daily_classicIs = Heute für alle dieselben Äpfel, mit eigener Bestenliste.
daily_streak =
    { $count ->
        [0] Eine Medaille startet deine Serie
        [one] Serie: { $count } Tag
       *[other] Serie: { $count } Tage
    }
daily_copy = Ergebnis kopieren

daily_copied = Kopiert: { $line }

daily_line =
    Víboras { $day } · { $name } · { $medal } { $score ->
        [one] { $score } Punkt
       *[other] { $score } Punkte
    } · Serie: { $streak ->
        [one] { $streak } Tag
       *[other] { $streak } Tage
    }
