add = Regel
edit = Regel ändern

done_add = Regel einfügen
done_edit = Übernehmen

remove = Regel löschen
full = Mehr Regeln passen nicht in eine Datei.

rows_event = Wenn
rows_if = Falls
rows_who = Wer
rows_only = Nur falls
rows_then = Dann
rows_extras = Dazu

questions_event = Wann passiert es?
questions_if = Was muss zutreffen?
questions_who = Wen trifft es?
questions_then = Was passiert?
questions_food = Welches Futter?
questions_zone = Welche Zone?
questions_power = Welche Kraft?
questions_option = Welche Option?
questions_meter = Welcher Zähler?
questions_thing = Welches Ding?
questions_placed = Was?
questions_shape = In welcher Form?
questions_spot = Wo?
questions_gear = Welcher Gang?
questions_sound = Welcher Ton?
questions_look = Welches Bild?

eventNotes_every = Für jede Schlange
eventNotes_clock = Fürs ganze Spiel, nicht pro Schlange
eventNotes_when = Du wählst, was
eventNotes_bite = Geht nur mit Giftzähnen
eventNotes_knockout = Ein K. o.
eventNotes_goal = Ein Tor
eventNotes_action = Zum Schießen oder Ablegen
eventNotes_hit = Ein Schuss, eine Mine, ein Boss
eventNotes_destroyed = Seine Energie ist leer
placeNote = Laser feuern, Bombe legen, Boden bemalen

any_food = jedes Futter
any_thing = jedes Ding
any_piece = jedes Futter oder Ding
any_zone = jede Zone
any_power = jede Kraft

more_if = neue Bedingung
more_then = wähle, was passiert
more_and = und

drop = Entfernen: { $words }

numbers_n = Wie viel
numbers_every = Zeit
numbers_lasts = für
numbers_count = Wie viele
numbers_radius = Schritte
numbers_rest = dann Pause
numbers_spread = Umkreis

forEver = immer
nobody = niemand: Es betrifft das Spiel

saying_label = Der Text
saying_first = Wow!

makeNew = Neu erstellen
ownName = Eigener Name
newItem = Neu: { $label }
apple = apfel
nameless = Futter { $number } dieses Modus
thing = ding
namelessThing = Ding { $number } dieses Modus

readyMade_mushroom_0 = pilz
readyMade_mushroom_1 = Gut, um eine Kraft zu geben
readyMade_mouse_0 = maus
readyMade_mouse_1 = Flieht vor Schlangen
readyMade_coin_0 = münze
readyMade_coin_1 = Gibt Punkte, und niemand wächst
readyMade_bomb_0 = bombe
readyMade_bomb_1 = Futter, das nur tut, was deine Regeln sagen
readyMade_ball_0 = ball
readyMade_ball_1 = Rollt, wenn man ihn kickt
readyMade_laser_0 = laser
readyMade_laser_1 = Fliegt geradeaus; wen er trifft, der crasht
readyMade_boss_0 = boss
readyMade_boss_1 = Groß, mit Energiebalken
readyMade_crate_0 = kiste
readyMade_crate_1 = Lässt sich schieben
readyMade_brick_0 = ziegel
readyMade_brick_1 = Versperrt den Weg, bis man ihn abschießt
readyMade_mine_0 = mine
readyMade_mine_1 = Wer hineinfährt, crasht
readyMade_dynamite_0 = dynamit
readyMade_dynamite_1 = Explodiert nach 2 Sekunden
readyMade_blast_0 = explosion
readyMade_blast_1 = Eine halbe Sekunde lang tödlich
readyMade_it_0 = dran
readyMade_it_1 = Zum Fangenspielen: rot und etwas schneller
readyMade_crown_0 = krone
readyMade_crown_1 = Bleibt, bis eine Regel sie wegnimmt
readyMade_potato_0 = kartoffel
readyMade_potato_1 = Läuft nach 10 Sekunden ab
readyMade_hill_0 = berg
readyMade_hill_1 = In der Mitte der Arena
readyMade_pool_0 = teich
readyMade_pool_1 = Zieht alle 10 Sekunden um
readyMade_base_0 = basis
readyMade_base_1 = Eine für jede Seite, an ihrem Start
readyMade_ink_0 = farbe
readyMade_ink_1 = Anfangs leer; trägt die Farbe dessen, der sie ablegt
readyMade_belly_0 = bauch
readyMade_belly_1 = Für Hunger: ein Balken, der voll startet, bei 10
readyMade_charge_0 = ladung
readyMade_charge_1 = Ein Balken, der leer startet und bis 10 geht
readyMade_treasure_0 = schatz
readyMade_treasure_1 = Eine Zahl, die einen Crash übersteht
readyMade_aim_0 = ziel
readyMade_aim_1 = Wird in der Lobby eingestellt, von 5 bis 50

pointsWin =
    { $comeBack ->
        [yes] Wer zuerst { $score } Punkte hat, gewinnt. Nach einem Crash kommen Schlangen zurück.
       *[no] Wer zuerst { $score } Punkte hat, gewinnt.
    }
paintWins = Wer nach { $seconds } Sekunden am meisten bemalt hat, gewinnt.
oneAgainstAll = Eine Schlange startet gegen alle anderen.
choose = Wählen…

makeOption = Einstellbar machen
nameOption = Name für die Lobby
optionLabel = Meine Zahl

emoji_unicorn = Einhorn
emoji_dragon = Drache
emoji_cat = Katze
emoji_frog = Frosch
emoji_shark = Hai
emoji_alien = Alien
emoji_robot = Roboter
emoji_car = Auto
emoji_rocket = Rakete
emoji_pizza = Pizza
emoji_cake = Kuchen
emoji_poo = Häufchen

item = Für Nummer { $number }

own_food = Ein Futter dieser Datei.
own_thing = Ein Ding dieser Datei.
own_zone = Eine Zone dieser Datei.
own_power = Eine Kraft dieser Datei.
own_option = Eine Option dieser Datei: eine Zahl, die die Spieler in der Lobby einstellen.
own_meter = Ein Zähler dieser Datei: eine Zahl, die jeder Platz hat.

whose_me = Die Schlange, der das Ereignis passiert ist.
whose_other = Die andere Schlange des Ereignisses.
