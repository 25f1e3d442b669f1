heading = Festa
resume = Continuar a festa
who = Quem veio?
player = Jogador { $number }
bot = Robô { $number }
addName = Adicionar nome
known = Quem já jogou aqui
invite = Convidar { $name }
nameTaken = { $name } já está aqui. Ponha uma inicial para não confundir.
full = Na festa cabem até { $most } pessoas.
remove = Tirar { $name }
cup = Taça

rounds =
    { $count ->
        [0] { $count } rodadas
        [one] { $count } rodada
       *[other] { $count } rodadas
    }
points =
    { $count ->
        [0] { $count } pontos
        [one] { $count } ponto
       *[other] { $count } pontos
    }
bots = Completar com robôs
noBots = Não
modes = Modos
modesIn = { $ticked } de { $all }
tickAll = Marcar todos
tickNone = Desmarcar todos
noModes = Sem modo marcado, toda rodada é de Víboras.
champions = Quem já venceu
holds = A taça está com { $name }
beat =
    { $points ->
        [0] { $points } pontos, melhor entre { $guests }
        [one] { $points } ponto, melhor entre { $guests }
       *[other] { $points } pontos, melhor entre { $guests }
    }

stages_heat = Rodada { $round } de { $rounds }
stages_final = A final vale o dobro!
stages_play-off = Empate em 1º: rodada extra!

standings = Classificação
climbed =
    { $places ->
        [one] Subiu { $places } posição
       *[other] Subiu { $places } posições
    }
fell =
    { $places ->
        [one] Caiu { $places } posição
       *[other] Caiu { $places } posições
    }
inRounds = jogou { $count }
uneven = Quem ficou sem jogar repõe as rodadas antes da final.
evenedOut = Rodada sem jogar vale a média da pessoa.
away = saiu

lineUp = Quem joga agora
picks = Em último, { $name } escolhe a maluquice
picked = Em último, { $name } escolheu a maluquice
noTwist = Sem maluquice
play = Jogar
vote = Votar no modo
voting = Aperte a direção do modo que você quer!
count = Contar votos
votes =
    { $count ->
        [0] { $count } votos
        [one] { $count } voto
       *[other] { $count } votos
    }
guests = Convidados
leaves = { $name } vai embora
returns = { $name } voltou
lateHint = Quem chega depois começa com os pontos do último.
toFinal = Ir para a final
end = Encerrar a festa
endAsked = Encerrar a festa sem campeão?

leaving_leave = Sair da rodada
leaving_leaveAsked = Sair desta rodada?
leaving_endsForGood = Ela não vale e será jogada de novo. A festa continua.
leaving_endIt = Sair

onward = Classificação
toPodium = Ao pódio
champion = A taça é de { $name }!
bestMoments = Melhores momentos
again = Outra festa
