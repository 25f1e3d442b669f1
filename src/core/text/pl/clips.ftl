highlight =
    { $kind ->
        [knockout]
            { GIVEN($other) ->
                [yes] { $name } nokautuje, { $other } pada
               *[no] { $name } nokautuje rywala
            }
        [escape]
            { GIVEN($other) ->
                [yes] { $name } i { $other } mijają się o włos
               *[no] { $name } ratuje się o włos
            }
       *[comeback]
            { GIVEN($other) ->
                [yes] { $name } odrabia straty, { $other } zostaje w tyle
               *[no] { $name } odrabia straty
            }
    }

highlights = Najlepsze chwile
best = Hit
searching = Przeglądanie meczu…
none = W tym meczu nie było nokautu, uniku o włos ani odrabiania strat.
clip = Klip

handles_fromMs = Początek
handles_toMs = Koniec

seconds = { NUMBER($seconds, minimumFractionDigits: 1, maximumFractionDigits: 1) } s

times = { $seconds } · zegar { $clock }
atMost = (najwyżej { $seconds } s)
slowMotion = Zwolnione tempo

save_gif = Zapisz GIF
save_video = Zapisz film

making_gif = Powstaje GIF…
making_video = Powstaje film…

cancel = Anuluj
saved =
    { GIVEN($folder) ->
        [yes] Zapisano jako { $file } w folderze { $folder }.
       *[no] Zapisano jako { $file }.
    }
cancelled = Klip anulowany, nic nie zapisano.

failed = Nie udało się zrobić klipu: { $reason }
