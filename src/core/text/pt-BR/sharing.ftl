copy = Copiar para enviar
paste = Colar
hint = { $keys } cola um modo
copied = Copiado. Cole em uma conversa, e quem receber cola no jogo.
copiedWithRun = Copiado, com o seu recorde para bater. Cole em uma conversa, e quem receber cola no jogo.
long = São { $length } caracteres, e alguns aplicativos só aceitam { $most }. Se chegar cortado, envie como arquivo.
nothing = O que você colou não é um modo. Copie a mensagem inteira que recebeu e cole de novo.
waits = O que enviaram está esperando na tela inicial.
unnamed = Modo colado

kinds_mode = Um modo
kinds_twist = Uma maluquice, para qualquer modo
kinds_challenge = Um desafio
kinds_world =
    { $count ->
        [0] Um mundo com { $count } desafios
        [one] Um mundo com { $count } desafio
       *[other] Um mundo com { $count } desafios
    }
broken = Tem erros, então ainda não dá para jogar.
refused = Não dá para abrir

toBeat = Marca a bater: { $feat }
toBeatOf = Marca a bater: { $feat }, de { AND($names) }
beaten = Você bateu a marca do fantasma: { $feat }!
beatenOf = Você bateu a marca de { AND($names) }: { $feat }!
lookInside = Ver por dentro
worldKept = { $world } está no seu mapa de desafios.

world_menu = Mundo…
world_choose = Pôr em um mundo
world_about = Um mundo é uma pasta com desafios seus, com uma trilha própria no mapa.
world_new = Novo mundo
world_newName = Meu mundo
world_earlier = Jogar { $name } antes
world_later = Jogar { $name } depois
world_leave = Tirar este
world_send = Enviar em um arquivo…
world_mendFirst = { $file } tem erros. Conserte ou tire esse arquivo, e depois envie o mundo.
world_tooMany = Dá para enviar um mundo com até { $most } desafios.
