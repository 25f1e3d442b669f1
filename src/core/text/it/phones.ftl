button =
    { $count ->
        [0] Telefoni
       *[other] Telefoni: { $count }
    }
heading = Gioca col telefono

isOn = attivi
code = Codice QR dell’indirizzo

steps_0 = Collegati allo stesso Wi-Fi di questo computer.
steps_1 = Inquadra il codice o scrivi l’indirizzo, e tocca Entra.

network = Rete
nobody = Non è ancora entrato nessun telefono.
advice = La pagina non si apre? Consenti Víboras nel firewall, o prova un’altra rete. Il Wi-Fi per gli ospiti spesso isola i dispositivi.
noNetwork = Questo computer non è su una rete di casa. Collegalo al Wi-Fi che usano i telefoni.

failed = Il gioco non riceve connessioni su { $address } ({ $reason }).
tryAgain = Riprova
done = Fatto
turnOff = Disattiva i telefoni
unnamed = Telefono { $number }
remove = Togli { $who }

links_good = Telefono
links_slow = Rete lenta
links_lost = Scollegato

shiftsWith = { $down }{ "\u00A0" }frena, { $up }{ "\u00A0" }accelera
lostHint = Sblocca il telefono
lost = Sblocca il telefono di { $who }, o premi i tasti del suo posto.
