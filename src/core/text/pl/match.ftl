round = runda { $round }
size = Długość
score = Punkty
formula = Cel

progress = { $reached } z { $target }
time = Czas
out = Poza grą
returning = Wraca
lives = Życia
contacts = Stłuczki
stopBudget = Zapas czasu na Stop
turboCharges = Ładunki Turbo
reverseCharges = Ładunki Wstecznego
roundsWon = Rundy: { $won } z { $needed }
wallsClosing = Mury ruszają!
fastForward = Przewijanie
skip = Enter: od razu wynik
crashReplay = Powtórka · Enter pomija

ruleFault =
    { GIVEN($line) ->
        [yes] Zasady dzielą przez zero w { $key }, wiersz { $line }. Gra toczy się dalej bez tego.
       *[no] Zasady dzielą przez zero w { $key }. Gra toczy się dalej bez tego.
    }
paused = Pauza

padLost = { $who }: podłącz znów pada albo naciśnij klawisze swojego miejsca.
resume = Graj dalej
leave = Wyjdź z meczu
leaveAsked = Wyjść z tego meczu?
giveUpAsked = Poddać ten mecz?
endsForGood = Zostanie w powtórkach, ale nie da się go już dokończyć.
endIt = Zakończ
takesRound =
    { COUNT($names) ->
        [one] { AND($names) } wygrywa rundę
       *[other] { AND($names) } wygrywają rundę
    }
takesMatch =
    { COUNT($names) ->
        [one] { AND($names) } wygrywa mecz!
       *[other] { AND($names) } wygrywają mecz!
    }
draw = Remis
drawBetween = { AND($names) } remisują
againstAll = { $name } kontra reszta!
oneTo = 1v{ $others }
allDraw = Wszyscy remisują
nobodyWins = Nikt nie wygrywa rundy
gameOver = Koniec gry
wellDone = Udało się!

reasons_size = Zwycięska długość osiągnięta.
reasons_score = Zwycięski wynik osiągnięty.
reasons_condition = Cel trybu osiągnięty.
reasons_filled = Nie ma już wolnych pól.
reasons_crash = { "" }
reasons_time = Koniec czasu.
reasons_time-cap = Minęło trzydzieści minut.

verdicts_size =
    { COUNT($names) ->
        [one] { AND($names) } osiąga długość { $size }
       *[other] { AND($names) } osiągają długość { $size }
    }
verdicts_score =
    { COUNT($names) ->
        [one]
            { $score ->
                [one] { AND($names) } zdobywa { $score } punkt
                [few] { AND($names) } zdobywa { $score } punkty
                [many] { AND($names) } zdobywa { $score } punktów
               *[other] { AND($names) } zdobywa { $score } punktów
            }
       *[other]
            { $score ->
                [one] { AND($names) } zdobywają { $score } punkt
                [few] { AND($names) } zdobywają { $score } punkty
                [many] { AND($names) } zdobywają { $score } punktów
               *[other] { AND($names) } zdobywają { $score } punktów
            }
    }

verdicts_condition =
    { AND($names) } { COUNT($names) ->
        [one] osiąga
       *[other] osiągają
    } { GIVEN($goal) ->
        [yes] cel: { $goal }
       *[no] cel
    }
verdicts_wonOver =
    { COUNT($names) ->
        [one] { AND($names) } ma wszystkich po swojej stronie
       *[other] { AND($names) } mają wszystkich po swojej stronie
    }
verdicts_time = Koniec czasu. Na czele { AND($names) }: { verdicts_figure }

verdicts_figure =
    { $by ->
        [size] długość { $figure }
       *[score]
            { $figure ->
                [one] { $figure } punkt
                [few] { $figure } punkty
                [many] { $figure } punktów
               *[other] { $figure } punktów
            }
    }
verdicts_level = Po równo: { verdicts_figure }.

verdicts_outlasted =
    { COUNT($names) ->
        [one] { AND($names) } wytrzymuje najdłużej
       *[other] { AND($names) } wytrzymują najdłużej
    }
verdicts_ranked = Wszyscy odpadli. Na czele { AND($names) }: { verdicts_figure }

calls_matchPoint = { AND($names) } o krok od wygranej!
calls_lastSeconds =
    { $seconds ->
        [one] Jeszcze { $seconds } sekunda!
        [few] Jeszcze { $seconds } sekundy!
        [many] Jeszcze { $seconds } sekund!
       *[other] Jeszcze { $seconds } sekund!
    }
calls_cries_0 = Nokaut!
calls_cries_1 = Ani kroku!
calls_cries_2 = Pułapka!
calls_cries_3 = Mam cię!
calls_cries_4 = Auć!
calls_knockout = { $name } górą, { $victim } pada

calls_wisp = { $name } jest ognikiem. Jabłko: { $up }. Kamień: { $down }.

gestures_along = naciśnij w przód
gestures_against = naciśnij w tył

gestures_press = naciśnij { $label }

shifting = By przyspieszyć, { $up }. By zwolnić, stanąć i cofać, { $down }.
braking = By stanąć, naciśnij w tył. By ruszyć, w inną stronę.
action = Akcja
acting = { $action }: { $up }.
slowing = By zwolnić i stanąć, { $down }.
tap = Gdy naciśniesz: { $does }

ready_invitation = Poćwicz! Potem zjedz swój kolor
ready_eat = Jeszcze ćwiczy
ready_isReady = Gotowe
ready_skip = Zaczynamy

chart = Wykres

earlierCrashes = i { $count } wcześniej

repeated = { $sentence } ({ $times } razy)
lastRound = Ostatnia runda w liczbach

together = { $figure } razem: { $total }
nextRound = Następna runda
toResult = Wynik meczu
rematch = Rewanż
playAgain = Jeszcze raz
sizeOverTime = Długość w czasie
anotherMode = Inny tryb
