button =
    { $count ->
        [0] Téléphones
       *[other] Téléphones : { $count }
    }
heading = Joue avec ton téléphone

isOn = activés
code = Code QR de l’adresse

steps_0 = Mets-toi sur le même Wi-Fi que cet ordinateur.
steps_1 = Scanne le code ou tape l’adresse, puis touche Rejoindre.

network = Réseau
nobody = Aucun téléphone pour l’instant.
advice = La page ne s’ouvre pas ? Autorise Víboras dans le pare-feu, ou essaie un autre réseau. Un Wi-Fi invité isole souvent les appareils.
noNetwork = Cet ordinateur n’est sur aucun réseau local. Connecte-le au Wi-Fi des téléphones.

failed = Le jeu ne peut pas écouter sur { $address } ({ $reason }).
tryAgain = Réessayer
done = Terminé
turnOff = Couper les téléphones
unnamed = Téléphone { $number }
remove = Retirer { $who }

links_good = Téléphone
links_slow = Réseau lent
links_lost = Déconnecté

shiftsWith = { $down }{ "\u00A0" }freine, { $up }{ "\u00A0" }accélère
lostHint = Réveille ton téléphone
lost = { $who } : réveille ton téléphone, ou appuie sur tes touches du clavier.
