faults_foreign = non è un replay di Víboras
faults_cut-short = il file è vuoto, incompleto o rovinato
faults_newer = viene da un Víboras più recente; aggiorna il gioco
faults_too-big = supera la grandezza massima di un replay ({ $mebibytes } MiB)
faults_too-long = supera la durata massima di un replay ({ $hours } ore, { $rounds } round, { $millions } milioni di caratteri di comandi)
faults_bad-field = il file è danneggiato in { $field }
faults_differs =
    { $agreedAt ->
        [0] il gioco si discosta dalla registrazione al tick { $tick } del round { $round }
       *[other] il gioco si discosta dalla registrazione al tick { $tick } del round { $round }, e coincideva ancora al tick { $agreedAt }
    }

refused =
    { GIVEN($file) ->
        [yes] Impossibile riprodurre { $file }: { $reason }.
       *[no] Impossibile riprodurre la partita: { $reason }.
    }
exported = Salvato come { $file }.
notExported = Impossibile esportare il replay: { $reason }.
gameOfTheDay = Partita del giorno
points =
    { $score ->
        [one] { $score } punto
       *[other] { $score } punti
    }
bestGame = Partita migliore

saved_continue = Continua
saved_heading = Partite salvate
saved_saveAndQuit = Salva ed esci
saved_giveUp = Abbandona
saved_giveUpHint = Una partita abbandonata resta tra i replay.
saved_waits = Partita salvata: trovi Continua nella schermata iniziale.
saved_outgrown = Questa partita è ormai troppo lunga per un replay, e non viene più salvata.

viewer_checking = Controllo il replay…
viewer_timeline = Linea del tempo
viewer_play = Riproduci
viewer_pause = Pausa
viewer_stepBack = Un passo indietro
viewer_stepOn = Un passo avanti
viewer_markBack = Scontro o round precedente
viewer_markOn = Scontro o round successivo
viewer_speed = Velocità
viewer_tick = tick { $tick }
viewer_takeOver = Gioca da qui
viewer_takeOverHint = Chi va in ogni posto? Sarà una nuova partita, che non vale per i record.
viewer_person = Una persona
viewer_playOn = Gioca

replays_heading = Replay
replays_show = Mostra
replays_filters_all = Tutti
replays_filters_starred = Con stella
replays_filters_records = Record
replays_page = Pagina
replays_watch = Guarda
replays_watchReplay = Guarda il replay
replays_star = Stella
replays_export = Esporta
replays_record = Top 10
replays_unfinished = Non finita
replays_trial = Prova in officina
replays_challenge = Sfida
replays_takenOver = Da un replay
replays_none_all = Ancora nessun replay. Ogni partita che giochi viene registrata.
replays_none_starred = Nessun replay ha ancora la stella. In Tutti, scegli la stella accanto a un replay per tenerlo per sempre.
replays_none_records = Nessun replay è ancora in una top 10. Gioca in singolo e fai un punto per entrarci.

replays_kept = Restano le ultime { $count } partite, più quelle con la stella o in una top 10. Trascina un file .viboras sulla finestra per guardarlo.

tables_heading = Record
tables_tables = Classifiche
tables_place = Pos.
tables_name = Nome

tables_length = Lunghezza
tables_date = Data
tables_replay = Replay
tables_speed = velocità { $percent }%
tables_pace = ritmo { $percent }%
tables_withRails = con le sponde
tables_withHelp = con aiuto totale
tables_earlierRules = vecchie regole
tables_none = Gioca in singolo, a Classico o alla partita del giorno, per fare il primo record.
tables_couch = Vittorie sul divano

tables_winsOf = su { $matches }
tables_noWins = Qui contano le partite contro altri, con i nomi scelti nella lobby.
tables_record = Record
tables_noRecord = Ancora nessuno
tables_newRecord = Nuovo record!
tables_placed = Numero { $place } nella top 10
tables_toBeat = Il record è { $score }, di { $name }
tables_yourName = Il tuo nome
tables_typeName = Scrivi il tuo nome

statistics_heading = Statistiche
statistics_mode = Modalità
statistics_player = Giocatore
statistics_everybody = Tutti
statistics_exportCsv = Esporta CSV
statistics_totals_games = Partite
statistics_totals_best = Miglior punteggio
statistics_totals_mean = Punteggio medio
statistics_totals_seconds = Tempo di gioco
statistics_scoreByTime = Punteggio e tempo di gioco
statistics_histogram = Quante volte esce ogni punteggio
statistics_none = Finisci una partita, e qui troverai i suoi numeri.
