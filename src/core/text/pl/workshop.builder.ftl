add = Dodaj zasadę
edit = Zmień tę zasadę

done_add = Dodaj tę zasadę
done_edit = Zachowaj zmiany

remove = Usuń zasadę
full = Więcej zasad nie zmieści się w tym pliku.

rows_event = Kiedy
rows_if = Jeśli
rows_who = Kto
rows_only = O ile
rows_then = Wtedy
rows_extras = Oraz

questions_event = Kiedy to się dzieje?
questions_if = Pod jakim warunkiem?
questions_who = Kogo to spotyka?
questions_then = Co się dzieje?
questions_food = Które jedzenie?
questions_zone = Która strefa?
questions_power = Która moc?
questions_option = Która opcja?
questions_meter = Który licznik?
questions_thing = Który obiekt?
questions_placed = Co?
questions_shape = W jakim kształcie?
questions_spot = Gdzie?
questions_gear = Który bieg?
questions_sound = Który dźwięk?
questions_look = Który obrazek?

eventNotes_every = Dla każdego węża
eventNotes_clock = Dla całej gry, nie dla każdego węża
eventNotes_when = Ty wybierasz co
eventNotes_bite = Potrzebne są kły
eventNotes_knockout = Nokaut
eventNotes_goal = Gol
eventNotes_action = By strzelić lub coś upuścić
eventNotes_hit = Pocisk, mina, boss
eventNotes_destroyed = Skończyło mu się zdrowie
placeNote = Strzel laserem, podłóż bombę, pomaluj podłogę

any_food = dowolne jedzenie
any_thing = dowolny obiekt
any_piece = dowolne jedzenie lub obiekt
any_zone = dowolna strefa
any_power = dowolna moc

more_if = dodaj warunek
more_then = wybierz, co się dzieje
more_and = i

drop = Usuń: { $words }

numbers_n = Ile
numbers_every = Czas
numbers_lasts = na
numbers_count = Ile sztuk
numbers_radius = Kroki
numbers_rest = potem przerwa
numbers_spread = Zasięg

forEver = zawsze
nobody = nikt: to dotyczy całej gry

saying_label = Słowa
saying_first = Ale super!

makeNew = Zrób coś nowego
ownName = Własna nazwa
newItem = Nowe: { $label }
apple = jabłko
nameless = Jedzenie { $number } z tego trybu
thing = obiekt
namelessThing = Obiekt { $number } z tego trybu

readyMade_mushroom_0 = grzyb
readyMade_mushroom_1 = W sam raz do dawania mocy
readyMade_mouse_0 = mysz
readyMade_mouse_1 = Ucieka przed wężami
readyMade_coin_0 = moneta
readyMade_coin_1 = Daje punkty, ale nikt nie rośnie
readyMade_bomb_0 = bomba
readyMade_bomb_1 = Jedzenie, które robi tylko to, co każą twoje zasady
readyMade_ball_0 = piłka
readyMade_ball_1 = Toczy się po kopnięciu
readyMade_laser_0 = laser
readyMade_laser_1 = Leci prosto i rozbija tego, kogo trafi
readyMade_boss_0 = boss
readyMade_boss_1 = Duży, z paskiem zdrowia
readyMade_crate_0 = skrzynia
readyMade_crate_1 = Daje się pchać
readyMade_brick_0 = klocek
readyMade_brick_1 = Blokuje drogę, póki go nie zestrzelisz
readyMade_mine_0 = mina
readyMade_mine_1 = Rozbija tego, kto na nią wpadnie
readyMade_dynamite_0 = dynamit
readyMade_dynamite_1 = Wybucha po 2 sekundach
readyMade_blast_0 = wybuch
readyMade_blast_1 = Groźny przez pół sekundy
readyMade_it_0 = berek
readyMade_it_1 = Do berka: czerwony i trochę szybszy
readyMade_crown_0 = korona
readyMade_crown_1 = Nosisz ją, aż zabierze ją zasada
readyMade_potato_0 = ziemniak
readyMade_potato_1 = Kończy się po 10 sekundach
readyMade_hill_0 = wzgórze
readyMade_hill_1 = Na środku areny
readyMade_pool_0 = staw
readyMade_pool_1 = Przenosi się co 10 sekund
readyMade_base_0 = baza
readyMade_base_1 = Po jednej dla każdej strony, przy starcie
readyMade_ink_0 = farba
readyMade_ink_1 = Z początku pusta; ma kolor tego, kto ją położy
readyMade_belly_0 = brzuch
readyMade_belly_1 = Do głodu: pasek, z początku pełny (10)
readyMade_charge_0 = energia
readyMade_charge_1 = Pasek, z początku pusty; mieści 10
readyMade_treasure_0 = skarb
readyMade_treasure_1 = Liczba, która zostaje po kraksie
readyMade_aim_0 = cel
readyMade_aim_1 = Gracze ustawiają go w lobby, od 5 do 50

pointsWin =
    { $comeBack ->
        [yes] Gra do { $score } pkt, a węże wracają po kraksie.
       *[no] Gra do { $score } pkt.
    }
paintWins = Wygrywa, kto w { $seconds } s pomaluje najwięcej.
oneAgainstAll = Jeden wąż zaczyna przeciw wszystkim.
choose = Wybierz…

makeOption = Niech ustawią gracze
nameOption = Nadaj nazwę do lobby
optionLabel = Moja liczba

emoji_unicorn = Jednorożec
emoji_dragon = Smok
emoji_cat = Kot
emoji_frog = Żaba
emoji_shark = Rekin
emoji_alien = Kosmita
emoji_robot = Robot
emoji_car = Auto
emoji_rocket = Rakieta
emoji_pizza = Pizza
emoji_cake = Tort
emoji_poo = Kupa

item = Dla pozycji nr { $number }

own_food = Jedzenie z tego pliku.
own_thing = Obiekt z tego pliku.
own_zone = Strefa z tego pliku.
own_power = Moc z tego pliku.
own_option = Opcja z tego pliku: liczba, którą gracze ustawiają w lobby.
own_meter = Licznik z tego pliku: liczba, którą ma każde miejsce.

whose_me = Wąż, którego spotkało zdarzenie.
whose_other = Drugi wąż w tym zdarzeniu.
