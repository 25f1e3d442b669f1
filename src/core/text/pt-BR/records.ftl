faults_foreign = não é um replay do Víboras
faults_cut-short = está vazio, incompleto ou corrompido
faults_newer = é de um Víboras mais novo; atualize o jogo para assistir
faults_too-big = é grande demais para um replay (até { $mebibytes } MiB)
faults_too-long = passa do limite de um replay ({ $hours } horas, { $rounds } rodadas, { $millions } milhões de caracteres de comandos)
faults_bad-field = há um defeito em { $field }
faults_differs =
    { $agreedAt ->
        [0] o jogo difere da gravação no tique { $tick } da rodada { $round }
       *[other] o jogo difere da gravação no tique { $tick } da rodada { $round }, e coincidiu pela última vez no tique { $agreedAt }
    }

refused =
    { GIVEN($file) ->
        [yes] Não dá para reproduzir { $file }: { $reason }.
       *[no] Não dá para reproduzir o replay: { $reason }.
    }
exported = Salvo como { $file }.
notExported = Não dá para exportar o replay: { $reason }.
gameOfTheDay = Jogo do dia
points =
    { $score ->
        [0] { $score } pontos
        [one] { $score } ponto
       *[other] { $score } pontos
    }
bestGame = Melhor partida

saved_continue = Continuar
saved_heading = Partidas salvas
saved_saveAndQuit = Salvar e sair
saved_giveUp = Desistir
saved_giveUpHint = Se você desistir, a partida fica nos replays.
saved_waits = Partida salva: escolha Continuar na tela inicial.
saved_outgrown = Esta partida ficou longa demais para um replay e não está mais sendo salva.

viewer_checking = Conferindo o replay…
viewer_timeline = Linha do tempo
viewer_play = Reproduzir
viewer_pause = Pausar
viewer_stepBack = Voltar um passo
viewer_stepOn = Avançar um passo
viewer_markBack = Batida ou rodada anterior
viewer_markOn = Próxima batida ou rodada
viewer_speed = Velocidade
viewer_tick = tique { $tick }
viewer_takeOver = Jogar a partir daqui
viewer_takeOverHint = Quem fica em cada lugar? Será uma partida nova, e não vale recorde.
viewer_person = Uma pessoa
viewer_playOn = Jogar

replays_heading = Replays
replays_show = Mostrar
replays_filters_all = Todos
replays_filters_starred = Favoritos
replays_filters_records = Recordes
replays_page = Página
replays_watch = Assistir
replays_watchReplay = Ver o replay
replays_star = Favoritar
replays_export = Exportar
replays_record = Top 10
replays_unfinished = Sem final
replays_trial = Teste da oficina
replays_challenge = Desafio
replays_takenOver = Retomada
replays_none_all = Ainda não há replays. Toda partida que você joga é gravada.
replays_none_starred = Ainda não há favoritos. Em Todos, marque a estrela de um replay para guardá-lo para sempre.
replays_none_records = Ainda não há replays em um top 10. Jogue solo e faça um ponto para entrar.
replays_kept = Ficam guardadas as últimas { $count } partidas, as favoritas e as do top 10. Solte um arquivo .viboras na janela para assistir.

tables_heading = Recordes
tables_tables = Tabelas
tables_place = Posição
tables_name = Nome
tables_length = Tamanho
tables_date = Data
tables_replay = Replay
tables_speed = velocidade { $percent }%
tables_pace = ritmo { $percent }%
tables_withRails = com rodinhas
tables_withHelp = com ajuda total
tables_earlierRules = regras antigas
tables_none = Jogue solo, no Clássico ou no jogo do dia, para fazer o primeiro recorde.
tables_couch = Vitórias no sofá
tables_winsOf = de { $matches }
tables_noWins = As partidas contra outros contam aqui, com os nomes dados na sala.
tables_record = Recorde
tables_noRecord = Nenhum ainda
tables_newRecord = Novo recorde!
tables_placed = { $place }º lugar no top 10
tables_toBeat = O recorde é { $score }, de { $name }
tables_yourName = Seu nome
tables_typeName = Ponha o seu nome

statistics_heading = Estatísticas
statistics_mode = Modo
statistics_player = Jogador
statistics_everybody = Todo mundo
statistics_exportCsv = Exportar CSV
statistics_totals_games = Partidas
statistics_totals_best = Maior pontuação
statistics_totals_mean = Média de pontos
statistics_totals_seconds = Tempo de jogo
statistics_scoreByTime = Pontos por tempo de jogo
statistics_histogram = Frequência de cada pontuação
statistics_none = Termine uma partida, e os números dela aparecem aqui.
