heading = ¿Quién juega?
start = Empezar
loading = Leyendo los modos…
allModes = Todos los modos
rulesFolder = Abrir mi carpeta de reglas

seatCount =
    { $count ->
        [one] { $count } jugador
       *[other] { $count } jugadores
    }
seatRange = { $low }–{ $high } jugadores

brokenFiles =
    { $count ->
        [one] { $count } archivo con problemas
       *[other] { $count } archivos con problemas
    }
cannotPlay = Hay que corregir este archivo para poder jugarlo:
warnings =
    { $count ->
        [one] { $count } aviso
       *[other] { $count } avisos
    }
arena = Arena
arenaPicture = La arena
modeArena = La del modo
rotateArenas = Otra en cada ronda
arenaTooSmall = Las víboras no caben en esa arena; el modo usa la suya.
twists = Giros
noTwists = Ninguno
twistMisfits = No cabe en este modo
wisps = Fuegos fatuos
readyScreen = Ensayo previo
hatOf = Sombrero de { $name }
noHat = Sin sombrero
hatLocked_golds = Gana el oro en { $count } desafíos
hatLocked_cups =
    { $count ->
        [one] Gana la copa de una fiesta
       *[other] Gana { $count } copas en fiestas
    }
hatLocked_medals = Gana medallas en { $count } desafíos

hats_party = Gorrito de fiesta
hats_cap = Gorra
hats_bow = Moño
hats_top = Chistera
hats_flower = Flor
hats_beanie = Gorro de lana
hats_sombrero = Sombrero
hats_chef = Gorro de chef
hats_antennae = Antenas
hats_ears = Orejas de conejo
hats_cowboy = Vaquero
hats_fez = Fez
hats_graduate = Birrete
hats_star = Estrella de oro
hats_jester = Bufón
hats_trophy = Trofeo
hats_propeller = Hélice
hats_pirate = Pirata
hats_viking = Vikingo
hats_wizard = Mago
hats_halo = Aureola

wins = Rondas para ganar
speed = Velocidad

goals_size = Crece hasta { $size }
goals_points = Gana quien llegue a { $score }
goals_together = Todos juntos
goals_pairs = Dos contra dos
goals_oneAgainstAll = Una contra todas
goals_survive = Sobrevive a las demás
goals_largest = Sé la más grande
goals_score = Suma más puntos
goals_time = { $clock } por ronda
goals_walls = Los muros se cierran en { $clock }
goals_lives = { $lives } vidas
goals_unlimitedLives = Vidas ilimitadas
goals_noGears = Sin marchas
goals_monsters =
    { $count ->
        [one] Un monstruo
       *[other] { $count } monstruos
    }
goals_wild =
    { $count ->
        [one] Una víbora salvaje
       *[other] { $count } víboras salvajes
    }

seat = Puesto { $seat }
name = Nombre
occupant = Quién
player = Persona
empty = Vacío
join = Pulsa una tecla para entrar
sitsOut = No juega en este modo
playsAs = Juega como { $colour }
padLost = Sin mando: usa sus teclas
standIn = Lo ocupa un bot
pad = Mando { $pad }
steering = Control

steerings_compass = Brújula
steerings_viboras = Víboras
steerings_simple = Sencillo

steeringHints_compass = Tecla = rumbo. Adelante acelera, atrás frena.

steeringHints_viboras = ← → giro, ↑ ↓ marcha
steeringHints_simple = Brújula sin marchas

compassHint =
    Tecla = rumbo. { GIVEN($up) ->
        [yes] { $up }
       *[no] Adelante
    } acelera, { GIVEN($down) ->
        [yes] { $down }
       *[no] atrás
    } frena.

team = Equipo
oneTeam = Hay un solo equipo: se juega una ronda en común.
noTeam = Ninguno
pace = Ritmo

obstacles_too-many-people = Hay demasiadas personas para este modo.
obstacles_nobody = Todos los puestos están vacíos.
