heading = Officina
edit = Modifica
editCopy = Modifica una copia
play = Gioca subito
cancel = Annulla
undo = Annulla
redo = Ripeti

tabs_preview = Dal vivo
tabs_arena = Disegna l’arena
tabs_balance = Equilibrio

editor_label = Le regole
editor_enter = Invio per scrivere
editor_leave = Esc per smettere
editor_addSetting = Chiave
editor_savedAs_mode = Salvata, e pronta nella lobby
editor_savedAs_twist = Salvata tra le varianti della lobby
editor_savedAs_challenge = Salvata, e pronta nelle Sfide

editor_refused = Non è cambiato niente, perché non funzionerebbe: { $why }.
editor_tip = Clicca su una riga per scoprire cosa fa e provare altri valori.
editor_batchTip = Questo è un file di VIBORAS.bat. Convertilo per avere ricette, disegno e aiuto mentre scrivi.
editor_allWell = Nessun problema
editor_problem = Riga { $line }: { $message }

editor_others =
    { $count ->
        [one] un altro
       *[other] altri { $count }
    }

editor_mend =
    { GIVEN($over) ->
        [yes] Scrivi { $right } invece di { $over }
       *[no] Scrivi { $right }
    }
editor_mendSpaces = Metti i punti

editor_mendFirst = Prima correggi il problema segnato.

editor_search_find = Trova
editor_search_replaceWith = Sostituisci
editor_search_next = successivo
editor_search_previous = precedente
editor_search_all = tutti
editor_search_matchCase = maiuscole/minuscole
editor_search_regexp = regexp
editor_search_byWord = parole intere
editor_search_replace = sostituisci
editor_search_replaceAll = sostituisci tutti
editor_search_close = chiudi
editor_search_currentMatch = risultato attuale
editor_search_onLine = alla riga
editor_search_replacedOne = risultato sostituito alla riga $
editor_search_replacedAll = risultati sostituiti: $
editor_search_goToLine = Vai alla riga
editor_search_go = vai
editor_search_completions = Suggerimenti
editor_search_controlCharacter = Carattere di controllo
editor_search_selectionDeleted = Selezione eliminata

files_kind = File di regole
files_menu = File
files_new = Nuova modalità
files_open = Apri…
files_save = Salva
files_saved = Salvato
files_duplicate = Duplica
files_rename = Rinomina
files_delete = Elimina
files_import = Importa…
files_export = Esporta…
files_show = Mostra nella cartella
files_convert = Converti in TOML
files_name = Nome
files_yours = I tuoi file
files_copyOne = Parti da una copia
files_newName = La mia modalità

files_starter =
    # Ecco la tua modalità. Cambia un numero e guarda i bot.
    # Ciò che viene dopo un # è solo una nota.

    name = "{ $name }"
    description = "Vince chi arriva a 20."

    { "[arena]" }
    width = 34
    height = 16
    starts = "pinwheel" # nessuno parte faccia a faccia

    { "[snakes]" }
    delay_ms = 130      # tempo per casella: prova 60
    grace_ms = 80       # un attimo per evitare lo scontro
    stop_limit_s = 4    # nessuno può sostare di più

    { "[round]" }
    win_size = 20       # cresci fin qui per vincere
    close_in_s = 75     # poi i muri avanzano

    { "[[food]]" }
    keep = 3            # mele nell’arena: prova 30
    value = 1           # quanto vale ognuna, fino a 9
    { "" }
files_newTwist = Nuova variante
files_newTwistName = La mia variante

files_twistStarter =
    # Una variante va su ogni modalità. Salvala, e la trovi nella lobby e alle feste.
    twist = true
    name = "{ $name }"
    description = "Le lumache ti rallentano."

    { "[[food]]" }
    look = "snail"
    give = "slow" # o "fast", "ghost", "shield"
    every_s = 5
    { "" }

files_copyName = { $name } a modo mio
files_keep = Conserva
files_visiting = { $file } resta qui solo finché non esci.
files_inFolder = { $file } è nella tua cartella delle regole.
files_recovered = Il testo non salvato è tornato.
files_exported = Esportato come { $file }. Mandalo a un amico: basta trascinarlo sul gioco.
files_trashed = { $file } è nel cestino.
files_keptAs = L’altra versione è conservata come { $file }.

files_savedBeside = { $old } ha lettere che non sono UTF-8, quindi resta com’era. Il tuo testo è salvato come { $file }.
files_refusals_name-taken = C’è già un file che si chiama { $file }. Scegli un altro nome.
files_refusals_too-big = { $file } supererebbe i 256 KiB che stanno in un file di regole.
files_refusals_linked = { $file } è un collegamento a un file fuori dalla cartella delle regole. Duplicalo per tenere le modifiche.
files_refusals_bundled = { $file } finirebbe tra le modalità del gioco, che non cambiano mai. Scegli un’altra cartella.
files_refusals_no-trash = Impossibile spostare { $file } nel cestino: è ancora al suo posto.
files_leaving_heading = Salvare le modifiche?
files_leaving_body = { $file } ha modifiche non salvate.
files_leaving_discard = Non salvare
files_gone_heading = Salvare di nuovo questo file?
files_gone_body = { $file } è sparito dalla cartella delle regole o non si legge, quindi questa può essere l’ultima copia.
files_gone_discard = Non salvare
files_deleting_heading = Eliminare questo file?
files_deleting_body = { $file } va nel cestino del sistema.
files_deleting_withUnsaved = { $file } va nel cestino del sistema, insieme a una copia con il testo non salvato.
files_deleting_copyName = { $name } (non salvato)
files_conflict_heading = Il file è cambiato
files_conflict_body = Qualcos’altro ha cambiato { $file } mentre lo modificavi. Con quale versione continui? L’altra resta lì accanto.
files_conflict_mine = La mia
files_conflict_theirs = Quella sul disco
files_converting_heading = Prima lo convertiamo?
files_converting_body = Per le ricette e il disegno serve TOML. La copia si gioca allo stesso modo, e il file .txt resta com’è.
