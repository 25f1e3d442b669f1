tools_wall = Mauer
tools_floor = Radierer
tools_portal = Portal
tools_start = Start
tools_zone = Zone
tools_thing = Ding
tools_path = Weg

zoneName = zone
whichZone = Malt
newZone = Neue Zone
guardName = wache
guard = Läuft ihren Weg ab; wen sie trifft, der crasht
noDigit = Eine Karte hat zehn Ziffern für Zonen und Dinge, und alle sind vergeben.

hints_wall = Zieh, um Mauern zu malen. Die rechte Maustaste radiert.
hints_floor = Zieh, um zu radieren.
hints_portal = Portale gibt es paarweise: in eins rein, aus dem anderen raus.
hints_start = Ein Klick setzt einen Start, noch einer dreht ihn.
hints_zone = Zieh, um eine Zone zu malen. Sag dann mit einer Regel, was sie tut.
hints_thing = Klick dorthin, wo am Anfang der Runde eins stehen soll.
hints_path = Klick auf jede Ecke des Wegs. Noch ein Klick nimmt die letzte zurück.

keys = Pfeile bewegen · Enter malt · Esc beendet
board = Die Arena. Drück Enter, um mit den Tasten zu malen.
mirror = Spiegeln
width = Breite
height = Höhe
wrap = Offener Rand
unreadable = Repariere erst die Karte im Text, damit nichts davon verloren geht.
unknown = Behebe erst den Fehler im Text, damit du in der richtigen Arena malst.
twist = Ein Extra nutzt die Arena des Modus und hat keine eigene zum Bemalen.

unwritten = Noch nicht im Text: { $why }.
several = Dieser Modus wechselt zwischen { $count } Arenen, ein gemalter hat nur eine.
keepFirst = Nur die erste behalten und bemalen
