warning = ostrzeżenie

accepts_whole = liczba całkowita
accepts_range = liczba całkowita od { $low } do { $high }
accepts_any = { OR($choices) }
accepts_formula = { $number } albo wyrażenie w cudzysłowie
accepts_text =
    { GIVEN($longest) ->
        [yes] tekst w cudzysłowie, do { $longest } znaków
       *[no] tekst w cudzysłowie
    }
accepts_name = jedno słowo w cudzysłowie, z liter, cyfr i _, z literą na początku
accepts_nameOf = nazwa z [[{ $table }]]
accepts_several = { OR($choices) } albo ich lista
accepts_numbers =
    { GIVEN($largest) ->
        [yes] liczby całkowite od 1 do { $largest }, jako [{ $parts }]
       *[no] liczby całkowite, jako [{ $parts }]
    }
accepts_flag = true lub false
accepts_emoji = jedno emoji, np. "🍕"
accepts_color = kolor, np. "#ff8800"
accepts_cells = lista pól, np. [[3, 4], [10, 4]]
accepts_cell = pole, np. [3, 4] lub ["x + 2", "y"]
accepts_arenas = nazwa areny w cudzysłowie albo lista od 1 do 64 nazw
accepts_table = [tabela] z kluczami pod spodem
accepts_tables = [[tabela]] z kluczami pod spodem, osobna dla każdej sztuki

messages_file-too-big = plik jest za duży; plik zasad mieści najwyżej { $limitKiB } KiB
messages_file-unreadable = nie da się odczytać pliku ({ $reason })
messages_line-cut-short = ten wiersz jest ucięty i jest tu tylko { $percent }% całości; skopiuj cały albo poproś o plik
messages_line-damaged = część tego wiersza zginęła lub zmieniła się po drodze; skopiuj go jeszcze raz albo poproś o plik
messages_line-newer = ten wiersz pochodzi z nowszej wersji Víboras; zaktualizuj grę, by go otworzyć
messages_holds-a-world = tu jest cały świat, { $name }; upuść go na okno gry, by zagrać lub go zachować
messages_file-missing = nie ma takiego pliku
messages_file-empty = plik jest pusty lub ma same komentarze; zapisz lub pobierz go ponownie albo zacznij od wiersza takiego jak name = "Mój tryb"
messages_not-a-file = to nie jest zwykły plik; podaj plik .toml lub .txt
messages_file-not-text = to nie jest zwykły tekst; zapisz go w edytorze tekstu jako UTF-8
messages_too-many-problems = dalej są kolejne błędy; pokazano tylko { $shown } pierwszych
messages_bad-bytes = jest tu znak spoza UTF-8; zapisz plik w kodowaniu UTF-8

messages_toml-syntax = to nie jest poprawny TOML ({ $detail }); wiersz to klucz = wartość, [tabela] lub # komentarz
messages_toml-slip = to nie jest poprawny TOML; czy chodzi o { $suggestion }?
messages_code-fence = te znaki ` pochodzą z czatu lub strony internetowej; usuń ten wiersz
messages_missing-value = { $key } nie ma wartości; wpisz ją po =, w tym samym wierszu
messages_unclosed-list = ta lista się nie kończy; zamknij każdy [ znakiem ]
messages_typographic-quote = { $char } to cudzysłów drukarski; wpisz zamiast niego prosty "
messages_wide-character = „{ $char }” to znak pełnej szerokości; wyłącz metodę wprowadzania i wpisz „{ $plain }”
messages_needs-quotes = tekst i wyrażenia pisze się w cudzysłowie; wpisz "{ $word }"
messages_lower-case-flag = true i false pisze się małymi literami; wpisz { $word }
messages_unclosed-text = ten tekst się nie kończy; zamknij go takim samym cudzysłowem, jaki go otwiera
messages_duplicate-key = { $key } występuje dwa razy; połącz oba albo zostaw jeden
messages_missing-header = ten klucz jest też wyżej, więc chyba zaczyna się tu kolejne [[{ $name }]]; wstaw nad nim wiersz [[{ $name }]]
messages_repeated-table = [{ $name }] występuje więcej niż raz, więc potrzebne są podwójne nawiasy; wpisz [[{ $name }]]
messages_value-too-long = ta wartość jest o wiele za długa; limit to 2000 znaków na wyrażenie i 128×63 na mapę
messages_nested-too-deep = listy lub tabele są zagnieżdżone za głęboko; żaden klucz nie sięga dalej niż [[x, y], …]
messages_unknown-key =
    { GIVEN($suggestion) ->
        [yes] nieznany klucz { $key }; czy chodzi o { $suggestion }?
       *[no] nieznany klucz { $key }; tutaj możesz użyć { OR($known) }
    }

messages_misplaced-key =
    { GIVEN($table) ->
        [yes] klucz { $key } tu nie pasuje; przenieś go pod { $table }
       *[no] klucz { $key } tu nie pasuje; przenieś go na górę, przed pierwszą [tabelę]
    }

messages_bad-value =
    { GIVEN($suggestion) ->
        [yes] { $key } nie może mieć wartości { $found }; czy chodzi o "{ $suggestion }"?
       *[no] { $key } nie może mieć wartości { $found }; dozwolone: { $accepted }
    }

messages_decimal-number = { $found } to ułamek; dozwolone są tylko liczby całkowite
messages_part-of-a-second =
    { GIVEN($suggestion) ->
        [yes] { $found } to ułamek; licz w milisekundach i wpisz { $suggestion }
       *[no] { $found } to ułamek; ten klucz liczy pełne sekundy
    }
messages_too-many = za dużo { $key }; plik może mieć najwyżej { $limit }
messages_newer-format = ten plik ma format { $found }; wymaga nowszej wersji Víboras
messages_expression-too-long = to wyrażenie jest za długie; może mieć do { $limit } znaków
messages_expression-too-deep = to wyrażenie jest zagnieżdżone za głęboko; może mieć do { $limit } poziomów
messages_expected-operand =
    { GIVEN($found) ->
        [yes] nieoczekiwane { $found }; tu powinna być liczba, nazwa lub (
       *[no] wyrażenie się urywa; tu powinna być liczba, nazwa lub (
    }
messages_expected-operator =
    { GIVEN($suggestion) ->
        [yes] nieoczekiwane { $found }; czy chodzi o { $suggestion }?
       *[no] nieoczekiwane { $found }; tu powinien być operator, np. + lub ==
    }
messages_expected-symbol = brakuje tu znaku { $symbol }
messages_not-assignable = wartość można przypisać tylko nazwie; by porównać, wpisz ==
messages_bad-number = { $found } nie jest poprawną liczbą; wpisz najwyżej 2147483647, 0x przed szesnastkową, a 0 na początku tylko przed ósemkową
messages_unknown-function =
    { GIVEN($suggestion) ->
        [yes] nieznana funkcja { $name }; czy chodzi o { $suggestion }?
       *[no] nieznana funkcja { $name }; dostępne są min, max, abs, clamp i rand
    }

messages_argument-count = { $name } ma złą liczbę argumentów; wpisz { $usage }
messages_divide-by-zero = to wyrażenie dzieli przez zero
messages_slip-assigns = pojedyncze = zmienia wartość, a nie ją sprawdza; by porównać, wpisz ==
messages_slip-chain = porównań nie łączy się w łańcuch; zrób z nich dwa, wpisując tu "{ $suggestion }"
messages_slip-half-comparison = liczba po { $found } nie jest z niczym porównywana; wpisz przed nią "{ $suggestion }"
messages_slip-thousands = przecinek dzieli { $found } na osobne liczby; wpisz { $suggestion }
messages_slip-decimal = { $found } to ułamek; dozwolone są tylko liczby całkowite, np. { $suggestion }
messages_slip-comma = to, co stoi przed przecinkiem, jest pomijane; połącz dwa warunki przez "and" lub "or"
messages_slip-no-change = { $found } niczego nie zmienia; by zmienić wartość, wpisz { $suggestion }
messages_slip-idle = wynik { $found } jest liczony i wyrzucany; przypisz go nazwie przez = albo usuń
messages_slip-swapped = { $found } zastępuje wartość; by dodać lub odjąć, wpisz { $suggestion }, a jeśli nie, wstaw spację po =
messages_slip-power =
    { GIVEN($suggestion) ->
        [yes] ^ to nie potęga, tylko działanie na bitach; wpisz { $suggestion }
       *[no] ^ to nie potęga, tylko działanie na bitach; mnóż znakiem *
    }
messages_slip-unread = nic nie odczytuje { $found }, więc ta zmiana nic nie daje; czy chodzi o { $suggestion }?
messages_unknown-name =
    { GIVEN($suggestion) ->
        [yes] nieznana nazwa { $name }; czy chodzi o { $suggestion }?
       *[no] nieznana nazwa { $name }; by zrobić z niej własną zmienną, nadaj jej wartość w init
    }
messages_name-out-of-scope = { $name } nic nie znaczy w tym kluczu; działa w { OR($keys) }
messages_read-only-name = { $name } jest tylko do odczytu; by porównać, wpisz ==, albo wybierz inną nazwę
messages_takes-a-name = tu potrzebna jest jedna nazwa, bez cudzysłowu; wpisz { $usage }
messages_needs-action = do { $name } nie można przypisywać; zmień to kluczem { $action } tej zasady

messages_unknown-thing =
    { COUNT($of) ->
        [0] nie ma wbudowanej mocy o nazwie { $name };
       *[other] nie ma { OR($of) } o nazwie { $name };
    } { GIVEN($suggestion) ->
        [yes] czy chodzi o { $suggestion }?
       *[no]
            { COUNT($of) ->
                [0] użyj { OR($known) }
               *[other]
                    { COUNT($known) ->
                        [0] dodaj { OR($tables) } z name = "{ $name }"
                       *[other] dodaj { OR($tables) } z name = "{ $name }" albo użyj { OR($known) }
                    }
            }
    }

messages_name-twice = nazwa { $name } jest użyta dwa razy; jedzenie, obiekty, moce, strefy, liczniki i opcje muszą mieć różne nazwy
messages_name-reserved = { $name } już coś znaczy w pliku zasad; wybierz inną nazwę, np. my_{ $name }
messages_missing-key = w tym [[{ $table }]] czegoś brakuje; dodaj { OR($keys) }
messages_no-action = ta zasada nic nie robi; dodaj { OR($keys) }
messages_not-for-event = zdarzenie "{ $event }" nie używa klucza { $key }; usuń go albo wybierz inne zdarzenie
messages_needs-who = { $key } wymaga węża, a zdarzenie "{ $event }" nie dotyczy żadnego; wskaż węże przez who i zawęź wybór przez only
messages_zone-outside = ta strefa się nie mieści; musi mieć co najmniej jedno pole i leżeć na arenie { $width }×{ $height }

messages_sign-not-drawn = na mapie nie ma { $sign }; narysuj na niej pola tą cyfrą
messages_never-appears = ten obiekt nigdy się nie pojawia; dodaj count = 1, narysuj go na mapie przez sign albo napisz zasadę z place = "{ $name }"
messages_no-health = obiekt { $name } nie ma zdrowia do stracenia; dodaj health = 10 do jego [[thing]] albo zabierz go przez remove
messages_too-many-drawn = ze wszystkimi { $sign } na mapie liczba obiektów przekracza { $limit }; narysuj mniej albo zrób z nich [[food]] lub [[zone]]
messages_sticks-out = na [{ $x }, { $y }] obiekt tej wielkości wystaje poza arenę; to jego lewe górne pole, więc przesuń go w lewo lub w górę
messages_sign-without-zone = { $sign } na mapie oznacza strefę, obiekt lub jedzenie; dodaj [[zone]], [[thing]] lub [[food]] z sign = { $sign } albo użyj . jako podłogi
messages_at-out-of-reach = żaden wąż nie dotrze do [{ $x }, { $y }], więc jedzenie się tam nie pojawi; otwórz tam drogę
messages_zone-stays-empty = ta strefa nie ma pól; daj jej { OR($keys) } albo dodaj zasadę z place = "{ $name }"
messages_players-reversed = min_players wynosi { $min }, więcej niż max_players; ustaw { $max } lub mniej
messages_conflicting-keys = { $key } nie może być razem z { $other }; zostaw jedno z nich
messages_needs-key = sam klucz { $key } nic nie robi; dodaj { OR($needs) } albo go usuń
messages_owner-needs-trigger = jedzenie dla { $owner } nie może leżeć na stałe; dodaj every_s, when lub spawn
messages_reserved-needs-owner = jedzenie reserved wymaga klucza owner; wpisz "each", "smallest" lub "largest"
messages_not-in-twist = psikus nie może zmieniać klucza { $key }, bo ten należy do trybu; usuń go albo usuń twist = true
messages_endless-lives = przy życiach bez limitu runda by się nie skończyła; dodaj time_limit_s, win_size, win_score lub win_when
messages_won-at-start = win_size równe { $winSize } jest osiągnięte przed pierwszym ruchem; ustaw więcej niż length, czyli { $length }
messages_unknown-arena =
    { GIVEN($suggestion) ->
        [yes] nie ma areny o nazwie { $name }; czy chodzi o { $suggestion }?
       *[no] nie ma areny o nazwie { $name }; ich lista jest w dokumentacji zasad
    }
messages_map-size = mapa ma { $width }×{ $height }; musi mieć jakieś pola, najwyżej { $maxWidth }×{ $maxHeight }
messages_map-ragged =
    { $found ->
        [one] ten rząd ma { $found } pole; daj mu { $expected }, jak innym
        [few] ten rząd ma { $found } pola; daj mu { $expected }, jak innym
        [many] ten rząd ma { $found } pól; daj mu { $expected }, jak innym
       *[other] ten rząd ma { $found } pól; daj mu { $expected }, jak innym
    }

messages_map-character =
    { $isSpace ->
        [yes] spacja nie jest polem mapy; każde pole podłogi rysuj kropką
       *[no]
            { $count ->
                [one] "{ $char }" nic nie znaczy na mapie; użyj: . podłoga, # mur, A–H portale, > < ^ v starty
               *[other] "{ $char }", użyte { $count } razy, nic nie znaczy na mapie; użyj: . podłoga, # mur, A–H portale, > < ^ v starty
            }
    }

messages_portal-unpaired =
    { $count ->
        [one] portal { $letter } narysowano raz; portal ma dokładnie dwa końce
       *[other] portal { $letter } narysowano { $count } razy; portal ma dokładnie dwa końce
    }
messages_too-few-starts = mapa ma starty dla { $found } z { $needed } miejsc; dorysuj więcej albo ustaw max_players = { $found }
messages_start-blocked = wąż o długości { $length } nie mieści się za tym startem; zwolnij pola za nim albo zmniejsz length
messages_starts-do-not-fit =
    { $seats ->
        [one] na arenie { $arena } nie zmieści się na starcie wąż o długości { $length }; zrób więcej miejsca albo zmniejsz length
       *[other] na arenie { $arena } brak miejsca na start { $seats } węży o długości { $length }; zrób więcej miejsca albo zmniejsz length lub max_players
    }

messages_at-outside = [{ $x }, { $y }] leży poza areną; pola sięgają od [0, 0] do [{ $lastX }, { $lastY }]

messages_at-on-wall = [{ $x }, { $y }] to mur lub portal; wybierz pole podłogi
messages_batch-no-settings = nie znaleziono ustawień VIBORAS.bat; plik specyfikacji ma wiersze takie jak set "StdFoods=1"
messages_batch-unknown-setting =
    { GIVEN($suggestion) ->
        [yes] nieznane ustawienie { $name }; czy chodzi o { $suggestion }?
       *[no] nieznane ustawienie { $name }; nie wpływa na grę
    }
messages_batch-unknown-variable = nieznana zmienna { $name }; wynosi 0, chyba że ustawi ją init
messages_batch-not-understood = ten wiersz jest niezrozumiały i zostaje pominięty; czytane są tylko polecenia set i komentarze
messages_batch-time = time nie jest obsługiwane, bo powtórka nie mogłaby go odtworzyć; użyj seconds lub random
messages_batch-not-constant = nie można użyć { $name } w wartości ustalanej przy wczytaniu pliku; wpisz liczbę
messages_batch-unused-boost = { $name } nic nie robi bez tego jedzenia; ustaw { $foods } na 1 lub więcej
