heading = Impreza
resume = Wróć do imprezy
who = Kto się bawi?
player = Gracz { $number }
bot = Bot { $number }
addName = Dodaj imię
known = Ci, którzy już tu grali
invite = Zaproś: { $name }
nameTaken = { $name } już tu jest. Dodaj inicjał, żeby was odróżnić.
full = Na imprezie mieści się do { $most } osób.
remove = Usuń: { $name }
cup = Puchar

rounds =
    { $count ->
        [one] { $count } runda
        [few] { $count } rundy
        [many] { $count } rund
       *[other] { $count } rund
    }
points =
    { $count ->
        [one] { $count } punkt
        [few] { $count } punkty
        [many] { $count } punktów
       *[other] { $count } punktów
    }
bots = Dodaj boty
noBots = Nie
modes = Tryby

modesIn = { $ticked } z { $all }
tickAll = Zaznacz wszystkie
tickNone = Odznacz wszystkie
noModes = Gdy nic nie zaznaczysz, każda runda to Víboras.
champions = Dawni mistrzowie
holds = Puchar ma { $name }

beat = { $points } pkt, najwięcej z { $guests } graczy

stages_heat = Runda { $round } z { $rounds }
stages_final = Finał liczy się podwójnie!
stages_play-off = Remis na szczycie: dogrywka!

standings = Tabela

climbed =
    { $places ->
        [one] { $places } miejsce w górę
        [few] { $places } miejsca w górę
        [many] { $places } miejsc w górę
       *[other] { $places } miejsc w górę
    }
fell =
    { $places ->
        [one] { $places } miejsce w dół
        [few] { $places } miejsca w dół
        [many] { $places } miejsc w dół
       *[other] { $places } miejsc w dół
    }

inRounds = rund: { $count }
uneven = Opuszczone rundy nadrabia się przed finałem.
evenedOut = Za opuszczoną rundę gość dostaje swoją średnią.

away = poza grą

lineUp = Teraz grają
picks = { $name } zamyka tabelę, więc wybiera psikusa
picked = { $name } zamyka tabelę. Psikus wybrany!
noTwist = Bez psikusa
play = Graj
vote = Głosowanie na tryb
voting = Skręć w stronę swojego trybu!
count = Policz
votes =
    { $count ->
        [one] { $count } głos
        [few] { $count } głosy
        [many] { $count } głosów
       *[other] { $count } głosów
    }
guests = Goście
leaves = { $name } wychodzi
returns = { $name } wraca
lateHint = Spóźnialscy zaczynają z wynikiem ostatniej osoby.
toFinal = Przejdź do finału
end = Zakończ imprezę
endAsked = Zakończyć imprezę bez mistrza?

leaving_leave = Wyjdź z rundy
leaving_leaveAsked = Wyjść z tej rundy?
leaving_endsForGood = Nie będzie się liczyć i zagracie ją od nowa. Impreza trwa dalej.
leaving_endIt = Wyjdź

onward = Tabela
toPodium = Na podium
champion = { $name } zdobywa puchar!
bestMoments = Najlepsze chwile
again = Nowa impreza
