reason =
    { $reason ->
        [ENOSPC] Das Laufwerk ist voll
        [EDQUOT] Dein Speicherplatz ist voll
        [EROFS] Das Laufwerk ist schreibgeschützt
        [EACCES] Der Zugriff wurde verweigert
        [EPERM] Der Zugriff wurde verweigert
        [EBUSY] Ein anderes Programm benutzt die Datei
        [ENOENT] Die Datei ist nicht da
        [EISDIR] Das ist ein Ordner
        [EFTYPE] Das ist keine normale Datei
        [ENOTDIR] Wo ein Ordner sein sollte, liegt eine Datei
        [EEXIST] Wo ein Ordner sein sollte, liegt eine Datei
       *[other] { $reason }
    }

notices_set-aside =
    { $restored ->
        [yes] { $file } war beschädigt und bleibt als { $keptAs } erhalten. Jetzt gilt die letzte heile Kopie.
       *[no] { $file } war beschädigt und bleibt als { $keptAs } erhalten. Es gab keine heile Kopie, also geht es von vorn los.
    }
notices_brought-back = { $file } fehlte und wurde aus der letzten heilen Kopie zurückgeholt.
notices_settings-refused = Diese Einstellungen in { $file } waren unverständlich: { $keys }. Die anderen gelten weiter, und die alte Datei bleibt als { $keptAs } erhalten.
notices_newer-version = { $file } stammt aus einem neueren Víboras und bleibt unverändert. Aktualisiere das Spiel; bis dahin wird darin nichts gespeichert.
notices_cannot-write = { $file } ließ sich nicht speichern: { reason }. Du kannst weiterspielen.
notices_cannot-read = { $file } ließ sich nicht öffnen: { reason }.
notices_unknown-kind-of-file = { $file } ist weder eine Regeldatei (.toml, .txt) noch ein Replay (.viboras).

unsaved_title = Nicht gespeichert
unsaved_question = Beenden und alles verlieren, was nicht gespeichert ist?
unsaved_advice = Solange Víboras läuft, geht nichts verloren. Ist das Laufwerk voll, schaff Platz: Dann speichert es von selbst.
unsaved_stay = Weiterspielen
unsaved_quit = Trotzdem beenden

keepsCrashing = Das Spiel stürzt immer wieder ab ({ $reason }) und muss schließen. Ein Start mit --disable-gpu kann helfen.
