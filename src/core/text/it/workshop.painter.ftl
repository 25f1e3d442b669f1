tools_wall = Muro
tools_floor = Gomma
tools_portal = Portale
tools_start = Partenza
tools_zone = Zona
tools_thing = Oggetto
tools_path = Ronda

zoneName = zona
whichZone = Disegna
newZone = Una nuova zona
guardName = guardia
guard = Fa la ronda, e mette KO chi incontra
noDigit = Una mappa ha dieci cifre per zone e oggetti, e sono tutte prese.

hints_wall = Trascina per disegnare muri. Il tasto destro cancella.
hints_floor = Trascina per cancellare.
hints_portal = I portali vanno in coppia: entri in uno, esci dall’altro.
hints_start = Clicca per mettere una partenza, e ancora per girarla.
hints_zone = Trascina per disegnare una zona. Poi aggiungi una regola che dica cosa fa.
hints_thing = Clicca dove deve stare a inizio round.
hints_path = Clicca ogni angolo della ronda. Riclicca l’ultimo per toglierlo.

keys = Frecce: muovi · Invio: disegna · Esc: smetti
board = L’arena. Premi Invio per disegnare con i tasti.
mirror = Specchio
width = Larghezza
height = Altezza
wrap = Bordi aperti
unreadable = Prima correggi la mappa nel testo, così non se ne perde niente.
unknown = Prima correggi il problema nel testo, così disegni sull’arena giusta.
twist = Una variante si gioca nell’arena della modalità, quindi non ne ha una da disegnare.

unwritten = Non ancora nel testo: { $why }.
several = Questa modalità alterna { $count } arene, ma una modalità disegnata ne ha una sola.
keepFirst = Tieni solo la prima, e disegnala
