add = Nova regra
edit = Mudar esta regra

done_add = Adicionar a regra
done_edit = Manter as mudanças

remove = Excluir a regra
full = Não cabem mais regras no arquivo deste modo.

rows_event = Quando
rows_if = Se
rows_who = Quem
rows_only = Só se
rows_then = Então
rows_extras = E mais

questions_event = Quando acontece?
questions_if = Com qual condição?
questions_who = Com quem acontece?
questions_then = O que acontece?
questions_food = Qual comida?
questions_zone = Qual zona?
questions_power = Qual poder?
questions_option = Qual opção?
questions_meter = Qual medidor?
questions_thing = Qual objeto?
questions_placed = O quê?
questions_shape = Em que forma?
questions_spot = Onde?
questions_gear = Qual marcha?
questions_sound = Qual som?
questions_look = Qual figura?

eventNotes_every = Para cada cobra
eventNotes_clock = Para o jogo todo, não para cada cobra
eventNotes_when = Você escolhe o quê
eventNotes_bite = Precisa de dentões
eventNotes_knockout = Um nocaute
eventNotes_goal = Um gol
eventNotes_action = Para atirar ou soltar algo
eventNotes_hit = Um tiro, uma mina, um chefão
eventNotes_destroyed = A energia dele acabou
placeNote = Atire um laser, solte uma bomba, pinte o chão

any_food = qualquer comida
any_thing = qualquer objeto
any_piece = qualquer comida ou objeto
any_zone = qualquer zona
any_power = qualquer poder

more_if = adicionar condição
more_then = escolher o que acontece
more_and = e

drop = Tirar: { $words }

numbers_n = Quanto
numbers_every = Tempo
numbers_lasts = dura
numbers_count = Quantos
numbers_radius = Passos
numbers_rest = e descansa
numbers_spread = Alcance

forEver = para sempre
nobody = ninguém: acontece com o jogo

saying_label = As palavras
saying_first = Uau!

makeNew = Criar
ownName = Invente um nome
newItem = Criar: { $label }
apple = maçã
nameless = Comida { $number } deste modo
thing = objeto
namelessThing = Objeto { $number } deste modo

readyMade_mushroom_0 = cogumelo
readyMade_mushroom_1 = Bom para dar um poder
readyMade_mouse_0 = rato
readyMade_mouse_1 = Foge das cobras
readyMade_coin_0 = moeda
readyMade_coin_1 = Dá pontos, e ninguém cresce
readyMade_bomb_0 = bomba
readyMade_bomb_1 = Uma comida que só faz o que as suas regras mandam
readyMade_ball_0 = bola
readyMade_ball_1 = Rola quando é chutada
readyMade_laser_0 = laser
readyMade_laser_1 = Voa reto e derruba quem acertar
readyMade_boss_0 = chefão
readyMade_boss_1 = Grandão, com barra de energia
readyMade_crate_0 = caixa
readyMade_crate_1 = Dá para empurrar
readyMade_brick_0 = tijolo
readyMade_brick_1 = Fecha o caminho até levar um tiro
readyMade_mine_0 = mina
readyMade_mine_1 = Derruba quem encostar nela
readyMade_dynamite_0 = dinamite
readyMade_dynamite_1 = Explode depois de 2 segundos
readyMade_blast_0 = explosão
readyMade_blast_1 = Fatal, por meio segundo
readyMade_it_0 = pegador
readyMade_it_1 = Para o pega-pega: vermelho e um pouco mais rápido
readyMade_crown_0 = coroa
readyMade_crown_1 = Fica na cabeça até uma regra tirar
readyMade_potato_0 = batata
readyMade_potato_1 = Acaba depois de 10 segundos
readyMade_hill_0 = morro
readyMade_hill_1 = No meio da arena
readyMade_pool_0 = lagoa
readyMade_pool_1 = Muda de lugar a cada 10 segundos
readyMade_base_0 = base
readyMade_base_1 = Uma para cada lado, na largada
readyMade_ink_0 = tinta
readyMade_ink_1 = Começa vazia e fica da cor de quem pinta
readyMade_belly_0 = barriga
readyMade_belly_1 = Para a fome: uma barra que começa cheia, em 10
readyMade_charge_0 = carga
readyMade_charge_1 = Uma barra que começa vazia e vai até 10
readyMade_treasure_0 = tesouro
readyMade_treasure_1 = Um número que não se perde ao bater
readyMade_aim_0 = meta
readyMade_aim_1 = Os jogadores escolhem na sala, de 5 a 50

pointsWin =
    { $comeBack ->
        [yes] Vence quem fizer { $score } pontos primeiro, e as cobras voltam depois de bater.
       *[no] Vence quem fizer { $score } pontos primeiro.
    }
paintWins = Vence quem tiver pintado mais em { $seconds } segundos.
oneAgainstAll = Uma cobra começa contra todas as outras.
choose = Escolher…

makeOption = Os jogadores escolhem
nameOption = Nome que aparece na sala
optionLabel = Meu número

emoji_unicorn = Unicórnio
emoji_dragon = Dragão
emoji_cat = Gato
emoji_frog = Sapo
emoji_shark = Tubarão
emoji_alien = ET
emoji_robot = Robô
emoji_car = Carro
emoji_rocket = Foguete
emoji_pizza = Pizza
emoji_cake = Bolo
emoji_poo = Cocô

item = Para o número { $number }

own_food = Uma comida deste arquivo.
own_thing = Um objeto deste arquivo.
own_zone = Uma zona deste arquivo.
own_power = Um poder deste arquivo.
own_option = Uma opção deste arquivo: um número que os jogadores escolhem na sala.
own_meter = Um medidor deste arquivo: um número que cada lugar tem.

whose_me = A cobra com quem o evento aconteceu.
whose_other = A outra cobra do evento.
