pause = Pauza
paused = Pauza
resume = Wznów
speed = Szybkość
seats = Węże
newSeed = Nowe ziarno

clock = Runda { $round } · { $clock }
stale = Gra według ostatnich działających zasad
nothing = Boty zagrają, gdy tylko naprawisz błędy.

columns_food = Co
columns_trigger = Skąd się bierze
columns_last = Ostatnio
columns_made = Sztuk

ruleColumns_rule = Zasada
ruleColumns_last = Ostatnio
ruleColumns_fired = Razy

notMet = Nie teraz:
never = jeszcze nie
earlier = runda { $round }
variables = Twoje zmienne
dividesByZero = Wiersz { $line } dzieli przez zero.
