heading = Kto gra?
start = Start
loading = Wczytywanie trybów…
allModes = Wszystkie tryby
rulesFolder = Otwórz folder zasad

seatCount =
    { $count ->
        [one] { $count } gracz
       *[other] { $count } graczy
    }
seatRange = { $low }–{ $high } graczy

brokenFiles =
    { $count ->
        [one] { $count } plik ma błędy
        [few] { $count } pliki mają błędy
        [many] { $count } plików ma błędy
       *[other] { $count } plików ma błędy
    }
cannotPlay = Ten plik trzeba naprawić, by w niego zagrać:
warnings =
    { $count ->
        [one] { $count } ostrzeżenie
        [few] { $count } ostrzeżenia
        [many] { $count } ostrzeżeń
       *[other] { $count } ostrzeżeń
    }
arena = Arena
arenaPicture = Arena
modeArena = Jak w trybie
rotateArenas = Co rundę inna
arenaTooSmall = Węże nie mieszczą się na tej arenie, więc tryb zostaje przy swojej.
twists = Psikusy
noTwists = Brak
twistMisfits = Nie pasuje do tego trybu
wisps = Ognik po odpadnięciu
readyScreen = Rozgrzewka
hatOf = Czapka: { $name }
noHat = Bez czapki
hatLocked_golds = Zdobądź złoto w { $count } wyzwaniach
hatLocked_cups =
    { $count ->
        [one] Wygraj imprezę
        [few] Wygraj { $count } imprezy
        [many] Wygraj { $count } imprez
       *[other] Wygraj { $count } imprez
    }
hatLocked_medals = Zdobądź medale w { $count } wyzwaniach

hats_party = Urodzinowa
hats_cap = Z daszkiem
hats_bow = Kokarda
hats_top = Cylinder
hats_flower = Kwiatek
hats_beanie = Zimowa
hats_sombrero = Sombrero
hats_chef = Kucharz
hats_antennae = Czułki
hats_ears = Królicze uszy
hats_cowboy = Kowboj
hats_fez = Fez
hats_graduate = Biret
hats_star = Złota gwiazda
hats_jester = Błazen
hats_trophy = Puchar
hats_propeller = Śmigło
hats_pirate = Pirat
hats_viking = Wiking
hats_wizard = Czarodziej
hats_halo = Aureola

wins = Rundy do wygranej
speed = Szybkość gry

goals_size = Urośnij do { $size }
goals_points = Gra do { $score } pkt
goals_together = Wszyscy razem
goals_pairs = Dwa na dwa
goals_oneAgainstAll = Jeden na wszystkich
goals_survive = Przetrwaj najdłużej
goals_largest = Urośnij najbardziej
goals_score = Zbierz najwięcej punktów

goals_time = Runda: { $clock }

goals_walls = Mury ruszają po { $clock }
goals_lives =
    { $lives ->
        [one] { $lives } życie
        [few] { $lives } życia
        [many] { $lives } żyć
       *[other] { $lives } żyć
    }
goals_unlimitedLives = Życia bez limitu
goals_noGears = Bez biegów
goals_monsters =
    { $count ->
        [one] Potwór
        [few] { $count } potwory
        [many] { $count } potworów
       *[other] { $count } potworów
    }
goals_wild =
    { $count ->
        [one] Dziki wąż
        [few] { $count } dzikie węże
        [many] { $count } dzikich węży
       *[other] { $count } dzikich węży
    }

seat = Miejsce { $seat }
name = Imię
occupant = Kto
player = Gracz
empty = Puste
join = Naciśnij, by dołączyć
sitsOut = W tym trybie pauzuje
playsAs = Gra jako { $colour }
padLost = Brak pada: użyj klawiszy
standIn = W zastępstwie bot
pad = Pad { $pad }
steering = Sterowanie

steerings_compass = Kompas
steerings_viboras = Víboras
steerings_simple = Proste

steeringHints_compass = Wskazuj kierunek. W przód: szybciej. W tył: wolniej.

steeringHints_viboras = ← → skręt, ↑ ↓ biegi
steeringHints_simple = Kompas bez biegów

compassHint =
    Wskazuj kierunek. { GIVEN($up) ->
        [yes] { $up }
       *[no] W przód
    }: szybciej. { GIVEN($down) ->
        [yes] { $down }
       *[no] W tył
    }: wolniej.

team = Drużyna
oneTeam = Jesteście w jednej drużynie, więc gracie razem jedną rundę.
noTeam = Brak
pace = Tempo

obstacles_too-many-people = Za dużo graczy na ten tryb.
obstacles_nobody = Wszystkie miejsca są puste.
