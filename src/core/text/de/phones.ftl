button =
    { $count ->
        [0] Handys
       *[other] Handys: { $count }
    }
heading = Spiel mit deinem Handy

isOn = an
code = QR-Code der Adresse

steps_0 = Geh ins selbe WLAN wie dieser Computer.
steps_1 = Scanne den Code oder gib die Adresse ein und tippe auf „Mitspielen“.

network = Netzwerk
nobody = Noch ist kein Handy dabei.
advice = Die Seite geht nicht auf? Lass Víboras durch die Firewall oder nimm ein anderes Netzwerk. Im Gäste-WLAN finden sich Geräte oft nicht.
noNetwork = Dieser Computer ist in keinem Heimnetz. Verbinde ihn mit dem WLAN der Handys.

failed = Das Spiel kann unter { $address } nichts empfangen ({ $reason }).
tryAgain = Noch mal
done = Fertig
turnOff = Handys aus
unnamed = Handy { $number }
remove = { $who } entfernen

links_good = Handy
links_slow = Netz langsam
links_lost = Handy offline

shiftsWith = { $down }{ "\u00A0" }bremst, { $up }{ "\u00A0" }gibt Gas
lostHint = Handy offline: Weck es auf
lost = Weck das Handy von { $who } auf oder drück die Tasten dieses Platzes.
