highlight =
    { $kind ->
        [knockout]
            { GIVEN($other) ->
                [yes] { $name } nocauteia { $other }
               *[no] { $name } nocauteia uma rival
            }
        [escape]
            { GIVEN($other) ->
                [yes] { $name } escapa de { $other } por um triz
               *[no] { $name } escapa por um triz
            }
       *[comeback]
            { GIVEN($other) ->
                [yes] { $name } vira o jogo contra { $other }
               *[no] { $name } vira o jogo
            }
    }

highlights = Destaques
best = O melhor
searching = Revendo a partida…
none = Esta partida não teve nocaute, escapada nem virada.
clip = Clipe

handles_fromMs = Início
handles_toMs = Fim

seconds = { NUMBER($seconds, minimumFractionDigits: 1, maximumFractionDigits: 1) } s
times = { $seconds } · relógio { $clock }
atMost = (até { $seconds } s)
slowMotion = Câmera lenta

save_gif = Salvar como GIF
save_video = Salvar como vídeo

making_gif = Criando o GIF…
making_video = Criando o vídeo…

cancel = Cancelar
saved =
    { GIVEN($folder) ->
        [yes] Salvo como { $file }, em { $folder }.
       *[no] Salvo como { $file }.
    }
cancelled = O clipe foi cancelado, e nada foi salvo.
failed = Não deu para criar o clipe: { $reason }
