old-school-duel-cye = Pojedynek retro
two-snakes-play-until-zdmh = Dwa węże grają, aż oba się rozbiją. Wygrywa dłuższy, a krótszy co jakiś czas dostaje bonus.
eat-and-grow-the-3qda = Jedz i urośnij najbardziej
eat-your-colour-the-bl3e = Jedz swój kolor; drugi to mur
the-smaller-snake-gets-o8r8 = Krótszy wąż dostaje dokładkę

old-school-melee-z8aa = Bitwa retro
four-snakes-and-rich-gpy9 = Cztery węże i sycące jedzenie, aż do ostatniej kraksy. Wygrywa najdłuższy, żywy czy nie.
eat-your-colour-the-5qqe = Jedz swój kolor; inne to mury
you-can-still-win-caq7 = Po kraksie wciąż możesz wygrać

bombs-away-zwfx = Bombowa zabawa
drop-bombs-that-go-b6xy = Podkładaj bomby, które wybuchają na krzyż. Wysadzaj skrzynie i rywali. Wpadnij na bombę, by ją kopnąć: im szybciej, tym dalej.
blow-up-crates-and-uo0h = Wysadzaj skrzynie i rywali
blast-length-cdmn = Zasięg wybuchu
tap-to-drop-a-tifv = Naciśnij, podłóż bombę i uciekaj
blast-a-crate-for-vk23 = Skrzynia to 1 punkt, rywal to 3
run-into-a-bomb-s086 = Wpadnij na bombę, by ją kopnąć

brawl-daq8 = Rozróba
power-ups-everywhere-and-41i9 = Wszędzie moce, a punkty tylko za walkę: odgryzaj ogony kłami i zajeżdżaj rywalom drogę.
bite-and-trap-your-t2ak = Gryź i osaczaj rywali
eat-a-fang-then-ivgp = Zjedz kieł, potem gryź ogony
make-rivals-crash-into-73gs = Niech rywale wpadają na ciebie
eat-the-ice-to-bcb4 = Zjedz lód, by zamrozić rywali

capture-the-flag-q6xt = Zdobądź flagę
grab-the-flag-and-89pj = Chwyć flagę i zanieś ją do bazy. Jest ciężka, a gdy dotknie cię rywal, wraca na miejsce. Wsteczny od razu zawraca cię do bazy.
bring-five-flags-home-8gt1 = Zanieś pięć flag do bazy
flag-azkj = Flaga
tagged-eu18 = Klep!
grab-the-flag-and-ltsf = Chwyć flagę i zanieś do bazy
touch-a-rival-to-5vza = Dotknij rywala, a upuści flagę
reverse-turns-you-round-ke4i = Wsteczny od razu cię zawraca
home-wrmu = baza
camp-tabs = obóz

classic-1pw7 = Klasyka
one-snake-one-apple-7k1e = Jeden wąż, jedno jabłko, coraz szybciej. Co pięć jabłek pojawia się złote, ale tylko na chwilę.
each-apple-makes-you-3vxa = Z każdym jabłkiem rośniesz i przyspieszasz
quick-a-golden-one-b5z1 = Szybko! Złote jest warte pięć
don-t-hit-the-v2v5 = Nie wpadaj na mury ani na siebie

crash-diet-5jcp = Dieta cud
everybody-starts-long-each-432n = Każdy wąż jest na starcie długi. Każdy łyk skraca i przyspiesza: schudnij do trzech pól, by wygrać.
drink-potions-to-get-ucli = Pij eliksiry, by się skracać
the-shorter-you-are-ms4f = Im krótszy wąż, tym szybszy

desert-paid = Pustynia
your-water-drains-and-1wi = Wody ubywa, a im dłużej żyjesz, tym szybciej. Pij w oazie i zagradzaj innym drogę.
don-t-run-dry-6yfn = Nie wyschnij
dry-9ukd = Sucho!
go-into-the-oasis-7lhv = Wejdź do oazy, by się napić
grapes-give-you-a-3dxq = Winogrona to łyk wody
no-water-left-you-okxv = Brak wody? Odpadasz
oasis-tjst = oaza
water-7x7w = woda

dragon-j5wk = Smok
all-together-against-a-9wbu = Wszyscy razem na smoka, który zieje ogniem, a ranny wpada w szał. Naciśnij w przód, by strzelić. Zwolnij, by naładować gwiazdę, która bije trzy razy mocniej.
beat-the-dragon-yj9j = Pokonajcie smoka
dragon-s-strength-idve = Siła smoka
it-s-furious-vzar = Wpadł w szał!
tap-the-way-you-ftf6 = Naciśnij w przód, by strzelić
keep-your-head-out-b9i9 = Trzymaj głowę z dala od ognia
slow-down-to-charge-j8e0 = Zwolnij, by naładować supergwiazdę
fire-vdbx = ogień
blaze-uvyb = pożar
charge-fsz6 = energia

each-their-own-icyc = Każdy sobie
nobody-can-take-your-grzm = Nikt nie zabierze ci jedzenia, a cudze jest dla ciebie murem. Po prostu wyścig do 35.
eat-the-food-of-ej27 = Jedz to, co ma twój kolor
the-other-colours-are-o20p = Inne kolory to dla ciebie mury

feast-c66z = Uczta
one-minute-food-everywhere-yseu = Jedna minuta, wszędzie jedzenie, życia bez limitu. Im dłuższy wąż, tym więcej punktów za kąsek.
eat-all-you-can-x40m = Jedz, ile wlezie
long-snakes-score-more-jd44 = Długi wąż ma więcej punktów za kąsek
a-big-bite-is-ovot = Duży kąsek jest wart pięć

food-fight-c15h = Jabłko niezgody
one-apple-and-everybody-mkxx = Jedno jabłko, a chcą go wszyscy. Przy zderzeniu głowami wygrywa dłuższy wąż.
only-one-apple-get-cdso = Jedno jabłko: kto pierwszy, ten lepszy
head-to-head-the-r2c5 = Głowa w głowę wygrywa dłuższy

football-np42 = Piłka nożna
two-against-two-run-2jye = Dwa na dwa. Wpadnij na piłkę, by ją kopnąć: Wolny to drybling, a Turbo to strzał. Bramki bronisz ciałem.
score-five-goals-y9kz = Strzelcie pięć goli
goal-2cfh = Gol!
own-goal-xber = Samobój!
kick-the-ball-to-xwb = Kop piłkę do swojego koloru
kick-in-turbo-for-9h01 = Kopnij na Turbo, a poleci daleko
block-their-shots-with-5dfp = Blokuj strzały własnym ciałem
goal-w4d6 = bramka

garden-mbjg = Ogródek
for-the-youngest-slow-17k2 = Dla najmłodszych: powolne węże, mnóstwo owoców, bez brzegów i bez kraks. Kto pierwszy do 25.
eat-fruit-to-grow-jbkl = Jedz owoce, by rosnąć
bumps-don-t-hurt-hgzc = Stłuczki nie bolą: po prostu skręć
go-out-one-side-x47m = Wyjdź z jednej strony, wróć z drugiej

giant-yim5 = Olbrzym
a-huge-field-fast-rpua = Ogromna plansza, szybkie węże i sycące jedzenie. Kto się rozbije, zostaje obiadem. Kto pierwszy do 300.
big-numbers-grow-you-o6u6 = Od dużych liczb rośniesz bardziej
a-snake-that-crashes-ljua = Po kraksie wąż zmienia się w jedzenie

grand-tour-7wcm = Wielka podróż
each-round-in-a-y6aj = Co rundę nowa arena, od kolumn po portale.
eat-apples-to-grow-nntc = Jedz jabłka, by rosnąć
look-out-new-walls-led5 = Uwaga: co rundę nowe mury

graveyard-i56z = Cmentarzysko
crashed-snakes-turn-to-277s = Po kraksie węże kamienieją, a wygrywa najdłuższy, żywy czy nie. Urośnij, a potem padnij tam, gdzie najbardziej zawadzasz.
a-snake-that-crashes-camp = Po kraksie wąż zmienia się w kamień

harvest-xsw7 = Zbiory
all-together-bring-in-2r29 = Wszyscy razem: zbierzcie owoce, zanim minie czas. Po każdym zostaje kamień.
pick-the-fruit-in-5byq = Zbierzcie owoce na czas
pick-apples-all-together-l4ub = Zbierajcie jabłka razem
each-apple-leaves-a-rljr = Po każdym jabłku zostaje za tobą kamień
a-butterfly-is-worth-vixf = Motyl jest wart trzy

haunted-gdkd = Tu straszy
two-ghosts-drift-through-28s = Dwa duchy suną przez mury ku najbliższej głowie. Jedz i naprowadzaj je na innych.
keep-your-head-away-lz2u = Trzymaj głowę z dala od duchów
ghosts-float-through-walls-rmr = Duchy przenikają przez mury

hide-and-seek-l165 = Zabawa w chowanego
the-lights-are-out-nrv9 = Zgasło światło. Jeden wąż szuka z latarnią, która na Wolnym świeci dalej. Reszta zbiera gwiazdy i czasem błyska, chyba że skrada się na Wolnym.
seek-or-gather-stars-6ntt = Szukaj albo zbieraj gwiazdy
seeker-4u4l = Szukający
the-seeker-s-lantern-mbpc = Zasięg latarni
found-you-zwmf = Mam cię!
got-the-lantern-touch-q1hj = Masz latarnię? Dotknij innych
hiding-gather-stars-together-q9pp = Chowacie się? Zbierajcie gwiazdy
creep-in-slow-and-2h2c = Skradaj się na Wolnym, a nie błyśniesz

hot-potato-x96q = Gorący ziemniak
whoever-holds-the-potato-wg2j = Kto trzyma ziemniaka, gdy ten wybucha, traci życie. Dotknij rywala, by go oddać, a Turbo zachowaj na ostatnią sekundę.
pass-the-potato-42c7 = Podaj ziemniaka
potato-radh = Ziemniak
boom-bnuo = Bum!
got-the-potato-touch-rnip = Masz ziemniaka? Dotknij rywala!
if-it-goes-off-5pdp = Jeśli wybuchnie, tracisz życie
save-your-turbo-for-2se3 = Zachowaj Turbo na ostatnią sekundę

king-of-the-hill-hh8z = Król wzgórza
score-for-as-long-6fj4 = Punktujesz, póki masz głowę na wzgórzu, a podwójnie, gdy nie ma tam nikogo innego. Stań na nim albo się wokół niego owiń.
hold-the-hill-o99h = Utrzymaj wzgórze
keep-your-head-on-ama4 = Głowa na wzgórzu daje punkty
alone-on-the-hill-h5wo = Tylko ty na wzgórzu? Punkty razy dwa
grow-long-to-keep-9eid = Urośnij, by nie wpuszczać innych
hill-wn60 = wzgórze

lasers-v40i = Lasery
tap-the-way-you-84c5 = Naciśnij w przód, by strzelić, i traf rywala gdziekolwiek. Zwolnij, by się naładować. Gwiazda strzela w cztery strony naraz.
hit-your-rivals-hits-ugte = Traf rywali { $hits } razy
hits-to-win-gc9q = Trafienia do wygranej
tap-the-way-you-nl40 = Naciśnij w przód, by strzelić
slow-down-to-recharge-sgnz = Zwolnij, by szybciej się ładować
a-star-fires-four-1fgp = Gwiazda strzela w cztery strony
ray-2ey2 = promień
nova-lru = supernowa

light-cycles-xhhb = Świetlne motory
your-trail-stays-until-bgh9 = Twój ślad zostaje aż do kraksy, a masz dwa życia. Osacz innych albo zbierz przed nimi osiem iskier; każda to też ładunek Turbo.
your-trail-stays-don-8ysa = Twój ślad zostaje: nie wpadnij na niego
box-the-others-in-6ns3 = Osacz pozostałych
or-collect-eight-sparks-fgiv = Albo zbierz osiem iskier

minefield-e222 = Pole minowe
your-food-is-everywhere-snj0 = Wszędzie leży twoje jedzenie, ale cudze też. Jeden kąsek w złym kolorze i odpadasz.
eat-only-your-own-xgdb = Jedz tylko swój kolor
bite-another-colour-and-hs15 = Ugryziesz inny kolor i odpadasz

monster-bkj5 = Potwór
eat-all-nine-foods-eivp = Zjedz wszystkie dziewięć jabłek i skończ rosnąć, zanim potwór złapie cię za głowę. Mury tylko zatrzymują, a rośnięcie spowalnia.
eat-all-nine-apples-v4cg = Zjedz wszystkie dziewięć jabłek
keep-your-head-away-2ykc = Trzymaj głowę z dala od potwora
you-are-slow-while-zihx = Gdy rośniesz, zwalniasz

mouse-hunt-38yw = Łowy na myszy
the-mice-run-from-b9z = Myszy uciekają i są prawie tak szybkie jak ty. Zapędź którąś w róg albo zjedz ser i dopadnij ją na Turbo.
catch-ten-mice-z6c0 = Złap dziesięć myszy
chase-a-mouse-into-my1l = Zapędź mysz w róg
cheese-gives-you-a-w5xz = Ser daje Turbo: do ataku!

musical-chairs-nb6q = Gorące krzesła
every-seven-seconds-the-u9as = Co siedem sekund muzyka cichnie, a krzeseł jest o jedno za mało. Połóż głowę na którymś i stań, bo stracisz życie.
be-on-a-chair-susz = Zajmij krzesło przed zmianą
no-chair-ror1 = Brak krzesła!
put-your-head-on-cad5 = Głowa na krzesło i Stop
left-without-a-chair-ck2x = Nie masz krzesła? Tracisz życie

nursery-6k3u = Żłobek
eat-an-egg-and-hy3x = Zjedz jajko, a złożysz własne. Wężyki zbierają dla ciebie punkty, a po kraksie przejmujesz jednego z nich. Jajka rywali są pyszne.
eat-an-egg-and-bl7 = Zjedz jajko, a złożysz własne
your-babies-score-for-6z47 = Twoje wężyki zbierają ci punkty
eat-apples-for-points-eyua = Jabłka dają punkty

fresh-paint-tkaj = Świeżo malowane
paint-the-floor-as-adwm = Maluj podłogę w drodze i zamalowuj farbę rywali. Wolny bieg to szeroki wałek, a puszka robi kleksa. Wygrywa, kto pomaluje najwięcej.
paint-the-most-floor-lm1x = Pomaluj najwięcej podłogi
paint-pot-xfeo = puszka farby
splash-size-w6c = Wielkość kleksa
splash-aui9 = Kleks
paint-the-floor-and-gdp6 = Maluj podłogę i zamalowuj cudze
pick-up-a-pot-suh5 = Weź puszkę i naciśnij, by chlapnąć
in-slow-you-paint-vb9t = Na Wolnym malujesz pas na trzy pola
paint-d53r = farba
pots-1vpo = puszki
counted-uxg9 = policzone

pocket-gmno = Kieszonkowy
like-the-one-on-292o = Jak w starej komórce: sześć prędkości, co pięć kąsków szybciej, a ogon twardy jak mur.
eat-apples-to-score-pgob = Jedz jabłka i zbieraj punkty
every-five-apples-you-mhup = Co pięć jabłek przyspieszasz
don-t-hit-the-dw9i = Nie wpadaj na mury ani na ogon

red-light-m329 = Czerwone światło
eat-all-you-can-m8xa = Na zielonym jedz, ile wlezie. Na czerwonym każdy krok kosztuje punkt: zejdź o dwa biegi, na Stop.
eat-on-green-stop-90t = Zielone: jedz. Czerwone: stój
amber-qbie = Żółte
red-light-7i5b = Czerwone
red-light-gmmk = Czerwone!
go-1jbt = Ruszaj!
green-light-eat-all-wbyd = Zielone: jedz, ile wlezie
amber-slow-down-and-kutz = Żółte: zwolnij i stań
red-light-each-step-xcms = Czerwone: każdy krok kosztuje punkt

rising-tide-r81n = Przypływ
every-ten-seconds-new-mscs = Co dziesięć sekund nowe jedzenie jest warte o jeden więcej. Dobry start niewiele znaczy: kto pierwszy do 60.
the-numbers-rise-as-qitm = Z czasem liczby rosną

siege-k4k6 = Oblężenie
all-together-against-three-ielg = Wszyscy razem przeciw trzem coraz szybszym potworom. Każdy musi przetrwać minutę. Jabłka je spowalniają, a serce daje tarczę całej drużynie.
outlive-the-monsters-z0g4 = Nie dajcie się potworom
run-from-the-monsters-64a5 = Uciekajcie razem przed potworami
each-apple-slows-them-hbi7 = Każde jabłko je spowalnia
a-heart-shields-the-t5rp = Serce daje tarczę całej drużynie

snake-pit-z1m5 = Kłębowisko
thirty-six-wild-snakes-eopg = Dzielisz jamę z trzydziestoma sześcioma dzikimi wężami. Zajeżdżaj im drogę i zjadaj to, co z nich zostanie. Kto pierwszy do 70.
cut-the-wild-snakes-kznu = Zajeżdżaj drogę dzikim wężom
when-they-crash-eat-tf3k = Gdy się rozbiją, zjedz resztki

stopwatch-2cvq = Stoper
the-pace-never-changes-aipr = Tempo się nie zmienia, ale każde jabłko dodaje cztery pola. Ile punktów zdobędziesz i jak szybko?
each-apple-makes-you-v7vm = Każde jabłko mocno cię wydłuża

tag-1soq = Berek
score-every-second-that-ohcs = Punkt za każdą sekundę, gdy nie jesteś berkiem. Jeśli jesteś, przysuń do kogoś głowę. Wsteczny to idealny unik.
don-t-be-it-2ezi = Nie bądź berkiem
it-1u3 = Berek
are-you-it-touch-s8mg = Jesteś berkiem? Dotknij rywala!
not-it-run-and-vs03 = Nie gonisz? Uciekaj i punktuj
a-cherry-is-worth-f98b = Wiśnia to dwa punkty

underdog-bqmr = Czarny koń
whoever-falls-behind-gets-t2tx = Kto zostaje w tyle, dostaje jeść.
far-behind-you-get-q2lb = Daleko w tyle? Dostajesz duży kąsek

v-boras-xetj = Víboras
race-for-the-shared-xmxl = Pędź po wspólne jabłko, swoje jedz w spokoju, zbieraj Turbo i Wsteczny. Urośnij do 25 albo przetrwaj najdłużej.
race-for-the-apple-ym8l = Pędź po jabłko i rośnij
pick-up-a-turbo-vivk = Zbierz Turbo, by przyspieszyć

watering-hole-4wio = Wodopój
all-the-food-is-gop4 = Całe jedzenie jest na środku, za czterema bramami. Wpadnij, zjedz i zmykaj.
all-the-food-is-x39h = Całe jedzenie jest na środku
stuck-inside-reverse-out-mzm2 = Nie ma wyjścia? Wrzuć Wsteczny

zombies-nf00 = Zombie
one-of-you-is-fpyt = Ktoś z was jest zombie, a kogo ugryzie, ten też nim zostaje. Dotrwaj do świtu albo ugryź wszystkich. Na biegu Stop udajesz kamień i nikt cię nie ugryzie.
bite-or-last-until-sc73 = Gryź albo dotrwaj do świtu
zombie-32sx = Zombie
garlic-mhk5 = Czosnek
seconds-until-dawn-5uvq = Sekundy do świtu
braaains-zhfa = Móóózg!
yuck-2ijm = Fuj!
a-zombie-s-touch-15da = Dotyk zombie zmienia cię w zombie
garlic-saves-you-from-kplm = Czosnek chroni przed jednym ugryzieniem
cornered-stop-and-play-v5t7 = Nie uciekniesz? Stań i udawaj kamień

about-turn-9dxw = W tył zwrot
every-twelve-seconds-every-4ryz = Co dwanaście sekund wszystkie głowy zamieniają się z ogonami.
about-turn-olnl = W tył zwrot…
now-and-then-heads-ls94 = Czasem głowa zamienia się z ogonem

bumpers-lb8e = Zderzaki
you-have-a-whole-82vl = Po każdym uderzeniu masz całą sekundę, by skręcić.
bumped-you-have-a-7j3g = Stłuczka? Masz sekundę na skręt

double-pace-12pe = Podwójne tempo
everybody-goes-twice-as-zncs = Wszyscy suną dwa razy szybciej. Lepiej zwolnij!
double-pace-liaa = Podwójne tempo
everybody-goes-twice-as-2a74 = Wszyscy suną dwa razy szybciej

droppings-c0in = Bobki
every-snake-leaves-stones-k6yl = Każdy wąż zostawia za sobą kamyki, które po chwili się kruszą.
every-snake-drops-stones-qqgg = Każdy wąż gubi kamyki

fangs-9vlj = Kły
eat-a-fang-and-wt28 = Zjedz kieł i skracaj rywalom ogony.

flying-food-bezz = Latający obiad
butterflies-bounce-round-the-ebva = Po arenie fruwają motyle, a każdy wydłuża cię o dwa pola.
catch-butterflies-to-grow-s5k7 = Łap motyle, by rosnąć

full-tank-j5l2 = Pełny bak
everybody-starts-with-nine-6ddb = Każdy zaczyna z dziewięcioma ładunkami Turbo i dziewięcioma Wstecznego.
start-with-nine-turbos-8ht3 = Na start 9 razy Turbo i 9 razy Wsteczny

ghosts-fa8n = Duchy
every-ten-seconds-all-sduj = Co dziesięć sekund węże na pięć sekund stają się duchami i się przenikają.
now-and-then-you-f658 = Czasem przenikasz przez węże

gold-rush-ctce = Gorączka złota
now-and-then-a-m674 = Czasem pojawia się klejnot, który wydłuża o cztery pola. Pospiesz się.
quick-a-gem-grows-9uv1 = Szybko! Klejnot wydłuża o cztery

heavy-crown-mbv4 = Ciężka korona
every-ten-seconds-whoever-v2s7 = Co dziesięć sekund lider zwalnia na cztery sekundy.
too-heavy-79yo = Za ciężka!
now-and-then-the-o1w = Lider czasem się wlecze

magnets-qruj = Magnesy
food-flies-into-your-eyi6 = Jedzenie samo leci ci do pyszczka, czy chcesz, czy nie.
food-nearby-flies-into-z0pk = Jedzenie samo leci ci do pyszczka

meteors-x212 = Meteory
rocks-rain-on-the-meqz = Na arenę spadają głazy, a potem się kruszą.
look-out-for-falling-yxwp = Uważaj na spadające głazy

shield-for-the-last-npmq = Tarcza dla marudera
every-eight-seconds-whoever-tpqk = Co osiem sekund ostatni wąż dostaje tarczę.
whoever-is-last-gets-wnus = Ostatni wąż dostaje tarczę

snowballs-mbq9 = Śnieżki
eat-a-snowflake-and-80t = Zjedz śnieżynkę, a wszyscy rywale zamarzną.
eat-a-snowflake-to-wuz = Zjedz śnieżynkę, by zamrozić rywali

uninvited-guest-c3zi = Nieproszony gość
a-slow-monster-hunts-v723 = Powolny potwór poluje na najbliższego węża.

arcade-ffp8 = Salon gier

boxing-ring-ij91 = Ring

brackets-kbw8 = Nawiasy

bricks-kxrp = Cegły

bridges-1mpx = Mosty

butterfly-vsiy = Motyl

canyon-dpgj = Kanion

chessboard-zcfn = Szachownica

chevrons-p7yu = Jodełka

citadel-14se = Cytadela

colosseum-e0yg = Koloseum

comb-9548 = Grzebień

courtyard-rpkw = Dziedziniec

crossroads-nhi1 = Skrzyżowanie

diamond-7aqs = Diament

embassies-vd6n = Ambasady

four-rooms-u7of = Cztery pokoje

gates-tslc = Bramy

hourglass-hi0t = Klepsydra

inside-out-5jw4 = Na lewą stronę

islands-heqk = Wyspy

lanes-kn4k = Tory

metro-74fh = Metro

motorway-c4l = Autostrada

onion-g89w = Cebula

open-sea-fyj9 = Pełne morze

orchard-xw = Sad

pillars-gyu = Kolumny

pinball-xo4x = Fliper

stadium-ir38 = Stadion

stars-r2q2 = Gwiazdy

twin-worlds-nilh = Dwa światy

vault-2qg9 = Skarbiec

wormholes-ygp8 = Tunele

first-bites-lzc2 = Pierwsze kąski
steer-to-every-apple-ejg3 = Dotrzyj do każdego jabłka. Gdy trafisz na płot, masz chwilę, by skręcić.
eat-the-apples-5uxe = Zjedz 7 jabłek

tiptoe-kur8 = Na paluszkach
the-snails-are-asleep-fwg9 = Ślimaki śpią. Przed każdą grządką wrzuć Wolny. Po zjedzeniu wracasz na Zwykły.
pass-the-snails-in-k6dw = Omiń ślimaki na Wolnym
snails-gdsk = ślimaki
too-fast-you-woke-cprx = Za szybko: ślimaki się obudziły

the-brook-mdb3 = Strumyk
only-turbo-skims-over-crc = Po wodzie prześlizgniesz się tylko na Turbo. Wrzuć je przed każdym strumykiem: kosztuje jeden piorun.
cross-the-water-in-ciek = Pokonaj wodę na Turbo
splash-only-turbo-gets-8wtl = Plusk! Przejdziesz tylko na Turbo
brook-yzzw = strumyk

knock-knock-ww1w = Puk, puk
a-gate-opens-when-o5s2 = Furtka otwiera się, gdy staniesz na wycieraczce. Zejdź o dwa biegi, na Stop, a potem wrzuć wyższy i ruszaj.
stop-on-each-mat-emgz = Stań na każdej wycieraczce
gate-vufm = furtka
come-in-1rth = Proszę!
mat-2b8g = wycieraczka

dead-ends-si9d = Ślepe uliczki
no-room-to-turn-2xbd = Nie ma gdzie skręcić? Zejdź o trzy biegi: Wolny, Stop, Wsteczny. Ogon stanie się głową.
back-out-in-reverse-gnu4 = Wycofaj się na Wstecznym

driving-test-fje3 = Prawo jazdy
slow-past-the-snails-qafx = Wolny przy ślimakach, Turbo przez strumyk, Stop na wycieraczce i Wsteczny w ślepej uliczce.
use-every-gear-umpy = Użyj każdego biegu

old-grump-cq6g = Stary zrzęda
those-are-his-cherries-35dp = To jego wiśnie, a z każdą, którą zabierzesz, robi się szybszy. Przechodzi przez płoty.
steal-his-cherries-d8sn = Zwędź mu 8 wiśni
now-he-is-really-nwny = Teraz to się wściekł!

lap-of-the-field-i5m9 = Dookoła pola
three-laps-from-flag-ay65 = Trzy okrążenia, od flagi do flagi. Turbo trwa, póki nie zwolnisz: odważysz się tak brać zakręty?
run-three-laps-kanl = Zrób trzy okrążenia
finish-clh9 = meta
halfway-4sww = półmetek
halfway-cjzd = Półmetek!
lap-eln1 = Okrążenie!

market-day-dk71 = Dzień targowy
one-potato-at-a-vn0h = Po jednym ziemniaku, z pola na wóz. Są ciężkie. Wsteczny od razu cię zawraca.
bring-four-potatoes-to-76p = Zanieś cztery ziemniaki na wóz
cart-tag7 = wóz
sold-o3jq = Sprzedane!

butterflies-ocxk = Motyle
catch-all-that-you-6ti9 = Złap w pół minuty jak najwięcej, co najmniej pięć. Pędź tam, gdzie zaraz będą.
catch-five-or-more-411a = Złap co najmniej pięć

roll-it-home-jblj = Do zagrody
run-into-the-ball-3jk9 = Wpadnij na piłkę, by ją kopnąć. Toczy się siedem pól, na Wolnym trzy, a na Turbo szesnaście.
roll-three-balls-into-hwxk = Wtocz trzy piłki do zagrody
ball-snba = piłka
pen-2djt = zagroda
home-mdr5 = Jest!

barn-mice-uq1j = Myszy w stodole
they-are-almost-as-s3rt = Są prawie tak szybkie jak ty. Zapędź każdą w róg albo dopadnij ją na Turbo.
catch-five-mice-xur9 = Złap pięć myszy

the-plough-lkb5 = Pług
your-furrow-stays-where-akcl = Zaorana bruzda już zostaje. Zaplanuj drogę do wszystkich winogron tak, by się nie przecinała.
pick-all-bunches-vs79 = Zerwij wszystkie 10 kiści

the-fox-cnii = Lis
he-wants-the-cheese-8ual = On też chce sera. Zjedz osiem kawałków przed nim i uważaj na jego ogon. Po kraksie wracacie do gry.
eat-eight-cheeses-first-ettt = Zjedz osiem serów przed lisem

portcullis-mn45 = Zamkowe kraty
the-gold-gates-and-l2s1 = Złote i niebieskie kraty otwierają się na zmianę, po dwie sekundy. Wyczuj moment albo stań i poczekaj.
take-the-coins-r47y = Zbierz 6 monet
portcullis-98rp = krata

secret-passages-t7s5 = Tajne przejścia
no-room-has-a-6qpk = Żadna komnata nie ma drzwi. Wejdź w literę, a wyjdziesz z drugiej takiej samej, w tym samym kierunku.
take-the-coins-judj = Zbierz 8 monet

hall-of-ghosts-da42 = Sala duchów
you-will-grow-too-41sa = Urośniesz tak, że zablokujesz sobie skrzyżowanie. Grzyb zmienia cię w ducha, który przenika przez własne ciało.
take-twelve-coins-dd70 = Zbierz dwanaście monet

crumbling-stairs-umpw = Kruche schody
the-stairs-bear-you-1w4q = Schody utrzymają cię tylko na biegu Stop, gdzie każdy skręt to jeden krok. Prosto iść się nie da, więc wybieraj te, które ciągle skręcają.
step-to-the-crown-zfsq = Dojdź do korony na biegu Stop
the-stairs-bear-you-cbce = Po schodach tylko na biegu Stop
stairs-r5ih = schody

three-keys-fgl9 = Trzy klucze
each-key-opens-the-c9sy = Każdy klucz otwiera drzwi w swoim kolorze. Korona jest za ostatnimi.
find-the-crown-8t98 = Znajdź koronę
gold-key-ps01 = złoty klucz
blue-key-mst4 = niebieski klucz
red-key-nmyq = czerwony klucz
gold-key-xfm5 = Złoty klucz
blue-key-ugf8 = Niebieski klucz
red-key-w0hz = Czerwony klucz
door-u7qt = drzwi

the-dungeon-dzhy = Lochy
every-gem-lies-at-ibh0 = Każdy klejnot leży w ślepej uliczce. Masz cztery ładunki Wstecznego, więc nie marnuj ich na puste cele.
bring-out-the-gems-7tky = Wynieś 4 klejnoty

the-black-knight-dpx4 = Czarny rycerz
take-the-fang-and-zvrh = Weź kieł i ugryź rycerza, póki moc działa. Zderzenie głowami nadal boli. On też może wziąć kieł.
bite-him-three-times-2c70 = Ugryź go trzy razy
chomp-8nor = Chaps!

slalom-wvbr = Slalom
take-each-flag-as-w7gx = Zbieraj flagi po kolei. Z prawego brzegu stoku wracasz na lewy i wciąż nabierasz prędkości.
take-twelve-flags-ynx4 = Zbierz dwanaście flag
flag-vf5f = flaga

black-ice-1q87 = Gołoledź
on-the-ice-you-9ars = Na lodzie suniesz dwa razy szybciej, a tuż za nim są zakręty. Lepiej zwolnij!
take-the-snowflakes-pvxe = Zbierz 4 śnieżynki
ice-28az = lód

cold-snap-oyq2 = Trzaskający mróz
your-warmth-lasts-seven-2ry2 = Ciepła starcza na siedem sekund. Między klejnotami wracaj do ogniska.
fetch-eight-gems-r0g8 = Zbierz osiem klejnotów
brrr-dn5n = Brrr!
you-froze-far-from-njs5 = Zamarzasz z dala od ogniska
warmth-shwu = ciepło

the-thaw-515o = Odwilż
the-floe-melts-from-kh8j = Kra topnieje od brzegu, co dwie sekundy o jeden pas. Zbierz klejnoty z brzegów, póki się da, i skończ na środku.
take-gems-and-last-v57e = Zbieraj klejnoty i wytrwaj 20 sekund

snowball-p3ut = Kula śnieżna
every-snowflake-makes-you-fh7j = Każda śnieżynka wydłuża cię o sześć pól, a igloo jest małe. Zostaw sobie wyjście.
eat-ten-snowflakes-oslz = Zjedz dziesięć śnieżynek

curling-o67d = Curling
slide-the-stones-into-u5bn = Posyłaj kamienie do domu. Ten, który wpadnie w przerębel, wraca na start. Pchnięty na Wolnym sunie tylko trzy pola.
slide-three-stones-home-oqj4 = Poślij trzy kamienie do domu
house-7z5p = dom
in-the-house-atw0 = W domu!
plop-yvb3 = Plum!
you-fell-through-the-efgf = Wpadasz pod lód
hole-wrlz = dziura

the-yeti-86b7 = Yeti
he-is-nearly-as-aj8o = Jest prawie tak szybki jak ty. Każda zjedzona śnieżynka studzi go na dwie sekundy, więc jedz bez przerwy.
eat-twelve-snowflakes-6l6z = Zjedz dwanaście śnieżynek
chill-qv4e = Chłód

short-fuse-4bkq = Krótki lont
swallow-each-bomb-before-tji = Połknij każdą bombę, zanim wybuchnie. Lonty są coraz krótsze, ale każda bomba daje Turbo.
swallow-ten-bombs-2a0z = Połknij dziesięć bomb
boom-the-fuse-ran-ewrf = Bum! Lont się wypalił

the-floor-is-lava-eod4 = Podłoga to lawa
every-five-seconds-the-7gkn = Co pięć sekund podłoga bucha ogniem i bezpieczna jest tylko skała. Potem skała się przenosi. Po drodze zbieraj klejnoty.
on-the-rock-at-z6gc = Bądź na skale przy 15, 10, 5 i 0
heat-c4d3 = Żar
rock-359v = skała
to-the-rock-3bpk = Na skałę!
the-floor-flared-and-7udq = Podłoga buchnęła ogniem pod tobą

lava-bridges-o3aq = Mosty nad lawą
lava-gives-you-no-zat3 = Mur daje chwilę na skręt, a lawa nie. Wąskie mosty pokonuj na Wolnym.
take-five-gems-64xh = Zbierz pięć klejnotów
you-fell-in-the-z2td = Wpadasz do lawy
lava-z1ev = lawa

eruption-vr9c = Erupcja
rocks-fall-thicker-and-ojgw = Głazy spadają coraz gęściej. Wytrwaj pół minuty i zbieraj między nimi klejnoty.
take-gems-and-last-uq4r = Zbieraj klejnoty i wytrwaj 30 sekund

trail-of-ash-4wpi = Ślad z popiołu
both-of-you-leave-zayg = Ty i rywal zostawiacie ślad, który nie stygnie. Odgrodź sobie więcej miejsca niż on i wytrzymaj dłużej.
outlast-your-rival-49yp = Wytrzymaj dłużej niż rywal

the-lure-7am = Przynęta
the-guards-plod-after-l007 = Wartownicy człapią za tobą, ale biegną, gdy jesteś w skarbcu. Odciągnij ich daleko, a potem zanieś klejnot do nory.
bring-three-gems-to-to0b = Zanieś trzy klejnoty do nory
gem-1j5b = Klejnot
den-24nh = nora
thief-w9ux = Złodziej!
vault-o5j4 = skarbiec

the-dragon-3m1u = Smocza jama
kick-five-bombs-into-6w4i = Smok na ciebie poluje. Wkop mu do jamy pięć bomb. Po każdym trafieniu spadają głazy, a on przyspiesza.
kick-five-bombs-into-gib6 = Wkop pięć bomb do jamy
lair-z145 = jama
roar-iz1x = RRRAAA!

sweep-the-ring-h6b6 = Sprzątanie areny
the-crowd-has-thrown-eg2v = Publiczność narzucała bananów. Rozdzielcie się i nie wchodźcie sobie w drogę.
ten-bananas-for-each-g9c2 = Po dziesięć bananów na osobę

juggling-75bt = Żonglerka
each-of-you-may-old9 = Każdy może jeść tylko swój kolor, a inne są jak mur. Kończycie dopiero, gdy wszyscy mają po sześć.
six-of-your-own-2hni = Każdy po sześć w swoim kolorze
done-f840 = Gotowe!

spotlight-ux3l = Reflektor
take-a-bow-all-13wr = Czas na ukłon: stańcie w świetle wszyscy naraz. Potem ono się przesuwa. Uważajcie na siebie w tłoku.
take-four-bows-together-bz4c = Ukłońcie się razem cztery razy
spotlight-9l0z = reflektor
bravo-g7zu = Brawo!

hold-the-curtain-yhxg = Kurtyna w górę
the-curtain-is-up-25en = Kurtyna jest w górze tylko wtedy, gdy ktoś z was stoi na dźwigni. Stań tam, a reszta niech zbiera gwiazdy po obu stronach.
fetch-seven-stars-wi0f = Zbierzcie 7 gwiazd
star-3vxc = gwiazda
pedal-fl0z = dźwignia
curtain-kqio = kurtyna

feeding-time-9s3i = Pora karmienia
nobody-may-go-twelve-r1jv = Nikt nie wytrzyma dwunastu sekund bez kąska, a jedzenia jest mało. Zostawiajcie je najgłodniejszym.
all-of-you-last-kclt = Wytrwajcie wszyscy 30 sekund
i-m-starving-zz1 = Ale głód!
somebody-went-hungry-6qr5 = Ktoś padł z głodu
belly-qmvr = brzuch

seal-act-8jpv = Focze sztuczki
nose-the-balls-through-s9n4 = Wbijajcie piłki nosem w obręcz na środku. Podanie bywa szybsze niż droga dookoła.
eight-balls-through-the-oowk = Osiem piłek przez obręcz
hoop-wrov = obręcz
hoopla-tgot = Hopla!

runaway-mice-oa10 = Mysia ucieczka
the-performing-mice-are-drsv = Cyrkowe myszy są tak szybkie jak wy. Zachodźcie każdą z dwóch stron.
catch-six-mice-nm4b = Złapcie sześć myszy

the-lions-ykda = Lwy
the-lions-are-out-ld7l = Lwy uciekły i gonią tego, kto jest najbliżej. Niech ktoś wodzi je za nos, a reszta zbiera gwiazdy.
eight-stars-for-each-byqn = Po osiem gwiazd na osobę

tidy-up-eift = Porządki
up-here-you-stay-tr5b = Tu na górze masz zawsze bieg Stop, a każdy klawisz to jeden krok. Wepchnij każdą skrzynię na gwiazdę. Gdy myślisz, zegar czeka.
push-each-crate-onto-1gmn = Wepchnij każdą skrzynię na gwiazdę
each-key-is-one-4wul = Każdy klawisz to jeden krok
walk-into-a-crate-9wu5 = Wejdź w skrzynię, by ją pchnąć
mark-zob8 = znak

heads-or-tails-74xe = Głowa czy ogon
no-room-to-turn-sszo = Nie ma gdzie skręcić? Naciśnij w tył, a ogon stanie się głową.
press-backwards-to-swap-twir = Naciśnij w tył: ogon będzie głową
one-crate-for-each-cjyf = Po jednej skrzyni na gwiazdę

the-long-way-round-xgjk = Okrężną drogą
the-star-is-behind-2r3l = Gwiazda jest za tobą, a skrzyni nie wepchniesz na własne ciało.
push-the-crate-onto-k559 = Wepchnij skrzynię na gwiazdę
get-behind-the-crate-t0d6 = Zajdź skrzynię od tyłu
your-own-body-blocks-jrrr = Twoje ciało ją blokuje

lamplighter-rp39 = Latarnik
push-the-lantern-over-c7cc = Przepchnij latarnię przez każdą zgaszoną lampę, by ją zapalić. Spod muru już jej nie odciągniesz.
light-the-three-lamps-xx7h = Zapal trzy lampy
push-the-lantern-it-ntbg = Pchaj latarnię. Spod muru nie wróci
it-lights-each-cold-x6az = Zapala każdą lampę na swojej drodze
lamp-z17j = lampa

mind-the-gap-14uc = Uwaga, dziura
a-crate-fills-a-7566 = Skrzynia zatyka dziurę. Zbuduj most do klucza i nie wpadnij.
cross-to-the-key-l215 = Przejdź do klucza
push-a-crate-into-bev8 = Zatkaj dziurę skrzynią
it-takes-two-to-sxpu = Do klucza potrzeba dwóch skrzyń

midnight-feast-nk36 = Nocna uczta
each-apple-makes-your-xh9r = Z każdym jabłkiem latarnia świeci jaśniej, a ty rośniesz. Zjedz wszystkie trzy i odstaw skrzynię, ale w jakiej kolejności?
three-apples-and-the-azj7 = Trzy jabłka i skrzynia na gwieździe
each-apple-gives-you-kfam = Każde jabłko to więcej światła
it-also-makes-you-7jqk = Ale też cię wydłuża

the-lumber-room-rz0s = Rupieciarnia
three-crates-two-stars-bolk = Trzy skrzynie, dwie gwiazdy i dziura. Pomyśl, zanim pchniesz.
put-a-crate-on-e2w4 = Postaw skrzynię na każdej gwieździe
one-crate-is-for-zzys = Jedna skrzynia jest do dziury
leave-your-tail-where-klfe = Zostaw ogon tam, gdzie przyda się głowa

score-all-you-can-ndow = Zbierz w minutę jak najwięcej punktów
