pause = Pause
paused = Angehalten
resume = Weiter
speed = Tempo
seats = Schlangen
newSeed = Neuer Seed

clock = Runde { $round } · { $clock }
stale = Es laufen die letzten fehlerfreien Regeln
nothing = Die Bots spielen, sobald die Fehler behoben sind.

columns_food = Futter/Ding
columns_trigger = Kommt durch
columns_last = Zuletzt
columns_made = Stück

ruleColumns_rule = Regel
ruleColumns_last = Zuletzt
ruleColumns_fired = Mal

notMet = Gerade nicht:
never = noch nie
earlier = Runde { $round }
variables = Deine Variablen
dividesByZero = Zeile { $line } teilt durch null.
