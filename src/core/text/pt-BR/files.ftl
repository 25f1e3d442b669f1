reason =
    { $reason ->
        [ENOSPC] o disco está cheio
        [EDQUOT] a sua parte do disco está cheia
        [EROFS] o disco é somente leitura
        [EACCES] a permissão foi negada
        [EPERM] a permissão foi negada
        [EBUSY] outro programa está usando o arquivo
        [ENOENT] ele não existe
        [EISDIR] é uma pasta
        [EFTYPE] não é um arquivo comum
        [ENOTDIR] há um arquivo no lugar de uma pasta
        [EEXIST] há um arquivo no lugar de uma pasta
       *[other] { $reason }
    }

notices_set-aside =
    { $restored ->
        [yes] { $file } estava danificado e foi guardado como { $keptAs }. A última cópia boa está em uso.
       *[no] { $file } estava danificado e foi guardado como { $keptAs }. Não havia cópia boa, então ele recomeça do zero.
    }
notices_brought-back = { $file } tinha sumido e foi recuperado da última cópia boa.
notices_settings-refused = O jogo não entendeu estes ajustes de { $file }: { $keys }. Os outros continuam valendo, e o original foi guardado como { $keptAs }.
notices_newer-version = { $file } é de um Víboras mais novo e fica como está. Atualize o jogo para usá-lo; até lá, nada é salvo nele.
notices_cannot-write = Não deu para salvar { $file }: { reason }. Você pode continuar jogando.
notices_cannot-read = Não deu para abrir { $file }: { reason }.
notices_unknown-kind-of-file = { $file } não é um arquivo de regras (.toml, .txt) nem um replay (.viboras).

unsaved_title = Falta salvar
unsaved_question = Sair e perder o que ainda não foi salvo?
unsaved_advice = O Víboras guarda tudo enquanto está aberto. Se o disco estava cheio, libere espaço: ele salva sozinho.
unsaved_stay = Continuar jogando
unsaved_quit = Sair mesmo assim

keepsCrashing = O jogo está travando sem parar ({ $reason }) e precisa fechar. Abri-lo com --disable-gpu pode ajudar.
