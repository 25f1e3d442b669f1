pause = Pausar
paused = Pausa
resume = Continuar
speed = Velocidade
seats = Cobras
newSeed = Nova semente

clock = Rodada { $round } · { $clock }
stale = Usando as últimas regras que funcionaram
nothing = Os robôs jogam assim que os problemas forem consertados.

columns_food = Comida ou objeto
columns_trigger = Aparece por
columns_last = Última vez
columns_made = Total

ruleColumns_rule = Regra
ruleColumns_last = Última vez
ruleColumns_fired = Vezes

notMet = Agora não:
never = ainda não
earlier = rodada { $round }
variables = Suas variáveis
dividesByZero = A linha { $line } divide por zero.
