name = Twoje imię, jeśli chcesz
join = Dołącz
rename = Zmień imię
renamesLater = Twoje imię zmieni się po tej grze.
giveName = Podaj imię
notYou = { $name } to nie ty? Zmień imię
cancel = Anuluj
areYou = Czy { $name } to ty?
yes = Tak, to ja
no = Nie, to ktoś inny
who = Kim jesteś?
someoneElse = Ktoś inny

naming_name-taken = Ktoś ma tu już takie imię. Dodaj inicjał albo wybierz inne.
naming_moved = Inny telefon zajął twoje miejsce. Dołącz ponownie, by je odzyskać.

sit = Zajmij miejsce
noSeat = Nie masz jeszcze miejsca
noSeatHint = Miejsce zajmuje się w lobby, gdy jakieś jest wolne.

idle_resting_heading = W tej rundzie odpoczywasz
idle_resting_hint = Tu zobaczysz, kiedy twoja kolej.
idle_away_heading = Jesteś poza imprezą
idle_away_hint = Gospodarz może cię przywrócić w menu „Goście”.
idle_watching_heading = Jesteś na imprezie
idle_watching_hint = Patrz na duży ekran.
idle_later_heading = Poczekaj chwilę
idle_later_hint = Wejdziesz przed następnym meczem albo między rundami imprezy.
idle_lobby-full_heading = Wszystkie miejsca zajęte
idle_lobby-full_hint = Gospodarz może któreś zwolnić albo zacząć imprezę.
idle_party-full_heading = Na imprezie jest komplet
idle_party-full_hint = Spróbuj znowu, gdy ktoś wyjdzie.

next = Teraz ty!

nextAs = Grasz jako { $colour }
choose = Wybierz następnego psikusa
noTwist = Bez psikusa
vote = Głosuj na następny tryb

buttons_pause = Pauza
buttons_proceed = Dalej

styles_zones = Użyj strzałek
styles_swipes = Użyj gestów

swipe = Przesuwaj tu palcem

gears_gearUp = Szybciej
gears_gearDown = Wolniej

connecting = Szukanie gry…
connectingHint = Zostań w tej samej sieci Wi-Fi co komputer. Jeśli kod na jego ekranie się zmienił, zeskanuj go ponownie.

farewells_over = Telefony są wyłączone. By znów zagrać, zeskanuj nowy kod.
farewells_full = Nie ma miejsca na kolejny telefon. Gospodarz może któryś usunąć.
farewells_removed = Ten telefon usunięto z gry.
farewells_replaced = Grasz w innej karcie.
farewells_stranger = Tego telefonu nie ma już w grze. Dołącz ponownie.

playHere = Graj tutaj
