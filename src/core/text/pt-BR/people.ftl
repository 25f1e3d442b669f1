heading = Pessoas
none = Ninguém tem nome ainda. Adicione alguém aqui ou na sala.
add = Nova pessoa
name = Nome
needsName = Todo mundo precisa de um nome, então fica o antigo.
taken = Já existe alguém com o nome { $name }. Se for a mesma pessoa, escolha Juntar.
cups = Taças
favourite = Modo favorito
games =
    { $games ->
        [0] Ainda não jogou
        [one] { $games } partida no total
       *[other] { $games } partidas no total
    }
bests = Recordes
noBests = Jogue solo para fazer um.
tallies = Confrontos
noTallies = Jogue contra alguém para abrir o placar.
tally = { $wins } a { $losses } contra { $name }
merge = Juntar
whom = Quem é { $name } de verdade?
askMerge = Juntar { $name } com { $heir }?
merging = As partidas, medalhas e taças de { $name } passam para { $heir }. Não dá para desfazer.
remove = Remover
askRemove = Remover { $name }?
removing = A página, o visual e a ajuda somem. Os recordes e os chapéus conquistados ficam.
partying = { $name } está em uma festa. Termine ou encerre a festa primeiro.
