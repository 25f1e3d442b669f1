heading =
    { $count ->
        [one] { $mode }: { $count } runda, ziarno { $seed }
        [few] { $mode }: { $count } rundy, ziarno { $seed }
        [many] { $mode }: { $count } rund, ziarno { $seed }
       *[other] { $mode }: { $count } rund, ziarno { $seed }
    }
outOf = { $count } z { $total }
marginNote = ± to margines błędu w punktach procentowych, przy ufności 95%.
looksWrong = Co wygląda źle
allWell = Wszystko wygląda dobrze.

columns_seat = Miejsce
columns_wins = Wygrane
columns_share = Udział
columns_medianSize = Mediana długości
columns_medianScore = Mediana punktów
columns_rounds = Rundy
columns_ending = Powód końca
columns_cause = Powód kraksy
columns_crashes = Kraksy
columns_food = Jedzenie
columns_made = Powstało
columns_eaten = Zjedzono
columns_rule = Zasada
columns_fired = Zadziałała

figures_medianLength = Mediana czasu
figures_lengths = Najkrótsza i najdłuższa
figures_draws = Remisy
figures_leadChanges = Zmiany lidera na rundę
figures_comebacks = Wygrane ostatniego z półmetka
figures_waiting = Wygrane węża, który tylko czeka
figures_starts = Wygrane według startu

skills_easy = łatwy
skills_normal = średni
skills_hard = trudny
skills_expert = ekspert
skills_child = dziecko
skills_casual = amator

endings_size = Osiągnięta długość
endings_score = Osiągnięty wynik
endings_condition = Osiągnięty cel
endings_filled = Pełna plansza
endings_crash = Kraksa
endings_time = Limit czasu
endings_time-cap = Limit 30 minut
endings_stalled = Przerwana: brak postępu
endings_endless = Przerwana: brak końca

causes_wall = Mur
causes_self = Własne ciało
causes_snake = Inny wąż
causes_head-on = Inna głowa
causes_reserved-food = Cudze jedzenie
causes_monster = Potwór
causes_ring = Ruchome mury
causes_thing = Obiekt
causes_rule = Zasada

findings_seat-favoured = Miejsce { $seat } ma przewagę: wygrało { $wins } z { $of } rund wygranych przez boty tego poziomu, a sprawiedliwie byłoby około { $fair }.
findings_start-favoured =
    { $of ->
        [one] Start { $start } ma przewagę: wąż, który tam zaczyna, wygrał { $wins } z { $of } rundy, a sprawiedliwie byłoby około { $fair }.
       *[other] Start { $start } ma przewagę: wąż, który tam zaczyna, wygrał { $wins } z { $of } rund, a sprawiedliwie byłoby około { $fair }.
    }
findings_food-never-appears = Jedzenie { $rule } ({ $kind }) ani razu się nie pojawiło: jego zasada nigdy nie działa.
findings_food-never-eaten = Jedzenia { $rule } ({ $kind }) nikt nie zjadł (powstało sztuk: { $made }). Może jest poza zasięgiem albo za szybko znika.

someRounds =
    { $rounds ->
        [one] { $count } z { $rounds } rundy
       *[other] { $count } z { $rounds } rund
    }
findings_time-cap =
    W { someRounds } minął limit 30 minut. { COUNT($lacks) ->
        [0] Ułatw osiągnięcie celu.
       *[other] Wypróbuj { JOIN($lacks, " lub ") }.
    }

findings_waiting-wins =
    { $canStop ->
        [yes] Wąż, który tylko stoi, wygrał { someRounds }.
       *[no] Wąż, który tylko unika kłopotów, wygrał { someRounds }.
    } { COUNT($lacks) ->
        [0] Ułatw osiągnięcie celu albo spraw, by kraks było mniej.
       *[other] Wypróbuj { JOIN($lacks, " lub ") }.
    }

findings_rule-never-fires = Zasada { $rule } ({ $event }) ani razu nie zadziałała: jej zdarzenie nie nastąpiło albo jej if nigdy nie było prawdą.
findings_overworked = W { someRounds } zasady żądały zbyt wiele naraz, więc część odłożono lub pominięto.
findings_warp-loop = W { someRounds } wąż był teleportowany w kółko i nie mógł się ruszyć. Teleport do strefy liczy się jako wejście do niej: teleportuj do strefy, która nie ma własnego warp.
findings_many-draws = W { someRounds } padł remis.
findings_short-rounds = Rundy kończą się bardzo szybko: połowa w ciągu { $seconds } s.
findings_solo-stalled = W { someRounds } nie było postępu i trzeba było przerwać: wąż ani nie rósł, ani nie punktował.
findings_solo-endless = W { someRounds } nie było widać końca i trzeba było przerwać po { $hours } godz. gry.
findings_divides-by-zero = Wyrażenie w wierszu { $line } dzieli w trakcie gry przez zero.
