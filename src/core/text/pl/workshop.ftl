heading = Warsztat
edit = Edytuj
editCopy = Edytuj kopię
play = Zagraj teraz
cancel = Anuluj
undo = Cofnij
redo = Ponów

tabs_preview = Na żywo
tabs_arena = Maluj arenę
tabs_balance = Balans

editor_label = Zasady
editor_enter = Enter: pisz
editor_leave = Esc: koniec pisania
editor_addSetting = Dodaj ustawienie
editor_savedAs_mode = Zapisano, czeka w lobby
editor_savedAs_twist = Zapisano, jest wśród psikusów w lobby
editor_savedAs_challenge = Zapisano, czeka w Wyzwaniach

editor_refused = Nic nie zmieniono, bo to by nie działało: { $why }.
editor_tip = Kliknij dowolny wiersz, by zobaczyć, co robi, i wypróbować inne wartości.
editor_batchTip = To plik VIBORAS.bat. Przekształć go, by mieć przepisy, malowanie i podpowiedzi.
editor_allWell = Bez błędów
editor_problem = Wiersz { $line }: { $message }

editor_others = jeszcze { $count }

editor_mend =
    { GIVEN($over) ->
        [yes] Wpisz { $right } zamiast { $over }
       *[no] Wpisz { $right }
    }
editor_mendSpaces = Wpisz kropki

editor_mendFirst = Najpierw napraw zaznaczony błąd.

editor_search_find = Znajdź
editor_search_replaceWith = Zamień na
editor_search_next = następne
editor_search_previous = poprzednie
editor_search_all = wszystkie
editor_search_matchCase = wielkość liter
editor_search_regexp = regexp
editor_search_byWord = całe słowa
editor_search_replace = zamień
editor_search_replaceAll = zamień wszystkie
editor_search_close = zamknij
editor_search_currentMatch = bieżący wynik
editor_search_onLine = w wierszu
editor_search_replacedOne = zamieniono w wierszu $
editor_search_replacedAll = liczba zamian: $
editor_search_goToLine = Idź do wiersza
editor_search_go = idź
editor_search_completions = Podpowiedzi
editor_search_controlCharacter = Znak sterujący
editor_search_selectionDeleted = Usunięto zaznaczenie

files_kind = Pliki zasad
files_menu = Plik
files_new = Nowy tryb
files_open = Otwórz…
files_save = Zapisz
files_saved = Zapisano
files_duplicate = Powiel
files_rename = Zmień nazwę
files_delete = Usuń
files_import = Importuj…
files_export = Eksportuj…
files_show = Pokaż w folderze
files_convert = Przekształć na TOML
files_name = Nazwa
files_yours = Twoje
files_copyOne = Zacznij od kopii
files_newName = Mój tryb

files_starter =
    # To twój tryb. Zmień jakąś liczbę i patrz na boty.
    # To, co stoi po #, to tylko notatka.

    name = "{ $name }"
    description = "Wygrywa, kto urośnie do 20."

    { "[arena]" }
    width = 34
    height = 16
    starts = "pinwheel" # nikt nie rusza na innych

    { "[snakes]" }
    delay_ms = 130      # czas na pole: spróbuj 60
    grace_ms = 80       # chwila na skręt przed kraksą
    stop_limit_s = 4    # dłużej nie da się stać

    { "[round]" }
    win_size = 20       # urośnij do tylu, by wygrać
    close_in_s = 75     # potem ruszają mury

    { "[[food]]" }
    keep = 3            # ile jabłek: spróbuj 30
    value = 1           # ile warte jest każde, do 9
    { "" }
files_newTwist = Nowy psikus
files_newTwistName = Mój psikus

files_twistStarter =
    # Psikus pasuje do każdego trybu. Zapisz, a będzie w lobby i na imprezach.
    twist = true
    name = "{ $name }"
    description = "Ślimaki cię spowalniają."

    { "[[food]]" }
    look = "snail"
    give = "slow" # albo "fast", "ghost", "shield"
    every_s = 5
    { "" }

files_copyName = { $name } po mojemu
files_keep = Zachowaj
files_visiting = Plik { $file } jest tu tylko do zamknięcia gry.
files_inFolder = Plik { $file } jest w twoim folderze zasad.
files_recovered = Twój niezapisany tekst wrócił.
files_exported = Wyeksportowano jako { $file }. Wyślij go znajomym, niech upuszczą go na okno gry.
files_trashed = Plik { $file } jest w koszu.
files_keptAs = Drugą wersję zachowano jako { $file }.

files_savedBeside = Plik { $old } ma litery spoza UTF-8, więc zostaje bez zmian. Twój tekst zapisano jako { $file }.
files_refusals_name-taken = Jest już plik o nazwie { $file }. Wybierz inną.
files_refusals_too-big = Plik { $file } przekroczyłby 256 KiB, a tyle mieści plik zasad.
files_refusals_linked = { $file } to skrót do pliku spoza folderu zasad. Powiel go, by zachować zmiany.
files_refusals_bundled = Plik { $file } trafiłby między wbudowane tryby, a tych się nie zmienia. Wybierz inny folder.
files_refusals_no-trash = Nie udało się przenieść pliku { $file } do kosza, więc zostaje na miejscu.
files_leaving_heading = Zapisać zmiany?
files_leaving_body = Plik { $file } ma niezapisane zmiany.
files_leaving_discard = Odrzuć je
files_gone_heading = Zapisać ten plik ponownie?
files_gone_body = Plik { $file } zniknął z folderu zasad lub nie da się go odczytać, więc to może być ostatnia kopia.
files_gone_discard = Odrzuć go
files_deleting_heading = Usunąć ten plik?
files_deleting_body = Plik { $file } trafi do systemowego kosza.
files_deleting_withUnsaved = Plik { $file } trafi do systemowego kosza, a z nim kopia z niezapisanym tekstem.
files_deleting_copyName = { $name } (niezapisany)
files_conflict_heading = Plik się zmienił
files_conflict_body = Coś zmieniło plik { $file } w trakcie edycji. Którą wersję wybierasz? Druga zostanie obok.
files_conflict_mine = Moją
files_conflict_theirs = Tę z dysku
files_converting_heading = Najpierw przekształcić?
files_converting_body = Przepisy i malowanie wymagają TOML. Kopia działa tak samo, a plik .txt zostaje bez zmian.
