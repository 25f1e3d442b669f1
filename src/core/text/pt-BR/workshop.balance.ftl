intro = É justo? As rodadas terminam? Os robôs jogam { $rounds } rodadas com as suas regras, a toda velocidade, e contam o que viram.
plan =
    { $snakes ->
        [one] { $rounds } rodadas · { $snakes } cobra · semente { $seed }
       *[other] { $rounds } rodadas · { $snakes } cobras · semente { $seed }
    }
run = Testar o equilíbrio
again = Testar de novo
progress = Rodadas jogadas
now = Este teste
before = Teste anterior
outdated = As regras mudaram depois disso.
whiskers = As linhas brancas mostram quanto a pura sorte pode ter mexido em cada barra.
mended = Resolvido desde o teste anterior

charts_wins = Vitórias por largada
charts_lengths = Duração das rodadas
charts_foods = Comidas devoradas
charts_rules = Disparos de cada regra

start = Largada { $start }
