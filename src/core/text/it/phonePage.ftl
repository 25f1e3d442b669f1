name = Il tuo nome, se vuoi
join = Entra
rename = Cambia nome
renamesLater = Il nome cambia dopo questa partita.
giveName = Scegli un nome
notYou = Non sei { $name }? Cambia nome
cancel = Annulla
areYou = Sei { $name }?
yes = Sì, sono io
no = No, non sono io
who = Chi sei?
someoneElse = Un’altra persona

naming_name-taken = Qui c’è già qualcuno con questo nome. Aggiungi un’iniziale o scegline un altro.
naming_moved = Un altro telefono ha preso il tuo posto. Rientra per riprenderlo.

sit = Prendi posto
noSeat = Non hai ancora un posto
noSeatHint = Si prende posto nella lobby, finché ce n’è uno libero.

idle_resting_heading = In questo round riposi
idle_resting_hint = Questa pagina ti avvisa quando tocca a te.
idle_away_heading = Hai lasciato la festa
idle_away_hint = Chi organizza può farti rientrare, da Ospiti.
idle_watching_heading = Sei alla festa
idle_watching_hint = Guarda lo schermo grande.
idle_later_heading = Aspetta un attimo
idle_later_hint = Entri prima della prossima partita, o tra due round di una festa.
idle_lobby-full_heading = I posti sono tutti presi
idle_lobby-full_hint = Chi organizza può liberarne uno, o iniziare una festa.
idle_party-full_heading = La festa è al completo
idle_party-full_hint = Riprova quando qualcuno va via.

next = Ora tocca a te!

nextAs = Il tuo colore: { $colour }
choose = Scegli la prossima variante
noTwist = Nessuna variante
vote = Vota la prossima modalità

buttons_pause = Pausa
buttons_proceed = Continua

styles_zones = Usa le frecce
styles_swipes = Scorri col dito

swipe = Scorri il dito qui

gears_gearUp = Accelera
gears_gearDown = Frena

connecting = Cerco il gioco…
connectingHint = Resta sullo stesso Wi-Fi del computer. Se il codice sullo schermo è cambiato, inquadralo di nuovo.

farewells_over = I telefoni sono disattivati. Per rigiocare, inquadra il nuovo codice.
farewells_full = Non c’è spazio per un altro telefono. Chi organizza può toglierne uno.
farewells_removed = Chi organizza ha tolto questo telefono.
farewells_replaced = Stai giocando in un’altra scheda.
farewells_stranger = Questo telefono non è più in gioco. Entra di nuovo.

playHere = Gioca qui
