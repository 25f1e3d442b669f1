tools_wall = Mur
tools_floor = Gumka
tools_portal = Portal
tools_start = Start
tools_zone = Strefa
tools_thing = Obiekt
tools_path = Trasa

zoneName = strefa
whichZone = Maluje
newZone = Nowa strefa
guardName = wartownik
guard = Chodzi swoją trasą i rozbija każdego, kogo spotka
noDigit = Mapa ma dziesięć cyfr na strefy i obiekty, a wszystkie są zajęte.

hints_wall = Przeciągaj, by rysować mury. Prawy przycisk ściera.
hints_floor = Przeciągaj, by ścierać.
hints_portal = Portale są w parach: jednym wchodzisz, drugim wychodzisz.
hints_start = Kliknij, by postawić start, i jeszcze raz, by go obrócić.
hints_zone = Przeciągaj, by malować strefę. Potem dodaj zasadę, która powie, co ona robi.
hints_thing = Kliknij tam, gdzie ma stać na początku rundy.
hints_path = Klikaj kolejne zakręty trasy. Kliknij ostatni ponownie, by go cofnąć.

keys = Strzałki: ruch · Enter: maluj · Esc: koniec
board = Arena. Naciśnij Enter, by malować klawiszami.
mirror = Lustro
width = Szerokość
height = Wysokość
wrap = Otwarte brzegi
unreadable = Najpierw napraw mapę w tekście, żeby nic z niej nie przepadło.
unknown = Najpierw napraw błąd w tekście, żeby malować na właściwej arenie.
twist = Psikus korzysta z areny trybu, więc nie ma własnej do malowania.

unwritten = Jeszcze nie ma tego w tekście: { $why }.
several =
    { $count ->
        [one] Ten tryb ma po kolei { $count } arenę, a malowany tryb tylko jedną.
        [few] Ten tryb ma po kolei { $count } areny, a malowany tryb tylko jedną.
        [many] Ten tryb ma po kolei { $count } aren, a malowany tryb tylko jedną.
       *[other] Ten tryb ma po kolei { $count } aren, a malowany tryb tylko jedną.
    }
keepFirst = Zostaw pierwszą i maluj
