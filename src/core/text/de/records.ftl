faults_foreign = Das ist kein Víboras-Replay
faults_cut-short = Es ist leer, abgeschnitten oder unlesbar
faults_newer = Es stammt aus einem neueren Víboras; aktualisiere das Spiel
faults_too-big = Es ist zu groß für ein Replay (höchstens { $mebibytes } MiB)
faults_too-long = Es ist zu lang für ein Replay (höchstens { $hours } Stunden, { $rounds } Runden, { $millions } Millionen Zeichen an Befehlen)
faults_bad-field = Es ist bei { $field } beschädigt
faults_differs =
    { $agreedAt ->
        [0] Das Spiel weicht in Runde { $round } bei Tick { $tick } von der Aufnahme ab
       *[other] Das Spiel weicht in Runde { $round } bei Tick { $tick } von der Aufnahme ab und stimmte zuletzt bei Tick { $agreedAt }
    }

refused =
    { GIVEN($file) ->
        [yes] { $file } lässt sich nicht abspielen: { $reason }.
       *[no] Das Match lässt sich nicht abspielen: { $reason }.
    }
exported = Als { $file } gespeichert.
notExported = Das Replay lässt sich nicht exportieren: { $reason }.
gameOfTheDay = Spiel des Tages
points =
    { $score ->
        [one] { $score } Punkt
       *[other] { $score } Punkte
    }
bestGame = Bestes Spiel

saved_continue = Fortsetzen
saved_heading = Gespeicherte Matches
saved_saveAndQuit = Speichern und beenden
saved_giveUp = Aufgeben
saved_giveUpHint = Ein aufgegebenes Match bleibt bei den Replays.
saved_waits = Dein Match ist gespeichert: Wähle „Fortsetzen“ im Hauptmenü.
saved_outgrown = Dieses Match ist zu lang für ein Replay und wird nicht mehr gespeichert.

viewer_checking = Replay wird geprüft…
viewer_timeline = Zeitleiste
viewer_play = Abspielen
viewer_pause = Pause
viewer_stepBack = Schritt zurück
viewer_stepOn = Schritt vor
viewer_markBack = Crash oder Runde zurück
viewer_markOn = Crash oder Runde vor
viewer_speed = Tempo
viewer_tick = Tick { $tick }
viewer_takeOver = Ab hier übernehmen
viewer_takeOverHint = Wer nimmt welchen Platz? Das wird ein neues Match, das nicht für Rekorde zählt.
viewer_person = Ein Mensch
viewer_playOn = Weiterspielen

replays_heading = Replays
replays_show = Zeigen
replays_filters_all = Alle
replays_filters_starred = Mit Stern
replays_filters_records = Rekorde
replays_page = Seite
replays_watch = Ansehen
replays_watchReplay = Replay ansehen
replays_star = Stern
replays_export = Export
replays_record = Top 10
replays_unfinished = Nicht beendet
replays_trial = Werkstatt-Test
replays_challenge = Mission
replays_takenOver = Übernommen
replays_none_all = Noch keine Replays. Jedes Match, das du spielst, wird aufgenommen.
replays_none_starred = Noch kein Replay hat einen Stern. Wähle unter „Alle“ den Stern neben einem, dann bleibt es für immer.
replays_none_records = Noch kein Replay ist in den Top 10. Spiel allein und hol einen Punkt, dann bist du drin.

replays_kept = Die letzten { $count } Matches bleiben, dazu alle mit Stern oder in den Top 10. Zieh eine .viboras-Datei ins Fenster, um sie anzusehen.

tables_heading = Rekorde
tables_tables = Listen
tables_place = Rang
tables_name = Name

tables_length = Länge
tables_date = Datum
tables_replay = Replay
tables_speed = Spieltempo { $percent } %
tables_pace = Tempo { $percent } %
tables_withRails = mit Leitplanken
tables_withHelp = mit voller Hilfe
tables_earlierRules = alte Regeln
tables_none = Spiel allein Klassik oder das Spiel des Tages und stell den ersten Rekord auf.
tables_couch = Sofa-Siege

tables_winsOf = von { $matches }
tables_noWins = Hier zählen Matches gegen andere, unter den Namen aus der Lobby.
tables_record = Rekord
tables_noRecord = Noch keiner
tables_newRecord = Neuer Rekord!
tables_placed = Rang { $place } in den Top 10
tables_toBeat = { $name } hält den Rekord: { $score }
tables_yourName = Dein Name
tables_typeName = Trag dich ein

statistics_heading = Statistik
statistics_mode = Modus
statistics_player = Spieler
statistics_everybody = Alle
statistics_exportCsv = CSV-Export
statistics_totals_games = Spiele
statistics_totals_best = Meiste Punkte
statistics_totals_mean = Punkte im Schnitt
statistics_totals_seconds = Spielzeit
statistics_scoreByTime = Punkte nach Spielzeit
statistics_histogram = So oft gab es jede Punktzahl
statistics_none = Spiel ein Match zu Ende, dann stehen hier seine Zahlen.
