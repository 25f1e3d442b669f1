name = Dein Name, wenn du magst
join = Mitspielen
rename = Namen ändern
renamesLater = Dein Name ändert sich nach diesem Spiel.
giveName = Namen eingeben
notYou = Nicht { $name }? Namen ändern
cancel = Abbrechen
areYou = Bist du { $name }?
yes = Ja, das bin ich
no = Nein, jemand anderes
who = Wer bist du?
someoneElse = Jemand anderes

naming_name-taken = So heißt hier schon jemand. Häng einen Buchstaben an oder nimm einen anderen Namen.
naming_moved = Ein anderes Handy hat deinen Platz. Tippe auf „Mitspielen“, um ihn zurückzuholen.

sit = Platz nehmen
noSeat = Du hast noch keinen Platz
noSeatHint = Plätze gibt es in der Lobby, solange einer frei ist.

idle_resting_heading = Du hast diese Runde Pause
idle_resting_hint = Hier siehst du, wann du dran bist.
idle_away_heading = Du hast die Party verlassen
idle_away_hint = Am Computer kann man dich unter „Gäste“ zurückholen.
idle_watching_heading = Du bist auf der Party
idle_watching_hint = Schau auf den großen Bildschirm.
idle_later_heading = Einen Moment
idle_later_hint = Du kommst vor dem nächsten Match dazu oder zwischen zwei Runden einer Party.
idle_lobby-full_heading = Alle Plätze sind besetzt
idle_lobby-full_hint = Am Computer kann man einen frei machen oder eine Party starten.
idle_party-full_heading = Die Party ist voll
idle_party-full_hint = Versuch es wieder, wenn jemand gegangen ist.

next = Du bist gleich dran!

nextAs = Du spielst { $colour }
choose = Wähle das nächste Extra
noTwist = Kein Extra
vote = Stimm für den nächsten Modus

buttons_pause = Pause
buttons_proceed = Weiter

styles_zones = Mit Pfeilen
styles_swipes = Mit Wischen

swipe = Wisch hier irgendwo

gears_gearUp = Schneller
gears_gearDown = Langsamer

connecting = Das Spiel wird gesucht…
connectingHint = Bleib im selben WLAN wie der Computer. Zeigt er einen neuen Code, scanne ihn noch mal.

farewells_over = Handys sind aus. Scanne den neuen Code, um wieder mitzuspielen.
farewells_full = Es passt kein Handy mehr dazu. Am Computer kann man eins entfernen.
farewells_removed = Dieses Handy wurde am Computer entfernt.
farewells_replaced = Du spielst in einem anderen Tab.
farewells_stranger = Dieses Handy ist nicht mehr im Spiel. Mach noch mal mit.

playHere = Hier spielen
