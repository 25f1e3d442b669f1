heading = Chi gioca?
start = Via!
loading = Leggo le modalità…
allModes = Tutte le modalità
rulesFolder = Apri la cartella delle regole

seatCount =
    { $count ->
        [one] { $count } giocatore
       *[other] { $count } giocatori
    }
seatRange = { $low }–{ $high } giocatori

brokenFiles =
    { $count ->
        [one] { $count } file ha problemi
       *[other] { $count } file hanno problemi
    }
cannotPlay = Per giocare, questo file va prima corretto:
warnings =
    { $count ->
        [one] { $count } avviso
       *[other] { $count } avvisi
    }
arena = Arena
arenaPicture = L’arena
modeArena = Della modalità
rotateArenas = Nuova a ogni round
arenaTooSmall = I serpenti non ci stanno in quell’arena, quindi la modalità tiene la sua.
twists = Varianti
noTwists = Nessuna
twistMisfits = Non va con questa modalità
wisps = Spiritelli per chi è fuori
readyScreen = Riscaldamento
hatOf = Cappello di { $name }
noHat = Senza cappello
hatLocked_golds =
    { $count ->
        [one] Vinci l’oro in { $count } sfida
       *[other] Vinci l’oro in { $count } sfide
    }
hatLocked_cups =
    { $count ->
        [one] Vinci la coppa di una festa
       *[other] Vinci { $count } coppe alle feste
    }
hatLocked_medals =
    { $count ->
        [one] Vinci una medaglia in { $count } sfida
       *[other] Vinci medaglie in { $count } sfide
    }

hats_party = Da festa
hats_cap = Cappellino
hats_bow = Fiocco
hats_top = Cilindro
hats_flower = Fiore
hats_beanie = Berretto
hats_sombrero = Sombrero
hats_chef = Cuoco
hats_antennae = Antenne
hats_ears = Coniglietto
hats_cowboy = Cowboy
hats_fez = Fez
hats_graduate = Da laurea
hats_star = Stella d’oro
hats_jester = Giullare
hats_trophy = Trofeo
hats_propeller = Elica
hats_pirate = Pirata
hats_viking = Vichingo
hats_wizard = Mago
hats_halo = Aureola

wins = Round da vincere
speed = Velocità di gioco

goals_size = Cresci fino a { $size }
goals_points = Vince chi arriva a { $score }
goals_together = Tutti insieme
goals_pairs = Due contro due
goals_oneAgainstAll = Uno contro tutti
goals_survive = Resisti più di tutti
goals_largest = Cresci più di tutti
goals_score = Fai più punti

goals_time = { $clock } a round

goals_walls = I muri avanzano a { $clock }
goals_lives =
    { $lives ->
        [one] { $lives } vita
       *[other] { $lives } vite
    }
goals_unlimitedLives = Vite infinite
goals_noGears = Senza marce
goals_monsters =
    { $count ->
        [one] Un mostro
       *[other] { $count } mostri
    }
goals_wild =
    { $count ->
        [one] Un serpente selvatico
       *[other] { $count } serpenti selvatici
    }

seat = Posto { $seat }
name = Nome
occupant = Chi
player = Giocatore
empty = Libero
join = Premi un tasto e gioca
sitsOut = Salta questa modalità
playsAs = Gioca come { $colour }
padLost = Niente controller: usa i tasti
standIn = Gioca un bot
pad = Controller { $pad }
steering = Guida

steerings_compass = Bussola
steerings_viboras = Víboras
steerings_simple = Semplice

steeringHints_compass = I tasti danno la direzione. Avanti: acceleri. Indietro: freni.

steeringHints_viboras = ← → giri, ↑ ↓ marce
steeringHints_simple = Bussola, senza marce

compassHint =
    I tasti danno la direzione. { GIVEN($up) ->
        [yes] { $up }
       *[no] Avanti
    }: acceleri. { GIVEN($down) ->
        [yes] { $down }
       *[no] Indietro
    }: freni.

team = Squadra
oneTeam = Siete tutti nella stessa squadra: giocate un round insieme.
noTeam = Nessuna
pace = Ritmo

obstacles_too-many-people = Siete in troppi per questa modalità.
obstacles_nobody = Tutti i posti sono vuoti.
