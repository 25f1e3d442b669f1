intro = ¿Es justo? ¿Terminan las rondas? Los bots juegan { $rounds } rondas con tus reglas a toda velocidad y te cuentan lo que ven.
plan =
    { $snakes ->
        [one] { $rounds } rondas · { $snakes } víbora · semilla { $seed }
       *[other] { $rounds } rondas · { $snakes } víboras · semilla { $seed }
    }
run = Probar el equilibrio
again = Probar otra vez
progress = Rondas jugadas
now = Esta prueba
before = La anterior
outdated = Las reglas han cambiado desde entonces.
whiskers = Las líneas blancas marcan cuánto puede deberse al azar.
mended = Ya no pasa

charts_wins = Victorias por salida
charts_lengths = Duración de las rondas
charts_foods = Comidas aprovechadas
charts_rules = Veces que se disparó cada regla

start = Salida { $start }
