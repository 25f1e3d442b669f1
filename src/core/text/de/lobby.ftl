heading = Wer spielt mit?
start = Start
loading = Modi werden geladen…
allModes = Alle Modi
rulesFolder = Regelordner öffnen

seatCount = { $count } Spieler
seatRange = { $low }–{ $high } Spieler

brokenFiles =
    { $count ->
        [one] { $count } Datei hat Fehler
       *[other] { $count } Dateien haben Fehler
    }
cannotPlay = Diese Datei muss erst repariert werden:
warnings =
    { $count ->
        [one] { $count } Warnung
       *[other] { $count } Warnungen
    }
arena = Arena
arenaPicture = Die Arena
modeArena = Je nach Modus
rotateArenas = Jede Runde neu
arenaTooSmall = Die Schlangen passen nicht in diese Arena, also behält der Modus seine.
twists = Extras
noTwists = Keine
twistMisfits = Passt nicht zum Modus
wisps = Irrlichter
readyScreen = Aufwärmen
hatOf = Hut von { $name }
noHat = Kein Hut
hatLocked_golds = Hol Gold in { $count } Missionen
hatLocked_cups =
    { $count ->
        [one] Gewinne einen Party-Pokal
       *[other] Gewinne { $count } Party-Pokale
    }
hatLocked_medals = Hol Medaillen in { $count } Missionen

hats_party = Partyhut
hats_cap = Kappe
hats_bow = Schleife
hats_top = Zylinder
hats_flower = Blume
hats_beanie = Mütze
hats_sombrero = Sombrero
hats_chef = Kochmütze
hats_antennae = Fühler
hats_ears = Hasenohren
hats_cowboy = Cowboyhut
hats_fez = Fes
hats_graduate = Doktorhut
hats_star = Goldstern
hats_jester = Hofnarr
hats_trophy = Pokal
hats_propeller = Propeller
hats_pirate = Pirat
hats_viking = Wikinger
hats_wizard = Zauberer
hats_halo = Engel

wins = Runden zum Sieg
speed = Spieltempo

goals_size = Wachse auf { $size }
goals_points =
    { $score ->
        [one] Hol zuerst { $score } Punkt
       *[other] Hol zuerst { $score } Punkte
    }
goals_together = Alle zusammen
goals_pairs = Zwei gegen zwei
goals_oneAgainstAll = Einer gegen alle
goals_survive = Halte am längsten durch
goals_largest = Werde die Längste
goals_score = Hol die meisten Punkte

goals_time = { $clock } pro Runde

goals_walls = Ab { $clock } wird’s eng
goals_lives = { $lives } Leben
goals_unlimitedLives = Endlos Leben
goals_noGears = Keine Gänge
goals_monsters =
    { $count ->
        [one] Ein Monster
       *[other] { $count } Monster
    }
goals_wild =
    { $count ->
        [one] Eine wilde Schlange
       *[other] { $count } wilde Schlangen
    }

seat = Platz { $seat }
name = Name
occupant = Wer
player = Spieler
empty = Frei
join = Mitspielen? Taste drücken
sitsOut = Setzt hier aus
playsAs = Spielt als { $colour }
padLost = Kein Gamepad: Nimm die Tasten
standIn = Ein Bot springt ein
pad = Gamepad { $pad }
steering = Steuerung

steerings_compass = Kompass
steerings_viboras = Víboras
steerings_simple = Einfach

steeringHints_compass = Tasten zeigen den Weg. Vor: schneller. Zurück: langsamer.

steeringHints_viboras = ← → lenken, ↑ ↓ schalten
steeringHints_simple = Kompass ohne Gänge

compassHint =
    Tasten zeigen den Weg. { GIVEN($up) ->
        [yes] { $up }
       *[no] Vor
    }: schneller. { GIVEN($down) ->
        [yes] { $down }
       *[no] Zurück
    }: langsamer.

team = Team
oneTeam = Ihr seid alle in einem Team und spielt eine Runde zusammen.
noTeam = Keins
pace = Tempo

obstacles_too-many-people = Zu viele Spieler für diesen Modus.
obstacles_nobody = Alle Plätze sind leer.
