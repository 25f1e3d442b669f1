heading =
    { $count ->
        [one] { $mode }: { $count } rodada, semente { $seed }
       *[other] { $mode }: { $count } rodadas, semente { $seed }
    }
outOf = { $count } de { $total }
marginNote = ± é a margem de erro em pontos, com 95% de confiança.
looksWrong = O que parece errado
allWell = Nada parece errado.

columns_seat = Lugar
columns_wins = Vitórias
columns_share = Parcela
columns_medianSize = Tamanho mediano
columns_medianScore = Pontuação mediana
columns_rounds = Rodadas
columns_ending = Motivo do fim
columns_cause = Bateu em
columns_crashes = Batidas
columns_food = Comida
columns_made = Criadas
columns_eaten = Devoradas
columns_rule = Regra
columns_fired = Disparos

figures_medianLength = Duração mediana
figures_lengths = Da mais curta à mais longa
figures_draws = Empates
figures_leadChanges = Trocas de líder por rodada
figures_comebacks = Vitórias de quem era a última na metade
figures_waiting = Vitórias de uma cobra que só espera
figures_starts = Vitórias por largada

skills_easy = fácil
skills_normal = normal
skills_hard = difícil
skills_expert = craque
skills_child = criança
skills_casual = casual

endings_size = Tamanho alcançado
endings_score = Pontuação alcançada
endings_condition = Objetivo cumprido
endings_filled = Arena cheia
endings_crash = Uma batida
endings_time = Limite de tempo
endings_time-cap = Limite de 30 minutos
endings_stalled = Interrompida: sem progresso
endings_endless = Interrompida: sem fim

causes_wall = Uma parede
causes_self = Si mesma
causes_snake = Outra cobra
causes_head-on = Outra cabeça
causes_reserved-food = Comida de outra
causes_monster = Um monstro
causes_ring = Paredes fechando
causes_thing = Um objeto
causes_rule = Uma regra

findings_seat-favoured = O lugar { $seat } leva vantagem: venceu { $wins } das { $of } rodadas vencidas por robôs do mesmo nível, quando o justo seria cerca de { $fair }.
findings_start-favoured =
    { $of ->
        [one] A largada { $start } leva vantagem: a cobra que sai dali venceu { $wins } de { $of } rodada, quando o justo seria cerca de { $fair }.
       *[other] A largada { $start } leva vantagem: a cobra que sai dali venceu { $wins } de { $of } rodadas, quando o justo seria cerca de { $fair }.
    }
findings_food-never-appears = A comida { $rule } ({ $kind }) nunca apareceu: a regra dela nunca dispara.
findings_food-never-eaten = Ninguém pegou a comida { $rule } ({ $kind }); total criado: { $made }. Talvez fique fora de alcance ou suma cedo demais.

someRounds =
    { $rounds ->
        [one] { $count } de { $rounds } rodada
       *[other] { $count } de { $rounds } rodadas
    }
findings_time-cap =
    O limite de 30 minutos encerrou { someRounds }. { COUNT($lacks) ->
        [0] Facilite o objetivo.
       *[other] Tente { JOIN($lacks, " ou ") }.
    }
findings_waiting-wins =
    { $canStop ->
        [yes] Uma cobra que só fica na Parada venceu { someRounds }.
       *[no] Uma cobra que só foge do perigo venceu { someRounds }.
    } { COUNT($lacks) ->
        [0] Facilite o objetivo ou deixe as batidas mais raras.
       *[other] Tente { JOIN($lacks, " ou ") }.
    }
findings_rule-never-fires = A regra { $rule } ({ $event }) nunca disparou: o evento nunca aconteceu, ou o if nunca foi verdadeiro.
findings_overworked = Em { someRounds }, as regras pediram coisas demais de uma vez, e parte foi adiada ou ficou de fora.
findings_warp-loop = Em { someRounds }, uma cobra foi teletransportada sem parar e não conseguiu andar. Um warp para uma zona conta como entrar nela: escolha uma zona que não tenha seu próprio warp.
findings_many-draws = Deu empate em { someRounds }.
findings_short-rounds = As rodadas acabam muito rápido: metade delas em até { $seconds } s.
findings_solo-stalled = Foi preciso interromper { someRounds } por falta de progresso: a cobra não cresceu nem pontuou.
findings_solo-endless = Foi preciso interromper { someRounds } depois de { $hours } horas de jogo, sem fim à vista.
findings_divides-by-zero = A expressão da linha { $line } divide por zero durante o jogo.
