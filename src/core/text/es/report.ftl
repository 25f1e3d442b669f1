heading =
    { $count ->
        [one] { $mode }: { $count } ronda, semilla { $seed }
       *[other] { $mode }: { $count } rondas, semilla { $seed }
    }
outOf = { $count } de { $total }
marginNote = ± es el margen de error en puntos, con un 95% de confianza.
looksWrong = Lo que parece ir mal
allWell = Nada parece ir mal.

columns_seat = Puesto
columns_wins = Victorias
columns_share = Porcentaje
columns_medianSize = Tamaño mediano
columns_medianScore = Puntuación mediana
columns_rounds = Rondas
columns_ending = Terminó por
columns_cause = Chocó contra
columns_crashes = Choques
columns_food = Comida
columns_made = Creadas
columns_eaten = Comidas
columns_rule = Regla
columns_fired = Veces

figures_medianLength = Duración mediana
figures_lengths = De la más corta a la más larga
figures_draws = Empates
figures_leadChanges = Cambios de líder por ronda
figures_comebacks = Ganó quien iba último a la mitad
figures_waiting = Ganó una víbora que solo espera
figures_starts = Victorias por salida

skills_easy = fácil
skills_normal = normal
skills_hard = difícil
skills_expert = experto
skills_child = peque
skills_casual = ocasional

endings_size = Alcanzar el tamaño
endings_score = Alcanzar los puntos
endings_condition = Cumplir el objetivo
endings_filled = Llenar el tablero
endings_crash = Un choque
endings_time = El límite de tiempo
endings_time-cap = El límite de 30 minutos
endings_stalled = Interrumpida: sin avance
endings_endless = Interrumpida: sin final

causes_wall = Un muro
causes_self = Sí misma
causes_snake = Otra víbora
causes_head-on = Otra cabeza
causes_reserved-food = Comida ajena
causes_monster = Un monstruo
causes_ring = Los muros que se cierran
causes_thing = Una cosa
causes_rule = Una regla

findings_seat-favoured = El puesto { $seat } tiene ventaja: ganó { $wins } de las { $of } rondas que ganaron los bots de su nivel, y lo justo serían unas { $fair }.
findings_start-favoured =
    { $of ->
        [one] La salida { $start } tiene ventaja: la víbora que empieza ahí ganó { $wins } de { $of } ronda, y lo justo serían unas { $fair }.
       *[other] La salida { $start } tiene ventaja: la víbora que empieza ahí ganó { $wins } de { $of } rondas, y lo justo serían unas { $fair }.
    }
findings_food-never-appears = La comida { $rule } ({ $kind }) nunca apareció: su regla nunca se dispara.
findings_food-never-eaten = Nadie se comió la comida { $rule } ({ $kind }), de { $made } en total. Quizá no se puede alcanzar o dura muy poco.

someRounds =
    { $rounds ->
        [one] { $count } de { $rounds } ronda
       *[other] { $count } de { $rounds } rondas
    }
findings_time-cap =
    Se llegó al límite de 30 minutos en { someRounds }. { COUNT($lacks) ->
        [0] Haz que el objetivo sea más fácil.
       *[other] Prueba con { JOIN($lacks, " o ") }.
    }

findings_waiting-wins =
    { $canStop ->
        [yes] Una víbora que solo se queda en Alto ganó { someRounds }.
       *[no] Una víbora que solo evita el peligro ganó { someRounds }.
    } { COUNT($lacks) ->
        [0] Haz que el objetivo sea más fácil, o los choques más raros.
       *[other] Prueba con { JOIN($lacks, " o ") }.
    }

findings_rule-never-fires = La regla { $rule } ({ $event }) nunca se disparó: su suceso no llegó, o su if nunca se cumplió.
findings_overworked = En { someRounds }, las reglas pidieron demasiado a la vez, y una parte se aplazó o se omitió.
findings_warp-loop = En { someRounds }, una víbora saltó de un sitio a otro sin poder moverse. Llegar a una zona con warp cuenta como entrar: lleva el salto a una zona sin warp propio.
findings_many-draws = Hubo empate en { someRounds }.
findings_short-rounds = Las rondas terminan muy pronto: la mitad, en { $seconds } s o menos.
findings_solo-stalled = Hubo que interrumpir { someRounds } por falta de avance: la víbora no crecía ni sumaba puntos.
findings_solo-endless = Hubo que interrumpir { someRounds } tras { $hours } horas de juego sin un final a la vista.
findings_divides-by-zero = La expresión de la línea { $line } divide entre cero durante el juego.
