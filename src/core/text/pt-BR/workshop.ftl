heading = Oficina
edit = Editar
editCopy = Editar cópia
play = Jogar agora
cancel = Cancelar
undo = Desfazer
redo = Refazer

tabs_preview = Ao vivo
tabs_arena = Pintar a arena
tabs_balance = Equilíbrio

editor_label = As regras
editor_enter = Enter para digitar
editor_leave = Esc para parar de digitar
editor_addSetting = Novo ajuste
editor_savedAs_mode = Salvo, e já está na sala
editor_savedAs_twist = Salva, e já está nas maluquices da sala
editor_savedAs_challenge = Salvo, e já está em Desafios
editor_refused = Nada mudou, porque não ia funcionar: { $why }.
editor_tip = Clique em uma linha para ver o que ela faz e testar outros valores.
editor_batchTip = Este arquivo é do VIBORAS.bat. Converta para ter receitas, pintura e ajuda ao digitar.
editor_allWell = Sem problemas
editor_problem = Linha { $line }: { $message }
editor_others = mais { $count }
editor_mend =
    { GIVEN($over) ->
        [yes] Trocar { $over } por { $right }
       *[no] Escrever { $right }
    }
editor_mendSpaces = Trocar por pontos
editor_mendFirst = Conserte primeiro o problema marcado.

editor_search_find = Buscar
editor_search_replaceWith = Substituir
editor_search_next = próximo
editor_search_previous = anterior
editor_search_all = todos
editor_search_matchCase = maiúsc./minúsc.
editor_search_regexp = regexp
editor_search_byWord = palavra inteira
editor_search_replace = substituir
editor_search_replaceAll = substituir tudo
editor_search_close = fechar
editor_search_currentMatch = resultado atual
editor_search_onLine = na linha
editor_search_replacedOne = resultado substituído na linha $
editor_search_replacedAll = resultados substituídos: $
editor_search_goToLine = Ir para a linha
editor_search_go = ir
editor_search_completions = Sugestões
editor_search_controlCharacter = Caractere de controle
editor_search_selectionDeleted = Seleção apagada

files_kind = Arquivos de regras
files_menu = Arquivo
files_new = Novo modo
files_open = Abrir…
files_save = Salvar
files_saved = Salvo
files_duplicate = Duplicar
files_rename = Renomear
files_delete = Excluir
files_import = Importar…
files_export = Exportar…
files_show = Mostrar na pasta
files_convert = Converter para TOML
files_name = Nome
files_yours = Os seus
files_copyOne = Começar de uma cópia
files_newName = Meu modo

files_starter =
    # Este é o seu modo. Mude um número e olhe os robôs.
    # O que vem depois de um # é só uma anotação.

    name = "{ $name }"
    description = "Vence quem chegar a 20."

    { "[arena]" }
    width = 34
    height = 16
    starts = "pinwheel" # ninguém sai de cara com outra

    { "[snakes]" }
    delay_ms = 130      # tempo por casa: tente 60
    grace_ms = 80       # um instante para desviar da batida
    stop_limit_s = 4    # ninguém estaciona mais que isso

    { "[round]" }
    win_size = 20       # cresça até aqui para vencer
    close_in_s = 75     # depois as paredes fecham

    { "[[food]]" }
    keep = 3            # maçãs na arena: tente 30
    value = 1           # quanto vale cada uma, até 9
    { "" }
files_newTwist = Nova maluquice
files_newTwistName = Minha maluquice

files_twistStarter =
    # Uma maluquice serve em qualquer modo. Salve, e ela aparece na sala e nas festas.
    twist = true
    name = "{ $name }"
    description = "Os caracóis fazem você andar devagar."

    { "[[food]]" }
    look = "snail"
    give = "slow" # ou "fast", "ghost", "shield"
    every_s = 5
    { "" }

files_copyName = { $name } (cópia)
files_keep = Guardar
files_visiting = { $file } só fica aqui até você sair do jogo.
files_inFolder = { $file } está na sua pasta de regras.
files_recovered = O texto que você não salvou está de volta.
files_exported = Exportado como { $file }. Mande para alguém: é só soltar o arquivo no jogo.
files_trashed = { $file } está na lixeira.
files_keptAs = A outra versão foi guardada como { $file }.
files_savedBeside = { $old } tem letras que não são UTF-8, então fica como estava. Seu texto foi salvo como { $file }.
files_refusals_name-taken = Já existe um arquivo chamado { $file }. Escolha outro nome.
files_refusals_too-big = { $file } passaria dos 256 KiB que cabem em um arquivo de regras.
files_refusals_linked = { $file } é um link para um arquivo fora da sua pasta de regras. Duplique-o para guardar as mudanças.
files_refusals_bundled = { $file } iria para os modos do próprio jogo, que nunca mudam. Escolha outra pasta.
files_refusals_no-trash = Não deu para mover { $file } para a lixeira, então ele continua lá.
files_leaving_heading = Salvar as mudanças?
files_leaving_body = { $file } tem mudanças que não foram salvas.
files_leaving_discard = Descartar
files_gone_heading = Salvar este arquivo de novo?
files_gone_body = { $file } sumiu da sua pasta de regras ou não pode ser lido, então esta pode ser a última cópia.
files_gone_discard = Descartar
files_deleting_heading = Excluir este arquivo?
files_deleting_body = { $file } vai para a lixeira do sistema.
files_deleting_withUnsaved = { $file } vai para a lixeira do sistema, junto com uma cópia do texto que você não salvou.
files_deleting_copyName = { $name } (não salvo)
files_conflict_heading = O arquivo mudou
files_conflict_body = Outro programa mudou { $file } enquanto você editava. Qual versão continua? A outra fica guardada ao lado.
files_conflict_mine = A minha
files_conflict_theirs = A do disco
files_converting_heading = Converter primeiro?
files_converting_body = Receitas e pintura precisam de TOML. A cópia funciona igual, e o arquivo .txt fica como está.
