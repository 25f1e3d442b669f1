heading = Wyzwania
startHere = Pierwszy raz? Zacznij tu
opensAll = Wszystkie światy i czapki
waits = Plik otwarty: znajdziesz go w Wyzwaniach.

worlds_garden = Ogród
worlds_farm = Farma
worlds_castle = Zamek
worlds_ice = Lodowiec
worlds_volcano = Wulkan
worlds_circus = Cyrk
worlds_attic = Strych
worlds_own = Twoje

together = Dla 2–4 osób
puzzles = Łamigłówki
stuck = Stąd nie da się już wygrać

tally =
    { $all ->
        [one] { $won } z { $all } medalu
        [few] { $won } z { $all } medali
        [many] { $won } z { $all } medali
       *[other] { $won } z { $all } medali
    }
opensAt =
    { $count ->
        [one] Potrzeba { $count } medalu
        [few] Potrzeba { $count } medali
        [many] Potrzeba { $count } medali
       *[other] Potrzeba { $count } medali
    }
lacks =
    { $count ->
        [one] Zdobądź jeszcze { $count } medal w dowolnym wyzwaniu, by otworzyć ten świat.
        [few] Zdobądź jeszcze { $count } medale w dowolnych wyzwaniach, by otworzyć ten świat.
        [many] Zdobądź jeszcze { $count } medali w dowolnych wyzwaniach, by otworzyć ten świat.
       *[other] Zdobądź jeszcze { $count } medali w dowolnych wyzwaniach, by otworzyć ten świat.
    }

hatAt = Następna czapka przy { $count }
opened = Nowy świat: { $world }
ghost = Ścigaj się z duchem
ghostOf = Ścigaj się z duchem: { AND($names) }
newHat = Nowa czapka na mecz i na imprezę

medals_bronze = Brąz
medals_silver = Srebro
medals_gold = Złoto

won_bronze = Brąz!
won_silver = Srebro!
won_gold = Złoto!

noMedal = Zaliczone, ale bez medalu
anyWin = Ukończ

seconds = { $figure } s
points =
    { $count ->
        [one] { $count } punkt
        [few] { $count } punkty
        [many] { $count } punktów
       *[other] { $count } punktów
    }

best = Twój rekord: { $feat }

newBest = Nowy rekord! Poprzedni: { $feat }.
wonBefore = Wygrane w innej wersji lub w innym składzie
notWon = Jeszcze bez wygranej
press = Naciśnij kierunek, by ruszyć
allPress = Wszyscy naciśnijcie kierunek, by ruszyć
needs = Tu potrzeba co najmniej { $people } osób
join = Naciśnij, by dołączyć
ready = Gotowe
sitsOut = { $name } pauzuje
watch = Zobacz, jak to się robi
yourTurn = Twoja kolej
next = Dalej
again = Jeszcze raz
showMe = Pokaż mi
leave = Wyjdź

defeats_time = Koniec czasu

defeats_timeAt = Koniec czasu: { $reached } z { $target }
defeats_rival = Wygrywa rywal
defeats_draw = Remis to za mało

make = Zrób z tego wyzwanie
made = To już wyzwanie. Zagraj i wygraj, by ustalić medale.
setMarks = Ustal medale według tej gry
marksSet = Medale ustalone: ten wynik to akurat złoto.

expert_ask = Da się to wygrać?
expert_trying = Ekspert próbuje…
expert_won = Ekspert wygrał
expert_foundNone = Ekspert nie znalazł sposobu
expert_useMarks = Użyj tych medali
expert_marksSet = Medale ustalone, trochę poniżej wyniku eksperta.
expert_close = Zamknij

daily_coming = Boty testują wyzwanie dnia…
daily_play = Podejmij wyzwanie
daily_playClassic = Zagraj w Klasykę
daily_classicIs = Dziś te same jabłka dla wszystkich i osobne rekordy.
daily_streak =
    { $count ->
        [0] Zdobądź medal, by zacząć serię
        [one] Seria: { $count } dzień
       *[other] Seria: { $count } dni
    }
daily_copy = Kopiuj mój wynik

daily_copied = Skopiowano: { $line }

daily_line =
    { $streak ->
        [one] Víboras { $day } · { $name } · { $medal } { $score } pkt · seria: { $streak } dzień
       *[other] Víboras { $day } · { $name } · { $medal } { $score } pkt · seria: { $streak } dni
    }
