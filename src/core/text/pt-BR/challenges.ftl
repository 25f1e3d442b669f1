heading = Desafios
startHere = Comece por aqui
opensAll = Todos os mundos e chapéus
waits = O arquivo foi aberto: ele está em Desafios.

worlds_garden = O Jardim
worlds_farm = A Fazenda
worlds_castle = O Castelo
worlds_ice = O Gelo
worlds_volcano = O Vulcão
worlds_circus = O Circo
worlds_attic = O Sótão
worlds_own = Os seus

together = Para 2 a 4
puzzles = Quebra-cabeças
stuck = Assim não dá mais para vencer

tally =
    { $all ->
        [0] { $won } de { $all } medalhas
        [one] { $won } de { $all } medalha
       *[other] { $won } de { $all } medalhas
    }
opensAt =
    { $count ->
        [one] Abre com { $count } medalha
       *[other] Abre com { $count } medalhas
    }
lacks =
    { $count ->
        [one] Ganhe mais { $count } medalha, em qualquer fase, para abrir este mundo.
       *[other] Ganhe mais { $count } medalhas, em qualquer fase, para abrir este mundo.
    }

hatAt = Novo chapéu com { $count }
opened = Mundo novo: { $world }
ghost = Correr contra o fantasma
ghostOf = Correr contra o fantasma de { AND($names) }
newHat = Um chapéu novo, para usar em partidas e festas

medals_bronze = Bronze
medals_silver = Prata
medals_gold = Ouro

won_bronze = Bronze!
won_silver = Prata!
won_gold = Ouro!

noMedal = Conseguiu, mas sem medalha
anyWin = Terminar

seconds = { $figure } s
points =
    { $count ->
        [0] { $count } pontos
        [one] { $count } ponto
       *[other] { $count } pontos
    }

best = Seu recorde: { $feat }
newBest = Novo recorde! Antes: { $feat }.
wonBefore = Vencido em outra versão ou por outro time
notWon = Falta vencer
press = Aperte uma direção para começar
allPress = Apertem todos uma direção para começar
needs = Este é para { $people } pessoas ou mais
join = Aperte para entrar
ready = Tudo pronto
sitsOut = { $name } fica de fora
watch = Veja como se faz
yourTurn = Sua vez
next = Próximo
again = Tentar de novo
showMe = Ver como é
leave = Sair

defeats_time = O tempo acabou
defeats_timeAt = O tempo acabou com { $reached } de { $target }
defeats_rival = Sua rival venceu
defeats_draw = Empatar não basta

make = Virar desafio
made = Agora é um desafio. Jogue e vença para definir as medalhas.
setMarks = Medalhas por este resultado
marksSet = Medalhas definidas: esse resultado vale ouro, por pouco.

expert_ask = Dá para vencer?
expert_trying = O craque está tentando…
expert_won = O craque venceu
expert_foundNone = O craque não achou um jeito de vencer
expert_useMarks = Usar estas medalhas
expert_marksSet = Medalhas definidas, um pouco atrás do craque.
expert_close = Fechar

daily_coming = Os robôs estão testando o desafio de hoje…
daily_play = Jogar o desafio
daily_playClassic = Jogar o Clássico
daily_classicIs = Hoje, as mesmas maçãs para todo mundo, com recordes à parte.
daily_streak =
    { $count ->
        [0] Ganhe uma medalha e comece uma sequência
        [one] Sequência: { $count } dia
       *[other] Sequência: { $count } dias
    }
daily_copy = Copiar resultado
daily_copied = Copiado: { $line }
daily_line =
    Víboras { $day } · { $name } · { $medal } { $score ->
        [0] { $score } pontos
        [one] { $score } ponto
       *[other] { $score } pontos
    } · sequência: { $streak ->
        [0] { $streak } dias
        [one] { $streak } dia
       *[other] { $streak } dias
    }
