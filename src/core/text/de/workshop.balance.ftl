intro = Ist es fair? Enden die Runden? Bots spielen { $rounds } Runden nach deinen Regeln im Eiltempo und sagen dir, was auffällt.
plan =
    { $snakes ->
        [one] { $rounds } Runden · { $snakes } Schlange · Seed { $seed }
       *[other] { $rounds } Runden · { $snakes } Schlangen · Seed { $seed }
    }
run = Balance testen
again = Noch mal testen
progress = Gespielte Runden
now = Dieser Test
before = Voriger Test
outdated = Die Regeln haben sich seitdem geändert.
whiskers = Die weißen Linien zeigen, wie weit reines Glück einen Balken verschoben haben kann.
mended = Seit dem vorigen Test behoben

charts_wins = Siege nach Start
charts_lengths = Rundendauer
charts_foods = Gefressenes Futter
charts_rules = So oft griff jede Regel

start = Start { $start }
