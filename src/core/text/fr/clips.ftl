highlight =
    { $kind ->
        [knockout]
            { GIVEN($other) ->
                [yes] { $name } met { $other } KO
               *[no] { $name } met un rival KO
            }
        [escape]
            { GIVEN($other) ->
                [yes] { $name } évite { $other } d’un cheveu
               *[no] { $name } s’en sort d’un cheveu
            }
       *[comeback]
            { GIVEN($other) ->
                [yes] { $name } remonte et dépasse { $other }
               *[no] { $name } fait une belle remontée
            }
    }

highlights = Temps forts
best = Top
searching = Recherche dans le match…
none = Ni KO, ni esquive, ni remontée dans ce match.
clip = Clip

handles_fromMs = Début
handles_toMs = Fin

seconds = { NUMBER($seconds, minimumFractionDigits: 1, maximumFractionDigits: 1) } s

times = { $seconds } · chrono { $clock }
atMost = ({ $seconds } s au plus)
slowMotion = Ralenti

save_gif = Enregistrer en GIF
save_video = Enregistrer en vidéo

making_gif = Création du GIF…
making_video = Création de la vidéo…

cancel = Annuler
saved =
    { GIVEN($folder) ->
        [yes] Enregistré sous { $file }, dans { $folder }.
       *[no] Enregistré sous { $file }.
    }
cancelled = Clip annulé : rien n’a été enregistré.

failed = Impossible de créer le clip : { $reason }
