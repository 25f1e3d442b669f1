warning = aviso

accepts_whole = um número inteiro
accepts_range = um número inteiro de { $low } a { $high }
accepts_any = { OR($choices) }
accepts_formula = { $number }, ou uma expressão entre aspas
accepts_text =
    { GIVEN($longest) ->
        [yes] texto entre aspas, com até { $longest } caracteres
       *[no] texto entre aspas
    }
accepts_name = uma palavra entre aspas, com letras, algarismos e _, que comece com uma letra
accepts_nameOf = o nome de um [[{ $table }]]
accepts_several = { OR($choices) }, ou uma lista deles
accepts_numbers =
    { GIVEN($largest) ->
        [yes] números inteiros de 1 a { $largest }, como [{ $parts }]
       *[no] números inteiros, como [{ $parts }]
    }
accepts_flag = true ou false
accepts_emoji = um só emoji, como "🍕"
accepts_color = uma cor como "#ff8800"
accepts_cells = uma lista de casas como [[3, 4], [10, 4]]
accepts_cell = uma casa como [3, 4] ou ["x + 2", "y"]
accepts_arenas = o nome de uma arena entre aspas, ou uma lista de 1 a 64 nomes
accepts_table = uma [tabela] com chaves embaixo
accepts_tables = uma [[tabela]] com chaves embaixo, uma para cada item

messages_file-too-big = o arquivo é grande demais; um arquivo de regras tem no máximo { $limitKiB } KiB
messages_file-unreadable = não dá para ler o arquivo ({ $reason })
messages_line-cut-short = esta linha veio cortada, e só { $percent }% dela está aqui; copie tudo ou peça como arquivo
messages_line-damaged = parte desta linha sumiu ou mudou no caminho; copie de novo ou peça como arquivo
messages_line-newer = esta linha é de um Víboras mais novo; atualize o jogo para abrir
messages_holds-a-world = aqui tem um mundo inteiro, { $name }; solte na janela do jogo para jogar ou guardar
messages_file-missing = esse arquivo não existe
messages_file-empty = o arquivo está vazio ou só tem comentários; salve ou baixe de novo, ou comece com uma linha como name = "Meu modo"
messages_not-a-file = isto não é um arquivo comum; indique um arquivo .toml ou .txt
messages_file-not-text = isto não é texto simples; salve como UTF-8 em um editor de texto
messages_too-many-problems = há mais problemas daqui em diante; só os primeiros { $shown } aparecem
messages_bad-bytes = um caractere aqui não é UTF-8; salve o arquivo com a codificação UTF-8

messages_toml-syntax = isto não é TOML válido ({ $detail }); uma linha é chave = valor, uma [tabela] ou um # comentário
messages_toml-slip = isto não é TOML válido; você quis dizer { $suggestion }?
messages_code-fence = estas crases vieram de uma conversa ou de um site; apague a linha
messages_missing-value = { $key } está sem valor; escreva um depois do =, na mesma linha
messages_unclosed-list = esta lista não termina; feche cada [ com um ]
messages_typographic-quote = { $char } são aspas tipográficas; digite as aspas retas " no lugar
messages_wide-character = “{ $char }” é um caractere de largura total; desligue o método de entrada e digite “{ $plain }”
messages_needs-quotes = textos e expressões vão entre aspas; escreva "{ $word }"
messages_lower-case-flag = true e false são escritos em minúsculas; escreva { $word }
messages_unclosed-text = este texto não termina; feche com as mesmas aspas do começo
messages_duplicate-key = { $key } aparece duas vezes; junte as duas ou deixe só uma
messages_missing-header = esta chave já aparece acima, então parece que outro [[{ $name }]] começa aqui; ponha uma linha com [[{ $name }]] antes dela
messages_repeated-table = há mais de um [{ $name }], então cada um precisa de colchetes duplos; escreva [[{ $name }]]
messages_value-too-long = este valor é longo demais; o limite é de 2000 caracteres por expressão e 128×63 por mapa
messages_nested-too-deep = há listas ou tabelas demais, uma dentro da outra; nenhuma chave vai além de [[x, y], …]
messages_unknown-key =
    { GIVEN($suggestion) ->
        [yes] a chave { $key } não existe; você quis dizer { $suggestion }?
       *[no] a chave { $key } não existe; aqui você pode usar { OR($known) }
    }
messages_misplaced-key =
    { GIVEN($table) ->
        [yes] o lugar de { $key } não é aqui; mova para baixo de { $table }
       *[no] o lugar de { $key } não é aqui; mova para o topo, antes de qualquer [tabela]
    }
messages_bad-value =
    { GIVEN($suggestion) ->
        [yes] { $key } não pode ser { $found }; você quis dizer "{ $suggestion }"?
       *[no] { $key } não pode ser { $found }; aceita { $accepted }
    }

messages_decimal-number = { $found } é um número decimal; só valem números inteiros
messages_part-of-a-second =
    { GIVEN($suggestion) ->
        [yes] { $found } é um número decimal; conte em milissegundos e escreva { $suggestion }
       *[no] { $found } é um número decimal; esta chave conta segundos inteiros
    }
messages_too-many = há { $key } demais; um arquivo pode ter no máximo { $limit }
messages_newer-format = este arquivo está no formato { $found }; ele precisa de um Víboras mais novo
messages_expression-too-long = esta expressão é longa demais; pode ter no máximo { $limit } caracteres
messages_expression-too-deep = esta expressão tem níveis demais; pode ter no máximo { $limit }
messages_expected-operand =
    { GIVEN($found) ->
        [yes] { $found } inesperado; aqui deveria vir um número, um nome ou (
       *[no] a expressão está incompleta; aqui deveria vir um número, um nome ou (
    }
messages_expected-operator =
    { GIVEN($suggestion) ->
        [yes] { $found } inesperado; você quis dizer { $suggestion }?
       *[no] { $found } inesperado; aqui deveria vir um operador como + ou ==
    }
messages_expected-symbol = falta um { $symbol } aqui
messages_not-assignable = só um nome pode receber um valor; para comparar, escreva ==
messages_bad-number = { $found } não é um número válido; escreva até 2147483647, 0x para hexadecimal, e 0 na frente só para octal
messages_unknown-function =
    { GIVEN($suggestion) ->
        [yes] a função { $name } não existe; você quis dizer { $suggestion }?
       *[no] a função { $name } não existe; existem min, max, abs, clamp e rand
    }
messages_argument-count = { $name } está com o número errado de argumentos; escreva { $usage }
messages_divide-by-zero = esta expressão divide por zero
messages_slip-assigns = um = sozinho muda o valor, em vez de testar; para comparar, escreva ==
messages_slip-chain = não dá para emendar comparações; faça duas, com "{ $suggestion }" aqui
messages_slip-half-comparison = o número depois de { $found } não é comparado com nada; escreva "{ $suggestion }" antes dele
messages_slip-thousands = a vírgula corta { $found } em números separados; escreva { $suggestion }
messages_slip-decimal = { $found } é um número decimal; só valem números inteiros, como { $suggestion }
messages_slip-comma = o que vem antes da vírgula é ignorado; junte duas condições com "and" ou "or"
messages_slip-no-change = { $found } não muda nada; para mudar o valor, escreva { $suggestion }
messages_slip-idle = { $found } é calculado e jogado fora; guarde em um nome com =, ou apague
messages_slip-swapped = { $found } substitui o valor; para somar ou subtrair, escreva { $suggestion }, ou então ponha um espaço depois do =
messages_slip-power =
    { GIVEN($suggestion) ->
        [yes] ^ não é potência, ele opera bit a bit; escreva { $suggestion }
       *[no] ^ não é potência, ele opera bit a bit; multiplique com *
    }
messages_slip-unread = nada lê { $found }, então mudar o valor não adianta; você quis dizer { $suggestion }?
messages_unknown-name =
    { GIVEN($suggestion) ->
        [yes] o nome { $name } não existe; você quis dizer { $suggestion }?
       *[no] o nome { $name } não existe; para criar uma variável sua, dê um valor a ela em init
    }
messages_name-out-of-scope = { $name } não tem sentido nesta chave; funciona em { OR($keys) }
messages_read-only-name = { $name } é somente leitura; para comparar, escreva ==, ou escolha outro nome
messages_takes-a-name = aqui vai um nome só, sem aspas; escreva { $usage }
messages_needs-action = { $name } não pode receber um valor; mude com a chave { $action } da própria regra

messages_unknown-thing =
    { COUNT($of) ->
        [0] o jogo não tem um poder chamado { $name };
       *[other] não existe { OR($of) } com o nome { $name };
    } { GIVEN($suggestion) ->
        [yes] você quis dizer { $suggestion }?
       *[no]
            { COUNT($of) ->
                [0] use { OR($known) }
               *[other]
                    { COUNT($known) ->
                        [0] adicione um { OR($tables) } com name = "{ $name }"
                       *[other] adicione um { OR($tables) } com name = "{ $name }", ou use { OR($known) }
                    }
            }
    }

messages_name-twice = o nome { $name } é usado duas vezes; dê um diferente a cada comida, objeto, poder, zona, medidor e opção
messages_name-reserved = { $name } já quer dizer algo em um arquivo de regras; escolha outro nome, como meu_{ $name }
messages_missing-key = este [[{ $table }]] está incompleto; adicione { OR($keys) }
messages_no-action = esta regra não faz nada; adicione { OR($keys) }
messages_not-for-event = o evento "{ $event }" não usa { $key }; apague a chave ou escolha outro evento
messages_needs-who = { $key } precisa de uma cobra, e o evento "{ $event }" não acontece com ninguém; escolha algumas com who e filtre com only
messages_zone-outside = esta zona não cabe; ela precisa de pelo menos uma casa, dentro da arena de { $width }×{ $height }
messages_sign-not-drawn = o mapa não tem nenhum { $sign }; desenhe as casas nele com esse algarismo
messages_never-appears = este objeto nunca aparece; adicione count = 1, desenhe-o no mapa com sign ou escreva uma regra com place = "{ $name }"
messages_no-health = { $name } não tem energia para perder; adicione health = 10 ao seu [[thing]], ou tire-o com remove
messages_too-many-drawn = com cada { $sign } do mapa, são mais de { $limit } objetos; desenhe menos, ou use um [[food]] ou um [[zone]]
messages_sticks-out = em [{ $x }, { $y }], um objeto deste tamanho sai da arena; essa é a casa superior esquerda dele, então mova-o para a esquerda ou para cima
messages_sign-without-zone = { $sign } no mapa marca uma zona, um objeto ou uma comida; adicione um [[zone]], [[thing]] ou [[food]] com sign = { $sign }, ou use . para chão
messages_at-out-of-reach = nenhuma cobra chega a [{ $x }, { $y }], então não aparece comida ali; abra um caminho até lá
messages_zone-stays-empty = esta zona não tem casas; dê a ela { OR($keys) }, ou adicione uma regra com place = "{ $name }"
messages_players-reversed = min_players é { $min }, mais que max_players; use { $max } ou menos
messages_conflicting-keys = { $key } não pode ir junto com { $other }; deixe só uma das duas
messages_needs-key = { $key } não faz nada por si só; adicione { OR($needs) }, ou apague a chave
messages_owner-needs-trigger = uma comida para { $owner } não pode usar keep; adicione every_s, when ou spawn
messages_reserved-needs-owner = uma comida reservada precisa de dona; escreva "each", "smallest" ou "largest"
messages_not-in-twist = uma maluquice não pode mudar { $key }, que é do modo; apague a chave, ou apague twist = true
messages_endless-lives = com vidas infinitas, a rodada não teria fim; adicione time_limit_s, win_size, win_score ou win_when
messages_won-at-start = um win_size de { $winSize } é alcançado antes do primeiro passo; use mais que length, que é { $length }
messages_unknown-arena =
    { GIVEN($suggestion) ->
        [yes] não existe uma arena chamada { $name }; você quis dizer { $suggestion }?
       *[no] não existe uma arena chamada { $name }; a lista está na referência das regras
    }
messages_map-size = o mapa tem { $width }×{ $height }; ele precisa de algumas casas, e no máximo { $maxWidth }×{ $maxHeight }
messages_map-ragged =
    { $found ->
        [0] esta linha tem { $found } casas; deixe com { $expected }, como as outras
        [one] esta linha tem { $found } casa; deixe com { $expected }, como as outras
       *[other] esta linha tem { $found } casas; deixe com { $expected }, como as outras
    }
messages_map-character =
    { $isSpace ->
        [yes] um espaço não é uma casa no mapa; desenhe cada casa de chão com um ponto
       *[no]
            { $count ->
                [one] "{ $char }" não quer dizer nada no mapa; use . chão, # parede, A–H portais, > < ^ v largadas
               *[other] "{ $char }", desenhado { $count } vezes, não quer dizer nada no mapa; use . chão, # parede, A–H portais, > < ^ v largadas
            }
    }
messages_portal-unpaired =
    { $count ->
        [one] o portal { $letter } foi desenhado uma vez; um portal tem exatamente duas pontas
       *[other] o portal { $letter } foi desenhado { $count } vezes; um portal tem exatamente duas pontas
    }
messages_too-few-starts = o mapa tem largadas para { $found } de { $needed } lugares; desenhe mais, ou use max_players = { $found }
messages_start-blocked = uma cobra de { $length } casas não cabe atrás desta largada; libere o chão atrás dela, ou diminua length
messages_starts-do-not-fit =
    { $seats ->
        [one] uma cobra de { $length } casas não consegue largar na arena { $arena }; abra mais espaço, ou diminua length
       *[other] { $seats } cobras de { $length } casas não conseguem largar na arena { $arena }; abra mais espaço, ou diminua length ou max_players
    }
messages_at-outside = [{ $x }, { $y }] fica fora da arena; as casas vão de [0, 0] a [{ $lastX }, { $lastY }]
messages_at-on-wall = [{ $x }, { $y }] é uma parede ou um portal; escolha uma casa de chão
messages_batch-no-settings = nenhum ajuste do VIBORAS.bat foi encontrado; um arquivo de especificação tem linhas como set "StdFoods=1"
messages_batch-unknown-setting =
    { GIVEN($suggestion) ->
        [yes] o ajuste { $name } não existe; você quis dizer { $suggestion }?
       *[no] o ajuste { $name } não existe; ele não tem efeito no jogo
    }
messages_batch-unknown-variable = a variável { $name } não existe; ela vale 0, a não ser que init dê um valor
messages_batch-not-understood = esta linha não foi entendida e será pulada; só comandos set e comentários são lidos
messages_batch-time = time não é aceito, porque um replay não conseguiria repeti-lo; use seconds ou random
messages_batch-not-constant = { $name } não pode entrar em um valor que é fixado na leitura do arquivo; escreva um número
messages_batch-unused-boost = { $name } não faz nada sem essas comidas; ponha { $foods } em 1 ou mais
