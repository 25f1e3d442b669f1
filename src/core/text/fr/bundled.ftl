old-school-duel-cye = Duel rétro
two-snakes-play-until-zdmh = Deux serpents jouent jusqu’à ce que les deux se cognent, et le plus grand gagne. Le plus petit reçoit parfois un bonus.
eat-and-grow-the-3qda = Mange, et deviens le plus long
eat-your-colour-the-bl3e = Mange ta couleur ; l’autre est un mur
the-smaller-snake-gets-o8r8 = Le plus petit a plus à manger

old-school-melee-z8aa = Mêlée rétro
four-snakes-and-rich-gpy9 = Quatre serpents et un repas copieux, jusqu’au dernier choc. Le plus grand gagne, mort ou vif.
eat-your-colour-the-5qqe = Mange ta couleur ; les autres sont des murs
you-can-still-win-caq7 = Même après un choc, tu peux gagner

bombs-away-zwfx = Badaboum
drop-bombs-that-go-b6xy = Pose des bombes qui explosent en croix. Fais sauter les caisses, et tes rivaux avec. Fonce dans une bombe pour la lancer : plus tu vas vite, plus elle va loin.
blow-up-crates-and-uo0h = Fais sauter caisses et rivaux
blast-length-cdmn = Portée des bombes
tap-to-drop-a-tifv = Appuie pour poser une bombe, et file
blast-a-crate-for-vk23 = Une caisse vaut 1, un rival 3
run-into-a-bomb-s086 = Fonce dans une bombe pour la lancer

brawl-daq8 = Bagarre
power-ups-everywhere-and-41i9 = Des pouvoirs partout, et seule la bagarre rapporte : mords tes rivaux avec tes crocs, et coupe-leur la route.
bite-and-trap-your-t2ak = Mords et piège tes rivaux
eat-a-fang-then-ivgp = Mange un croc, puis mords un rival
make-rivals-crash-into-73gs = Coupe la route à tes rivaux
eat-the-ice-to-bcb4 = Mange la glace pour geler tes rivaux

capture-the-flag-q6xt = Capture du drapeau
grab-the-flag-and-89pj = Prends le drapeau et ramène-le à ta base. Il est lourd, et si un rival te touche, tu le perds. En Recul, tu fais demi-tour d’un coup.
bring-five-flags-home-8gt1 = Ramène cinq drapeaux
flag-azkj = Drapeau
tagged-eu18 = Touché !
grab-the-flag-and-ltsf = Ramène le drapeau à ta base
touch-a-rival-to-5vza = Touche un rival : il lâche le drapeau
reverse-turns-you-round-ke4i = En Recul, tu fais demi-tour d’un coup
home-wrmu = base
camp-tabs = camp

classic-1pw7 = Classique
one-snake-one-apple-7k1e = Un serpent, une pomme, toujours plus vite. Toutes les cinq pommes, une pomme d’or apparaît, mais pas longtemps.
each-apple-makes-you-3vxa = Chaque pomme te rend plus long et rapide
quick-a-golden-one-b5z1 = Vite ! La pomme d’or en vaut cinq
don-t-hit-the-v2v5 = Évite les murs, et ton corps

crash-diet-5jcp = Régime express
everybody-starts-long-each-432n = Tout le monde part long. Chaque gorgée te rend plus court et plus rapide : descends à trois cases pour gagner.
drink-potions-to-get-ucli = Bois des potions pour rétrécir
the-shorter-you-are-ms4f = Plus tu es court, plus tu vas vite

desert-paid = Désert
your-water-drains-and-1wi = Ton eau baisse, et de plus en plus vite. Bois à l’oasis, et barre la route aux autres.
don-t-run-dry-6yfn = Ne tombe pas à sec
dry-9ukd = À sec !
go-into-the-oasis-7lhv = Entre dans l’oasis pour boire
grapes-give-you-a-3dxq = Le raisin te donne une gorgée
no-water-left-you-okxv = Plus d’eau ? Tu as perdu
oasis-tjst = oasis
water-7x7w = eau

dragon-j5wk = Dragon
all-together-against-a-9wbu = Tous ensemble contre un dragon qui crache du feu, et enrage quand il est blessé. Appuie vers l’avant pour tirer. Ralentis pour charger une étoile, trois fois plus puissante.
beat-the-dragon-yj9j = Battez le dragon
dragon-s-strength-idve = Force du dragon
it-s-furious-vzar = Il est furieux !
tap-the-way-you-ftf6 = Appuie vers l’avant pour tirer
keep-your-head-out-b9i9 = Garde ta tête loin du feu
slow-down-to-charge-j8e0 = Ralentis pour charger une super étoile
fire-vdbx = feu
blaze-uvyb = brasier
charge-fsz6 = charge

each-their-own-icyc = Chacun sa part
nobody-can-take-your-grzm = Personne ne peut prendre tes aliments, et ceux des autres sont des murs. Une pure course jusqu’à 35.
eat-the-food-of-ej27 = Mange les aliments de ta couleur
the-other-colours-are-o20p = Les autres couleurs sont des murs

feast-c66z = Festin
one-minute-food-everywhere-yseu = Une minute, à manger partout, des vies sans fin. Plus tu es long, plus chaque bouchée rapporte.
eat-all-you-can-x40m = Mange tout ce que tu peux
long-snakes-score-more-jd44 = Plus tu es long, plus tu marques
a-big-bite-is-ovot = Une grosse bouchée en vaut cinq

food-fight-c15h = Pomme de discorde
one-apple-and-everybody-mkxx = Une seule pomme, et tout le monde la veut. De face, le plus long gagne.
only-one-apple-get-cdso = Une seule pomme : arrive le premier
head-to-head-the-r2c5 = Tête contre tête, le plus long gagne

football-np42 = Foot
two-against-two-run-2jye = Deux contre deux. Fonce dans le ballon : en Lent tu dribbles, en Turbo tu tires. Ton corps sert de gardien.
score-five-goals-y9kz = Marquez cinq buts
goal-2cfh = But !
own-goal-xber = Contre son camp !
kick-the-ball-to-xwb = Envoie le ballon vers ta couleur
kick-in-turbo-for-9h01 = Frappe en Turbo pour tirer loin
block-their-shots-with-5dfp = Bloque leurs tirs avec ton corps
goal-w4d6 = but

garden-mbjg = Jardin
for-the-youngest-slow-17k2 = Pour les plus petits : des serpents lents, plein de fruits, ni bords ni bobos. Premier à 25.
eat-fruit-to-grow-jbkl = Mange des fruits pour grandir
bumps-don-t-hurt-hgzc = Tu te cognes ? Même pas mal : tourne
go-out-one-side-x47m = Sors d’un côté, reviens de l’autre

giant-yim5 = Géant
a-huge-field-fast-rpua = Un terrain immense, des serpents rapides et un repas copieux. Qui se cogne se fait manger. Premier à 300.
big-numbers-grow-you-o6u6 = Plus le chiffre est gros, plus tu grandis
a-snake-that-crashes-ljua = Un serpent qui se cogne devient un repas

grand-tour-7wcm = Tour du monde
each-round-in-a-y6aj = Une nouvelle arène à chaque manche, des piliers aux portails.
eat-apples-to-grow-nntc = Mange des pommes pour grandir
look-out-new-walls-led5 = Attention : les murs changent à chaque manche

graveyard-i56z = Cimetière
crashed-snakes-turn-to-277s = Qui se cogne se change en pierre, et le plus grand gagne, mort ou vif. Grandis, puis tombe là où ça gêne.
a-snake-that-crashes-camp = Qui se cogne se change en pierre

harvest-xsw7 = Cueillette
all-together-bring-in-2r29 = Tous ensemble, cueillez les fruits avant la fin du temps. Chaque fruit cueilli laisse une pierre.
pick-the-fruit-in-5byq = Cueillez les fruits à temps
pick-apples-all-together-l4ub = Cueillez les pommes, tous ensemble
each-apple-leaves-a-rljr = Chaque pomme laisse une pierre derrière toi
a-butterfly-is-worth-vixf = Un papillon compte pour trois

haunted-gdkd = Maison hantée
two-ghosts-drift-through-28s = Deux fantômes traversent les murs vers la tête la plus proche. Mène-les à tes amis pendant que tu manges.
keep-your-head-away-lz2u = Garde ta tête loin des fantômes
ghosts-float-through-walls-rmr = Les fantômes traversent les murs

hide-and-seek-l165 = Cache-cache
the-lights-are-out-nrv9 = Il fait tout noir. L’un cherche avec une lanterne, qui éclaire plus loin en Lent. Les autres ramassent des étoiles, et brillent parfois, sauf s’ils rampent en Lent.
seek-or-gather-stars-6ntt = Cherche, ou ramasse les étoiles
seeker-4u4l = Chercheur
the-seeker-s-lantern-mbpc = Lanterne du chercheur
found-you-zwmf = Trouvé !
got-the-lantern-touch-q1hj = Tu as la lanterne ? Touche les autres
hiding-gather-stars-together-q9pp = Cachés ? Ramassez les étoiles ensemble
creep-in-slow-and-2h2c = En Lent, tu ne brilles jamais

hot-potato-x96q = Patate chaude
whoever-holds-the-potato-wg2j = Qui tient la patate quand elle explose perd une vie. Touche un rival pour la lui passer, et garde ton Turbo pour la dernière seconde.
pass-the-potato-42c7 = Passe la patate
potato-radh = Patate
boom-bnuo = Boum !
got-the-potato-touch-rnip = Tu tiens la patate ? Touche un rival !
if-it-goes-off-5pdp = Si elle explose, tu perds une vie
save-your-turbo-for-2se3 = Garde ton Turbo pour la dernière seconde

king-of-the-hill-hh8z = Roi de la colline
score-for-as-long-6fj4 = Tu marques tant que ta tête est sur la colline, et double si personne d’autre n’y est. Arrête-toi dessus, ou enroule-toi autour.
hold-the-hill-o99h = Tiens la colline
keep-your-head-on-ama4 = Garde ta tête sur la colline pour marquer
alone-on-the-hill-h5wo = Personne d’autre ? Tu marques double
grow-long-to-keep-9eid = Grandis pour barrer la route aux autres
hill-wn60 = colline

lasers-v40i = Lasers
tap-the-way-you-84c5 = Appuie vers l’avant pour tirer, et touche un rival n’importe où. Ralentis pour recharger. Une étoile tire des quatre côtés.
hit-your-rivals-hits-ugte = Touche tes rivaux { $hits } fois
hits-to-win-gc9q = Tirs pour gagner
tap-the-way-you-nl40 = Appuie vers l’avant pour tirer
slow-down-to-recharge-sgnz = Ralentis pour recharger plus vite
a-star-fires-four-1fgp = Une étoile tire des quatre côtés
ray-2ey2 = rayon
nova-lru = nova

light-cycles-xhhb = Motos néon
your-trail-stays-until-bgh9 = Ta trace reste jusqu’à ton prochain choc, et tu as deux vies. Enferme les autres, ou ramasse huit étincelles avant eux ; chacune donne aussi un Turbo.
your-trail-stays-don-8ysa = Ta trace reste : évite-la
box-the-others-in-6ns3 = Enferme les autres
or-collect-eight-sparks-fgiv = Ou ramasse huit étincelles pour gagner

minefield-e222 = Champ de mines
your-food-is-everywhere-snj0 = Tes aliments sont partout, et les leurs aussi. Une bouchée de la mauvaise couleur, et c’est perdu.
eat-only-your-own-xgdb = Ne mange que ta couleur
bite-another-colour-and-hs15 = Une autre couleur, et c’est perdu

monster-bkj5 = Monstre
eat-all-nine-foods-eivp = Mange les neuf pommes et finis de grandir avant que le monstre attrape ta tête. Les murs ne font que t’arrêter ; grandir te ralentit.
eat-all-nine-apples-v4cg = Mange les neuf pommes
keep-your-head-away-2ykc = Garde ta tête loin du monstre
you-are-slow-while-zihx = Quand tu grandis, tu ralentis

mouse-hunt-38yw = Chasse aux souris
the-mice-run-from-b9z = Les souris te fuient, et vont presque aussi vite que toi. Coince-les, ou mange du fromage et bondis en Turbo.
catch-ten-mice-z6c0 = Attrape dix souris
chase-a-mouse-into-my1l = Pousse une souris dans un coin
cheese-gives-you-a-w5xz = Le fromage donne un Turbo : bondis !

musical-chairs-nb6q = Chaises musicales
every-seven-seconds-the-u9as = Toutes les sept secondes, la musique s’arrête, et il manque une chaise. Mets ta tête sur une chaise et passe en Stop, ou tu perds une vie.
be-on-a-chair-susz = Sois sur une chaise à temps
no-chair-ror1 = Pas de chaise !
put-your-head-on-cad5 = La tête sur une chaise, et Stop
left-without-a-chair-ck2x = Pas de chaise ? Tu perds une vie

nursery-6k3u = La couvée
eat-an-egg-and-hy3x = Mange un œuf, et tu en ponds un. Tes serpenteaux marquent pour toi, et tu en pilotes un si tu te cognes. Les œufs des rivaux sont délicieux.
eat-an-egg-and-bl7 = Mange un œuf pour pondre le tien
your-babies-score-for-6z47 = Tes serpenteaux marquent pour toi
eat-apples-for-points-eyua = Mange des pommes pour marquer

fresh-paint-tkaj = Peinture fraîche
paint-the-floor-as-adwm = Peins le sol en avançant, même par-dessus tes rivaux. En Lent, ton rouleau est plus large, et un pot fait un gros splash. Qui peint le plus gagne.
paint-the-most-floor-lm1x = Peins plus que les autres
paint-pot-xfeo = pot de peinture
splash-size-w6c = Taille du splash
splash-aui9 = Splash
paint-the-floor-and-gdp6 = Peins le sol, même par-dessus tes rivaux
pick-up-a-pot-suh5 = Prends un pot, puis appuie : splash !
in-slow-you-paint-vb9t = En Lent, tu peins trois cases de large
paint-d53r = peinture
pots-1vpo = pots
counted-uxg9 = compté

pocket-gmno = Serpent de poche
like-the-one-on-292o = Comme sur un vieux téléphone : six allures, un cran toutes les cinq pommes, et même le bout de ta queue est un mur.
eat-apples-to-score-pgob = Mange des pommes pour marquer
every-five-apples-you-mhup = Toutes les cinq pommes, tu accélères
don-t-hit-the-dw9i = Évite les murs, et ta queue

red-light-m329 = 1, 2, 3, soleil
eat-all-you-can-m8xa = Au vert, mange tout ce que tu peux. Au rouge, chaque pas coûte un point : freine deux fois pour passer en Stop.
eat-on-green-stop-90t = Mange au vert, Stop au rouge
amber-qbie = Feu orange
red-light-7i5b = Feu rouge
red-light-gmmk = Feu rouge !
go-1jbt = Partez !
green-light-eat-all-wbyd = Feu vert : mange tout ce que tu peux
amber-slow-down-and-kutz = Feu orange : freine jusqu’à Stop
red-light-each-step-xcms = Feu rouge : chaque pas coûte un point

rising-tide-r81n = Marée montante
every-ten-seconds-new-mscs = Toutes les dix secondes, les nouveaux aliments valent un de plus. Bien partir ne suffit pas : premier à 60.
the-numbers-rise-as-qitm = Les chiffres montent avec le temps

siege-k4k6 = Assiégés
all-together-against-three-ielg = Tous ensemble contre trois monstres de plus en plus rapides. Tout le monde doit tenir une minute. Chaque pomme les ralentit, et un cœur protège toute l’équipe.
outlive-the-monsters-z0g4 = Survivez aux monstres
run-from-the-monsters-64a5 = Fuyez les monstres, tous ensemble
each-apple-slows-them-hbi7 = Chaque pomme les ralentit
a-heart-shields-the-t5rp = Un cœur protège toute l’équipe

snake-pit-z1m5 = Fosse aux serpents
thirty-six-wild-snakes-eopg = Trente-six serpents sauvages partagent la fosse avec toi. Coupe-leur la route et mange les restes. Premier à 70.
cut-the-wild-snakes-kznu = Coupe la route aux serpents sauvages
when-they-crash-eat-tf3k = Ils se cognent ? Mange les restes

stopwatch-2cvq = Chrono
the-pace-never-changes-aipr = L’allure ne change jamais, mais chaque pomme ajoute quatre cases. Quel score feras-tu, et en combien de temps ?
each-apple-makes-you-v7vm = Chaque pomme t’allonge beaucoup

tag-1soq = Le loup
score-every-second-that-ohcs = Tu marques à chaque seconde où tu n’es pas le loup. Si c’est toi, colle ta tête à quelqu’un. Le Recul est l’esquive parfaite.
don-t-be-it-2ezi = Ne sois pas le loup
it-1u3 = Loup
are-you-it-touch-s8mg = Tu es le loup ? Touche un rival !
not-it-run-and-vs03 = Sinon, sauve-toi pour marquer
a-cherry-is-worth-f98b = Une cerise vaut deux points

underdog-bqmr = Coup de pouce
whoever-falls-behind-gets-t2tx = Les retardataires ont droit à du rab.
far-behind-you-get-q2lb = Loin derrière ? Voilà une grosse bouchée

v-boras-xetj = Víboras
race-for-the-shared-xmxl = Fonce sur la pomme commune, mange les tiennes en paix, et ramasse Turbo et Recul. Premier à 25, ou dernier en vie.
race-for-the-apple-ym8l = Fonce sur la pomme, et grandis
pick-up-a-turbo-vivk = Prends un Turbo pour aller plus vite

watering-hole-4wio = Le point d’eau
all-the-food-is-gop4 = Tout le repas est au milieu, derrière quatre portes. Entre, mange, et file.
all-the-food-is-x39h = Tout le repas est au milieu
stuck-inside-reverse-out-mzm2 = Pas d’issue ? Sors en Recul

zombies-nf00 = Zombies
one-of-you-is-fpyt = L’un de vous est le zombie, et qui se fait mordre le devient aussi. Tiens jusqu’à l’aube, ou mords tout le monde. En Stop, tu fais le mort : personne ne peut te mordre.
bite-or-last-until-sc73 = Mords, ou tiens jusqu’à l’aube
zombie-32sx = Zombie
garlic-mhk5 = Ail
seconds-until-dawn-5uvq = Secondes avant l’aube
braaains-zhfa = Cerveauuu !
yuck-2ijm = Beurk !
a-zombie-s-touch-15da = Un zombie te touche ? Te voilà zombie
garlic-saves-you-from-kplm = L’ail te sauve d’une morsure
cornered-stop-and-play-v5t7 = Pas d’issue ? Stop, et fais le mort

about-turn-9dxw = Tête-à-queue
every-twelve-seconds-every-4ryz = Toutes les douze secondes, têtes et queues s’inversent.
about-turn-olnl = Tête-à-queue…
now-and-then-heads-ls94 = Parfois, têtes et queues s’inversent

bumpers-lb8e = Pare-chocs
you-have-a-whole-82vl = Quand tu te cognes, tu as toute une seconde pour tourner.
bumped-you-have-a-7j3g = Un choc ? Tu as une seconde pour tourner

double-pace-12pe = À toute allure
everybody-goes-twice-as-zncs = Tout va deux fois plus vite. Pense à passer en Lent.
double-pace-liaa = À toute allure
everybody-goes-twice-as-2a74 = Tout le monde va deux fois plus vite

droppings-c0in = Petit Poucet
every-snake-leaves-stones-k6yl = Chaque serpent sème des pierres, qui finissent par s’effriter.
every-snake-drops-stones-qqgg = Chaque serpent sème des pierres

fangs-9vlj = Crocs
eat-a-fang-and-wt28 = Mange un croc, et raccourcis tes rivaux à coups de dents.

flying-food-bezz = Repas volant
butterflies-bounce-round-the-ebva = Des papillons volent dans l’arène : chacun t’allonge de deux cases.
catch-butterflies-to-grow-s5k7 = Attrape les papillons pour grandir

full-tank-j5l2 = Réservoir plein
everybody-starts-with-nine-6ddb = Tout le monde part avec neuf Turbos et neuf Reculs.
start-with-nine-turbos-8ht3 = Pars avec neuf Turbos et neuf Reculs

ghosts-fa8n = Fantômes
every-ten-seconds-all-sduj = Toutes les dix secondes, les serpents se traversent pendant cinq secondes.
now-and-then-you-f658 = Parfois, tu traverses les serpents

gold-rush-ctce = Ruée vers l’or
now-and-then-a-m674 = Parfois, un joyau apparaît et t’allonge de quatre cases. Fais vite.
quick-a-gem-grows-9uv1 = Vite ! Un joyau t’allonge de quatre cases

heavy-crown-mbv4 = Lourde couronne
every-ten-seconds-whoever-v2s7 = Toutes les dix secondes, le premier se traîne pendant quatre secondes.
too-heavy-79yo = Trop lourd !
now-and-then-the-o1w = Parfois, le premier se traîne

magnets-qruj = Aimants
food-flies-into-your-eyi6 = Les aliments te sautent dans la bouche, pour le meilleur et pour le pire.
food-nearby-flies-into-z0pk = Les aliments proches viennent à toi

meteors-x212 = Météores
rocks-rain-on-the-meqz = Des rochers pleuvent sur l’arène, puis s’effritent.
look-out-for-falling-yxwp = Attention aux chutes de pierres

shield-for-the-last-npmq = Bouclier du dernier
every-eight-seconds-whoever-tpqk = Toutes les huit secondes, le dernier reçoit un bouclier.
whoever-is-last-gets-wnus = Le dernier reçoit un bouclier

snowballs-mbq9 = Boules de neige
eat-a-snowflake-and-80t = Mange un flocon, et tous tes rivaux gèlent.
eat-a-snowflake-to-wuz = Mange un flocon pour geler tes rivaux

uninvited-guest-c3zi = Trouble-fête
a-slow-monster-hunts-v723 = Un monstre lent traque le serpent le plus proche.

arcade-ffp8 = Arcade
boxing-ring-ij91 = Ring de boxe
brackets-kbw8 = Crochets
bricks-kxrp = Briques
bridges-1mpx = Ponts
butterfly-vsiy = Papillon
canyon-dpgj = Canyon
chessboard-zcfn = Échiquier
chevrons-p7yu = Chevrons
citadel-14se = Citadelle
colosseum-e0yg = Colisée
comb-9548 = Peigne
courtyard-rpkw = Cour
crossroads-nhi1 = Carrefour
diamond-7aqs = Losange
embassies-vd6n = Ambassades
four-rooms-u7of = Quatre pièces
gates-tslc = Portes
hourglass-hi0t = Sablier
inside-out-5jw4 = À l’envers
islands-heqk = Îles
lanes-kn4k = Couloirs
metro-74fh = Métro
motorway-c4l = Autoroute
onion-g89w = Oignon
open-sea-fyj9 = Pleine mer
orchard-xw = Verger
pillars-gyu = Piliers
pinball-xo4x = Flipper
stadium-ir38 = Stade
stars-r2q2 = Étoiles
twin-worlds-nilh = Mondes jumeaux
vault-2qg9 = Coffre-fort
wormholes-ygp8 = Trous de ver

first-bites-lzc2 = Premières bouchées
steer-to-every-apple-ejg3 = Va chercher chaque pomme. Si tu touches une clôture, tu as un instant pour tourner.
eat-the-apples-5uxe = Mange les 7 pommes

tiptoe-kur8 = À pas de loup
the-snails-are-asleep-fwg9 = Les escargots dorment. Passe en Lent avant chaque parterre. Manger te remet en Normal.
pass-the-snails-in-k6dw = En Lent près des escargots
snails-gdsk = escargots
too-fast-you-woke-cprx = Trop vite : les escargots sont réveillés

the-brook-mdb3 = Le ruisseau
only-turbo-skims-over-crc = Seul le Turbo glisse sur l’eau. Accélère avant chaque ruisseau : ça coûte un de tes éclairs.
cross-the-water-in-ciek = Traverse l’eau en Turbo
splash-only-turbo-gets-8wtl = Plouf ! On ne passe qu’en Turbo
brook-yzzw = ruisseau

knock-knock-ww1w = Toc, toc !
a-gate-opens-when-o5s2 = Une porte s’ouvre quand tu t’arrêtes sur son paillasson. Freine deux fois pour passer en Stop, puis accélère pour repartir.
stop-on-each-mat-emgz = Stop sur chaque paillasson
gate-vufm = porte
come-in-1rth = Entre !
mat-2b8g = paillasson

dead-ends-si9d = Sans issue
no-room-to-turn-2xbd = Pas la place de tourner ? Freine trois fois : Lent, Stop, Recul. Ta queue devient ta tête.
back-out-in-reverse-gnu4 = Ressors en Recul

driving-test-fje3 = Permis de ramper
slow-past-the-snails-qafx = Lent près des escargots, Turbo sur le ruisseau, Stop sur le paillasson, et Recul pour sortir de l’allée.
use-every-gear-umpy = Utilise toutes les vitesses

old-grump-cq6g = Le vieux grognon
those-are-his-cherries-35dp = Ces cerises sont à lui, et plus tu en prends, plus il va vite. Il traverse les clôtures.
steal-his-cherries-d8sn = Chipe ses 8 cerises
now-he-is-really-nwny = Là, il est vraiment fâché !

lap-of-the-field-i5m9 = Le tour du champ
three-laps-from-flag-ay65 = Trois tours, de drapeau en drapeau. Le Turbo dure tant que tu ne freines pas : oseras-tu le garder dans les virages ?
run-three-laps-kanl = Boucle trois tours
finish-clh9 = arrivée
halfway-4sww = mi-parcours
halfway-cjzd = La moitié !
lap-eln1 = Un tour !

market-day-dk71 = Jour de marché
one-potato-at-a-vn0h = Une patate à la fois, du champ à la charrette. Elles sont lourdes. En Recul, tu fais demi-tour d’un coup.
bring-four-potatoes-to-76p = Porte quatre patates à la charrette
cart-tag7 = charrette
sold-o3jq = Vendu !

butterflies-ocxk = Papillons
catch-all-that-you-6ti9 = Attrapes-en le plus possible en trente secondes, et au moins cinq. Va là où ils vont passer.
catch-five-or-more-411a = Attrapes-en au moins cinq

roll-it-home-jblj = Roule, ma boule
run-into-the-ball-3jk9 = Fonce dans le ballon. Il roule sur sept cases, trois en Lent et seize en Turbo.
roll-three-balls-into-hwxk = Mets trois ballons dans l’enclos
ball-snba = ballon
pen-2djt = enclos
home-mdr5 = Dedans !

barn-mice-uq1j = Souris de grange
they-are-almost-as-s3rt = Elles vont presque aussi vite que toi. Pousse-les dans un coin, ou bondis en Turbo.
catch-five-mice-xur9 = Attrape cinq souris

the-plough-lkb5 = La charrue
your-furrow-stays-where-akcl = Ton sillon reste là où tu passes. Trouve un chemin vers tout le raisin, sans jamais le recroiser.
pick-all-bunches-vs79 = Cueille les 10 grappes

the-fox-cnii = Le renard
he-wants-the-cheese-8ual = Lui aussi veut le fromage. Arrive à huit avant lui, et gare à son corps. Après un choc, vous revenez tous les deux.
eat-eight-cheeses-first-ettt = Mange huit fromages avant lui

portcullis-mn45 = Les herses
the-gold-gates-and-l2s1 = Les herses dorées et les bleues s’ouvrent tour à tour, deux secondes chacune. Choisis ton moment, ou attends en Stop.
take-the-coins-r47y = Ramasse les 6 pièces
portcullis-98rp = herse

secret-passages-t7s5 = Passages secrets
no-room-has-a-6qpk = Aucune salle n’a de porte. Entre dans une lettre, et tu sors par sa jumelle, dans la même direction.
take-the-coins-judj = Ramasse les 8 pièces

hall-of-ghosts-da42 = Salle des fantômes
you-will-grow-too-41sa = Tu vas trop grandir pour le croisement. Un champignon te change en fantôme, et tu traverses ton propre corps.
take-twelve-coins-dd70 = Ramasse douze pièces

crumbling-stairs-umpw = L’escalier fragile
the-stairs-bear-you-1w4q = L’escalier ne te porte qu’en Stop, où chaque virage fait un pas. Impossible d’aller tout droit : choisis les marches qui tournent sans arrêt.
step-to-the-crown-zfsq = Va jusqu’à la couronne en Stop
the-stairs-bear-you-cbce = L’escalier ne te porte qu’en Stop
stairs-r5ih = escalier

three-keys-fgl9 = Les trois clés
each-key-opens-the-c9sy = Chaque clé ouvre la porte de sa couleur. La couronne est derrière la dernière.
find-the-crown-8t98 = Trouve la couronne
gold-key-ps01 = clé d’or
blue-key-mst4 = clé bleue
red-key-nmyq = clé rouge
gold-key-xfm5 = Clé d’or
blue-key-ugf8 = Clé bleue
red-key-w0hz = Clé rouge
door-u7qt = porte

the-dungeon-dzhy = Les oubliettes
every-gem-lies-at-ibh0 = Chaque joyau est au fond d’une impasse. Tu as quatre Reculs : ne les gaspille pas dans des cachots vides.
bring-out-the-gems-7tky = Rapporte les 4 joyaux

the-black-knight-dpx4 = Le chevalier noir
take-the-fang-and-zvrh = Prends le croc et mords son corps tant que ça dure. Gare à sa tête ! Lui aussi peut le prendre.
bite-him-three-times-2c70 = Mords-le trois fois
chomp-8nor = Croc !

slalom-wvbr = Slalom
take-each-flag-as-w7gx = Prends les drapeaux l’un après l’autre. La piste sort à droite et revient à gauche, et tu vas de plus en plus vite.
take-twelve-flags-ynx4 = Prends douze drapeaux
flag-vf5f = drapeau

black-ice-1q87 = Verglas
on-the-ice-you-9ars = Sur la glace, tu vas deux fois plus vite, et les virages sont juste après. Pense à passer en Lent.
take-the-snowflakes-pvxe = Ramasse les 4 flocons
ice-28az = glace

cold-snap-oyq2 = Froid de canard
your-warmth-lasts-seven-2ry2 = Ta chaleur dure sept secondes. Reviens près du feu entre deux joyaux.
fetch-eight-gems-r0g8 = Va chercher huit joyaux
brrr-dn5n = Glagla !
you-froze-far-from-njs5 = Tu as gelé, loin du feu
warmth-shwu = chaleur

the-thaw-515o = Le dégel
the-floe-melts-from-kh8j = La banquise fond par le bord, d’un rang toutes les deux secondes. Prends vite les joyaux du bord, et finis au milieu.
take-gems-and-last-v57e = Prends des joyaux et tiens 20 secondes

snowball-p3ut = Boule de neige
every-snowflake-makes-you-fh7j = Chaque flocon t’allonge de six cases, et l’igloo est petit. Garde-toi une sortie.
eat-ten-snowflakes-oslz = Mange dix flocons

curling-o67d = Curling
slide-the-stones-into-u5bn = Fais glisser les pierres dans la cible. Celle qui tombe dans un trou repart du début. En Lent, elles ne font que trois cases.
slide-three-stones-home-oqj4 = Mets trois pierres dans la cible
house-7z5p = cible
in-the-house-atw0 = Dans le mille !
plop-yvb3 = Plouf !
you-fell-through-the-efgf = Un trou dans la glace, et plouf !
hole-wrlz = trou

the-yeti-86b7 = Le yéti
he-is-nearly-as-aj8o = Il va presque aussi vite que toi. Chaque flocon que tu manges l’engourdit deux secondes : mange sans arrêt.
eat-twelve-snowflakes-6l6z = Mange douze flocons
chill-qv4e = Coup de froid

short-fuse-4bkq = Mèche courte
swallow-each-bomb-before-tji = Avale chaque bombe avant qu’elle explose. Les mèches raccourcissent, mais chaque bombe te donne un Turbo.
swallow-ten-bombs-2a0z = Avale dix bombes
boom-the-fuse-ran-ewrf = Boum ! La mèche a brûlé

the-floor-is-lava-eod4 = Le sol est en lave
every-five-seconds-the-7gkn = Toutes les cinq secondes, le sol s’enflamme, sauf le rocher. Puis le rocher bouge. Prends des joyaux en chemin.
on-the-rock-at-z6gc = Sur le rocher à 15, 10, 5 et 0
heat-c4d3 = Chaleur
rock-359v = rocher
to-the-rock-3bpk = Au rocher !
the-floor-flared-and-7udq = Le sol a pris feu, et tu étais dessus

lava-bridges-o3aq = Ponts sur la lave
lava-gives-you-no-zat3 = Un mur te laisse un instant pour tourner, mais pas la lave. Passe les ponts étroits en Lent.
take-five-gems-64xh = Prends cinq joyaux
you-fell-in-the-z2td = Tu as plongé dans la lave
lava-z1ev = lave

eruption-vr9c = Éruption
rocks-fall-thicker-and-ojgw = Il pleut de plus en plus de rochers. Tiens trente secondes, et prends les joyaux au passage.
take-gems-and-last-uq4r = Prends des joyaux et tiens 30 secondes

trail-of-ash-4wpi = Traînée de cendres
both-of-you-leave-zayg = Vous laissez chacun une trace qui ne refroidit jamais. Garde plus de place que lui, et tiens plus longtemps.
outlast-your-rival-49yp = Tiens plus longtemps que ton rival

the-lure-7am = La diversion
the-guards-plod-after-l007 = Les gardes te suivent d’un pas lourd, mais courent quand tu es dans le coffre. Attire-les au loin, puis rapporte un joyau à ton nid.
bring-three-gems-to-to0b = Rapporte trois joyaux à ton nid
gem-1j5b = Joyau
den-24nh = nid
thief-w9ux = Au voleur !
vault-o5j4 = coffre

the-dragon-3m1u = Le dragon
kick-five-bombs-into-6w4i = Envoie cinq bombes dans son antre pendant qu’il te traque. Chaque coup fait tomber des rochers et le rend plus rapide.
kick-five-bombs-into-gib6 = Envoie cinq bombes dans l’antre
lair-z145 = antre
roar-iz1x = GRAOU !

sweep-the-ring-h6b6 = Balayez la piste
the-crowd-has-thrown-eg2v = Le public a lancé des bananes. Séparez-vous, et évitez de vous gêner.
ten-bananas-for-each-g9c2 = Dix bananes par serpent

juggling-75bt = Jonglage
each-of-you-may-old9 = Chacun ne mange que sa couleur, et les autres sont des murs. C’est fini quand tout le monde en a six.
six-of-your-own-2hni = Chacun six de sa couleur
done-f840 = Fini !

spotlight-ux3l = Le projecteur
take-a-bow-all-13wr = Saluez le public : tous dans la lumière en même temps. Puis elle se déplace. Ne vous bousculez pas !
take-four-bows-together-bz4c = Saluez quatre fois ensemble
spotlight-9l0z = projecteur
bravo-g7zu = Bravo !

hold-the-curtain-yhxg = Lever de rideau
the-curtain-is-up-25en = Le rideau reste levé tant que l’un de vous est sur le bouton. Arrête-toi dessus, et laisse les autres chercher les étoiles des deux côtés.
fetch-seven-stars-wi0f = Ramassez sept étoiles
star-3vxc = étoile
pedal-fl0z = bouton
curtain-kqio = rideau

feeding-time-9s3i = À table !
nobody-may-go-twelve-r1jv = Personne ne doit rester douze secondes sans manger, et il y a peu à partager. Laissez la bouchée à qui a le plus faim.
all-of-you-last-kclt = Tenez tous 30 secondes
i-m-starving-zz1 = Je meurs de faim !
somebody-went-hungry-6qr5 = Quelqu’un a eu trop faim
belly-qmvr = ventre

seal-act-8jpv = Les otaries
nose-the-balls-through-s9n4 = Poussez les ballons dans le cerceau du milieu. Une passe va souvent plus vite qu’un détour.
eight-balls-through-the-oowk = Huit ballons dans le cerceau
hoop-wrov = cerceau
hoopla-tgot = Hop là !

runaway-mice-oa10 = Souris en fuite
the-performing-mice-are-drsv = Les souris savantes vont aussi vite que vous. Prenez-les en sandwich.
catch-six-mice-nm4b = Attrapez six souris

the-lions-ykda = Les lions
the-lions-are-out-ld7l = Les lions sont lâchés, et foncent sur le plus proche. L’un de vous les fait courir pendant que les autres prennent les étoiles.
eight-stars-for-each-byqn = Huit étoiles par serpent

tidy-up-eift = On range !
up-here-you-stay-tr5b = Ici, tu restes en Stop, et chaque touche fait un pas. Pousse chaque caisse sur une étoile. Le chrono attend pendant que tu réfléchis.
push-each-crate-onto-1gmn = Pousse chaque caisse sur une étoile
each-key-is-one-4wul = Chaque touche fait un pas
walk-into-a-crate-9wu5 = Avance contre une caisse pour la pousser
mark-zob8 = marque

heads-or-tails-74xe = Ni queue ni tête
no-room-to-turn-sszo = Pas la place de tourner ? Appuie vers l’arrière, et ta queue devient ta tête.
press-backwards-to-swap-twir = Vers l’arrière, tête et queue s’inversent
one-crate-for-each-cjyf = Une caisse par étoile

the-long-way-round-xgjk = Le grand détour
the-star-is-behind-2r3l = L’étoile est derrière toi, et une caisse ne peut pas traverser ton corps.
push-the-crate-onto-k559 = Pousse la caisse sur l’étoile
get-behind-the-crate-t0d6 = Passe derrière la caisse
your-own-body-blocks-jrrr = Ton propre corps la bloque

lamplighter-rp39 = L’allumeur de lampes
push-the-lantern-over-c7cc = Pousse la lanterne sur chaque lampe pour l’allumer. Une fois contre un mur, tu ne peux plus l’en décoller.
light-the-three-lamps-xx7h = Allume les trois lampes
push-the-lantern-it-ntbg = Pousse la lanterne. Contre un mur, elle y reste
it-lights-each-cold-x6az = Elle allume les lampes sur son passage
lamp-z17j = lampe

mind-the-gap-14uc = Gare au trou
a-crate-fills-a-7566 = Une caisse bouche un trou. Fais un pont jusqu’à la clé, sans tomber dedans.
cross-to-the-key-l215 = Traverse jusqu’à la clé
push-a-crate-into-bev8 = Bouche un trou avec une caisse
it-takes-two-to-sxpu = Il en faut deux pour atteindre la clé

midnight-feast-nk36 = Festin de minuit
each-apple-makes-your-xh9r = Chaque pomme ravive ta lanterne, et t’allonge. Mange les trois et range la caisse, mais dans quel ordre ?
three-apples-and-the-azj7 = Trois pommes, et la caisse sur l’étoile
each-apple-gives-you-kfam = Chaque pomme donne plus de lumière
it-also-makes-you-7jqk = Elle t’allonge aussi

the-lumber-room-rz0s = Le débarras
three-crates-two-stars-bolk = Trois caisses, deux étoiles et un trou. Réfléchis avant de pousser.
put-a-crate-on-e2w4 = Mets une caisse sur chaque étoile
one-crate-is-for-zzys = Une des caisses va dans le trou
leave-your-tail-where-klfe = Laisse ta queue là où il te faudra ta tête

score-all-you-can-ndow = Marque un maximum en une minute
