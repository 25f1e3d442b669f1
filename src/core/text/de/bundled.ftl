old-school-duel-cye = Retro-Duell
two-snakes-play-until-zdmh = Zwei Schlangen spielen, bis beide gecrasht sind, und die längere gewinnt. Die kürzere bekommt ab und zu einen Bonus.
eat-and-grow-the-3qda = Friss und werde die Längste
eat-your-colour-the-bl3e = Friss deine Farbe, die andere ist Mauer
the-smaller-snake-gets-o8r8 = Die kürzere Schlange kriegt mehr Futter

old-school-melee-z8aa = Retro-Getümmel
four-snakes-and-rich-gpy9 = Vier Schlangen und fettes Futter, bis die letzte crasht. Die längste gewinnt, tot oder lebendig.
eat-your-colour-the-5qqe = Friss deine Farbe, der Rest ist Mauer
you-can-still-win-caq7 = Auch nach dem Crash kannst du gewinnen

bombs-away-zwfx = Bombenspaß
drop-bombs-that-go-b6xy = Leg Bomben, die als Kreuz explodieren. Spreng Kisten und erwisch deine Gegner. Fahr gegen eine Bombe, um sie zu kicken: je schneller, desto weiter.
blow-up-crates-and-uo0h = Spreng Kisten und Gegner
blast-length-cdmn = Reichweite
tap-to-drop-a-tifv = Tippe, leg eine Bombe und hau ab
blast-a-crate-for-vk23 = Eine Kiste bringt 1, ein Gegner 3
run-into-a-bomb-s086 = Fahr gegen eine Bombe und kick sie

brawl-daq8 = Rauferei
power-ups-everywhere-and-41i9 = Überall Kräfte, und Punkte nur fürs Raufen: Beiß mit Giftzähnen zu und lass Gegner in dich krachen.
bite-and-trap-your-t2ak = Beiß Gegner und stell Fallen
eat-a-fang-then-ivgp = Friss einen Giftzahn, dann beiß zu
make-rivals-crash-into-73gs = Lass Gegner in dich krachen
eat-the-ice-to-bcb4 = Friss das Eis und frier Gegner ein

capture-the-flag-q6xt = Flaggenklau
grab-the-flag-and-89pj = Schnapp die Flagge und bring sie zu deiner Basis. Sie ist schwer, und berührt dich ein Gegner, fliegt sie zurück. Mit Rückwärts drehst du sofort um.
bring-five-flags-home-8gt1 = Bring fünf Flaggen heim
flag-azkj = Flagge
tagged-eu18 = Erwischt!
grab-the-flag-and-ltsf = Schnapp die Flagge und bring sie heim
touch-a-rival-to-5vza = Berühr Gegner, dann ist die Flagge weg
reverse-turns-you-round-ke4i = Mit Rückwärts drehst du sofort um
home-wrmu = Basis
camp-tabs = Lager

classic-1pw7 = Klassik
one-snake-one-apple-7k1e = Eine Schlange, ein Apfel, immer schneller. Nach jedem fünften Apfel kommt ein goldener, aber nur kurz.
each-apple-makes-you-3vxa = Jeder Apfel macht länger und schneller
quick-a-golden-one-b5z1 = Schnell! Ein goldener zählt fünf
don-t-hit-the-v2v5 = Krach nicht in Mauern oder in dich

crash-diet-5jcp = Schrumpfkur
everybody-starts-long-each-432n = Alle starten lang. Jeder Schluck macht dich kürzer und schneller: Schrumpf auf drei Felder, dann gewinnst du.
drink-potions-to-get-ucli = Zaubertrank macht dich kürzer
the-shorter-you-are-ms4f = Je kürzer du bist, desto schneller

desert-paid = Wüste
your-water-drains-and-1wi = Dein Wasser wird knapp, und das immer schneller. Trink in der Oase und leg dich den anderen in den Weg.
don-t-run-dry-6yfn = Trockne nicht aus
dry-9ukd = Durst!
go-into-the-oasis-7lhv = Trink in der Oase
grapes-give-you-a-3dxq = Trauben geben dir einen Schluck
no-water-left-you-okxv = Kein Wasser mehr? Du bist raus
oasis-tjst = Oase
water-7x7w = Wasser

dragon-j5wk = Drache
all-together-against-a-9wbu = Alle zusammen gegen einen Drachen, der Feuer spuckt und tobt, wenn er verletzt ist. Tippe in Fahrtrichtung, um zu schießen. Brems und lade einen Stern auf: Der trifft dreimal so hart.
beat-the-dragon-yj9j = Besiegt den Drachen
dragon-s-strength-idve = Stärke des Drachen
it-s-furious-vzar = Jetzt tobt er!
tap-the-way-you-ftf6 = Tippe in Fahrtrichtung und schieß
keep-your-head-out-b9i9 = Halt den Kopf aus dem Feuer
slow-down-to-charge-j8e0 = Brems und lade einen Superstern auf
fire-vdbx = Feuer
blaze-uvyb = Glut
charge-fsz6 = Ladung

each-their-own-icyc = Meins und deins
nobody-can-take-your-grzm = Niemand kann dir dein Futter klauen, und fremdes ist für dich eine Mauer. Ein reines Rennen bis 35.
eat-the-food-of-ej27 = Friss das Futter in deiner Farbe
the-other-colours-are-o20p = Andere Farben sind für dich Mauern

feast-c66z = Festmahl
one-minute-food-everywhere-yseu = Eine Minute, überall Futter, endlos Leben. Je länger du bist, desto mehr Punkte bringt jeder Happen.
eat-all-you-can-x40m = Friss, so viel du kannst
long-snakes-score-more-jd44 = Lange Schlangen punkten mehr
a-big-bite-is-ovot = Ein großer Happen zählt fünf

food-fight-c15h = Futterneid
one-apple-and-everybody-mkxx = Ein Apfel, und alle wollen ihn. Kopf an Kopf gewinnt die längere Schlange.
only-one-apple-get-cdso = Nur ein Apfel: Sei zuerst da
head-to-head-the-r2c5 = Kopf an Kopf gewinnt die längere

football-np42 = Fußball
two-against-two-run-2jye = Zwei gegen zwei. Fahr gegen den Ball, um ihn zu kicken: Langsam dribbelt, Turbo schießt. Dein Körper ist der Torwart.
score-five-goals-y9kz = Schießt fünf Tore
goal-2cfh = Tor!
own-goal-xber = Eigentor!
kick-the-ball-to-xwb = Kick den Ball zu deiner Farbe
kick-in-turbo-for-9h01 = Im Turbo schießt du weit
block-their-shots-with-5dfp = Halte Schüsse mit deinem Körper
goal-w4d6 = Tor

garden-mbjg = Garten
for-the-youngest-slow-17k2 = Für die Kleinsten: langsame Schlangen, viel Obst, kein Rand und kein Crash. Wer zuerst 25 hat, gewinnt.
eat-fruit-to-grow-jbkl = Friss Obst und wachse
bumps-don-t-hurt-hgzc = Anstoßen tut nicht weh: Bieg einfach ab
go-out-one-side-x47m = Hier raus, drüben wieder rein

giant-yim5 = Riesen
a-huge-field-fast-rpua = Eine riesige Arena, schnelle Schlangen und fettes Futter. Wer crasht, wird zur Mahlzeit. Wer zuerst 300 hat, gewinnt.
big-numbers-grow-you-o6u6 = Große Zahlen lassen dich mehr wachsen
a-snake-that-crashes-ljua = Wer crasht, wird zu Futter

grand-tour-7wcm = Weltreise
each-round-in-a-y6aj = Jede Runde eine neue Arena, von Säulen bis zu Portalen.
eat-apples-to-grow-nntc = Friss Äpfel und wachse
look-out-new-walls-led5 = Achtung: jede Runde neue Mauern

graveyard-i56z = Friedhof
crashed-snakes-turn-to-277s = Wer crasht, wird zu Stein, und die längste Schlange gewinnt, tot oder lebendig. Werde lang und bleib dann da liegen, wo es stört.
a-snake-that-crashes-camp = Wer crasht, wird zu Stein

harvest-xsw7 = Ernte
all-together-bring-in-2r29 = Alle zusammen: Erntet das Obst, bevor die Zeit um ist. Jede gepflückte Frucht hinterlässt einen Stein.
pick-the-fruit-in-5byq = Erntet das Obst rechtzeitig
pick-apples-all-together-l4ub = Pflückt Äpfel, alle zusammen
each-apple-leaves-a-rljr = Jeder Apfel hinterlässt einen Stein
a-butterfly-is-worth-vixf = Ein Schmetterling zählt drei

haunted-gdkd = Spukhaus
two-ghosts-drift-through-28s = Zwei Geister schweben durch die Mauern zum nächsten Kopf. Lock sie zu deinen Freunden, während du frisst.
keep-your-head-away-lz2u = Halt den Kopf von Geistern fern
ghosts-float-through-walls-rmr = Geister schweben durch Mauern

hide-and-seek-l165 = Verstecken
the-lights-are-out-nrv9 = Das Licht ist aus. Einer sucht mit der Laterne, die im Gang Langsam weiter leuchtet. Die anderen sammeln Sterne und leuchten ab und zu auf, wenn sie nicht langsam schleichen.
seek-or-gather-stars-6ntt = Such oder sammle Sterne
seeker-4u4l = Sucher
the-seeker-s-lantern-mbpc = Laterne des Suchers
found-you-zwmf = Gefunden!
got-the-lantern-touch-q1hj = Du hast die Laterne? Berühr die anderen
hiding-gather-stars-together-q9pp = Versteckt? Sammelt zusammen Sterne
creep-in-slow-and-2h2c = Schleich langsam, dann leuchtest du nie

hot-potato-x96q = Heiße Kartoffel
whoever-holds-the-potato-wg2j = Wer die Kartoffel hat, wenn sie platzt, verliert ein Leben. Berühr einen Gegner, um sie loszuwerden, und spar den Turbo für die letzte Sekunde.
pass-the-potato-42c7 = Gib die Kartoffel weiter
potato-radh = Kartoffel
boom-bnuo = Bumm!
got-the-potato-touch-rnip = Du hast die Kartoffel? Berühr jemanden!
if-it-goes-off-5pdp = Platzt sie, verlierst du ein Leben
save-your-turbo-for-2se3 = Spar den Turbo für die letzte Sekunde

king-of-the-hill-hh8z = König des Berges
score-for-as-long-6fj4 = Du punktest, solange dein Kopf auf dem Berg ist, und doppelt, wenn du dort allein bist. Halt darauf an oder ringel dich drum herum.
hold-the-hill-o99h = Halte den Berg
keep-your-head-on-ama4 = Dein Kopf auf dem Berg bringt Punkte
alone-on-the-hill-h5wo = Allein auf dem Berg punktest du doppelt
grow-long-to-keep-9eid = Werde lang und sperr die anderen aus
hill-wn60 = Berg

lasers-v40i = Laser
tap-the-way-you-84c5 = Tippe in Fahrtrichtung, um zu schießen, und triff Gegner, egal wo. Brems zum Aufladen. Ein Stern schießt in vier Richtungen zugleich.
hit-your-rivals-hits-ugte = Triff deine Gegner { $hits }-mal
hits-to-win-gc9q = Treffer zum Sieg
tap-the-way-you-nl40 = Tippe in Fahrtrichtung und schieß
slow-down-to-recharge-sgnz = Brems, dann lädst du schneller auf
a-star-fires-four-1fgp = Ein Stern schießt in vier Richtungen
ray-2ey2 = Strahl
nova-lru = Nova

light-cycles-xhhb = Lichtrenner
your-trail-stays-until-bgh9 = Deine Spur bleibt, bis du crashst, und du hast zwei Leben. Sperr die anderen ein oder sammle zuerst acht Funken. Jeder ist auch eine Turbo-Ladung.
your-trail-stays-don-8ysa = Deine Spur bleibt: Fahr nicht hinein
box-the-others-in-6ns3 = Sperr die anderen ein
or-collect-eight-sparks-fgiv = Oder gewinne mit acht Funken

minefield-e222 = Minenfeld
your-food-is-everywhere-snj0 = Dein Futter liegt überall, das der anderen auch. Ein Biss in die falsche Farbe, und du bist raus.
eat-only-your-own-xgdb = Friss nur deine Farbe
bite-another-colour-and-hs15 = Falsche Farbe? Du bist raus

monster-bkj5 = Monster
eat-all-nine-foods-eivp = Friss alle neun Äpfel und wachse fertig, bevor das Monster deinen Kopf schnappt. Mauern stoppen dich nur, Wachsen bremst dich.
eat-all-nine-apples-v4cg = Friss alle neun Äpfel
keep-your-head-away-2ykc = Halt den Kopf vom Monster fern
you-are-slow-while-zihx = Beim Wachsen bist du langsam

mouse-hunt-38yw = Mäusejagd
the-mice-run-from-b9z = Die Mäuse fliehen und sind fast so flink wie du. Treib eine in die Ecke, oder friss Käse und schnapp im Turbo zu.
catch-ten-mice-z6c0 = Fang zehn Mäuse
chase-a-mouse-into-my1l = Treib eine Maus in die Ecke
cheese-gives-you-a-w5xz = Käse gibt dir Turbo: Schnapp zu!

musical-chairs-nb6q = Reise nach Jerusalem
every-seven-seconds-the-u9as = Alle sieben Sekunden stoppt die Musik, und ein Stuhl fehlt. Halt mit dem Kopf auf einem an, sonst verlierst du ein Leben.
be-on-a-chair-susz = Schnapp dir rechtzeitig einen Stuhl
no-chair-ror1 = Kein Stuhl!
put-your-head-on-cad5 = Kopf auf einen Stuhl, dann Stopp
left-without-a-chair-ck2x = Kein Stuhl? Du verlierst ein Leben

nursery-6k3u = Kinderstube
eat-an-egg-and-hy3x = Friss ein Ei, dann legst du eins. Babyschlangen sammeln Punkte für dich, und nach einem Crash übernimmst du eine. Fremde Eier sind lecker.
eat-an-egg-and-bl7 = Friss ein Ei, dann legst du selbst eins
your-babies-score-for-6z47 = Deine Babys punkten für dich
eat-apples-for-points-eyua = Äpfel bringen Punkte

fresh-paint-tkaj = Frisch gestrichen
paint-the-floor-as-adwm = Bemal beim Fahren den Boden und übermal deine Gegner. Langsam malt breit, und ein Farbtopf macht einen Klecks. Wer am meisten Boden hat, gewinnt.
paint-the-most-floor-lm1x = Bemal am meisten Boden
paint-pot-xfeo = Farbtopf
splash-size-w6c = Klecksgröße
splash-aui9 = Klecks
paint-the-floor-and-gdp6 = Bemal den Boden, auch fremde Farbe
pick-up-a-pot-suh5 = Hol einen Topf, tippe und kleckse
in-slow-you-paint-vb9t = Langsam malst du drei Felder breit
paint-d53r = Farbe
pots-1vpo = Töpfe
counted-uxg9 = Gezählt

pocket-gmno = Altes Handy
like-the-one-on-292o = Wie früher auf dem Handy: sechs Tempostufen, alle fünf Äpfel eine höher, und auch dein letztes Feld zählt als Mauer.
eat-apples-to-score-pgob = Friss Äpfel für Punkte
every-five-apples-you-mhup = Alle fünf Äpfel wirst du schneller
don-t-hit-the-dw9i = Krach nicht in Mauern oder in dich

red-light-m329 = Ampelspiel
eat-all-you-can-m8xa = Friss bei Grün, so viel du kannst. Bei Rot kostet jeder Schritt einen Punkt: Schalte zweimal runter, bis Stopp.
eat-on-green-stop-90t = Bei Grün fressen, bei Rot Stopp
amber-qbie = Gelb
red-light-7i5b = Rot
red-light-gmmk = Rot!
go-1jbt = Los!
green-light-eat-all-wbyd = Grün: Friss, so viel du kannst
amber-slow-down-and-kutz = Gelb: Bremsen und Stopp
red-light-each-step-xcms = Rot: Jeder Schritt kostet einen Punkt

rising-tide-r81n = Die Flut steigt
every-ten-seconds-new-mscs = Alle zehn Sekunden ist neues Futter eins mehr wert. Ein früher Vorsprung heißt wenig: Wer zuerst 60 hat, gewinnt.
the-numbers-rise-as-qitm = Die Zahlen steigen mit der Zeit

siege-k4k6 = Belagerung
all-together-against-three-ielg = Alle zusammen gegen drei Monster, die immer schneller werden. Alle müssen die Minute überstehen. Jeder Apfel bremst sie, und ein Herz schützt das ganze Team.
outlive-the-monsters-z0g4 = Überlebt die Monster
run-from-the-monsters-64a5 = Flieht zusammen vor den Monstern
each-apple-slows-them-hbi7 = Jeder Apfel bremst sie
a-heart-shields-the-t5rp = Ein Herz schützt das ganze Team

snake-pit-z1m5 = Schlangengrube
thirty-six-wild-snakes-eopg = Mit dir sind 36 wilde Schlangen in der Grube. Schneid ihnen den Weg ab und friss, was übrig bleibt. Wer zuerst 70 hat, gewinnt.
cut-the-wild-snakes-kznu = Schneid wilden Schlangen den Weg ab
when-they-crash-eat-tf3k = Crashen sie, friss die Reste

stopwatch-2cvq = Stoppuhr
the-pace-never-changes-aipr = Das Tempo bleibt gleich, aber jeder Apfel macht dich vier Felder länger. Wie viele Punkte schaffst du, und wie schnell?
each-apple-makes-you-v7vm = Jeder Apfel macht dich viel länger

tag-1soq = Fangen
score-every-second-that-ohcs = Du punktest jede Sekunde, in der du nicht dran bist. Bist du dran, berühr jemanden mit dem Kopf. Mit Rückwärts weichst du perfekt aus.
don-t-be-it-2ezi = Lass dich nicht fangen
it-1u3 = Dran
are-you-it-touch-s8mg = Du bist dran? Berühr jemanden!
not-it-run-and-vs03 = Nicht dran? Flieh und punkte
a-cherry-is-worth-f98b = Eine Kirsche bringt zwei Punkte

underdog-bqmr = Aufholjagd
whoever-falls-behind-gets-t2tx = Wer hinten liegt, wird gefüttert.
far-behind-you-get-q2lb = Weit hinten? Du kriegst einen Riesenhappen

v-boras-xetj = Víboras
race-for-the-shared-xmxl = Jagt um die Wette nach dem Apfel, fresst euer eigenes Futter in Ruhe und sammelt Turbo und Rückwärts. Es gewinnt, wer zuerst 25 hat oder übrig bleibt.
race-for-the-apple-ym8l = Schnapp dir den Apfel und wachse
pick-up-a-turbo-vivk = Hol dir Turbo für mehr Tempo

watering-hole-4wio = Wasserloch
all-the-food-is-gop4 = Alles Futter liegt in der Mitte, hinter vier Toren. Schnell rein, fressen und wieder raus.
all-the-food-is-x39h = Alles Futter liegt in der Mitte
stuck-inside-reverse-out-mzm2 = Du steckst fest? Rückwärts raus

zombies-nf00 = Zombies
one-of-you-is-fpyt = Einer von euch ist der Zombie, und wen er beißt, der wird auch einer. Halte bis zum Morgen durch oder beiß alle. Im Stopp stellst du dich tot und wirst nicht gebissen.
bite-or-last-until-sc73 = Beiß oder überleb die Nacht
zombie-32sx = Zombie
garlic-mhk5 = Knoblauch
seconds-until-dawn-5uvq = Sekunden bis zum Morgen
braaains-zhfa = Gehiiirne!
yuck-2ijm = Igitt!
a-zombie-s-touch-15da = Berührt dich ein Zombie, wirst du einer
garlic-saves-you-from-kplm = Knoblauch schützt vor einem Biss
cornered-stop-and-play-v5t7 = In der Klemme? Stopp, stell dich tot

about-turn-9dxw = Kehrtwende
every-twelve-seconds-every-4ryz = Alle zwölf Sekunden tauschen bei allen Kopf und Schwanz.
about-turn-olnl = Alle umdrehen…
now-and-then-heads-ls94 = Ab und zu tauschen Kopf und Schwanz

bumpers-lb8e = Stoßstangen
you-have-a-whole-82vl = Stößt du irgendwo an, hast du eine ganze Sekunde zum Abbiegen.
bumped-you-have-a-7j3g = Angestoßen? Eine Sekunde zum Abbiegen

double-pace-12pe = Doppeltes Tempo
everybody-goes-twice-as-zncs = Alle sind doppelt so schnell. Schalte lieber runter!
double-pace-liaa = Doppeltes Tempo
everybody-goes-twice-as-2a74 = Alle sind doppelt so schnell

droppings-c0in = Köttel
every-snake-leaves-stones-k6yl = Jede Schlange hinterlässt Steine, die nach einer Weile zerfallen.
every-snake-drops-stones-qqgg = Jede Schlange lässt Steine fallen

fangs-9vlj = Giftzähne
eat-a-fang-and-wt28 = Friss einen Giftzahn und beiß deine Gegner kurz.

flying-food-bezz = Flatterfutter
butterflies-bounce-round-the-ebva = Schmetterlinge flattern durch die Arena, und jeder macht dich zwei Felder länger.
catch-butterflies-to-grow-s5k7 = Fang Schmetterlinge und wachse

full-tank-j5l2 = Vollgetankt
everybody-starts-with-nine-6ddb = Alle starten mit neunmal Turbo und neunmal Rückwärts.
start-with-nine-turbos-8ht3 = Starte mit je neunmal Turbo und Rückwärts

ghosts-fa8n = Geister
every-ten-seconds-all-sduj = Alle zehn Sekunden werden alle für fünf Sekunden zu Geistern und gleiten durch Schlangen.
now-and-then-you-f658 = Ab und zu gleitest du durch Schlangen

gold-rush-ctce = Goldrausch
now-and-then-a-m674 = Ab und zu erscheint ein Juwel, das dich vier Felder länger macht. Beeil dich!
quick-a-gem-grows-9uv1 = Schnell! Ein Juwel bringt vier Felder

heavy-crown-mbv4 = Schwere Krone
every-ten-seconds-whoever-v2s7 = Wer vorn liegt, kriecht alle zehn Sekunden vier Sekunden lang.
too-heavy-79yo = Zu schwer!
now-and-then-the-o1w = Wer vorn liegt, kriecht ab und zu

magnets-qruj = Magnete
food-flies-into-your-eyi6 = Futter fliegt dir ins Maul, ob du willst oder nicht.
food-nearby-flies-into-z0pk = Nahes Futter fliegt dir ins Maul

meteors-x212 = Meteore
rocks-rain-on-the-meqz = Steine regnen auf die Arena und zerfallen wieder.
look-out-for-falling-yxwp = Achtung, Steinschlag!

shield-for-the-last-npmq = Trostschild
every-eight-seconds-whoever-tpqk = Wer hinten liegt, bekommt alle acht Sekunden einen Schild.
whoever-is-last-gets-wnus = Wer hinten liegt, kriegt einen Schild

snowballs-mbq9 = Schneebälle
eat-a-snowflake-and-80t = Friss eine Schneeflocke, und alle deine Gegner frieren ein.
eat-a-snowflake-to-wuz = Schneeflocken frieren deine Gegner ein

uninvited-guest-c3zi = Ungebetener Gast
a-slow-monster-hunts-v723 = Ein langsames Monster jagt die nächste Schlange.

arcade-ffp8 = Spielhalle

boxing-ring-ij91 = Boxring

brackets-kbw8 = Klammern

bricks-kxrp = Ziegel

bridges-1mpx = Brücken

butterfly-vsiy = Schmetterling

canyon-dpgj = Schlucht

chessboard-zcfn = Schachbrett

chevrons-p7yu = Winkel

citadel-14se = Festung

colosseum-e0yg = Kolosseum

comb-9548 = Kamm

courtyard-rpkw = Innenhof

crossroads-nhi1 = Kreuzung

diamond-7aqs = Raute

embassies-vd6n = Botschaften

four-rooms-u7of = Vier Zimmer

gates-tslc = Tore

hourglass-hi0t = Sanduhr

inside-out-5jw4 = Umgestülpt

islands-heqk = Inseln

lanes-kn4k = Bahnen

metro-74fh = U-Bahn

motorway-c4l = Autobahn

onion-g89w = Zwiebel

open-sea-fyj9 = Hohe See

orchard-xw = Obstwiese

pillars-gyu = Säulen

pinball-xo4x = Flipper

stadium-ir38 = Stadion

stars-r2q2 = Sterne

twin-worlds-nilh = Zwei Welten

vault-2qg9 = Tresor

wormholes-ygp8 = Wurmlöcher

first-bites-lzc2 = Erste Happen
steer-to-every-apple-ejg3 = Lenk zu jedem Apfel. Stößt du an einen Zaun, hast du einen Moment zum Abbiegen.
eat-the-apples-5uxe = Friss die 7 Äpfel

tiptoe-kur8 = Ganz leise
the-snails-are-asleep-fwg9 = Die Schnecken schlafen. Schalte vor jedem Beet runter auf Langsam. Nach dem Fressen bist du wieder auf Normal.
pass-the-snails-in-k6dw = Langsam an den Schnecken vorbei
snails-gdsk = Schnecken
too-fast-you-woke-cprx = Zu schnell: Die Schnecken sind wach

the-brook-mdb3 = Der Bach
only-turbo-skims-over-crc = Nur im Turbo flitzt du übers Wasser. Schalte vor jedem Bach hoch: Das kostet einen deiner Blitze.
cross-the-water-in-ciek = Im Turbo übers Wasser
splash-only-turbo-gets-8wtl = Platsch! Nur mit Turbo geht’s rüber
brook-yzzw = Bach

knock-knock-ww1w = Klopf, klopf
a-gate-opens-when-o5s2 = Ein Tor geht auf, wenn du auf seiner Matte stillstehst. Schalte zweimal runter bis Stopp und dann wieder hoch.
stop-on-each-mat-emgz = Stopp auf jeder Matte
gate-vufm = Tor
come-in-1rth = Herein!
mat-2b8g = Matte

dead-ends-si9d = Sackgassen
no-room-to-turn-2xbd = Kein Platz zum Wenden? Schalte dreimal runter: Langsam, Stopp, Rückwärts. Dann tauschen Kopf und Schwanz.
back-out-in-reverse-gnu4 = Fahr rückwärts wieder raus

driving-test-fje3 = Fahrprüfung
slow-past-the-snails-qafx = Langsam an den Schnecken vorbei, Turbo über den Bach, Stopp auf der Matte und Rückwärts aus der Gasse.
use-every-gear-umpy = Nutze jeden Gang

old-grump-cq6g = Der Griesgram
those-are-his-cherries-35dp = Das sind seine Kirschen, und jede, die du nimmst, macht ihn schneller. Er geht durch Zäune.
steal-his-cherries-d8sn = Stibitz seine 8 Kirschen
now-he-is-really-nwny = Jetzt ist er richtig sauer!

lap-of-the-field-i5m9 = Rund ums Feld
three-laps-from-flag-ay65 = Drei Runden, von Flagge zu Flagge. Der Turbo hält, bis du runterschaltest: Traust du dich damit in die Kurven?
run-three-laps-kanl = Fahr drei Runden
finish-clh9 = Ziel
halfway-4sww = Halbzeit
halfway-cjzd = Halbzeit!
lap-eln1 = Runde!

market-day-dk71 = Markttag
one-potato-at-a-vn0h = Immer eine Kartoffel, vom Acker zum Karren. Sie sind schwer. Mit Rückwärts drehst du sofort um.
bring-four-potatoes-to-76p = Bring vier Kartoffeln zum Karren
cart-tag7 = Karren
sold-o3jq = Verkauft!

butterflies-ocxk = Schmetterlinge
catch-all-that-you-6ti9 = Fang in einer halben Minute so viele wie möglich, mindestens fünf. Fahr dahin, wo sie gleich sind.
catch-five-or-more-411a = Fang fünf oder mehr

roll-it-home-jblj = Ab ins Gehege
run-into-the-ball-3jk9 = Fahr gegen den Ball, um ihn zu kicken. Er rollt sieben Felder, bei Langsam drei und bei Turbo sechzehn.
roll-three-balls-into-hwxk = Roll drei Bälle ins Gehege
ball-snba = Ball
pen-2djt = Gehege
home-mdr5 = Drin!

barn-mice-uq1j = Mäuse im Stall
they-are-almost-as-s3rt = Sie sind fast so flink wie du. Treib jede in eine Ecke oder schnapp im Turbo zu.
catch-five-mice-xur9 = Fang fünf Mäuse

the-plough-lkb5 = Der Pflug
your-furrow-stays-where-akcl = Deine Furche bleibt, wo du pflügst. Plane einen Weg zu allen Trauben, der sich nie kreuzt.
pick-all-bunches-vs79 = Pflück alle 10 Trauben

the-fox-cnii = Der Fuchs
he-wants-the-cheese-8ual = Er will den Käse auch. Hol zuerst acht und pass auf seinen Körper auf. Nach einem Crash kommt ihr beide zurück.
eat-eight-cheeses-first-ettt = Friss zuerst acht Stück Käse

portcullis-mn45 = Fallgitter
the-gold-gates-and-l2s1 = Die goldenen und die blauen Tore wechseln sich alle zwei Sekunden ab. Pass den Moment ab oder warte im Stopp.
take-the-coins-r47y = Hol die 6 Münzen
portcullis-98rp = Fallgitter

secret-passages-t7s5 = Geheimgänge
no-room-has-a-6qpk = Kein Raum hat eine Tür. Fahr in einen Buchstaben, und du kommst in derselben Richtung aus seinem Zwilling heraus.
take-the-coins-judj = Hol die 8 Münzen

hall-of-ghosts-da42 = Geistersaal
you-will-grow-too-41sa = Du wirst zu lang für die Kreuzung. Ein Pilz macht dich zum Geist, der durch den eigenen Körper gleitet.
take-twelve-coins-dd70 = Hol zwölf Münzen

crumbling-stairs-umpw = Morsche Treppe
the-stairs-bear-you-1w4q = Die Treppe trägt dich nur im Stopp, wo jedes Abbiegen ein Schritt ist. Geradeaus geht nicht, also nimm die Stufen, die immer im Zickzack laufen.
step-to-the-crown-zfsq = Geh im Stopp zur Krone
the-stairs-bear-you-cbce = Die Treppe trägt dich nur im Stopp
stairs-r5ih = Treppe

three-keys-fgl9 = Drei Schlüssel
each-key-opens-the-c9sy = Jeder Schlüssel öffnet die Tür in seiner Farbe. Hinter der letzten liegt die Krone.
find-the-crown-8t98 = Finde die Krone
gold-key-ps01 = Goldener Schlüssel
blue-key-mst4 = Blauer Schlüssel
red-key-nmyq = Roter Schlüssel
gold-key-xfm5 = Goldener Schlüssel
blue-key-ugf8 = Blauer Schlüssel
red-key-w0hz = Roter Schlüssel
door-u7qt = Tür

the-dungeon-dzhy = Das Verlies
every-gem-lies-at-ibh0 = Jedes Juwel liegt in einer Sackgasse. Du hast viermal Rückwärts, also verschwende es nicht an leere Zellen.
bring-out-the-gems-7tky = Hol die 4 Juwelen heraus

the-black-knight-dpx4 = Der Schwarze Ritter
take-the-fang-and-zvrh = Nimm den Giftzahn und beiß in seinen Körper, solange er wirkt. Köpfe tun trotzdem weh. Auch der Ritter kann ihn nehmen.
bite-him-three-times-2c70 = Beiß ihn dreimal
chomp-8nor = Haps!

slalom-wvbr = Slalom
take-each-flag-as-w7gx = Hol eine Flagge nach der anderen. Die Piste geht rechts raus und links weiter, und du wirst immer schneller.
take-twelve-flags-ynx4 = Hol zwölf Flaggen
flag-vf5f = Flagge

black-ice-1q87 = Glatteis
on-the-ice-you-9ars = Auf dem Eis bist du doppelt so schnell, und gleich danach kommen die Kurven. Schalte lieber runter!
take-the-snowflakes-pvxe = Hol die 4 Schneeflocken
ice-28az = Eis

cold-snap-oyq2 = Eiseskälte
your-warmth-lasts-seven-2ry2 = Deine Wärme reicht sieben Sekunden. Komm zwischen den Juwelen zurück ans Feuer.
fetch-eight-gems-r0g8 = Hol acht Juwelen
brrr-dn5n = Brrr!
you-froze-far-from-njs5 = Fern vom Feuer eingefroren
warmth-shwu = Wärme

the-thaw-515o = Tauwetter
the-floe-melts-from-kh8j = Die Scholle schmilzt vom Rand her, alle zwei Sekunden ein Ring. Hol die äußeren Juwelen, solange es geht, und rette dich in die Mitte.
take-gems-and-last-v57e = Hol Juwelen, überleb 20 Sekunden

snowball-p3ut = Schneeball
every-snowflake-makes-you-fh7j = Jede Schneeflocke macht dich sechs Felder länger, und das Iglu ist klein. Lass dir einen Ausweg.
eat-ten-snowflakes-oslz = Friss zehn Schneeflocken

curling-o67d = Curling
slide-the-stones-into-u5bn = Schieb die Steine ins Haus. Fällt einer ins Loch, fängt er von vorn an. Bei Langsam rutscht er nur drei Felder.
slide-three-stones-home-oqj4 = Schieb drei Steine ins Haus
house-7z5p = Haus
in-the-house-atw0 = Im Haus!
plop-yvb3 = Plumps!
you-fell-through-the-efgf = Du bist ins Eis eingebrochen
hole-wrlz = Loch

the-yeti-86b7 = Der Yeti
he-is-nearly-as-aj8o = Er ist fast so schnell wie du. Jede Schneeflocke, die du frisst, lässt ihn zwei Sekunden frieren. Also friss immer weiter.
eat-twelve-snowflakes-6l6z = Friss zwölf Schneeflocken
chill-qv4e = Frost

short-fuse-4bkq = Kurze Lunte
swallow-each-bomb-before-tji = Schluck jede Bombe, bevor sie hochgeht. Die Lunten werden kürzer, aber jede Bombe gibt dir einen Turbo.
swallow-ten-bombs-2a0z = Schluck zehn Bomben
boom-the-fuse-ran-ewrf = Bumm! Die Lunte ist abgebrannt

the-floor-is-lava-eod4 = Der Boden ist Lava
every-five-seconds-the-7gkn = Alle fünf Sekunden lodert der Boden auf, und nur der Fels ist sicher. Dann zieht der Fels um. Schnapp dir unterwegs Juwelen.
on-the-rock-at-z6gc = Bei 15, 10, 5 und 0 auf den Fels
heat-c4d3 = Hitze
rock-359v = Fels
to-the-rock-3bpk = Zum Fels!
the-floor-flared-and-7udq = Der Boden brannte, und du warst drauf

lava-bridges-o3aq = Lavabrücken
lava-gives-you-no-zat3 = Anders als eine Mauer lässt dir Lava keinen Moment zum Abbiegen. Nimm die schmalen Brücken im Gang Langsam.
take-five-gems-64xh = Hol fünf Juwelen
you-fell-in-the-z2td = Du bist in die Lava gefallen
lava-z1ev = Lava

eruption-vr9c = Ausbruch
rocks-fall-thicker-and-ojgw = Es hagelt immer mehr Steine. Halte eine halbe Minute durch und schnapp dir die Juwelen dazwischen.
take-gems-and-last-uq4r = Hol Juwelen, überleb 30 Sekunden

trail-of-ash-4wpi = Aschespur
both-of-you-leave-zayg = Ihr zieht beide eine Spur, die nie abkühlt. Sichere dir mehr Raum als er und halte länger durch.
outlast-your-rival-49yp = Halte länger durch als dein Gegner

the-lure-7am = Der Köder
the-guards-plod-after-l007 = Die Wachen trotten dir nach, aber sie rennen, solange du im Tresor bist. Lock sie weit weg und bring dann ein Juwel in dein Versteck.
bring-three-gems-to-to0b = Bring drei Juwelen ins Versteck
gem-1j5b = Juwel
den-24nh = Versteck
thief-w9ux = Dieb!
vault-o5j4 = Tresor

the-dragon-3m1u = Der Drache
kick-five-bombs-into-6w4i = Kick fünf Bomben in seine Höhle, während er dich jagt. Jeder Treffer lässt Steine fallen und macht ihn schneller.
kick-five-bombs-into-gib6 = Kick fünf Bomben in die Höhle
lair-z145 = Höhle
roar-iz1x = ROAAR!

sweep-the-ring-h6b6 = Manege frei
the-crowd-has-thrown-eg2v = Das Publikum hat Bananen geworfen. Teilt euch auf und kommt euch nicht in die Quere.
ten-bananas-for-each-g9c2 = Zehn Bananen für jeden

juggling-75bt = Jonglieren
each-of-you-may-old9 = Jeder darf nur die eigene Farbe fressen, die anderen sind Mauern. Fertig seid ihr erst, wenn alle sechs haben.
six-of-your-own-2hni = Jeder sechs in der eigenen Farbe
done-f840 = Fertig!

spotlight-ux3l = Rampenlicht
take-a-bow-all-13wr = Verbeugt euch: alle zugleich im Licht. Dann wandert es weiter. Passt im Gedränge aufeinander auf.
take-four-bows-together-bz4c = Verbeugt euch viermal zusammen
spotlight-9l0z = Rampenlicht
bravo-g7zu = Bravo!

hold-the-curtain-yhxg = Vorhang auf
the-curtain-is-up-25en = Der Vorhang ist nur oben, solange jemand auf dem Pedal steht. Halt dort an und lass die anderen die Sterne von beiden Seiten holen.
fetch-seven-stars-wi0f = Holt sieben Sterne
star-3vxc = Stern
pedal-fl0z = Pedal
curtain-kqio = Vorhang

feeding-time-9s3i = Fütterung
nobody-may-go-twelve-r1jv = Niemand darf zwölf Sekunden ohne Happen bleiben, und es gibt nur wenig. Lasst ihn dem, der am meisten Hunger hat.
all-of-you-last-kclt = Haltet alle 30 Sekunden durch
i-m-starving-zz1 = Ich verhungere!
somebody-went-hungry-6qr5 = Jemand hat nichts abbekommen
belly-qmvr = Bauch

seal-act-8jpv = Robbenshow
nose-the-balls-through-s9n4 = Stupst die Bälle durch den Reifen in der Mitte. Ein Pass geht oft schneller als der Weg außen herum.
eight-balls-through-the-oowk = Acht Bälle durch den Reifen
hoop-wrov = Reifen
hoopla-tgot = Allez hopp!

runaway-mice-oa10 = Die Mäuse sind los
the-performing-mice-are-drsv = Die Zirkusmäuse sind so flink wie ihr. Nehmt jede von zwei Seiten in die Zange.
catch-six-mice-nm4b = Fangt sechs Mäuse

the-lions-ykda = Die Löwen
the-lions-are-out-ld7l = Die Löwen sind los und jagen, wer am nächsten ist. Einer führt sie an der Nase herum, die anderen holen die Sterne.
eight-stars-for-each-byqn = Acht Sterne für jeden

tidy-up-eift = Aufräumen
up-here-you-stay-tr5b = Hier oben bleibst du im Stopp, und jede Taste ist ein Schritt. Schieb jede Kiste auf einen Stern. Die Uhr wartet, während du nachdenkst.
push-each-crate-onto-1gmn = Schieb jede Kiste auf einen Stern
each-key-is-one-4wul = Jede Taste ist ein Schritt
walk-into-a-crate-9wu5 = Geh gegen eine Kiste und schieb sie
mark-zob8 = Marke

heads-or-tails-74xe = Andersrum
no-room-to-turn-sszo = Kein Platz zum Wenden? Drück dahin, wo du herkommst: Kopf und Schwanz tauschen.
press-backwards-to-swap-twir = Drück zurück: Kopf und Schwanz tauschen
one-crate-for-each-cjyf = Eine Kiste für jeden Stern

the-long-way-round-xgjk = Der Umweg
the-star-is-behind-2r3l = Der Stern liegt hinter dir, und du kannst keine Kiste in deinen eigenen Körper schieben.
push-the-crate-onto-k559 = Schieb die Kiste auf den Stern
get-behind-the-crate-t0d6 = Geh hinter die Kiste
your-own-body-blocks-jrrr = Dein eigener Körper ist ihr im Weg

lamplighter-rp39 = Licht an
push-the-lantern-over-c7cc = Schieb die Laterne über jede kalte Lampe, um sie anzuzünden. Steht sie an einer Mauer, kannst du sie nicht zurückziehen.
light-the-three-lamps-xx7h = Zünde die drei Lampen an
push-the-lantern-it-ntbg = Schieb die Laterne. An Mauern bleibt sie
it-lights-each-cold-x6az = Sie zündet jede Lampe auf ihrem Weg an
lamp-z17j = Lampe

mind-the-gap-14uc = Vorsicht, Loch
a-crate-fills-a-7566 = Eine Kiste füllt ein Loch. Bau eine Brücke zum Schlüssel und fall nicht hinein.
cross-to-the-key-l215 = Komm rüber zum Schlüssel
push-a-crate-into-bev8 = Schieb eine Kiste ins Loch und füll es
it-takes-two-to-sxpu = Bis zum Schlüssel brauchst du zwei

midnight-feast-nk36 = Nachts naschen
each-apple-makes-your-xh9r = Jeder Apfel macht deine Laterne heller und dich länger. Friss alle drei und räum die Kiste weg, aber in welcher Reihenfolge?
three-apples-and-the-azj7 = Drei Äpfel, und die Kiste auf den Stern
each-apple-gives-you-kfam = Jeder Apfel gibt dir mehr Licht
it-also-makes-you-7jqk = Er macht dich auch länger

the-lumber-room-rz0s = Rumpelkammer
three-crates-two-stars-bolk = Drei Kisten, zwei Sterne und ein Loch. Erst denken, dann schieben.
put-a-crate-on-e2w4 = Stell auf jeden Stern eine Kiste
one-crate-is-for-zzys = Eine Kiste ist für das Loch
leave-your-tail-where-klfe = Lass dein Ende, wo du den Kopf brauchst

score-all-you-can-ndow = Eine Minute: Hol so viele Punkte wie möglich
