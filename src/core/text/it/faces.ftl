steps_who = Chi?
steps_color = Colore
steps_hat = Cappello
steps_assist = Aiuto
guest = Ospite
someoneNew = Faccia nuova

names = Fusillo, Gnocco, Zigzag, Mango, Tarallo, Mirtillo, Fagiolo, Cialda, Pepe, Nocciola, Grissino, Trottola

change = Modifica { $name }
page = Medaglie e record
help = Aiuto
helpHints_none = Il serpente va solo dove lo guidi tu.
helpHints_rails = Il serpente gira da solo prima di sbattere.
helpHints_full = Sponde, più vite e, se sei indietro, ciò che prendi vale di più.

options = Opzioni
evenItOut = Equilibra
evenHint = Chi resta indietro ha più aiuto nel round dopo, chi è in testa meno.
lopsided = Non c’è gara?
