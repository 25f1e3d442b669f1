heading = Desafíos
startHere = Empieza aquí
opensAll = Todos los mundos y sombreros
waits = El archivo está abierto: lo encontrarás en Desafíos.

worlds_garden = El jardín
worlds_farm = La granja
worlds_castle = El castillo
worlds_ice = El hielo
worlds_volcano = El volcán
worlds_circus = El circo
worlds_attic = El desván
worlds_own = Los tuyos

puzzles = Rompecabezas
stuck = Desde aquí ya no se puede ganar
together = De 2 a 4
tally =
    { $all ->
        [one] { $won } de { $all } medalla
       *[other] { $won } de { $all } medallas
    }
opensAt =
    { $count ->
        [one] Con { $count } medalla
       *[other] Con { $count } medallas
    }
lacks =
    { $count ->
        [one] Gana { $count } medalla más, en cualquier nivel, para abrir este mundo.
       *[other] Gana { $count } medallas más, en cualquier nivel, para abrir este mundo.
    }
hatAt = Otro sombrero con { $count }
opened = Se abre un mundo: { $world }
ghost = Gánale al fantasma
ghostOf = Gánale al fantasma de { AND($names) }
newHat = Un sombrero nuevo, para una partida o una fiesta

medals_bronze = Bronce
medals_silver = Plata
medals_gold = Oro

won_bronze = ¡Bronce!
won_silver = ¡Plata!
won_gold = ¡Oro!

noMedal = Logrado, pero no alcanza para el bronce
anyWin = Terminar
seconds = { $figure } s
points =
    { $count ->
        [one] { $count } punto
       *[other] { $count } puntos
    }
best = Tu mejor marca: { $feat }
newBest = ¡Nueva mejor marca! Antes era { $feat }.
wonBefore = Ganado en otra versión, o con otro equipo
notWon = Aún sin ganar
press = Pulsa una dirección para empezar
allPress = Pulsen todos una dirección para empezar
needs = Aquí hacen falta al menos { $people }
join = Pulsa para unirte
ready = ¡Ya!
sitsOut = { $name } descansa
watch = Mira cómo se hace
yourTurn = Te toca
next = Siguiente
again = Otra vez
showMe = Muéstrame
leave = Salir

defeats_time = Se acabó el tiempo
defeats_timeAt = Se acabó el tiempo con { $reached } de { $target }
defeats_rival = Ganó tu rival
defeats_draw = Un empate no alcanza

make = Convertir en desafío
made = Ya es un desafío. Juégalo y gana para fijar sus medallas.
setMarks = Fijar medallas con esta marca
marksSet = Medallas fijadas: esa marca da el oro justo.

expert_ask = ¿Se puede ganar?
expert_trying = El experto lo está intentando…
expert_won = El experto ganó
expert_foundNone = El experto no encontró cómo ganar
expert_useMarks = Usar estas medallas
expert_marksSet = Medallas fijadas, un poco por detrás del experto.
expert_close = Cerrar

daily_coming = Los bots están probando el desafío de hoy…
daily_play = Jugar el desafío
daily_playClassic = Jugar Clásico
daily_classicIs = Hoy, las mismas manzanas para todos, con su propia tabla de récords.
daily_streak =
    { $count ->
        [0] Gana una medalla para iniciar una racha
       *[other]
            { $count ->
                [one] Racha: { $count } día
               *[other] Racha: { $count } días
            }
    }
daily_copy = Copiar mi resultado
daily_copied = Copiado: { $line }
daily_line =
    { $score ->
        [one]
            { $streak ->
                [one] Víboras { $day } · { $name } · { $medal } { $score } punto · racha: { $streak } día
               *[other] Víboras { $day } · { $name } · { $medal } { $score } punto · racha: { $streak } días
            }
       *[other]
            { $streak ->
                [one] Víboras { $day } · { $name } · { $medal } { $score } puntos · racha: { $streak } día
               *[other] Víboras { $day } · { $name } · { $medal } { $score } puntos · racha: { $streak } días
            }
    }
