old-school-duel-cye = Duelo das Antigas
two-snakes-play-until-zdmh = Duas cobras jogam até as duas baterem, e a maior vence. De vez em quando, a menor ganha um bônus.
eat-and-grow-the-3qda = Coma e cresça mais que todas
eat-your-colour-the-bl3e = Coma a sua cor; a outra é parede
the-smaller-snake-gets-o8r8 = A cobra menor ganha comida extra

old-school-melee-z8aa = Bagunça das Antigas
four-snakes-and-rich-gpy9 = Quatro cobras e comida farta, até a última bater. A maior vence, viva ou morta.
eat-your-colour-the-5qqe = Coma a sua cor; as outras são paredes
you-can-still-win-caq7 = Dá para vencer mesmo depois de bater

bombs-away-zwfx = Lá Vai Bomba
drop-bombs-that-go-b6xy = Solte bombas que explodem em cruz. Detone caixas e pegue as rivais na explosão. Esbarre em uma bomba para chutar: quanto mais rápido, mais longe.
blow-up-crates-and-uo0h = Exploda caixas e rivais
blast-length-cdmn = Alcance da explosão
tap-to-drop-a-tifv = Aperte para soltar uma bomba, e fuja
blast-a-crate-for-vk23 = Caixa vale 1, rival vale 3
run-into-a-bomb-s086 = Esbarre em uma bomba para chutar

brawl-daq8 = Quebra-Pau
power-ups-everywhere-and-41i9 = Poderes por todo lado, e só a briga dá pontos: morda caudas com os dentões e faça as rivais baterem em você.
bite-and-trap-your-t2ak = Morda e cerque as rivais
eat-a-fang-then-ivgp = Pegue os dentões e morda uma cauda
make-rivals-crash-into-73gs = Faça as rivais baterem em você
eat-the-ice-to-bcb4 = Coma o gelo para congelar as rivais

capture-the-flag-q6xt = Pique-Bandeira
grab-the-flag-and-89pj = Pegue a bandeira e leve para a sua base. Ela é pesada, e volta se uma rival tocar em você. Com a Ré, você dá meia-volta na hora.
bring-five-flags-home-8gt1 = Leve cinco bandeiras para a base
flag-azkj = Bandeira
tagged-eu18 = Peguei!
grab-the-flag-and-ltsf = Pegue a bandeira e leve para a base
touch-a-rival-to-5vza = Toque na rival para ela largar a bandeira
reverse-turns-you-round-ke4i = A Ré dá meia-volta na hora
home-wrmu = base
camp-tabs = campo

classic-1pw7 = Clássico
one-snake-one-apple-7k1e = Uma cobra, uma maçã, cada vez mais rápido. A cada cinco maçãs aparece uma de ouro, mas por pouco tempo.
each-apple-makes-you-3vxa = A cada maçã, você cresce e acelera
quick-a-golden-one-b5z1 = Corra! A de ouro vale cinco
don-t-hit-the-v2v5 = Não bata nas paredes nem no próprio corpo

crash-diet-5jcp = Encolhe-Encolhe
everybody-starts-long-each-432n = Todas começam compridas. A cada mordida, você encolhe e acelera: chegue a três casas para vencer.
drink-potions-to-get-ucli = Beba poções para encolher
the-shorter-you-are-ms4f = Quanto menor, mais rápido você vai

desert-paid = Deserto
your-water-drains-and-1wi = Sua água vai acabando, cada vez mais rápido. Beba no oásis e fique no caminho das outras.
don-t-run-dry-6yfn = Não fique sem água
dry-9ukd = Secou!
go-into-the-oasis-7lhv = Entre no oásis para beber
grapes-give-you-a-3dxq = As uvas dão um golinho
no-water-left-you-okxv = Acabou a água? Você está fora
oasis-tjst = oásis
water-7x7w = água

dragon-j5wk = Dragão
all-together-against-a-9wbu = Todos juntos contra um dragão que cospe fogo e fica furioso quando se machuca. Aperte para a frente e atire. Vá devagar para carregar uma estrela, três vezes mais forte.
beat-the-dragon-yj9j = Derrote o dragão
dragon-s-strength-idve = Força do dragão
it-s-furious-vzar = Ele está furioso!
tap-the-way-you-ftf6 = Aperte para a frente e atire
keep-your-head-out-b9i9 = Deixe a cabeça longe do fogo
slow-down-to-charge-j8e0 = Vá devagar e carregue uma superestrela
fire-vdbx = fogo
blaze-uvyb = labareda
charge-fsz6 = carga

each-their-own-icyc = Cada Um na Sua
nobody-can-take-your-grzm = Ninguém pega a sua comida, e a das outras é parede para você. É só correr até 35.
eat-the-food-of-ej27 = Coma a comida da sua cor
the-other-colours-are-o20p = As outras cores são paredes para você

feast-c66z = Banquete
one-minute-food-everywhere-yseu = Um minuto, comida por todo lado, vidas infinitas. Quanto maior você fica, mais vale cada mordida.
eat-all-you-can-x40m = Coma tudo o que puder
long-snakes-score-more-jd44 = Cobra comprida ganha mais por mordida
a-big-bite-is-ovot = Um bocadão vale cinco

food-fight-c15h = Briga pela Maçã
one-apple-and-everybody-mkxx = Uma maçã só, e todo mundo quer. Na batida de frente, vence a cobra maior.
only-one-apple-get-cdso = Só tem uma maçã: chegue primeiro
head-to-head-the-r2c5 = Cabeça com cabeça, vence a maior

football-np42 = Futebol
two-against-two-run-2jye = Dois contra dois. Esbarre na bola para chutar: a Lenta dribla, e o Turbo dá um chutão. Seu corpo é o goleiro.
score-five-goals-y9kz = Faça cinco gols
goal-2cfh = Gol!
own-goal-xber = Gol contra!
kick-the-ball-to-xwb = Chute a bola para a sua cor
kick-in-turbo-for-9h01 = No Turbo, o chute vai longe
block-their-shots-with-5dfp = Defenda os chutes com o corpo
goal-w4d6 = gol

garden-mbjg = Jardim
for-the-youngest-slow-17k2 = Para os pequenos: cobras lentas, muita fruta, sem bordas e sem batidas. Vence quem chegar a 25.
eat-fruit-to-grow-jbkl = Coma frutas para crescer
bumps-don-t-hurt-hgzc = Bater não dói: é só virar
go-out-one-side-x47m = Saia por um lado, entre pelo outro

giant-yim5 = Gigante
a-huge-field-fast-rpua = Um campo enorme, cobras velozes e comida farta. Quem bate vira almoço. Vence quem chegar a 300.
big-numbers-grow-you-o6u6 = Números grandes fazem crescer mais
a-snake-that-crashes-ljua = Cobra que bate vira comida

grand-tour-7wcm = Volta ao Mundo
each-round-in-a-y6aj = Cada rodada em uma arena nova, de pilares a portais.
eat-apples-to-grow-nntc = Coma maçãs para crescer
look-out-new-walls-led5 = Cuidado: paredes novas a cada rodada

graveyard-i56z = Cemitério
crashed-snakes-turn-to-277s = Quem bate vira pedra, e a maior vence, viva ou morta. Cresça bastante e caia onde mais atrapalha.
a-snake-that-crashes-camp = Cobra que bate vira pedra

harvest-xsw7 = Colheita
all-together-bring-in-2r29 = Todos juntos: colham as frutas antes que o tempo acabe. Cada fruta colhida deixa uma pedra para trás.
pick-the-fruit-in-5byq = Colham as frutas a tempo
pick-apples-all-together-l4ub = Colham maçãs, todos juntos
each-apple-leaves-a-rljr = Cada maçã deixa uma pedra atrás de você
a-butterfly-is-worth-vixf = Uma borboleta vale três

haunted-gdkd = Assombração
two-ghosts-drift-through-28s = Dois fantasmas atravessam as paredes atrás da cabeça mais próxima. Leve os dois até os seus amigos enquanto você come.
keep-your-head-away-lz2u = Deixe a cabeça longe dos fantasmas
ghosts-float-through-walls-rmr = Fantasmas atravessam paredes

hide-and-seek-l165 = Esconde-Esconde
the-lights-are-out-nrv9 = Apagaram a luz. Uma procura com a lanterna, que ilumina mais longe na Lenta. As outras juntam estrelas e brilham de vez em quando, a não ser que andem na Lenta.
seek-or-gather-stars-6ntt = Procure, ou junte estrelas
seeker-4u4l = Quem procura
the-seeker-s-lantern-mbpc = Lanterna de quem procura
found-you-zwmf = Achei!
got-the-lantern-touch-q1hj = Está com a lanterna? Toque nas outras
hiding-gather-stars-together-q9pp = Escondidas? Juntem estrelas
creep-in-slow-and-2h2c = Ande na Lenta, e você não brilha

hot-potato-x96q = Batata Quente
whoever-holds-the-potato-wg2j = Quem estiver com a batata quando ela explodir perde uma vida. Toque em uma rival para passar, e guarde o Turbo para o último segundo.
pass-the-potato-42c7 = Passe a batata
potato-radh = Batata
boom-bnuo = Bum!
got-the-potato-touch-rnip = Está com a batata? Toque em alguém!
if-it-goes-off-5pdp = Se explodir, você perde uma vida
save-your-turbo-for-2se3 = Guarde o Turbo para o último segundo

king-of-the-hill-hh8z = Rei do Morro
score-for-as-long-6fj4 = Você pontua enquanto a sua cabeça está no morro, e em dobro se não tiver mais ninguém lá. Pare em cima ou se enrole em volta.
hold-the-hill-o99h = Domine o morro
keep-your-head-on-ama4 = Deixe a cabeça no morro para pontuar
alone-on-the-hill-h5wo = Só você no morro? Pontos em dobro
grow-long-to-keep-9eid = Cresça para barrar as outras
hill-wn60 = morro

lasers-v40i = Lasers
tap-the-way-you-84c5 = Aperte para a frente para atirar, e acerte qualquer parte de uma rival. Vá devagar para recarregar. A estrela atira para os quatro lados.
hit-your-rivals-hits-ugte = Acerte as rivais { $hits } vezes
hits-to-win-gc9q = Acertos para vencer
tap-the-way-you-nl40 = Aperte para a frente e atire
slow-down-to-recharge-sgnz = Vá devagar para recarregar mais rápido
a-star-fires-four-1fgp = A estrela atira para os quatro lados
ray-2ey2 = raio
nova-lru = supernova

light-cycles-xhhb = Motos de Luz
your-trail-stays-until-bgh9 = Seu rastro fica até você bater, e são duas vidas. Cerque as outras ou junte oito faíscas primeiro; cada uma também é uma carga de Turbo.
your-trail-stays-don-8ysa = Seu rastro fica: não bata nele
box-the-others-in-6ns3 = Cerque as outras
or-collect-eight-sparks-fgiv = Ou junte oito faíscas para vencer

minefield-e222 = Campo Minado
your-food-is-everywhere-snj0 = Sua comida está por todo lado, e a das outras também. Uma mordida na cor errada, e você está fora.
eat-only-your-own-xgdb = Coma só a sua cor
bite-another-colour-and-hs15 = Mordeu outra cor, está fora

monster-bkj5 = Monstro
eat-all-nine-foods-eivp = Coma as nove maçãs e termine de crescer antes que o monstro pegue a sua cabeça. As paredes só param você; ao crescer, você anda devagar.
eat-all-nine-apples-v4cg = Coma as nove maçãs
keep-your-head-away-2ykc = Deixe a cabeça longe do monstro
you-are-slow-while-zihx = Enquanto cresce, você anda devagar

mouse-hunt-38yw = Caça ao Rato
the-mice-run-from-b9z = Os ratos fogem, quase tão rápidos quanto você. Cerque um no canto, ou coma queijo e dê o bote no Turbo.
catch-ten-mice-z6c0 = Pegue dez ratos
chase-a-mouse-into-my1l = Leve um rato até um canto
cheese-gives-you-a-w5xz = Queijo dá um Turbo: dê o bote!

musical-chairs-nb6q = Dança das Cadeiras
every-seven-seconds-the-u9as = A cada sete segundos a música para, e sempre falta uma cadeira. Ponha a cabeça em uma e pare, ou perca uma vida.
be-on-a-chair-susz = Esteja na cadeira na hora da troca
no-chair-ror1 = Sem cadeira!
put-your-head-on-cad5 = Ponha a cabeça em uma cadeira e pare
left-without-a-chair-ck2x = Ficou sem cadeira? Perde uma vida

nursery-6k3u = Ninhada
eat-an-egg-and-hy3x = Coma um ovo, e você bota outro. Os filhotes juntam pontos para você e, se bater, você vira um deles. Os ovos das rivais são uma delícia.
eat-an-egg-and-bl7 = Coma um ovo, e você bota o seu
your-babies-score-for-6z47 = Seus filhotes pontuam para você
eat-apples-for-points-eyua = Coma maçãs para pontuar

fresh-paint-tkaj = Tinta Fresca
paint-the-floor-as-adwm = Pinte o chão por onde passar, até por cima das rivais. A Lenta é um rolo largo, e a lata espalha tinta em volta. Vence quem pintar mais.
paint-the-most-floor-lm1x = Pinte mais que todo mundo
paint-pot-xfeo = lata de tinta
splash-size-w6c = Tamanho do borrão
splash-aui9 = Borrão
paint-the-floor-and-gdp6 = Pinte o chão e cubra a tinta das rivais
pick-up-a-pot-suh5 = Pegue uma lata e aperte para espalhar
in-slow-you-paint-vb9t = Na Lenta, você pinta três casas de largura
paint-d53r = tinta
pots-1vpo = latas
counted-uxg9 = contadas

pocket-gmno = Cobrinha
like-the-one-on-292o = Como a do celular antigo: seis velocidades, uma a mais a cada cinco comidas, e a sua cauda é dura como parede.
eat-apples-to-score-pgob = Coma maçãs para fazer pontos
every-five-apples-you-mhup = A cada cinco maçãs, você acelera
don-t-hit-the-dw9i = Não bata nas paredes nem na sua cauda

red-light-m329 = Sinal Vermelho
eat-all-you-can-m8xa = No verde, coma tudo o que puder. No vermelho, cada casa que você anda custa um ponto: baixe duas marchas, até a Parada.
eat-on-green-stop-90t = Coma no verde, pare no vermelho
amber-qbie = Sinal amarelo
red-light-7i5b = Sinal vermelho
red-light-gmmk = Sinal vermelho!
go-1jbt = Vai!
green-light-eat-all-wbyd = Verde: coma tudo o que puder
amber-slow-down-and-kutz = Amarelo: freie e pare
red-light-each-step-xcms = Vermelho: cada passo custa um ponto

rising-tide-r81n = Maré Alta
every-ten-seconds-new-mscs = A cada dez segundos, a comida nova vale um a mais. Sair na frente não garante nada: vence quem chegar a 60.
the-numbers-rise-as-qitm = Os números sobem com o tempo

siege-k4k6 = Cerco
all-together-against-three-ielg = Todos juntos contra três monstros cada vez mais rápidos. Ninguém pode cair por um minuto. Cada maçã freia os monstros, e um coração dá escudo ao time todo.
outlive-the-monsters-z0g4 = Sobreviva aos monstros
run-from-the-monsters-64a5 = Fujam dos monstros, todos juntos
each-apple-slows-them-hbi7 = Cada maçã freia os monstros
a-heart-shields-the-t5rp = Um coração dá escudo ao time todo

snake-pit-z1m5 = Ninho de Cobras
thirty-six-wild-snakes-eopg = Trinta e seis cobras selvagens dividem o ninho com você. Feche o caminho delas e coma o que sobrar. Vence quem chegar a 70.
cut-the-wild-snakes-kznu = Feche as cobras selvagens
when-they-crash-eat-tf3k = Quando elas baterem, coma o que sobrar

stopwatch-2cvq = Cronômetro
the-pace-never-changes-aipr = O ritmo nunca muda, mas cada maçã dá mais quatro casas. Quantos pontos você faz, e em quanto tempo?
each-apple-makes-you-v7vm = A cada maçã, você cresce muito

tag-1soq = Pega-Pega
score-every-second-that-ohcs = Você pontua a cada segundo em que não é o pegador. Se for, encoste a cabeça em alguém. A Ré é o drible perfeito.
don-t-be-it-2ezi = Não seja o pegador
it-1u3 = Pegador
are-you-it-touch-s8mg = Tá com você? Toque em alguém!
not-it-run-and-vs03 = Não tá com você? Fuja e pontue
a-cherry-is-worth-f98b = Uma cereja vale dois pontos

underdog-bqmr = Azarão
whoever-falls-behind-gets-t2tx = Quem fica para trás ganha comida.
far-behind-you-get-q2lb = Ficou para trás? Ganha um bocadão

v-boras-xetj = Víboras
race-for-the-shared-xmxl = Dispute a maçã de todos, coma a sua em paz e pegue Turbo e Ré. Vence quem chegar a 25, ou a última viva.
race-for-the-apple-ym8l = Corra até a maçã e cresça
pick-up-a-turbo-vivk = Pegue um Turbo para acelerar

watering-hole-4wio = Bebedouro
all-the-food-is-gop4 = Toda a comida fica no meio, atrás de quatro portões. Entre correndo, coma e caia fora.
all-the-food-is-x39h = Toda a comida fica no meio
stuck-inside-reverse-out-mzm2 = Sem saída? Saia de Ré

zombies-nf00 = Zumbis
one-of-you-is-fpyt = Alguém é o zumbi, e quem leva uma mordida vira zumbi também. Aguente até o amanhecer, ou morda todo mundo. Na Parada, você se finge de morta e ninguém morde.
bite-or-last-until-sc73 = Morda, ou aguente até o amanhecer
zombie-32sx = Zumbi
garlic-mhk5 = Alho
seconds-until-dawn-5uvq = Segundos até amanhecer
braaains-zhfa = Miooolos!
yuck-2ijm = Eca!
a-zombie-s-touch-15da = Se um zumbi tocar, você vira zumbi
garlic-saves-you-from-kplm = O alho salva você de uma mordida
cornered-stop-and-play-v5t7 = Sem saída? Pare e se finja de morta

about-turn-9dxw = Meia-Volta
every-twelve-seconds-every-4ryz = A cada doze segundos, cabeças e caudas trocam de lugar.
about-turn-olnl = Meia-volta, volver…
now-and-then-heads-ls94 = Às vezes, a cauda vira a cabeça

bumpers-lb8e = Para-Choque
you-have-a-whole-82vl = Você tem um segundo inteiro para desviar de qualquer batida.
bumped-you-have-a-7j3g = Bateu? Você tem um segundo para virar

double-pace-12pe = Ritmo Dobrado
everybody-goes-twice-as-zncs = Todo mundo com o dobro da velocidade. Use a Lenta!
double-pace-liaa = Ritmo dobrado
everybody-goes-twice-as-2a74 = Todo mundo duas vezes mais rápido

droppings-c0in = Caquinhas
every-snake-leaves-stones-k6yl = Toda cobra deixa pedras para trás, que se desfazem depois de um tempo.
every-snake-drops-stones-qqgg = Toda cobra solta pedras

fangs-9vlj = Dentões
eat-a-fang-and-wt28 = Pegue os dentões e encurte as rivais a mordidas.

flying-food-bezz = Comida Voadora
butterflies-bounce-round-the-ebva = Borboletas voam pela arena, e cada uma faz você crescer duas casas.
catch-butterflies-to-grow-s5k7 = Pegue borboletas para crescer

full-tank-j5l2 = Tanque Cheio
everybody-starts-with-nine-6ddb = Todo mundo começa com nove Turbos e nove Rés.
start-with-nine-turbos-8ht3 = Comece com nove Turbos e nove Rés

ghosts-fa8n = Fantasmas
every-ten-seconds-all-sduj = A cada dez segundos, as cobras se atravessam por cinco.
now-and-then-you-f658 = Às vezes, você atravessa as cobras

gold-rush-ctce = Corrida do Ouro
now-and-then-a-m674 = De vez em quando aparece uma joia que faz você crescer quatro casas. Corra!
quick-a-gem-grows-9uv1 = Corra! A joia dá quatro casas

heavy-crown-mbv4 = Coroa Pesada
every-ten-seconds-whoever-v2s7 = A cada dez segundos, quem lidera se arrasta por quatro.
too-heavy-79yo = Que peso!
now-and-then-the-o1w = Às vezes, quem lidera se arrasta

magnets-qruj = Ímãs
food-flies-into-your-eyi6 = A comida voa para a sua boca, queira você ou não.
food-nearby-flies-into-z0pk = A comida por perto voa para a sua boca

meteors-x212 = Meteoros
rocks-rain-on-the-meqz = Chovem pedras na arena, e depois elas se desfazem.
look-out-for-falling-yxwp = Cuidado com a chuva de pedras

shield-for-the-last-npmq = Escudo para a Última
every-eight-seconds-whoever-tpqk = A cada oito segundos, quem está em último ganha um escudo.
whoever-is-last-gets-wnus = Quem está em último ganha um escudo

snowballs-mbq9 = Bolas de Neve
eat-a-snowflake-and-80t = Coma um floco de neve, e todas as rivais congelam.
eat-a-snowflake-to-wuz = Coma um floco e congele as rivais

uninvited-guest-c3zi = Penetra
a-slow-monster-hunts-v723 = Um monstro lerdo caça a cobra mais próxima.
arcade-ffp8 = Fliperama
boxing-ring-ij91 = Ringue
brackets-kbw8 = Colchetes
bricks-kxrp = Tijolos
bridges-1mpx = Pontes
butterfly-vsiy = Borboleta
canyon-dpgj = Cânion
chessboard-zcfn = Xadrez
chevrons-p7yu = Flechas
citadel-14se = Fortaleza
colosseum-e0yg = Coliseu
comb-9548 = Pente
courtyard-rpkw = Pátio
crossroads-nhi1 = Encruzilhada
diamond-7aqs = Diamante
embassies-vd6n = Embaixadas
four-rooms-u7of = Quatro Salas
gates-tslc = Portões
hourglass-hi0t = Ampulheta
inside-out-5jw4 = Do Avesso
islands-heqk = Ilhas
lanes-kn4k = Raias
metro-74fh = Metrô
motorway-c4l = Rodovia
onion-g89w = Cebola
open-sea-fyj9 = Alto-Mar
orchard-xw = Pomar
pillars-gyu = Pilares
pinball-xo4x = Pinball
stadium-ir38 = Estádio
stars-r2q2 = Estrelas
twin-worlds-nilh = Mundos Gêmeos
vault-2qg9 = Cofre
wormholes-ygp8 = Buracos de Minhoca

first-bites-lzc2 = Primeiras Mordidas
steer-to-every-apple-ejg3 = Vá até cada maçã. Se der de cara com a cerca, você tem um instante para desviar.
eat-the-apples-5uxe = Coma as 7 maçãs

tiptoe-kur8 = De Fininho
the-snails-are-asleep-fwg9 = Os caracóis estão dormindo. Baixe para a Lenta antes de cada canteiro. Ao comer, você volta para a Normal.
pass-the-snails-in-k6dw = Passe pelos caracóis na Lenta
snails-gdsk = caracóis
too-fast-you-woke-cprx = Rápido demais: acordou os caracóis

the-brook-mdb3 = O Riacho
only-turbo-skims-over-crc = Só o Turbo desliza sobre a água. Suba a marcha antes de cada riacho: custa um dos seus raios.
cross-the-water-in-ciek = Cruze a água no Turbo
splash-only-turbo-gets-8wtl = Tchibum! Só o Turbo atravessa
brook-yzzw = riacho

knock-knock-ww1w = Toc, Toc
a-gate-opens-when-o5s2 = O portão abre quando você para no tapete dele. Baixe duas marchas, até a Parada, e depois suba para seguir.
stop-on-each-mat-emgz = Pare em cada tapete
gate-vufm = portão
come-in-1rth = Pode entrar!
mat-2b8g = tapete

dead-ends-si9d = Becos sem Saída
no-room-to-turn-2xbd = Sem espaço para virar? Baixe três marchas: Lenta, Parada, Ré. A cauda vira a cabeça.
back-out-in-reverse-gnu4 = Saia de Ré

driving-test-fje3 = Autoescola
slow-past-the-snails-qafx = Lenta nos caracóis, Turbo no riacho, Parada no tapete e Ré para sair do beco.
use-every-gear-umpy = Use todas as marchas

old-grump-cq6g = Seu Ranzinza
those-are-his-cherries-35dp = As cerejas são dele, e a cada uma que você pega ele fica mais rápido. Ele atravessa cercas.
steal-his-cherries-d8sn = Roube as 8 cerejas dele
now-he-is-really-nwny = Agora ele ficou uma fera!

lap-of-the-field-i5m9 = Volta no Pasto
three-laps-from-flag-ay65 = Três voltas, de bandeira em bandeira. O Turbo dura até você baixar a marcha: tem coragem de fazer as curvas com ele?
run-three-laps-kanl = Dê três voltas
finish-clh9 = chegada
halfway-4sww = metade
halfway-cjzd = Metade!
lap-eln1 = Volta completa!

market-day-dk71 = Dia de Feira
one-potato-at-a-vn0h = Uma batata por vez, da roça até a carroça. Elas pesam. A Ré dá meia-volta na hora.
bring-four-potatoes-to-76p = Leve quatro batatas até a carroça
cart-tag7 = carroça
sold-o3jq = Vendido!

butterflies-ocxk = Borboletas
catch-all-that-you-6ti9 = Pegue quantas puder em meio minuto, no mínimo cinco. Vá para onde elas vão estar.
catch-five-or-more-411a = Pegue cinco ou mais

roll-it-home-jblj = Rola a Bola
run-into-the-ball-3jk9 = Esbarre na bola para chutar. Ela rola sete casas; na Lenta, três, e no Turbo, dezesseis.
roll-three-balls-into-hwxk = Role três bolas até o curral
ball-snba = bola
pen-2djt = curral
home-mdr5 = Entrou!

barn-mice-uq1j = Ratos no Celeiro
they-are-almost-as-s3rt = Eles são quase tão rápidos quanto você. Leve cada um até um canto, ou dê o bote no Turbo.
catch-five-mice-xur9 = Pegue cinco ratos

the-plough-lkb5 = O Arado
your-furrow-stays-where-akcl = Por onde você passa, fica uma vala. Planeje como pegar todas as uvas sem cruzar o próprio caminho.
pick-all-bunches-vs79 = Colha os 10 cachos

the-fox-cnii = A Raposa
he-wants-the-cheese-8ual = Ela também quer o queijo. Chegue a oito primeiro, e cuidado com o corpo dela. Quem bate volta para o jogo.
eat-eight-cheeses-first-ettt = Coma oito queijos primeiro

portcullis-mn45 = As Grades
the-gold-gates-and-l2s1 = As grades douradas e as azuis se revezam, a cada dois segundos. Passe na hora certa, ou espere na Parada.
take-the-coins-r47y = Pegue as 6 moedas
portcullis-98rp = grade

secret-passages-t7s5 = Passagens Secretas
no-room-has-a-6qpk = Nenhuma sala tem porta. Entre em uma letra, e você sai pela letra igual, no mesmo rumo.
take-the-coins-judj = Pegue as 8 moedas

hall-of-ghosts-da42 = Salão dos Fantasmas
you-will-grow-too-41sa = Você vai crescer demais para o cruzamento. Com um cogumelo, você vira fantasma e atravessa o próprio corpo.
take-twelve-coins-dd70 = Pegue doze moedas

crumbling-stairs-umpw = Escada Bamba
the-stairs-bear-you-1w4q = A escada só aguenta você na Parada, onde cada virada é um passo. Não dá para seguir reto, então escolha os lances que viram o tempo todo.
step-to-the-crown-zfsq = Vá até a coroa na Parada
the-stairs-bear-you-cbce = A escada só aguenta você na Parada
stairs-r5ih = escada

three-keys-fgl9 = Três Chaves
each-key-opens-the-c9sy = Cada chave abre a porta da mesma cor. A coroa está atrás da última.
find-the-crown-8t98 = Ache a coroa
gold-key-ps01 = chave dourada
blue-key-mst4 = chave azul
red-key-nmyq = chave vermelha
gold-key-xfm5 = Chave dourada
blue-key-ugf8 = Chave azul
red-key-w0hz = Chave vermelha
door-u7qt = porta

the-dungeon-dzhy = O Calabouço
every-gem-lies-at-ibh0 = Cada joia fica em um beco sem saída. Você tem quatro Rés, então não gaste com celas vazias.
bring-out-the-gems-7tky = Traga as 4 joias

the-black-knight-dpx4 = O Cavaleiro Negro
take-the-fang-and-zvrh = Pegue os dentões e morda o corpo dele antes que o efeito passe. Bater na cabeça ainda dói. Ele também pode pegar os dentões.
bite-him-three-times-2c70 = Morda o cavaleiro três vezes
chomp-8nor = Nhac!

slalom-wvbr = Zigue-Zague
take-each-flag-as-w7gx = Pegue as bandeiras, uma por uma. A pista sai pela direita e volta pela esquerda, e você vai embalando.
take-twelve-flags-ynx4 = Pegue doze bandeiras
flag-vf5f = bandeira

black-ice-1q87 = Pista Lisa
on-the-ice-you-9ars = No gelo você vai duas vezes mais rápido, e as curvas vêm logo depois. A Lenta é sua amiga.
take-the-snowflakes-pvxe = Pegue os 4 flocos de neve
ice-28az = gelo

cold-snap-oyq2 = Frente Fria
your-warmth-lasts-seven-2ry2 = Seu calor dura sete segundos. Volte para a fogueira entre uma joia e outra.
fetch-eight-gems-r0g8 = Busque oito joias
brrr-dn5n = Brrr!
you-froze-far-from-njs5 = Você congelou longe da fogueira
warmth-shwu = calor

the-thaw-515o = O Degelo
the-floe-melts-from-kh8j = O gelo derrete pela beirada, um anel a cada dois segundos. Pegue as joias de fora enquanto dá, e termine no meio.
take-gems-and-last-v57e = Pegue joias e aguente 20 segundos

snowball-p3ut = Bola de Neve
every-snowflake-makes-you-fh7j = Cada floco de neve faz você crescer seis casas, e o iglu é pequeno. Deixe sempre uma saída.
eat-ten-snowflakes-oslz = Coma dez flocos de neve

curling-o67d = Bocha no Gelo
slide-the-stones-into-u5bn = Deslize as pedras até o alvo. A que cair em um buraco volta ao começo. Na Lenta, o chute anda só três casas.
slide-three-stones-home-oqj4 = Deslize três pedras até o alvo
house-7z5p = alvo
in-the-house-atw0 = No alvo!
plop-yvb3 = Ploft!
you-fell-through-the-efgf = Você caiu no buraco do gelo
hole-wrlz = buraco

the-yeti-86b7 = O Homem das Neves
he-is-nearly-as-aj8o = Ele é quase tão rápido quanto você. Cada floco que você come freia o grandão por dois segundos, então não pare de comer.
eat-twelve-snowflakes-6l6z = Coma doze flocos de neve
chill-qv4e = Frio

short-fuse-4bkq = Pavio Curto
swallow-each-bomb-before-tji = Engula cada bomba antes que exploda. Os pavios vão encurtando, mas cada bomba dá um Turbo.
swallow-ten-bombs-2a0z = Engula dez bombas
boom-the-fuse-ran-ewrf = Bum! O pavio acabou

the-floor-is-lava-eod4 = O Chão É Lava
every-five-seconds-the-7gkn = A cada cinco segundos o chão pega fogo, e só a rocha é segura. Depois ela muda de lugar. Pegue joias pelo caminho.
on-the-rock-at-z6gc = Na rocha aos 15, 10, 5 e 0 segundos
heat-c4d3 = Calor
rock-359v = rocha
to-the-rock-3bpk = Para a rocha!
the-floor-flared-and-7udq = O chão pegou fogo com você nele

lava-bridges-o3aq = Pontes de Lava
lava-gives-you-no-zat3 = A parede dá um instante para desviar, mas a lava não. Passe pelas pontes estreitas na Lenta.
take-five-gems-64xh = Pegue cinco joias
you-fell-in-the-z2td = Você caiu na lava
lava-z1ev = lava

eruption-vr9c = Erupção
rocks-fall-thicker-and-ojgw = Caem cada vez mais pedras. Aguente meio minuto e pegue as joias no meio delas.
take-gems-and-last-uq4r = Pegue joias e aguente 30 segundos

trail-of-ash-4wpi = Rastro de Cinzas
both-of-you-leave-zayg = Você e a rival deixam um rastro que nunca esfria. Cerque mais espaço que ela e sobreviva por mais tempo.
outlast-your-rival-49yp = Dure mais que a rival

the-lure-7am = A Isca
the-guards-plod-after-l007 = Os guardas seguem você devagar, mas correm quando você está no cofre. Leve todos para bem longe e traga uma joia para a sua toca.
bring-three-gems-to-to0b = Leve três joias para a sua toca
gem-1j5b = Joia
den-24nh = toca
thief-w9ux = Pega ladrão!
vault-o5j4 = cofre

the-dragon-3m1u = O Dragão
kick-five-bombs-into-6w4i = Chute cinco bombas no covil enquanto ele caça você. A cada acerto, caem pedras e ele fica mais rápido.
kick-five-bombs-into-gib6 = Chute cinco bombas no covil
lair-z145 = covil
roar-iz1x = GRRRR!

sweep-the-ring-h6b6 = Faxina no Picadeiro
the-crowd-has-thrown-eg2v = A plateia jogou bananas. Espalhem-se e não fiquem no caminho dos outros.
ten-bananas-for-each-g9c2 = Dez bananas para cada um

juggling-75bt = Malabarismo
each-of-you-may-old9 = Cada um só pode comer a sua cor, e as outras são paredes. Só acaba quando todos tiverem seis.
six-of-your-own-2hni = Cada um come seis da sua cor
done-f840 = Pronto!

spotlight-ux3l = Holofote
take-a-bow-all-13wr = Agradeçam ao público: todos na luz ao mesmo tempo. Depois ela muda de lugar. Cuidado para não trombar no aperto.
take-four-bows-together-bz4c = Fiquem juntos na luz quatro vezes
spotlight-9l0z = holofote
bravo-g7zu = Bravo!

hold-the-curtain-yhxg = Segura a Cortina
the-curtain-is-up-25en = A cortina só fica aberta enquanto alguém está no pedal. Pare ali, e deixe os outros buscarem as estrelas dos dois lados.
fetch-seven-stars-wi0f = Busquem sete estrelas
star-3vxc = estrela
pedal-fl0z = pedal
curtain-kqio = cortina

feeding-time-9s3i = Hora do Lanche
nobody-may-go-twelve-r1jv = Ninguém pode ficar doze segundos sem comer, e a comida é pouca. Deixe para quem está com mais fome.
all-of-you-last-kclt = Aguentem todos 30 segundos
i-m-starving-zz1 = Que fome!
somebody-went-hungry-6qr5 = Alguém ficou com fome
belly-qmvr = barriga

seal-act-8jpv = Show das Focas
nose-the-balls-through-s9n4 = Empurrem as bolas com o nariz pelo aro do meio. Um passe para um amigo costuma ser mais rápido que dar a volta.
eight-balls-through-the-oowk = Passem oito bolas pelo aro
hoop-wrov = aro
hoopla-tgot = Upa!

runaway-mice-oa10 = Ratos Fujões
the-performing-mice-are-drsv = Os ratos do circo são tão rápidos quanto vocês. Cerquem cada um pelos dois lados.
catch-six-mice-nm4b = Peguem seis ratos

the-lions-ykda = Os Leões
the-lions-are-out-ld7l = Os leões fugiram e vão atrás de quem está mais perto. Um de vocês dá um baile neles enquanto os outros pegam as estrelas.
eight-stars-for-each-byqn = Oito estrelas para cada um

tidy-up-eift = Arrumação
up-here-you-stay-tr5b = Aqui em cima você fica na Parada, e cada tecla é um passo. Empurre cada caixa até uma estrela. O relógio espera enquanto você pensa.
push-each-crate-onto-1gmn = Empurre cada caixa até uma estrela
each-key-is-one-4wul = Cada tecla é um passo
walk-into-a-crate-9wu5 = Ande contra a caixa para empurrar
mark-zob8 = marca

heads-or-tails-74xe = Cabeça ou Cauda
no-room-to-turn-sszo = Sem espaço para virar? Aperte para trás, e a cauda vira a cabeça.
press-backwards-to-swap-twir = Aperte para trás: a cauda vira a cabeça
one-crate-for-each-cjyf = Uma caixa para cada estrela

the-long-way-round-xgjk = O Caminho Mais Longo
the-star-is-behind-2r3l = A estrela está atrás de você, e não dá para empurrar a caixa contra o próprio corpo.
push-the-crate-onto-k559 = Empurre a caixa até a estrela
get-behind-the-crate-t0d6 = Vá para trás da caixa
your-own-body-blocks-jrrr = Seu corpo barra a caixa

lamplighter-rp39 = Acenda a Luz
push-the-lantern-over-c7cc = Empurre a lanterna por cima de cada lampião apagado para acender. Se ela encostar na parede, não dá para puxar de volta.
light-the-three-lamps-xx7h = Acenda os três lampiões
push-the-lantern-it-ntbg = Empurre a lanterna. Da parede ela não sai
it-lights-each-cold-x6az = Ela acende os lampiões por onde passa
lamp-z17j = lampião

mind-the-gap-14uc = Olha o Buraco
a-crate-fills-a-7566 = Uma caixa tapa um buraco. Faça uma ponte até a chave, e não caia.
cross-to-the-key-l215 = Atravesse até a chave
push-a-crate-into-bev8 = Empurre uma caixa para tapar o buraco
it-takes-two-to-sxpu = São duas para chegar à chave

midnight-feast-nk36 = Lanche da Meia-Noite
each-apple-makes-your-xh9r = A cada maçã, a lanterna brilha mais e você cresce. Coma as três e guarde a caixa, mas em que ordem?
three-apples-and-the-azj7 = Três maçãs, e a caixa na estrela
each-apple-gives-you-kfam = Cada maçã dá mais luz
it-also-makes-you-7jqk = E também faz você crescer

the-lumber-room-rz0s = Quarto da Bagunça
three-crates-two-stars-bolk = Três caixas, duas estrelas e um buraco. Pense antes de empurrar.
put-a-crate-on-e2w4 = Ponha uma caixa em cada estrela
one-crate-is-for-zzys = Uma caixa é para o buraco
leave-your-tail-where-klfe = Deixe a cauda onde vai precisar da cabeça

score-all-you-can-ndow = Faça o máximo de pontos em um minuto
