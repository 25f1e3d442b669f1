pause = Pause
paused = En pause
resume = Reprendre
speed = Vitesse
seats = Serpents
newSeed = Autre graine

clock = Manche { $round } · { $clock }
stale = Avec les dernières règles qui marchaient
nothing = Les bots joueront dès que les problèmes seront corrigés.

columns_food = Aliment ou objet
columns_trigger = Apparaît par
columns_last = Dernière fois
columns_made = Créés

ruleColumns_rule = Règle
ruleColumns_last = Dernière fois
ruleColumns_fired = Fois

notMet = Pas maintenant :
never = pas encore
earlier = manche { $round }
variables = Tes variables
dividesByZero = La ligne { $line } divise par zéro.
