pause = Pausa
paused = In pausa
resume = Riprendi
speed = Velocità
seats = Serpenti
newSeed = Nuovo seme

clock = Round { $round } · { $clock }
stale = Si gioca con le ultime regole valide
nothing = I bot giocheranno appena i problemi saranno corretti.

columns_food = Cibo o oggetto
columns_trigger = Compare con
columns_last = Ultima volta
columns_made = Creati

ruleColumns_rule = Regola
ruleColumns_last = Ultima volta
ruleColumns_fired = Volte

notMet = Non ora:
never = non ancora
earlier = round { $round }
variables = Le tue variabili
dividesByZero = La riga { $line } divide per zero.
