highlight =
    { $kind ->
        [knockout]
            { GIVEN($other) ->
                [yes] { $name } wirft { $other } raus
               *[no] { $name } wirft einen Gegner raus
            }
        [escape]
            { GIVEN($other) ->
                [yes] { $name } umkurvt { $other } haarscharf
               *[no] { $name } entkommt haarscharf
            }
       *[comeback]
            { GIVEN($other) ->
                [yes] { $name } holt auf und überholt { $other }
               *[no] { $name } startet eine Aufholjagd
            }
    }

highlights = Highlights
best = Top
searching = Das Match wird durchsucht…
none = In diesem Match gab es kein K. o., keine knappe Flucht und keine Aufholjagd.
clip = Clip

handles_fromMs = Anfang
handles_toMs = Ende

seconds = { NUMBER($seconds, minimumFractionDigits: 1, maximumFractionDigits: 1) } s

times = { $seconds } · Uhr { $clock }
atMost = (höchstens { $seconds } s)
slowMotion = Zeitlupe

save_gif = Als GIF speichern
save_video = Als Video speichern

making_gif = GIF wird erstellt…
making_video = Video wird erstellt…

cancel = Abbrechen
saved =
    { GIVEN($folder) ->
        [yes] Als { $file } in { $folder } gespeichert.
       *[no] Als { $file } gespeichert.
    }
cancelled = Der Clip wurde abgebrochen und nicht gespeichert.

failed = Der Clip ließ sich nicht erstellen: { $reason }
