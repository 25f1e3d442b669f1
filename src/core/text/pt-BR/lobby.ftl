heading = Quem vai jogar?
start = Começar
loading = Lendo os modos…
allModes = Todos os modos
rulesFolder = Abrir minha pasta de regras

seatCount =
    { $count ->
        [one] { $count } jogador
       *[other] { $count } jogadores
    }
seatRange = { $low }–{ $high } jogadores

brokenFiles =
    { $count ->
        [one] { $count } arquivo com problemas
       *[other] { $count } arquivos com problemas
    }
cannotPlay = Para jogar, é preciso consertar este arquivo:
warnings =
    { $count ->
        [one] { $count } aviso
       *[other] { $count } avisos
    }
arena = Arena
arenaPicture = A arena
modeArena = A do modo
rotateArenas = Uma nova por rodada
arenaTooSmall = As cobras não cabem nessa arena, então fica a do modo.
twists = Maluquices
noTwists = Nenhuma
twistMisfits = Não serve neste modo
wisps = Quem sai vira vaga-lume
readyScreen = Aquecimento
hatOf = Chapéu de { $name }
noHat = Sem chapéu
hatLocked_golds =
    { $count ->
        [one] Ganhe ouro em { $count } desafio
       *[other] Ganhe ouro em { $count } desafios
    }
hatLocked_cups =
    { $count ->
        [one] Ganhe a taça de uma festa
       *[other] Ganhe { $count } taças em festas
    }
hatLocked_medals =
    { $count ->
        [one] Ganhe medalha em { $count } desafio
       *[other] Ganhe medalhas em { $count } desafios
    }

hats_party = Chapeuzinho
hats_cap = Boné
hats_bow = Laço
hats_top = Cartola
hats_flower = Flor
hats_beanie = Gorro
hats_sombrero = Sombreiro
hats_chef = Mestre-cuca
hats_antennae = Anteninhas
hats_ears = Coelho
hats_cowboy = Caubói
hats_fez = Chapéu turco
hats_graduate = Formatura
hats_star = Estrela de ouro
hats_jester = Bobo da corte
hats_trophy = Troféu
hats_propeller = Hélice
hats_pirate = Pirata
hats_viking = Viking
hats_wizard = Mago
hats_halo = Auréola

wins = Rodadas para vencer
speed = Velocidade do jogo

goals_size = Cresça até { $size }
goals_points = Vence quem fizer { $score }
goals_together = Todos juntos
goals_pairs = Dois contra dois
goals_oneAgainstAll = Um contra todos
goals_survive = Sobreviva até o fim
goals_largest = Seja a maior
goals_score = Faça mais pontos
goals_time = { $clock } por rodada
goals_walls = Paredes fecham em { $clock }
goals_lives =
    { $lives ->
        [one] { $lives } vida
       *[other] { $lives } vidas
    }
goals_unlimitedLives = Vidas infinitas
goals_noGears = Sem marchas
goals_monsters =
    { $count ->
        [one] Um monstro
       *[other] { $count } monstros
    }
goals_wild =
    { $count ->
        [one] Uma cobra selvagem
       *[other] { $count } cobras selvagens
    }

seat = Lugar { $seat }
name = Nome
occupant = Quem
player = Jogador
empty = Vazio
join = Aperte para entrar
sitsOut = Fica de fora neste modo
playsAs = Joga com a { $colour }
padLost = Sem controle: use o teclado
standIn = Um robô joga aqui
pad = Controle { $pad }
steering = Direção

steerings_compass = Bússola
steerings_viboras = Víboras
steerings_simple = Simples

steeringHints_compass = As teclas dão o rumo. Frente: acelera. Trás: freia.
steeringHints_viboras = ← → vira, ↑ ↓ marcha
steeringHints_simple = Bússola sem marchas

compassHint =
    As teclas dão o rumo. { GIVEN($up) ->
        [yes] { $up }
       *[no] Frente
    }: acelera. { GIVEN($down) ->
        [yes] { $down }
       *[no] Trás
    }: freia.

team = Time
oneTeam = Todos estão no mesmo time, então jogam uma rodada juntos.
noTeam = Nenhum
pace = Ritmo

obstacles_too-many-people = Tem gente demais para este modo.
obstacles_nobody = Todos os lugares estão vazios.
