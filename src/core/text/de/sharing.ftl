copy = Kopieren zum Teilen
paste = Einfügen
hint = { $keys } fügt einen Modus ein
copied = Kopiert. Füge es in einen Chat ein. Wer es bekommt, fügt es im Spiel ein.
copiedWithRun = Kopiert, samt deinem besten Lauf. Füge es in einen Chat ein. Wer es bekommt, fügt es im Spiel ein.
long = Es hat { $length } Zeichen, und manche Chats nehmen nur { $most }. Wird es abgeschnitten, schick es als Datei.
nothing = Das war kein Modus. Kopiere die ganze Nachricht, die du bekommen hast, und füge sie noch mal ein.
waits = Was du bekommen hast, wartet im Hauptmenü.

unnamed = Eingefügter Modus

kinds_mode = Ein Modus
kinds_twist = Ein Extra für jeden Modus
kinds_challenge = Eine Mission
kinds_world =
    { $count ->
        [one] Eine Welt mit { $count } Mission
       *[other] Eine Welt mit { $count } Missionen
    }
broken = Da sind Fehler drin, darum lässt es sich noch nicht spielen.
refused = Lässt sich nicht öffnen

toBeat = Zu schlagen: { $feat }
toBeatOf = Zu schlagen: { $feat } von { AND($names) }
beaten = Du hast den Geist geschlagen ({ $feat })!
beatenOf = Du hast { AND($names) } geschlagen ({ $feat })!
lookInside = Reinschauen
worldKept = { $world } ist jetzt auf deiner Missionskarte.

world_menu = Welt…
world_choose = In eine Welt legen
world_about = Eine Welt ist ein Ordner mit deinen Missionen und hat ihren eigenen Pfad auf der Karte.
world_new = Neue Welt
world_newName = Meine Welt
world_earlier = { $name } früher spielen
world_later = { $name } später spielen
world_leave = Diese herausnehmen
world_send = Als Datei senden…
world_mendFirst = { $file } hat Fehler. Repariere die Datei oder nimm sie heraus und sende die Welt dann.
world_tooMany = Eine Welt lässt sich mit höchstens { $most } Missionen senden.
