reason =
    { $reason ->
        [ENOSPC] il disco è pieno
        [EDQUOT] il tuo spazio sul disco è finito
        [EROFS] il disco è di sola lettura
        [EACCES] manca il permesso
        [EPERM] manca il permesso
        [EBUSY] lo sta usando un altro programma
        [ENOENT] non esiste
        [EISDIR] è una cartella
        [EFTYPE] non è un file normale
        [ENOTDIR] c’è un file al posto di una cartella
        [EEXIST] c’è un file al posto di una cartella
       *[other] { $reason }
    }

notices_set-aside =
    { $restored ->
        [yes] { $file } era danneggiato ed è conservato come { $keptAs }. Ora è in uso l’ultima copia buona.
       *[no] { $file } era danneggiato ed è conservato come { $keptAs }. Non c’era una copia buona, quindi riparte da zero.
    }
notices_brought-back = { $file } era sparito, ed è stato recuperato dall’ultima copia buona.
notices_settings-refused = Queste impostazioni di { $file } non sono state capite: { $keys }. Le altre restano valide, e il file com’era è conservato come { $keptAs }.
notices_newer-version = { $file } viene da un Víboras più recente e resta com’è. Aggiorna il gioco per usarlo; fino ad allora, lì non si salva niente.
notices_cannot-write = Impossibile salvare { $file }: { reason }. Puoi continuare a giocare.
notices_cannot-read = Impossibile aprire { $file }: { reason }.
notices_unknown-kind-of-file = { $file } non è né un file di regole (.toml, .txt) né un replay (.viboras).

unsaved_title = Non salvato
unsaved_question = Vuoi uscire e perdere ciò che non è ancora salvato?
unsaved_advice = Víboras lo conserva finché resta aperto. Se il disco era pieno, fai spazio: salverà da solo.
unsaved_stay = Continua a giocare
unsaved_quit = Esci comunque

keepsCrashing = Il gioco continua a bloccarsi ({ $reason }) e deve chiudersi. Prova ad avviarlo con --disable-gpu.
