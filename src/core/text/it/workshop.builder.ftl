add = Regola
edit = Cambia questa regola

done_add = Aggiungi la regola
done_edit = Tieni le modifiche

remove = Elimina la regola
full = Questa modalità ha già tutte le regole che stanno in un file.

rows_event = Quando
rows_if = Se
rows_who = Chi
rows_only = Solo se
rows_then = Allora
rows_extras = Inoltre

questions_event = Quando succede?
questions_if = A che condizione?
questions_who = A chi succede?
questions_then = Cosa succede?
questions_food = Quale cibo?
questions_zone = Quale zona?
questions_power = Quale potere?
questions_option = Quale opzione?
questions_meter = Quale contatore?
questions_thing = Quale oggetto?
questions_placed = Che cosa?
questions_shape = Con che forma?
questions_spot = Dove?
questions_gear = Quale marcia?
questions_sound = Quale suono?
questions_look = Quale figura?

eventNotes_every = Per ogni serpente
eventNotes_clock = Per tutto il gioco, non per ogni serpente
eventNotes_when = Scegli tu cosa
eventNotes_bite = Servono le zanne
eventNotes_knockout = Un KO
eventNotes_goal = Un gol
eventNotes_action = Per sparare, o lasciare qualcosa
eventNotes_hit = Un colpo, una mina, un boss
eventNotes_destroyed = Ha finito la salute
placeNote = Spara un laser, lascia una bomba, colora il pavimento

any_food = qualsiasi cibo
any_thing = qualsiasi oggetto
any_piece = qualsiasi cibo o oggetto
any_zone = qualsiasi zona
any_power = qualsiasi potere

more_if = aggiungi una condizione
more_then = scegli cosa succede
more_and = e

drop = Togli: { $words }

numbers_n = Quanto
numbers_every = Tempo
numbers_lasts = per
numbers_count = Quanti
numbers_radius = Passi
numbers_rest = poi riposa
numbers_spread = Raggio

forEver = sempre
nobody = nessuno: succede al gioco

saying_label = Le parole
saying_first = Evviva!

makeNew = Da creare
ownName = Un nome a tua scelta
newItem = Crea: { $label }
apple = mela
nameless = Cibo { $number } di questa modalità
thing = oggetto
namelessThing = Oggetto { $number } di questa modalità

readyMade_mushroom_0 = fungo
readyMade_mushroom_1 = Ottimo per dare un potere
readyMade_mouse_0 = topo
readyMade_mouse_1 = Scappa dai serpenti
readyMade_coin_0 = moneta
readyMade_coin_1 = Dà punti, ma non fa crescere
readyMade_bomb_0 = bomba
readyMade_bomb_1 = Un cibo che fa solo ciò che dicono le tue regole
readyMade_ball_0 = palla
readyMade_ball_1 = Rotola se le dai un calcio
readyMade_laser_0 = laser
readyMade_laser_1 = Vola dritto, e mette KO chi colpisce
readyMade_boss_0 = boss
readyMade_boss_1 = Grosso, con la barra della salute
readyMade_crate_0 = cassa
readyMade_crate_1 = Si può spingere
readyMade_brick_0 = mattone
readyMade_brick_1 = Blocca la strada finché non gli spari
readyMade_mine_0 = mina
readyMade_mine_1 = Mette KO chi ci va contro
readyMade_dynamite_0 = dinamite
readyMade_dynamite_1 = Esplode dopo 2 secondi
readyMade_blast_0 = scoppio
readyMade_blast_1 = Letale, per mezzo secondo
readyMade_it_0 = lupo
readyMade_it_1 = Per acchiapparella: rosso, e un po’ più veloce
readyMade_crown_0 = corona
readyMade_crown_1 = Si porta finché una regola non la toglie
readyMade_potato_0 = patata
readyMade_potato_1 = Scade dopo 10 secondi
readyMade_hill_0 = collina
readyMade_hill_1 = Al centro dell’arena
readyMade_pool_0 = pozza
readyMade_pool_1 = Si sposta ogni 10 secondi
readyMade_base_0 = base
readyMade_base_1 = Una per squadra, alla sua partenza
readyMade_ink_0 = vernice
readyMade_ink_1 = Parte vuota, e prende il colore di chi la stende
readyMade_belly_0 = pancia
readyMade_belly_1 = Per la fame: una barra che parte piena, a 10
readyMade_charge_0 = carica
readyMade_charge_1 = Una barra che parte vuota, e arriva a 10
readyMade_treasure_0 = tesoro
readyMade_treasure_1 = Un numero che resta dopo uno scontro
readyMade_aim_0 = obiettivo
readyMade_aim_1 = Si sceglie nella lobby, da 5 a 50

pointsWin =
    { $comeBack ->
        [yes] Vince chi arriva a { $score } punti, e dopo uno scontro si rientra.
       *[no] Vince chi arriva a { $score } punti.
    }
paintWins = Vince chi ha colorato di più dopo { $seconds } secondi.
oneAgainstAll = Un serpente parte contro tutti gli altri.
choose = Scegli…

makeOption = Fallo scegliere a chi gioca
nameOption = Dagli un nome per la lobby
optionLabel = Il mio numero

emoji_unicorn = Unicorno
emoji_dragon = Drago
emoji_cat = Gatto
emoji_frog = Rana
emoji_shark = Squalo
emoji_alien = Alieno
emoji_robot = Robot
emoji_car = Auto
emoji_rocket = Razzo
emoji_pizza = Pizza
emoji_cake = Torta
emoji_poo = Cacca

item = Per il numero { $number }

own_food = Un cibo di questo file.
own_thing = Un oggetto di questo file.
own_zone = Una zona di questo file.
own_power = Un potere di questo file.
own_option = Un’opzione di questo file: un numero che i giocatori scelgono nella lobby.
own_meter = Un contatore di questo file: un numero che ha ogni posto.

whose_me = Il serpente a cui è successo l’evento.
whose_other = L’altro serpente dell’evento.
