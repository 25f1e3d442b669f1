highlight =
    { $kind ->
        [knockout]
            { GIVEN($other) ->
                [yes] { $name } derriba a { $other }
               *[no] { $name } derriba a un rival
            }
        [escape]
            { GIVEN($other) ->
                [yes] { $name } esquiva a { $other } por un pelo
               *[no] { $name } se salva por un pelo
            }
       *[comeback]
            { GIVEN($other) ->
                [yes] { $name } remonta y adelanta a { $other }
               *[no] { $name } remonta
            }
    }

highlights = Jugadas
best = La mejor
searching = Repasando la partida…
none = En esta partida no hay derribos, escapadas por un pelo ni remontadas.
clip = Clip

handles_fromMs = Inicio
handles_toMs = Final

seconds = { NUMBER($seconds, minimumFractionDigits: 1, maximumFractionDigits: 1) } s

times = { $seconds } · reloj { $clock }
atMost = ({ $seconds } s como máximo)
slowMotion = Cámara lenta

save_gif = Guardar como GIF
save_video = Guardar como vídeo

making_gif = Creando el GIF…
making_video = Creando el vídeo…

cancel = Cancelar
saved =
    { GIVEN($folder) ->
        [yes] Se guardó como { $file }, en { $folder }.
       *[no] Se guardó como { $file }.
    }
cancelled = Se canceló el clip y no se guardó nada.
failed = No se pudo crear el clip: { $reason }
