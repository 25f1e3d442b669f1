intro =
    Czy jest sprawiedliwie? Czy rundy się kończą? Boty błyskawicznie rozegrają { $rounds ->
        [one] { $rounds } rundę
        [few] { $rounds } rundy
        [many] { $rounds } rund
       *[other] { $rounds } rund
    } według twoich zasad i powiedzą, co zauważyły.
plan =
    { $rounds ->
        [one] { $rounds } runda
        [few] { $rounds } rundy
        [many] { $rounds } rund
       *[other] { $rounds } rund
    } · { $snakes ->
        [one] { $snakes } wąż
        [few] { $snakes } węże
        [many] { $snakes } węży
       *[other] { $snakes } węży
    } · ziarno { $seed }
run = Sprawdź balans
again = Sprawdź znowu
progress = Rozegrane rundy
now = Ten test
before = Poprzedni test
outdated = Od tego czasu zasady się zmieniły.
whiskers = Białe linie pokazują, o ile mógł przesunąć słupek sam przypadek.
mended = Zniknęło od poprzedniego testu

charts_wins = Wygrane według startu
charts_lengths = Czas rundy
charts_foods = Zjedzone kąski
charts_rules = Ile razy zadziałała zasada

start = Start { $start }
