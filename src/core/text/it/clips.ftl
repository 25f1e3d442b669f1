highlight =
    { $kind ->
        [knockout]
            { GIVEN($other) ->
                [yes] { $name } mette KO { $other }
               *[no] { $name } mette KO un rivale
            }
        [escape]
            { GIVEN($other) ->
                [yes] { $name } schiva { $other } per un pelo
               *[no] { $name } si salva per un pelo
            }
       *[comeback]
            { GIVEN($other) ->
                [yes] { $name } rimonta e supera { $other }
               *[no] { $name } fa una gran rimonta
            }
    }

highlights = Momenti top
best = Il meglio
searching = Cerco nella partita…
none = In questa partita non ci sono KO, schivate o rimonte.
clip = Clip

handles_fromMs = Inizio
handles_toMs = Fine

seconds = { NUMBER($seconds, minimumFractionDigits: 1, maximumFractionDigits: 1) } s

times = { $seconds } · timer { $clock }
atMost = (massimo { $seconds } s)
slowMotion = Rallentatore

save_gif = Salva come GIF
save_video = Salva come video

making_gif = Creo la GIF…
making_video = Creo il video…

cancel = Annulla
saved =
    { GIVEN($folder) ->
        [yes] Clip salvata come { $file }, in { $folder }.
       *[no] Clip salvata come { $file }.
    }
cancelled = Clip annullata: non è stato salvato niente.

failed = Impossibile creare la clip: { $reason }
