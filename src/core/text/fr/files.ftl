reason =
    { $reason ->
        [ENOSPC] le disque est plein
        [EDQUOT] ta part du disque est pleine
        [EROFS] le disque est en lecture seule
        [EACCES] l’accès est refusé
        [EPERM] l’accès est refusé
        [EBUSY] un autre programme l’utilise
        [ENOENT] il est introuvable
        [EISDIR] c’est un dossier
        [EFTYPE] ce n’est pas un fichier ordinaire
        [ENOTDIR] il y a un fichier à la place d’un dossier
        [EEXIST] il y a un fichier à la place d’un dossier
       *[other] { $reason }
    }

notices_set-aside =
    { $restored ->
        [yes] { $file } était abîmé : il est gardé sous { $keptAs }. Sa dernière bonne copie le remplace.
       *[no] { $file } était abîmé : il est gardé sous { $keptAs }. Sans bonne copie, il repart de zéro.
    }
notices_brought-back = { $file } avait disparu : sa dernière bonne copie le remplace.
notices_settings-refused = Réglages non compris dans { $file } : { $keys }. Les autres restent valables, et le fichier d’origine est gardé sous { $keptAs }.
notices_newer-version = { $file } vient d’un Víboras plus récent et reste tel quel. Mets le jeu à jour pour l’utiliser ; d’ici là, rien n’y est enregistré.
notices_cannot-write = Impossible d’enregistrer { $file } : { reason }. Tu peux continuer à jouer.
notices_cannot-read = Impossible d’ouvrir { $file } : { reason }.
notices_unknown-kind-of-file = { $file } n’est ni un fichier de règles (.toml, .txt) ni un replay (.viboras).

unsaved_title = Non enregistré
unsaved_question = Quitter et perdre ce qui n’est pas enregistré ?
unsaved_advice = Víboras le garde tant qu’il est ouvert. Si le disque est plein, fais de la place : tout s’enregistrera automatiquement.
unsaved_stay = Continuer à jouer
unsaved_quit = Quitter quand même

keepsCrashing = Le jeu s’arrête sans cesse ({ $reason }) et doit fermer. Essaie de le lancer avec --disable-gpu.
