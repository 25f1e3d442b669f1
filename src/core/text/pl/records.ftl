faults_foreign = to nie jest powtórka z Víboras
faults_cut-short = zapis jest pusty, ucięty lub zniekształcony
faults_newer = zapis pochodzi z nowszej wersji Víboras; zaktualizuj grę, by go odtworzyć
faults_too-big = zapis jest za duży jak na powtórkę (najwyżej { $mebibytes } MiB)
faults_too-long =
    zapis jest za długi jak na powtórkę (limit: { $hours } godz., { $rounds ->
        [one] { $rounds } runda
        [few] { $rounds } rundy
        [many] { $rounds } rund
       *[other] { $rounds } rund
    }, { $millions } mln znaków poleceń)
faults_bad-field = zapis jest uszkodzony w { $field }
faults_differs =
    { $agreedAt ->
        [0] gra różni się od zapisu w takcie { $tick } rundy { $round }
       *[other] gra różni się od zapisu w takcie { $tick } rundy { $round }, a ostatnio zgadzała się w takcie { $agreedAt }
    }

refused =
    { GIVEN($file) ->
        [yes] Nie da się odtworzyć pliku { $file }: { $reason }.
       *[no] Nie da się odtworzyć meczu: { $reason }.
    }
exported = Zapisano jako { $file }.
notExported = Nie da się wyeksportować powtórki: { $reason }.
gameOfTheDay = Gra dnia
points =
    { $score ->
        [one] { $score } punkt
        [few] { $score } punkty
        [many] { $score } punktów
       *[other] { $score } punktów
    }
bestGame = Najlepsza gra

saved_continue = Kontynuuj
saved_heading = Zapisane mecze
saved_saveAndQuit = Zapisz i wyjdź
saved_giveUp = Poddaj się
saved_giveUpHint = Poddany mecz zostaje w powtórkach.
saved_waits = Mecz zapisany: wybierz „Kontynuuj” w menu głównym.
saved_outgrown = Ten mecz jest za długi na powtórkę i już się nie zapisuje.

viewer_checking = Sprawdzanie powtórki…
viewer_timeline = Oś czasu
viewer_play = Odtwórz
viewer_pause = Pauza
viewer_stepBack = Krok w tył
viewer_stepOn = Krok w przód
viewer_markBack = Poprzednia kraksa lub runda
viewer_markOn = Następna kraksa lub runda
viewer_speed = Szybkość
viewer_tick = takt { $tick }
viewer_takeOver = Przejmij grę
viewer_takeOverHint = Kto zajmie które miejsce? To będzie nowy mecz, bez rekordów.
viewer_person = Człowiek
viewer_playOn = Graj dalej

replays_heading = Powtórki
replays_show = Pokaż
replays_filters_all = Wszystkie
replays_filters_starred = Z gwiazdką
replays_filters_records = Rekordy
replays_page = Strona
replays_watch = Oglądaj
replays_watchReplay = Zobacz powtórkę
replays_star = Gwiazdka
replays_export = Eksportuj
replays_record = Top 10
replays_unfinished = Niedokończony
replays_trial = Próba z warsztatu
replays_challenge = Wyzwanie
replays_takenOver = Przejęty
replays_none_all = Nie ma jeszcze powtórek. Każdy twój mecz się nagrywa.
replays_none_starred = Żadna powtórka nie ma gwiazdki. Przejdź do „Wszystkie” i daj gwiazdkę tej, która ma zostać na zawsze.
replays_none_records = Żadna powtórka nie jest jeszcze w top 10. Zagraj solo i zdobądź punkt, by tam trafić.

replays_kept = Gra pamięta ostatnie mecze ({ $count }) oraz te z gwiazdką i z top 10. Upuść plik .viboras na okno, by go obejrzeć.

tables_heading = Rekordy
tables_tables = Tabele
tables_place = Miejsce
tables_name = Imię

tables_length = Długość
tables_date = Data
tables_replay = Powtórka
tables_speed = szybkość { $percent }%
tables_pace = tempo { $percent }%
tables_withRails = z barierkami
tables_withHelp = z pełną pomocą
tables_earlierRules = dawne zasady
tables_none = Zagraj solo w Klasykę lub grę dnia, by ustanowić pierwszy rekord.
tables_couch = Kanapowa liga

tables_winsOf = z { $matches }
tables_noWins = Tu liczą się mecze z innymi, pod imionami z lobby.
tables_record = Rekord
tables_noRecord = Jeszcze brak
tables_newRecord = Nowy rekord!
tables_placed = { $place }. miejsce w top 10
tables_toBeat = Rekord ma { $name }: { $score }
tables_yourName = Twoje imię
tables_typeName = Wpisz imię

statistics_heading = Statystyki
statistics_mode = Tryb
statistics_player = Gracz
statistics_everybody = Wszyscy
statistics_exportCsv = Eksportuj CSV
statistics_totals_games = Gry
statistics_totals_best = Najlepszy wynik
statistics_totals_mean = Średni wynik
statistics_totals_seconds = Czas gry
statistics_scoreByTime = Wynik a czas gry
statistics_histogram = Jak często pada każdy wynik
statistics_none = Dokończ mecz, a pojawią się tu jego liczby.
