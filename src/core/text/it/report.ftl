heading = { $mode }: { $count } round, seme { $seed }
outOf = { $count } su { $total }
marginNote = ± è il margine di errore in punti, con confidenza del 95%.
looksWrong = Cosa non va
allWell = Sembra tutto a posto.

columns_seat = Posto
columns_wins = Vittorie
columns_share = Quota
columns_medianSize = Lunghezza mediana
columns_medianScore = Punteggio mediano
columns_rounds = Round
columns_ending = Finito per
columns_cause = Scontro con
columns_crashes = Scontri
columns_food = Cibo
columns_made = Creati
columns_eaten = Mangiati
columns_rule = Regola
columns_fired = Scattata

figures_medianLength = Durata mediana
figures_lengths = Dal più breve al più lungo
figures_draws = Pareggi
figures_leadChanges = Sorpassi in testa per round
figures_comebacks = Vinti da chi era ultimo a metà
figures_waiting = Vinti da chi aspetta e basta
figures_starts = Vittorie per partenza

skills_easy = facile
skills_normal = normale
skills_hard = difficile
skills_expert = esperto
skills_child = bambino
skills_casual = occasionale

endings_size = Lunghezza raggiunta
endings_score = Punteggio raggiunto
endings_condition = Obiettivo raggiunto
endings_filled = Arena piena
endings_crash = Uno scontro
endings_time = Tempo scaduto
endings_time-cap = Limite di 30 minuti
endings_stalled = Interrotto: nessun progresso
endings_endless = Interrotto: senza fine

causes_wall = Un muro
causes_self = Sé stesso
causes_snake = Un altro serpente
causes_head-on = Un’altra testa
causes_reserved-food = Il cibo di un altro
causes_monster = Un mostro
causes_ring = I muri che avanzano
causes_thing = Un oggetto
causes_rule = Una regola

findings_seat-favoured = Il posto { $seat } è favorito: ha vinto { $wins } round su { $of } vinti dai bot del suo livello, mentre il giusto sarebbe circa { $fair }.
findings_start-favoured = La partenza { $start } è favorita: il serpente che parte lì ha vinto { $wins } round su { $of }, mentre il giusto sarebbe circa { $fair }.
findings_food-never-appears = Il cibo { $rule } ({ $kind }) non è mai comparso: la sua regola non scatta mai.
findings_food-never-eaten = Il cibo { $rule } ({ $kind }) non è mai stato mangiato (creati: { $made }). Forse è irraggiungibile, o sparisce troppo presto.

someRounds = { $count } round su { $rounds }
findings_time-cap =
    In { someRounds } si è arrivati al limite di 30 minuti. { COUNT($lacks) ->
        [0] Rendi l’obiettivo più facile.
       *[other] Prova { JOIN($lacks, " o ") }.
    }

findings_waiting-wins =
    { $canStop ->
        [yes] Un serpente che resta sempre in Stop ha vinto { someRounds }.
       *[no] Un serpente che si limita a evitare i guai ha vinto { someRounds }.
    } { COUNT($lacks) ->
        [0] Rendi l’obiettivo più facile, o gli scontri più rari.
       *[other] Prova { JOIN($lacks, " o ") }.
    }

findings_rule-never-fires = La regola { $rule } ({ $event }) non è mai scattata: il suo evento non è mai successo, o il suo if non è mai stato vero.
findings_overworked = In { someRounds } le regole hanno chiesto troppe cose insieme, e alcune sono state rimandate o saltate.
findings_warp-loop = In { someRounds } un serpente è stato teletrasportato di continuo senza potersi muovere. Un warp in una zona conta come entrarci: scegli una zona che non abbia un warp suo.
findings_many-draws = Pareggio in { someRounds }.
findings_short-rounds = I round finiscono molto presto: la metà entro { $seconds } s.
findings_solo-stalled = In { someRounds } si è dovuto interrompere: il serpente non cresceva e non faceva punti.
findings_solo-endless = In { someRounds } non si vedeva la fine, e si è dovuto interrompere dopo { $hours } ore di gioco.
findings_divides-by-zero = L’espressione alla riga { $line } divide per zero durante il gioco.
