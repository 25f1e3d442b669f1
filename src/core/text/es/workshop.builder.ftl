add = Añadir regla
edit = Cambiar esta regla

done_add = Añadir la regla
done_edit = Guardar los cambios

remove = Borrar la regla
full = Este modo ya tiene todas las reglas que caben en un archivo.

rows_event = Cuando
rows_if = Si
rows_who = Quién
rows_only = Solo si
rows_then = Entonces
rows_extras = Además

questions_event = ¿Cuándo pasa?
questions_if = ¿Qué tiene que cumplirse?
questions_who = ¿A quién le pasa?
questions_then = ¿Qué pasa?
questions_food = ¿Qué comida?
questions_zone = ¿Qué zona?
questions_power = ¿Qué poder?
questions_option = ¿Qué opción?
questions_meter = ¿Qué medidor?
questions_thing = ¿Qué cosa?
questions_placed = ¿Qué?
questions_shape = ¿Con qué forma?
questions_spot = ¿Dónde?
questions_gear = ¿Qué marcha?
questions_sound = ¿Qué sonido?
questions_look = ¿Qué dibujo?

eventNotes_every = Para cada víbora
eventNotes_clock = Para todo el juego, no para cada víbora
eventNotes_when = Tú eliges qué
eventNotes_bite = Hacen falta colmillos
eventNotes_knockout = Un derribo
eventNotes_goal = Un gol
eventNotes_action = Para disparar o soltar algo
eventNotes_hit = Un disparo, una mina, un jefe
eventNotes_destroyed = Se queda sin salud
placeNote = Dispara, suelta una bomba, pinta el suelo

any_food = cualquier comida
any_thing = cualquier cosa
any_piece = cualquier comida o cosa
any_zone = cualquier zona
any_power = cualquier poder

more_if = añadir una condición
more_then = elegir qué pasa
more_and = y

drop = Quitar: { $words }

numbers_n = Cuánto
numbers_every = Tiempo
numbers_lasts = dura
numbers_count = Cuántos
numbers_radius = Pasos
numbers_rest = y descansa
numbers_spread = Alcance

forEver = siempre
nobody = nadie: le pasa al juego

saying_label = Las palabras
saying_first = ¡Guau!

makeNew = Crear algo nuevo
ownName = Un nombre tuyo
newItem = Se crea: { $label }
apple = manzana
nameless = La comida { $number } de este modo
thing = cosa
namelessThing = La cosa { $number } de este modo

readyMade_mushroom_0 = hongo
readyMade_mushroom_1 = Ideal para dar un poder
readyMade_mouse_0 = ratón
readyMade_mouse_1 = Huye de las víboras
readyMade_coin_0 = moneda
readyMade_coin_1 = Da puntos, y nadie crece
readyMade_bomb_0 = bomba
readyMade_bomb_1 = Una comida que solo hace lo que digan tus reglas
readyMade_ball_0 = pelota
readyMade_ball_1 = Rueda cuando le dan
readyMade_laser_0 = láser
readyMade_laser_1 = Vuela recto y hace chocar a quien toca
readyMade_boss_0 = jefe
readyMade_boss_1 = Grande, con barra de salud
readyMade_crate_0 = caja
readyMade_crate_1 = Se puede empujar
readyMade_brick_0 = ladrillo
readyMade_brick_1 = Corta el paso hasta que le disparan
readyMade_mine_0 = mina
readyMade_mine_1 = Quien la pisa, choca
readyMade_dynamite_0 = dinamita
readyMade_dynamite_1 = Estalla a los 2 segundos
readyMade_blast_0 = explosión
readyMade_blast_1 = Mortal durante medio segundo
readyMade_it_0 = la_traes
readyMade_it_1 = Para jugar a La traes: roja y algo más rápida
readyMade_crown_0 = corona
readyMade_crown_1 = Se lleva hasta que una regla la quite
readyMade_potato_0 = papa
readyMade_potato_1 = Se acaba a los 10 segundos
readyMade_hill_0 = colina
readyMade_hill_1 = En el centro de la arena
readyMade_pool_0 = charca
readyMade_pool_1 = Cambia de sitio cada 10 segundos
readyMade_base_0 = base
readyMade_base_1 = Una para cada bando, en su salida
readyMade_ink_0 = pintura
readyMade_ink_1 = Empieza vacía y toma el color de quien la pone
readyMade_belly_0 = panza
readyMade_belly_1 = Para el hambre: una barra que empieza llena, en 10
readyMade_charge_0 = carga
readyMade_charge_1 = Una barra que empieza vacía y llega a 10
readyMade_treasure_0 = tesoro
readyMade_treasure_1 = Un número que no se pierde al chocar
readyMade_aim_0 = meta
readyMade_aim_1 = Se elige antes de jugar, de 5 a 50

pointsWin =
    { $comeBack ->
        [yes] Gana quien llegue a { $score } puntos, y las víboras vuelven tras un choque.
       *[no] Gana quien llegue a { $score } puntos.
    }
paintWins = Gana quien más haya pintado a los { $seconds } segundos.
oneAgainstAll = Una víbora empieza contra todas las demás.
choose = Elegir…
makeOption = Que se pueda elegir
nameOption = Ponerle nombre
optionLabel = Mi número

emoji_unicorn = Unicornio
emoji_dragon = Dragón
emoji_cat = Gato
emoji_frog = Rana
emoji_shark = Tiburón
emoji_alien = Marciano
emoji_robot = Robot
emoji_car = Coche
emoji_rocket = Cohete
emoji_pizza = Pizza
emoji_cake = Pastel
emoji_poo = Caca
item = Para el número { $number }

own_food = Una comida de este archivo.
own_thing = Una cosa de este archivo.
own_zone = Una zona de este archivo.
own_power = Un poder de este archivo.
own_option = Una opción de este archivo: un número que se elige antes de jugar.
own_meter = Un medidor de este archivo: un número que tiene cada puesto.

whose_me = La víbora a la que le pasó el suceso.
whose_other = La otra víbora del suceso.
