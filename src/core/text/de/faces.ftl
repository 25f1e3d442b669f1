steps_who = Wer?
steps_color = Farbe
steps_hat = Hut
steps_assist = Hilfe
guest = Gast
someoneNew = Jemand Neues

names = Nudel, Zickzack, Gurke, Mango, Brezel, Keks, Bohne, Waffel, Krümel, Flitzi, Knödel, Kringel

change = { $name } ändern
page = Medaillen und Rekorde
help = Hilfe
helpHints_none = Die Schlange fährt genau so, wie du lenkst.
helpHints_rails = Vor einem Crash weicht die Schlange selbst aus.
helpHints_full = Leitplanken, mehr Leben, und bei Rückstand zählt alles mehr.

options = Optionen
evenItOut = Ausgleichen
evenHint = Wer hinten liegt, bekommt in der nächsten Runde mehr Hilfe, wer führt, weniger.
lopsided = Zu einseitig?
