old-school-duel-cye = Duello all’antica
two-snakes-play-until-zdmh = Due serpenti giocano finché sbattono entrambi, e vince il più lungo. Il più corto ogni tanto riceve un bonus.
eat-and-grow-the-3qda = Mangia, e cresci più di tutti
eat-your-colour-the-bl3e = Mangia il tuo colore: l’altro è un muro
the-smaller-snake-gets-o8r8 = Il più corto riceve cibo in più

old-school-melee-z8aa = Mischia all’antica
four-snakes-and-rich-gpy9 = Quattro serpenti e tanto cibo, finché sbatte anche l’ultimo. Vince il più lungo, vivo o morto.
eat-your-colour-the-5qqe = Mangia il tuo colore: gli altri sono muri
you-can-still-win-caq7 = Puoi vincere anche dopo uno scontro

bombs-away-zwfx = Occhio alla bomba
drop-bombs-that-go-b6xy = Lascia bombe che esplodono a croce. Fai saltare casse e rivali. Vai contro una bomba per calciarla: più corri, più va lontano.
blow-up-crates-and-uo0h = Fai saltare casse e rivali
blast-length-cdmn = Raggio dello scoppio
tap-to-drop-a-tifv = Premi per lasciare una bomba, e scappa
blast-a-crate-for-vk23 = Una cassa vale 1, un rivale 3
run-into-a-bomb-s086 = Vai contro una bomba per calciarla

brawl-daq8 = Zuffa
power-ups-everywhere-and-41i9 = Poteri ovunque, e punti solo per chi lotta: mordi le code con le zanne e fai sbattere i rivali contro di te.
bite-and-trap-your-t2ak = Mordi e intrappola i rivali
eat-a-fang-then-ivgp = Mangia una zanna, poi mordi una coda
make-rivals-crash-into-73gs = Fai sbattere i rivali contro di te
eat-the-ice-to-bcb4 = Mangia il ghiaccio e congeli i rivali

capture-the-flag-q6xt = Rubabandiera
grab-the-flag-and-89pj = Prendi la bandiera e portala alla tua base. Pesa, e se un rivale ti tocca torna al suo posto. Con la Retro ti giri subito verso la base.
bring-five-flags-home-8gt1 = Porta cinque bandiere alla base
flag-azkj = Bandiera
tagged-eu18 = Persa!
grab-the-flag-and-ltsf = Prendi la bandiera e portala alla base
touch-a-rival-to-5vza = Tocca un rivale e gli cade la bandiera
reverse-turns-you-round-ke4i = Con la Retro ti giri subito
home-wrmu = base
camp-tabs = campo

classic-1pw7 = Classico
one-snake-one-apple-7k1e = Un serpente, una mela, sempre più veloce. Ogni cinque mele ne spunta una d’oro, ma dura poco.
each-apple-makes-you-3vxa = Ogni mela ti allunga e ti fa accelerare
quick-a-golden-one-b5z1 = Presto! Quella d’oro vale cinque
don-t-hit-the-v2v5 = Attenzione ai muri e alla tua coda

crash-diet-5jcp = Dieta lampo
everybody-starts-long-each-432n = Si parte tutti lunghi. A ogni boccone ti accorci e acceleri: scendi a tre caselle per vincere.
drink-potions-to-get-ucli = Bevi le pozioni per accorciarti
the-shorter-you-are-ms4f = Più ti accorci, più vai veloce

desert-paid = Deserto
your-water-drains-and-1wi = L’acqua cala, e più resisti più cala in fretta. Bevi all’oasi e sbarra la strada agli altri.
don-t-run-dry-6yfn = Non restare a secco
dry-9ukd = A secco!
go-into-the-oasis-7lhv = Entra nell’oasi per bere
grapes-give-you-a-3dxq = L’uva vale un sorso
no-water-left-you-okxv = Finita l’acqua? Sei fuori
oasis-tjst = oasi
water-7x7w = acqua

dragon-j5wk = Drago
all-together-against-a-9wbu = Tutti insieme contro un drago che sputa fuoco e si infuria quando è ferito. Premi in avanti per sparare. Rallenta per caricare una stella, che fa il triplo dei danni.
beat-the-dragon-yj9j = Battete il drago
dragon-s-strength-idve = Forza del drago
it-s-furious-vzar = È furioso!
tap-the-way-you-ftf6 = Premi in avanti per sparare
keep-your-head-out-b9i9 = Tieni la testa lontana dal fuoco
slow-down-to-charge-j8e0 = Rallenta per caricare una superstella
fire-vdbx = fuoco
blaze-uvyb = fiammata
charge-fsz6 = carica

each-their-own-icyc = A ognuno il suo
nobody-can-take-your-grzm = Nessuno può rubarti il cibo, e quello degli altri per te è un muro. Una gara pura, fino a 35.
eat-the-food-of-ej27 = Mangia il cibo del tuo colore
the-other-colours-are-o20p = Gli altri colori per te sono muri

feast-c66z = Abbuffata
one-minute-food-everywhere-yseu = Un minuto, cibo ovunque, vite infinite. Più cresci, più vale ogni boccone.
eat-all-you-can-x40m = Mangia più che puoi
long-snakes-score-more-jd44 = Più cresci, più vale ogni boccone
a-big-bite-is-ovot = Un boccone grosso vale cinque

food-fight-c15h = La mela contesa
one-apple-and-everybody-mkxx = Una sola mela, e la vogliono tutti. Nei frontali vince il più lungo.
only-one-apple-get-cdso = C’è una sola mela: arriva prima tu
head-to-head-the-r2c5 = Testa a testa, vince il più lungo

football-np42 = Calcio
two-against-two-run-2jye = Due contro due. Vai contro la palla per calciarla: in Lento dribbli, in Turbo tiri. Il tuo corpo fa da portiere.
score-five-goals-y9kz = Segna cinque gol
goal-2cfh = Gol!
own-goal-xber = Autogol!
kick-the-ball-to-xwb = Tira la palla verso il tuo colore
kick-in-turbo-for-9h01 = Calcia in Turbo per un tiro lungo
block-their-shots-with-5dfp = Para i tiri con il corpo
goal-w4d6 = porta

garden-mbjg = Giardino
for-the-youngest-slow-17k2 = Per i più piccoli: serpenti lenti, tanta frutta, niente bordi e niente scontri. Vince chi arriva a 25.
eat-fruit-to-grow-jbkl = Mangia la frutta per crescere
bumps-don-t-hurt-hgzc = Sbattere non fa male: basta girare
go-out-one-side-x47m = Esci da un lato, rientri dall’altro

giant-yim5 = Gigante
a-huge-field-fast-rpua = Un campo enorme, serpenti veloci e tanto cibo. Chi sbatte diventa cibo. Vince chi arriva a 300.
big-numbers-grow-you-o6u6 = I numeri grandi fanno crescere di più
a-snake-that-crashes-ljua = Chi sbatte si trasforma in cibo

grand-tour-7wcm = Giro del mondo
each-round-in-a-y6aj = Ogni round in una nuova arena, dalle colonne ai portali.
eat-apples-to-grow-nntc = Mangia le mele per crescere
look-out-new-walls-led5 = Occhio: muri nuovi a ogni round

graveyard-i56z = Cimitero
crashed-snakes-turn-to-277s = Chi sbatte diventa di pietra, e vince il più lungo, vivo o morto. Cresci, poi cadi dove dai più fastidio.
a-snake-that-crashes-camp = Chi sbatte diventa di pietra

harvest-xsw7 = Il raccolto
all-together-bring-in-2r29 = Tutti insieme: raccogliete la frutta prima che scada il tempo. Ogni frutto raccolto lascia un sasso.
pick-the-fruit-in-5byq = Raccogliete la frutta in tempo
pick-apples-all-together-l4ub = Raccogliete le mele, tutti insieme
each-apple-leaves-a-rljr = Ogni mela lascia un sasso dietro di te
a-butterfly-is-worth-vixf = Una farfalla vale tre

haunted-gdkd = Casa stregata
two-ghosts-drift-through-28s = Due fantasmi passano attraverso i muri, verso la testa più vicina. Portali dai tuoi amici mentre mangi.
keep-your-head-away-lz2u = Tieni la testa lontana dai fantasmi
ghosts-float-through-walls-rmr = I fantasmi attraversano i muri

hide-and-seek-l165 = Nascondino
the-lights-are-out-nrv9 = Luci spente. Uno cerca con la lanterna, che in Lento fa più luce. Gli altri raccolgono stelle e ogni tanto brillano, ma non se strisciano in Lento.
seek-or-gather-stars-6ntt = Cerca, o raccogli le stelle
seeker-4u4l = Chi cerca
the-seeker-s-lantern-mbpc = Lanterna di chi cerca
found-you-zwmf = Tana!
got-the-lantern-touch-q1hj = Hai la lanterna? Tocca gli altri
hiding-gather-stars-together-q9pp = Vi nascondete? Raccogliete le stelle
creep-in-slow-and-2h2c = Striscia in Lento, e non brilli mai

hot-potato-x96q = Patata bollente
whoever-holds-the-potato-wg2j = Chi ha la patata quando scoppia perde una vita. Tocca un rivale per passarla, e tieni il Turbo per l’ultimo secondo.
pass-the-potato-42c7 = Passa la patata
potato-radh = Patata
boom-bnuo = Bum!
got-the-potato-touch-rnip = Hai la patata? Tocca un rivale!
if-it-goes-off-5pdp = Se scoppia, perdi una vita
save-your-turbo-for-2se3 = Tieni il Turbo per l’ultimo secondo

king-of-the-hill-hh8z = Re della collina
score-for-as-long-6fj4 = Fai punti finché hai la testa sulla collina, e il doppio se è tutta tua. Fermati lì in Stop, o girale intorno.
hold-the-hill-o99h = Difendi la collina
keep-your-head-on-ama4 = Tieni la testa sulla collina e fai punti
alone-on-the-hill-h5wo = Se ci sei solo tu, i punti raddoppiano
grow-long-to-keep-9eid = Cresci per tenere lontani gli altri
hill-wn60 = collina

lasers-v40i = Laser
tap-the-way-you-84c5 = Premi in avanti per sparare, e colpisci un rivale dove vuoi. Rallenta per ricaricare. Una stella spara in quattro direzioni.
hit-your-rivals-hits-ugte = Colpisci i rivali { $hits } volte
hits-to-win-gc9q = Colpi per vincere
tap-the-way-you-nl40 = Premi in avanti per sparare
slow-down-to-recharge-sgnz = Rallenta per ricaricare prima
a-star-fires-four-1fgp = Una stella spara in quattro direzioni
ray-2ey2 = raggio
nova-lru = nova

light-cycles-xhhb = Scie di luce
your-trail-stays-until-bgh9 = La tua scia resta finché non sbatti, e hai due vite. Chiudi gli altri in trappola, o prendi otto scintille prima di loro: ognuna è anche una carica Turbo.
your-trail-stays-don-8ysa = La tua scia resta: non toccarla
box-the-others-in-6ns3 = Chiudi gli altri in trappola
or-collect-eight-sparks-fgiv = Oppure vinci con otto scintille

minefield-e222 = Campo minato
your-food-is-everywhere-snj0 = Il tuo cibo è ovunque, ma anche il loro. Un morso al colore sbagliato e sei fuori.
eat-only-your-own-xgdb = Mangia solo il tuo colore
bite-another-colour-and-hs15 = Mordi un altro colore e sei fuori

monster-bkj5 = Mostro
eat-all-nine-foods-eivp = Mangia tutti e nove i cibi e finisci di crescere prima che il mostro ti prenda la testa. I muri ti fermano e basta; crescere ti rallenta.
eat-all-nine-apples-v4cg = Mangia tutte e nove le mele
keep-your-head-away-2ykc = Tieni la testa lontana dal mostro
you-are-slow-while-zihx = Mentre cresci vai piano

mouse-hunt-38yw = Caccia al topo
the-mice-run-from-b9z = I topi scappano, e sono veloci quasi quanto te. Chiudili in un angolo, o mangia il formaggio e scatta in Turbo.
catch-ten-mice-z6c0 = Acchiappa dieci topi
chase-a-mouse-into-my1l = Spingi un topo in un angolo
cheese-gives-you-a-w5xz = Il formaggio ti dà un Turbo: scatta!

musical-chairs-nb6q = Gioco delle sedie
every-seven-seconds-the-u9as = Ogni sette secondi la musica si ferma, e manca sempre una sedia. Metti la testa su una sedia e vai in Stop, o perdi una vita.
be-on-a-chair-susz = Stai su una sedia quando si sposta
no-chair-ror1 = Niente sedia!
put-your-head-on-cad5 = Testa su una sedia, e vai in Stop
left-without-a-chair-ck2x = Resti senza sedia? Perdi una vita

nursery-6k3u = Asilo nido
eat-an-egg-and-hy3x = Mangi un uovo e ne deponi uno. I cuccioli fanno punti per te, e se sbatti ne guidi uno. Le uova dei rivali sono squisite.
eat-an-egg-and-bl7 = Mangia un uovo e ne deponi uno tuo
your-babies-score-for-6z47 = I tuoi cuccioli fanno punti per te
eat-apples-for-points-eyua = Mangia le mele per fare punti

fresh-paint-tkaj = Vernice fresca
paint-the-floor-as-adwm = Colora il pavimento dove passi, anche sopra il colore dei rivali. In Lento sei un rullo largo, e un barattolo fa una gran macchia. Vince chi colora di più.
paint-the-most-floor-lm1x = Colora più di tutti
paint-pot-xfeo = barattolo
splash-size-w6c = Grandezza macchia
splash-aui9 = Macchia
paint-the-floor-and-gdp6 = Colora il pavimento, anche sopra i rivali
pick-up-a-pot-suh5 = Prendi un barattolo, poi premi: splash!
in-slow-you-paint-vb9t = In Lento colori tre caselle alla volta
paint-d53r = vernice
pots-1vpo = barattoli
counted-uxg9 = contate

pocket-gmno = Tascabile
like-the-one-on-292o = Come sui vecchi telefonini: sei velocità, una in più ogni cinque bocconi, e la tua coda è dura come un muro.
eat-apples-to-score-pgob = Mangia le mele per fare punti
every-five-apples-you-mhup = Ogni cinque mele acceleri
don-t-hit-the-dw9i = Attenzione ai muri e alla tua coda

red-light-m329 = Un, due, tre, stella!
eat-all-you-can-m8xa = Col verde mangia più che puoi. Col rosso ogni passo costa un punto: scala due marce, fino a Stop.
eat-on-green-stop-90t = Col verde mangia, col rosso Stop
amber-qbie = Giallo
red-light-7i5b = Rosso
red-light-gmmk = Rosso!
go-1jbt = Via!
green-light-eat-all-wbyd = Verde: mangia più che puoi
amber-slow-down-and-kutz = Giallo: rallenta e vai in Stop
red-light-each-step-xcms = Rosso: ogni passo costa un punto

rising-tide-r81n = Alta marea
every-ten-seconds-new-mscs = Ogni dieci secondi il cibo nuovo vale uno in più. Partire bene conta poco: vince chi arriva a 60.
the-numbers-rise-as-qitm = I numeri salgono col passare del tempo

siege-k4k6 = Assedio
all-together-against-three-ielg = Tutti insieme contro tre mostri sempre più veloci. Dovete resistere tutti per un minuto. Ogni mela li rallenta, e un cuore protegge tutta la squadra.
outlive-the-monsters-z0g4 = Resistete ai mostri
run-from-the-monsters-64a5 = Scappate dai mostri, tutti insieme
each-apple-slows-them-hbi7 = Ogni mela li rallenta
a-heart-shields-the-t5rp = Un cuore protegge tutta la squadra

snake-pit-z1m5 = Fossa dei serpenti
thirty-six-wild-snakes-eopg = Nella fossa con te ci sono trentasei serpenti selvatici. Taglia loro la strada e mangia quel che resta. Vince chi arriva a 70.
cut-the-wild-snakes-kznu = Taglia la strada ai serpenti selvatici
when-they-crash-eat-tf3k = Quando sbattono, mangia quel che resta

stopwatch-2cvq = Cronometro
the-pace-never-changes-aipr = Il ritmo non cambia mai, ma ogni mela aggiunge quattro caselle. Quanti punti fai, e in quanto tempo?
each-apple-makes-you-v7vm = Ogni mela ti allunga un bel po’

tag-1soq = Acchiapparella
score-every-second-that-ohcs = Fai punti ogni secondo in cui non sei il lupo. Se lo sei, porta la testa accanto a qualcuno. La Retro è la schivata perfetta.
don-t-be-it-2ezi = Non farti prendere
it-1u3 = Lupo
are-you-it-touch-s8mg = Sei il lupo? Tocca un rivale!
not-it-run-and-vs03 = Non sei il lupo? Scappa e fai punti
a-cherry-is-worth-f98b = Una ciliegia vale due punti

underdog-bqmr = La rimonta
whoever-falls-behind-gets-t2tx = Chi resta indietro riceve da mangiare.
far-behind-you-get-q2lb = Molto indietro? Arriva un bel boccone

v-boras-xetj = Víboras
race-for-the-shared-xmxl = Corri alla mela di tutti, mangia la tua in pace e raccogli Turbo e Retro. Vince chi arriva a 25, o l’ultimo in gioco.
race-for-the-apple-ym8l = Corri alla mela e cresci
pick-up-a-turbo-vivk = Prendi un Turbo per andare più veloce

watering-hole-4wio = L’abbeveratoio
all-the-food-is-gop4 = Tutto il cibo è al centro, dietro quattro varchi. Entra di corsa, mangia e scappa.
all-the-food-is-x39h = Tutto il cibo è al centro
stuck-inside-reverse-out-mzm2 = In trappola? Esci in Retro

zombies-nf00 = Zombi
one-of-you-is-fpyt = Uno di voi è lo zombi, e chi viene morso lo diventa. Resisti fino all’alba, o mordili tutti. In Stop fai il morto, e nessuno può morderti.
bite-or-last-until-sc73 = Mordi, o resisti fino all’alba
zombie-32sx = Zombi
garlic-mhk5 = Aglio
seconds-until-dawn-5uvq = Secondi all’alba
braaains-zhfa = Cerveeelli!
yuck-2ijm = Bleah!
a-zombie-s-touch-15da = Se uno zombi ti tocca, lo diventi anche tu
garlic-saves-you-from-kplm = L’aglio ti salva da un morso
cornered-stop-and-play-v5t7 = In trappola? Vai in Stop e fai il morto

about-turn-9dxw = Dietrofront
every-twelve-seconds-every-4ryz = Ogni dodici secondi, teste e code si scambiano di posto.
about-turn-olnl = Dietrofront…
now-and-then-heads-ls94 = Ogni tanto, testa e coda si scambiano

bumpers-lb8e = Paraurti
you-have-a-whole-82vl = Qualunque cosa urti, hai un secondo intero per girare.
bumped-you-have-a-7j3g = Un urto? Hai un secondo per girare

double-pace-12pe = Ritmo doppio
everybody-goes-twice-as-zncs = Tutti vanno a velocità doppia. Meglio scalare in Lento!
double-pace-liaa = Ritmo doppio
everybody-goes-twice-as-2a74 = Tutti vanno a velocità doppia

droppings-c0in = Pollicino
every-snake-leaves-stones-k6yl = Ogni serpente semina sassi, che poi si sbriciolano.
every-snake-drops-stones-qqgg = Ogni serpente semina sassi

fangs-9vlj = Zanne
eat-a-fang-and-wt28 = Mangia una zanna, e accorcia i rivali a morsi.

flying-food-bezz = Cibo volante
butterflies-bounce-round-the-ebva = Le farfalle rimbalzano per l’arena, e ognuna ti allunga di due caselle.
catch-butterflies-to-grow-s5k7 = Acchiappa le farfalle per crescere

full-tank-j5l2 = Serbatoio pieno
everybody-starts-with-nine-6ddb = Tutti partono con nove Turbo e nove Retro.
start-with-nine-turbos-8ht3 = Parti con nove Turbo e nove Retro

ghosts-fa8n = Fantasmi
every-ten-seconds-all-sduj = Ogni dieci secondi, tutti si attraversano per cinque secondi.
now-and-then-you-f658 = Ogni tanto attraversi i serpenti

gold-rush-ctce = Corsa all’oro
now-and-then-a-m674 = Ogni tanto compare una gemma che ti allunga di quattro caselle. Fai presto!
quick-a-gem-grows-9uv1 = Presto! Una gemma ti allunga di quattro caselle

heavy-crown-mbv4 = Corona pesante
every-ten-seconds-whoever-v2s7 = Ogni dieci secondi, chi è in testa arranca per quattro secondi.
too-heavy-79yo = Che peso!
now-and-then-the-o1w = Ogni tanto, chi è in testa arranca

magnets-qruj = Calamite
food-flies-into-your-eyi6 = Il cibo ti vola in bocca, nel bene e nel male.
food-nearby-flies-into-z0pk = Il cibo vicino ti vola in bocca

meteors-x212 = Meteoriti
rocks-rain-on-the-meqz = Sull’arena piovono rocce, che poi si sbriciolano.
look-out-for-falling-yxwp = Occhio alle rocce che cadono

shield-for-the-last-npmq = Scudo all’ultimo
every-eight-seconds-whoever-tpqk = Ogni otto secondi, l’ultimo riceve uno scudo.
whoever-is-last-gets-wnus = L’ultimo riceve uno scudo

snowballs-mbq9 = Palle di neve
eat-a-snowflake-and-80t = Mangia un fiocco di neve, e tutti i rivali si congelano.
eat-a-snowflake-to-wuz = Mangia un fiocco e congeli i rivali

uninvited-guest-c3zi = L’imbucato
a-slow-monster-hunts-v723 = Un mostro lento dà la caccia al serpente più vicino.

arcade-ffp8 = Sala giochi

boxing-ring-ij91 = Ring

brackets-kbw8 = Parentesi

bricks-kxrp = Mattoni

bridges-1mpx = Ponti

butterfly-vsiy = Farfalla

canyon-dpgj = Canyon

chessboard-zcfn = Scacchiera

chevrons-p7yu = Frecce

citadel-14se = Cittadella

colosseum-e0yg = Colosseo

comb-9548 = Pettine

courtyard-rpkw = Cortile

crossroads-nhi1 = Incrocio

diamond-7aqs = Diamante

embassies-vd6n = Ambasciate

four-rooms-u7of = Quattro stanze

gates-tslc = Cancelli

hourglass-hi0t = Clessidra

inside-out-5jw4 = Alla rovescia

islands-heqk = Isole

lanes-kn4k = Corsie

metro-74fh = Metrò

motorway-c4l = Autostrada

onion-g89w = Cipolla

open-sea-fyj9 = Mare aperto

orchard-xw = Frutteto

pillars-gyu = Colonne

pinball-xo4x = Flipper

stadium-ir38 = Stadio

stars-r2q2 = Stelle

twin-worlds-nilh = Mondi gemelli

vault-2qg9 = Cassaforte

wormholes-ygp8 = Tunnel spaziali

first-bites-lzc2 = Primi morsi
steer-to-every-apple-ejg3 = Vai a prendere tutte le mele. Se trovi uno steccato, hai un attimo per girare.
eat-the-apples-5uxe = Mangia le 7 mele

tiptoe-kur8 = In punta di piedi
the-snails-are-asleep-fwg9 = Le lumache dormono. Scala in Lento prima di ogni aiuola. Quando mangi torni in Normale.
pass-the-snails-in-k6dw = Passa tra le lumache in Lento
snails-gdsk = lumache
too-fast-you-woke-cprx = Troppo veloce: hai svegliato le lumache

the-brook-mdb3 = Il ruscello
only-turbo-skims-over-crc = Solo in Turbo si vola sull’acqua. Accelera prima di ogni ruscello: costa uno dei tuoi fulmini.
cross-the-water-in-ciek = Attraversa l’acqua in Turbo
splash-only-turbo-gets-8wtl = Splash! Si passa solo in Turbo
brook-yzzw = ruscello

knock-knock-ww1w = Toc, toc
a-gate-opens-when-o5s2 = Un cancello si apre se ti fermi sul suo zerbino. Scala due marce fino a Stop, poi accelera per ripartire.
stop-on-each-mat-emgz = Vai in Stop su ogni zerbino
gate-vufm = cancello
come-in-1rth = Avanti!
mat-2b8g = zerbino

dead-ends-si9d = Vicoli ciechi
no-room-to-turn-2xbd = Non c’è spazio per girare? Scala tre marce: Lento, Stop, Retro. La coda diventa la testa.
back-out-in-reverse-gnu4 = Esci in Retro

driving-test-fje3 = Esame di guida
slow-past-the-snails-qafx = Lento tra le lumache, Turbo sul ruscello, Stop sullo zerbino e Retro per uscire dal vicolo.
use-every-gear-umpy = Usa tutte le marce

old-grump-cq6g = Il vecchio Brontolone
those-are-his-cherries-35dp = Le ciliegie sono sue, e a ognuna che prendi diventa più veloce. Passa attraverso gli steccati.
steal-his-cherries-d8sn = Rubagli le 8 ciliegie
now-he-is-really-nwny = Ora è proprio arrabbiato!

lap-of-the-field-i5m9 = Giro di campo
three-laps-from-flag-ay65 = Tre giri, da bandiera a bandiera. Il Turbo dura finché non scali: hai il coraggio di tenerlo in curva?
run-three-laps-kanl = Fai tre giri
finish-clh9 = traguardo
halfway-4sww = metà giro
halfway-cjzd = Metà giro!
lap-eln1 = Giro!

market-day-dk71 = Giorno di mercato
one-potato-at-a-vn0h = Una patata alla volta, dal campo al carretto. Pesano. Con la Retro ti giri subito.
bring-four-potatoes-to-76p = Porta quattro patate al carretto
cart-tag7 = carretto
sold-o3jq = Venduta!

butterflies-ocxk = Farfalle
catch-all-that-you-6ti9 = Prendine più che puoi in mezzo minuto, almeno cinque. Vai dove stanno per arrivare.
catch-five-or-more-411a = Prendine almeno cinque

roll-it-home-jblj = Palla nel recinto
run-into-the-ball-3jk9 = Vai contro la palla per calciarla. Rotola per sette caselle, tre in Lento e sedici in Turbo.
roll-three-balls-into-hwxk = Manda tre palle nel recinto
ball-snba = palla
pen-2djt = recinto
home-mdr5 = Dentro!

barn-mice-uq1j = Topi nel fienile
they-are-almost-as-s3rt = Sono veloci quasi quanto te. Spingili in un angolo, o scatta in Turbo.
catch-five-mice-xur9 = Acchiappa cinque topi

the-plough-lkb5 = L’aratro
your-furrow-stays-where-akcl = Il solco resta dove passi. Raggiungi tutta l’uva senza mai incrociarlo.
pick-all-bunches-vs79 = Raccogli tutti i 10 grappoli

the-fox-cnii = La volpe
he-wants-the-cheese-8ual = Anche lei vuole il formaggio. Arriva a otto prima tu, e occhio al suo corpo. Dopo uno scontro rientrate entrambi.
eat-eight-cheeses-first-ettt = Mangia otto formaggi prima di lei

portcullis-mn45 = Le grate
the-gold-gates-and-l2s1 = Le grate d’oro e quelle blu si aprono a turno, per due secondi. Cogli l’attimo, o aspetta in Stop.
take-the-coins-r47y = Prendi le 6 monete
portcullis-98rp = grata

secret-passages-t7s5 = Passaggi segreti
no-room-has-a-6qpk = Le stanze non hanno porte. Entra in una lettera ed esci dalla sua gemella, nella stessa direzione.
take-the-coins-judj = Prendi le 8 monete

hall-of-ghosts-da42 = La sala dei fantasmi
you-will-grow-too-41sa = Crescerai troppo per l’incrocio. Con un fungo diventi un fantasma, e attraversi il tuo corpo.
take-twelve-coins-dd70 = Prendi dodici monete

crumbling-stairs-umpw = Scale pericolanti
the-stairs-bear-you-1w4q = Le scale ti reggono solo in Stop, dove ogni svolta è un passo. Non puoi andare dritto, quindi scegli le rampe tutte a zigzag.
step-to-the-crown-zfsq = Arriva alla corona in Stop
the-stairs-bear-you-cbce = Le scale ti reggono solo in Stop
stairs-r5ih = scale

three-keys-fgl9 = Tre chiavi
each-key-opens-the-c9sy = Ogni chiave apre la porta del suo colore. La corona è dietro l’ultima.
find-the-crown-8t98 = Trova la corona
gold-key-ps01 = chiave d’oro
blue-key-mst4 = chiave blu
red-key-nmyq = chiave rossa
gold-key-xfm5 = Chiave d’oro
blue-key-ugf8 = Chiave blu
red-key-w0hz = Chiave rossa
door-u7qt = porta

the-dungeon-dzhy = Le segrete
every-gem-lies-at-ibh0 = Ogni gemma è in fondo a un vicolo cieco. Hai quattro Retro: non sprecarle nelle celle vuote.
bring-out-the-gems-7tky = Porta fuori le 4 gemme

the-black-knight-dpx4 = Il Cavaliere Nero
take-the-fang-and-zvrh = Prendi la zanna e mordigli il corpo prima che l’effetto finisca. Le teste fanno ancora male. Può prenderla anche lui.
bite-him-three-times-2c70 = Mordilo tre volte
chomp-8nor = Gnam!

slalom-wvbr = Slalom
take-each-flag-as-w7gx = Prendi le bandiere una dopo l’altra. La pista esce a destra e rientra a sinistra, e vai sempre più veloce.
take-twelve-flags-ynx4 = Prendi dodici bandiere
flag-vf5f = bandiera

black-ice-1q87 = Che scivolone!
on-the-ice-you-9ars = Sul ghiaccio vai a velocità doppia, e subito dopo arrivano le curve. Meglio scalare in Lento!
take-the-snowflakes-pvxe = Prendi i 4 fiocchi di neve
ice-28az = ghiaccio

cold-snap-oyq2 = Freddo cane
your-warmth-lasts-seven-2ry2 = Il tuo calore dura sette secondi. Tra una gemma e l’altra, torna al fuoco.
fetch-eight-gems-r0g8 = Recupera otto gemme
brrr-dn5n = Brrr!
you-froze-far-from-njs5 = Troppo freddo, lontano dal fuoco
warmth-shwu = calore

the-thaw-515o = Il disgelo
the-floe-melts-from-kh8j = Il ghiaccio si scioglie dai bordi, un anello ogni due secondi. Prendi le gemme esterne finché puoi, e finisci al centro.
take-gems-and-last-v57e = Prendi gemme e resisti 20 secondi

snowball-p3ut = Palla di neve
every-snowflake-makes-you-fh7j = Ogni fiocco ti allunga di sei caselle, e l’igloo è piccolo. Lasciati una via d’uscita.
eat-ten-snowflakes-oslz = Mangia dieci fiocchi di neve

curling-o67d = Curling
slide-the-stones-into-u5bn = Fai scivolare le pietre nel bersaglio. Se una cade in un buco, ricomincia. Un colpo in Lento fa solo tre caselle.
slide-three-stones-home-oqj4 = Manda tre pietre nel bersaglio
house-7z5p = bersaglio
in-the-house-atw0 = Centro!
plop-yvb3 = Pluf!
you-fell-through-the-efgf = Un buco nel ghiaccio, e giù in acqua!
hole-wrlz = buco

the-yeti-86b7 = Lo Yeti
he-is-nearly-as-aj8o = È veloce quasi quanto te. Ogni fiocco che mangi lo gela per due secondi, quindi non smettere mai di mangiare.
eat-twelve-snowflakes-6l6z = Mangia dodici fiocchi di neve
chill-qv4e = Gelo

short-fuse-4bkq = Miccia corta
swallow-each-bomb-before-tji = Ingoia ogni bomba prima che scoppi. Le micce si accorciano, ma ogni bomba ti dà un Turbo.
swallow-ten-bombs-2a0z = Ingoia dieci bombe
boom-the-fuse-ran-ewrf = Bum! La miccia è finita

the-floor-is-lava-eod4 = Il pavimento è lava
every-five-seconds-the-7gkn = Ogni cinque secondi il pavimento si infiamma, e ti salvi solo sulla roccia. Poi la roccia si sposta. Prendi le gemme per strada.
on-the-rock-at-z6gc = Sulla roccia a 15, 10, 5 e 0
heat-c4d3 = Calore
rock-359v = roccia
to-the-rock-3bpk = Sulla roccia!
the-floor-flared-and-7udq = Il pavimento ha preso fuoco sotto di te

lava-bridges-o3aq = Ponti sulla lava
lava-gives-you-no-zat3 = Un muro ti lascia un attimo per girare, la lava no. Passa i ponti stretti in Lento.
take-five-gems-64xh = Prendi cinque gemme
you-fell-in-the-z2td = Hai fatto un tuffo nella lava
lava-z1ev = lava

eruption-vr9c = Eruzione
rocks-fall-thicker-and-ojgw = Le rocce cadono sempre più fitte. Resisti mezzo minuto, e prendi le gemme lì in mezzo.
take-gems-and-last-uq4r = Prendi gemme e resisti 30 secondi

trail-of-ash-4wpi = Scia di cenere
both-of-you-leave-zayg = Lasciate entrambi una scia che non si raffredda mai. Prenditi più spazio del rivale, e resisti più di lui.
outlast-your-rival-49yp = Resisti più del rivale

the-lure-7am = L’esca
the-guards-plod-after-l007 = Le guardie ti seguono piano, ma corrono quando sei nella sala del tesoro. Attirale lontano, poi porta una gemma nella tua tana.
bring-three-gems-to-to0b = Porta tre gemme nella tua tana
gem-1j5b = Gemma
den-24nh = tana
thief-w9ux = Al ladro!
vault-o5j4 = tesoro

the-dragon-3m1u = Il drago
kick-five-bombs-into-6w4i = Calcia cinque bombe nel suo covo mentre ti dà la caccia. Ogni colpo fa cadere rocce e lo rende più veloce.
kick-five-bombs-into-gib6 = Calcia cinque bombe nel covo
lair-z145 = covo
roar-iz1x = ROAR!

sweep-the-ring-h6b6 = Pulite la pista
the-crowd-has-thrown-eg2v = Il pubblico ha lanciato banane. Dividetevi, e non intralciatevi.
ten-bananas-for-each-g9c2 = Dieci banane a testa

juggling-75bt = Giocolieri
each-of-you-may-old9 = Ognuno può mangiare solo il suo colore, e gli altri sono muri. Si finisce solo quando tutti ne hanno sei.
six-of-your-own-2hni = Sei bocconi a testa, del proprio colore
done-f840 = Fatto!

spotlight-ux3l = Sotto i riflettori
take-a-bow-all-13wr = Fate l’inchino: tutti insieme nella luce. Poi la luce si sposta. Attenti a non scontrarvi nella ressa.
take-four-bows-together-bz4c = Fate quattro inchini insieme
spotlight-9l0z = riflettore
bravo-g7zu = Bravi!

hold-the-curtain-yhxg = Su il sipario
the-curtain-is-up-25en = Il sipario resta su solo se uno di voi è sul pedale. Uno va in Stop lì, e gli altri prendono le stelle ai due lati.
fetch-seven-stars-wi0f = Prendete sette stelle
star-3vxc = stella
pedal-fl0z = pedale
curtain-kqio = sipario

feeding-time-9s3i = L’ora della pappa
nobody-may-go-twelve-r1jv = Nessuno può stare dodici secondi senza un boccone, e il cibo è poco. Lasciatelo a chi ha più fame.
all-of-you-last-kclt = Resistete tutti 30 secondi
i-m-starving-zz1 = Che fame!
somebody-went-hungry-6qr5 = Qualcuno è rimasto a digiuno
belly-qmvr = pancia

seal-act-8jpv = Il numero delle foche
nose-the-balls-through-s9n4 = Spingete le palle col muso nel cerchio al centro. Spesso un passaggio a un amico è più veloce che fare il giro.
eight-balls-through-the-oowk = Otto palle nel cerchio
hoop-wrov = cerchio
hoopla-tgot = Oplà!

runaway-mice-oa10 = Topi in fuga
the-performing-mice-are-drsv = I topi acrobati sono veloci quanto voi. Prendeteli da due lati.
catch-six-mice-nm4b = Acchiappate sei topi

the-lions-ykda = I leoni
the-lions-are-out-ld7l = I leoni sono scappati, e inseguono chi è più vicino. Uno di voi li porta a spasso, mentre gli altri prendono le stelle.
eight-stars-for-each-byqn = Otto stelle a testa

tidy-up-eift = Metti in ordine
up-here-you-stay-tr5b = Quassù resti in Stop, e ogni tasto è un passo. Spingi ogni cassa su una stella. Il tempo si ferma mentre pensi.
push-each-crate-onto-1gmn = Spingi ogni cassa su una stella
each-key-is-one-4wul = Ogni tasto è un passo
walk-into-a-crate-9wu5 = Vai contro una cassa per spingerla
mark-zob8 = segno

heads-or-tails-74xe = Testa o coda
no-room-to-turn-sszo = Non c’è spazio per girare? Premi all’indietro, e la coda diventa la testa.
press-backwards-to-swap-twir = Premi all’indietro per scambiare testa e coda
one-crate-for-each-cjyf = Una cassa per ogni stella

the-long-way-round-xgjk = Il giro lungo
the-star-is-behind-2r3l = La stella è dietro di te, e non puoi spingere una cassa contro il tuo corpo.
push-the-crate-onto-k559 = Spingi la cassa sulla stella
get-behind-the-crate-t0d6 = Mettiti dietro la cassa
your-own-body-blocks-jrrr = Il tuo corpo la blocca

lamplighter-rp39 = Accendi le luci
push-the-lantern-over-c7cc = Spingi la lanterna su ogni lampada spenta per accenderla. Se finisce contro un muro, non puoi tirarla indietro.
light-the-three-lamps-xx7h = Accendi le tre lampade
push-the-lantern-it-ntbg = Spingi la lanterna. Dal muro non si stacca
it-lights-each-cold-x6az = Accende ogni lampada su cui passa
lamp-z17j = lampada

mind-the-gap-14uc = Occhio al buco
a-crate-fills-a-7566 = Una cassa tappa un buco. Costruisci un ponte fino alla chiave, senza caderci dentro.
cross-to-the-key-l215 = Raggiungi la chiave
push-a-crate-into-bev8 = Spingi una cassa in un buco per tapparlo
it-takes-two-to-sxpu = Per la chiave ne servono due

midnight-feast-nk36 = Spuntino di mezzanotte
each-apple-makes-your-xh9r = Ogni mela ravviva la lanterna, e ti allunga. Mangiale tutte e tre e metti a posto la cassa: ma in che ordine?
three-apples-and-the-azj7 = Tre mele, e la cassa sulla stella
each-apple-gives-you-kfam = Ogni mela ti dà più luce
it-also-makes-you-7jqk = Però ti allunga anche

the-lumber-room-rz0s = Il ripostiglio
three-crates-two-stars-bolk = Tre casse, due stelle e un buco. Pensa, prima di spingere.
put-a-crate-on-e2w4 = Metti una cassa su ogni stella
one-crate-is-for-zzys = Una cassa è per il buco
leave-your-tail-where-klfe = Lascia la coda dove ti servirà la testa

score-all-you-can-ndow = Fai più punti che puoi in un minuto
