reason =
    { $reason ->
        [ENOSPC] dysk jest pełny
        [EDQUOT] twoja część dysku jest pełna
        [EROFS] dysk jest tylko do odczytu
        [EACCES] brak uprawnień
        [EPERM] brak uprawnień
        [EBUSY] używa go inny program
        [ENOENT] nie ma go tam
        [EISDIR] to folder
        [EFTYPE] to nie jest zwykły plik
        [ENOTDIR] w miejscu folderu jest plik
        [EEXIST] w miejscu folderu jest plik
       *[other] { $reason }
    }

notices_set-aside =
    { $restored ->
        [yes] Plik { $file } był uszkodzony i zachowano go jako { $keptAs }. Gra używa ostatniej dobrej kopii.
       *[no] Plik { $file } był uszkodzony i zachowano go jako { $keptAs }. Nie było dobrej kopii, więc powstaje od nowa.
    }
notices_brought-back = Brakowało pliku { $file }. Przywrócono go z ostatniej dobrej kopii.
notices_settings-refused = Gra nie rozumie tych ustawień z pliku { $file }: { $keys }. Pozostałe działają, a dawny plik zachowano jako { $keptAs }.
notices_newer-version = Plik { $file } pochodzi z nowszej wersji Víboras i zostaje bez zmian. Zaktualizuj grę, by go użyć; do tego czasu nic się w nim nie zapisze.
notices_cannot-write = Nie udało się zapisać pliku { $file }: { reason }. Możesz grać dalej.
notices_cannot-read = Nie udało się otworzyć pliku { $file }: { reason }.
notices_unknown-kind-of-file = { $file } to ani plik zasad (.toml, .txt), ani powtórka (.viboras).

unsaved_title = Nie zapisano
unsaved_question = Wyjść i stracić to, czego nie zapisano?
unsaved_advice = Víboras pamięta wszystko, póki działa. Jeśli dysk jest pełny, zwolnij miejsce, a gra zapisze się sama.
unsaved_stay = Graj dalej
unsaved_quit = Wyjdź mimo to

keepsCrashing = Gra ciągle przestaje działać ({ $reason }) i musi się zamknąć. Może pomóc uruchomienie z --disable-gpu.
