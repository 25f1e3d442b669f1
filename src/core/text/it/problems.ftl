warning = avviso

accepts_whole = un numero intero
accepts_range = un numero intero da { $low } a { $high }
accepts_any = { OR($choices) }
accepts_formula = { $number }, o un’espressione tra virgolette
accepts_text =
    { GIVEN($longest) ->
        [yes] un testo tra virgolette, fino a { $longest } caratteri
       *[no] un testo tra virgolette
    }
accepts_name = una parola tra virgolette, fatta di lettere, cifre e _, che inizia con una lettera
accepts_nameOf = il nome di un [[{ $table }]]
accepts_several = { OR($choices) }, o una lista di questi
accepts_numbers =
    { GIVEN($largest) ->
        [yes] numeri interi da 1 a { $largest }, come [{ $parts }]
       *[no] numeri interi, come [{ $parts }]
    }
accepts_flag = true o false
accepts_emoji = una sola emoji come "🍕"
accepts_color = un colore come "#ff8800"
accepts_cells = una lista di caselle come [[3, 4], [10, 4]]
accepts_cell = una casella come [3, 4] o ["x + 2", "y"]
accepts_arenas = il nome di un’arena tra virgolette, o una lista da 1 a 64 nomi
accepts_table = una [tabella] con le sue chiavi sotto
accepts_tables = una [[tabella]] con le sue chiavi sotto, una per ogni elemento

messages_file-too-big = il file è troppo grande; un file di regole arriva al massimo a { $limitKiB } KiB
messages_file-unreadable = impossibile leggere il file ({ $reason })
messages_line-cut-short = questa riga è stata tagliata, e ne resta solo una parte ({ $percent }%); copiala tutta, o fattela mandare come file
messages_line-damaged = una parte di questa riga manca o è cambiata per strada; copiala di nuovo, o fattela mandare come file
messages_line-newer = questa riga viene da un Víboras più recente; aggiorna il gioco per aprirla
messages_holds-a-world = qui c’è un mondo intero, { $name }; trascinalo sulla finestra del gioco per giocarci o tenerlo
messages_file-missing = questo file non esiste
messages_file-empty = il file è vuoto, o ha solo commenti; salvalo o scaricalo di nuovo, o inizia con una riga come name = "La mia modalità"
messages_not-a-file = questo non è un file normale; indica un file .toml o .txt
messages_file-not-text = questo non è testo semplice; salvalo come UTF-8 da un editor di testo
messages_too-many-problems = da qui in poi ci sono altri problemi; l’elenco mostra solo i primi { $shown }
messages_bad-bytes = qui c’è un carattere che non è UTF-8; salva il file con la codifica UTF-8

messages_toml-syntax = questo non è TOML valido ({ $detail }); una riga è chiave = valore, una [tabella] o un # commento
messages_toml-slip = questo non è TOML valido; intendevi { $suggestion }?
messages_code-fence = questi apici inversi vengono da una chat o da una pagina web; togli la riga
messages_missing-value = { $key } non ha un valore; scrivine uno dopo il segno =, sulla stessa riga
messages_unclosed-list = questa lista non finisce mai; chiudi ogni [ con una ]
messages_typographic-quote = { $char } è una virgoletta tipografica; usa quella dritta, "
messages_wide-character = «{ $char }» è un carattere a larghezza intera; spegni il metodo di input e scrivi «{ $plain }»
messages_needs-quotes = testi ed espressioni vanno tra virgolette; scrivi "{ $word }"
messages_lower-case-flag = true e false si scrivono in minuscolo; scrivi { $word }
messages_unclosed-text = questo testo non finisce mai; chiudilo con le stesse virgolette che lo aprono
messages_duplicate-key = { $key } compare due volte; unisci le due righe, o tienine una
messages_missing-header = questa chiave c’è anche sopra, quindi qui sembra iniziare un altro [[{ $name }]]; mettici sopra una riga con [[{ $name }]]
messages_repeated-table = c’è più di un [{ $name }], quindi servono le doppie parentesi; scrivi [[{ $name }]]
messages_value-too-long = questo valore è davvero troppo lungo; il limite è 2000 caratteri per un’espressione, 128×63 per una mappa
messages_nested-too-deep = ci sono troppe liste o tabelle una dentro l’altra; nessuna chiave va oltre [[x, y], …]
messages_unknown-key =
    { GIVEN($suggestion) ->
        [yes] chiave sconosciuta { $key }; intendevi { $suggestion }?
       *[no] chiave sconosciuta { $key }; qui puoi usare { OR($known) }
    }

messages_misplaced-key =
    { GIVEN($table) ->
        [yes] la chiave { $key } non va qui; spostala sotto { $table }
       *[no] la chiave { $key } non va qui; spostala in cima, prima di ogni [tabella]
    }

messages_bad-value =
    { GIVEN($suggestion) ->
        [yes] { $key } non può essere { $found }; intendevi "{ $suggestion }"?
       *[no] { $key } non può essere { $found }; accetta { $accepted }
    }

messages_decimal-number = { $found } è un numero decimale; vanno bene solo numeri interi
messages_part-of-a-second =
    { GIVEN($suggestion) ->
        [yes] { $found } è un numero decimale; conta in millisecondi, e scrivi { $suggestion }
       *[no] { $found } è un numero decimale; questa chiave conta secondi interi
    }
messages_too-many = ci sono troppi { $key }; un file può averne al massimo { $limit }
messages_newer-format = questo file è nel formato { $found }; serve un Víboras più recente
messages_expression-too-long = questa espressione è troppo lunga; può avere al massimo { $limit } caratteri
messages_expression-too-deep = questa espressione ha troppi livelli uno dentro l’altro; può averne al massimo { $limit }
messages_expected-operand =
    { GIVEN($found) ->
        [yes] { $found } è fuori posto; qui ci vuole un numero, un nome o (
       *[no] l’espressione resta a metà; qui ci vuole un numero, un nome o (
    }
messages_expected-operator =
    { GIVEN($suggestion) ->
        [yes] { $found } è fuori posto; intendevi { $suggestion }?
       *[no] { $found } è fuori posto; qui ci vuole un operatore come + o ==
    }
messages_expected-symbol = qui manca { $symbol }
messages_not-assignable = si può assegnare un valore solo a un nome; per confrontare, scrivi ==
messages_bad-number = { $found } non è un numero valido; scrivi fino a 2147483647, 0x per gli esadecimali, e uno 0 iniziale solo per gli ottali
messages_unknown-function =
    { GIVEN($suggestion) ->
        [yes] funzione sconosciuta { $name }; intendevi { $suggestion }?
       *[no] funzione sconosciuta { $name }; ci sono min, max, abs, clamp e rand
    }

messages_argument-count = { $name } ha un numero sbagliato di argomenti; scrivi { $usage }
messages_divide-by-zero = questa espressione divide per zero
messages_slip-assigns = un solo = cambia il valore e non lo controlla; per confrontare, scrivi ==
messages_slip-chain = i confronti non si mettono in catena; fanne due, con "{ $suggestion }" qui
messages_slip-half-comparison = il numero dopo { $found } non è confrontato con niente; scrivi prima "{ $suggestion }"
messages_slip-thousands = la virgola spezza { $found } in più numeri; scrivi { $suggestion }
messages_slip-decimal = { $found } è un numero decimale; vanno bene solo numeri interi, come { $suggestion }
messages_slip-comma = ciò che sta prima della virgola viene ignorato; unisci due condizioni con "and" o "or"
messages_slip-no-change = { $found } non cambia niente; per cambiare il valore, scrivi { $suggestion }
messages_slip-idle = { $found } viene calcolato e poi buttato via; assegnalo a un nome con =, o toglilo
messages_slip-swapped = { $found } sostituisce il valore; per aggiungere o togliere scrivi { $suggestion }, altrimenti metti uno spazio dopo il segno =
messages_slip-power =
    { GIVEN($suggestion) ->
        [yes] ^ non è una potenza, lavora bit per bit; scrivi { $suggestion }
       *[no] ^ non è una potenza, lavora bit per bit; moltiplica con *
    }
messages_slip-unread = niente legge { $found }, quindi cambiarlo non serve; intendevi { $suggestion }?
messages_unknown-name =
    { GIVEN($suggestion) ->
        [yes] nome sconosciuto { $name }; intendevi { $suggestion }?
       *[no] nome sconosciuto { $name }; per farne una variabile tua, dagli un valore in init
    }
messages_name-out-of-scope = { $name } non ha senso in questa chiave; funziona in { OR($keys) }
messages_read-only-name = { $name } è di sola lettura; per confrontare scrivi ==, o scegli un altro nome
messages_takes-a-name = qui ci vuole un solo nome, senza virgolette; scrivi { $usage }
messages_needs-action = a { $name } non si può assegnare un valore; cambialo con la chiave { $action } della regola

messages_unknown-thing =
    { COUNT($of) ->
        [0] nessun potere del gioco si chiama { $name };
       *[other] nessun { OR($of) } si chiama { $name };
    } { GIVEN($suggestion) ->
        [yes] intendevi { $suggestion }?
       *[no]
            { COUNT($of) ->
                [0] usa { OR($known) }
               *[other]
                    { COUNT($known) ->
                        [0] aggiungi un { OR($tables) } con name = "{ $name }"
                       *[other] aggiungi un { OR($tables) } con name = "{ $name }", oppure usa { OR($known) }
                    }
            }
    }

messages_name-twice = il nome { $name } è usato due volte; danne uno diverso a ogni cibo, oggetto, potere, zona, contatore e opzione
messages_name-reserved = { $name } ha già un significato nei file di regole; scegli un altro nome, come mio_{ $name }
messages_missing-key = questo [[{ $table }]] non è completo; aggiungi { OR($keys) }
messages_no-action = questa regola non fa niente; aggiungi { OR($keys) }
messages_not-for-event = all’evento "{ $event }" non serve la chiave { $key }; toglila, o scegli un altro evento
messages_needs-who = a { $key } serve un serpente, ma l’evento "{ $event }" non succede a nessuno; scegline qualcuno con who, e restringi con only
messages_zone-outside = questa zona non ci sta; le serve almeno una casella dentro l’arena, che è { $width }×{ $height }

messages_sign-not-drawn = nella mappa non c’è nessun { $sign }; disegna le caselle con quella cifra
messages_never-appears = questo oggetto non compare mai; aggiungi count = 1, disegnalo nella mappa con sign, o scrivi una regola con place = "{ $name }"
messages_no-health = { $name } non ha salute da perdere; aggiungi health = 10 al suo [[thing]], o toglilo con remove
messages_too-many-drawn = con tutti i segni { $sign } della mappa ci sono più di { $limit } oggetti; disegnane meno, o fanne un [[food]] o una [[zone]]
messages_sticks-out = in [{ $x }, { $y }] un oggetto così grande esce dall’arena; quella è la sua casella in alto a sinistra, quindi spostalo a sinistra o in su
messages_sign-without-zone = { $sign } in una mappa indica una zona, un oggetto o un cibo; aggiungi [[zone]], [[thing]] o [[food]] con sign = { $sign }, o usa . per il pavimento
messages_at-out-of-reach = nessun serpente può arrivare in [{ $x }, { $y }], quindi lì non compare cibo; apri un passaggio
messages_zone-stays-empty = questa zona non ha caselle; dalle { OR($keys) }, o aggiungi una regola con place = "{ $name }"
messages_players-reversed = min_players è { $min }, più di max_players; portalo a { $max } o meno
messages_conflicting-keys = le chiavi { $key } e { $other } non vanno insieme; tienine una
messages_needs-key = la chiave { $key } da sola non fa niente; aggiungi { OR($needs) }, oppure toglila
messages_owner-needs-trigger = un cibo per { $owner } non può restare sempre nell’arena; aggiungi every_s, when o spawn
messages_reserved-needs-owner = a un cibo riservato serve un owner; scrivi "each", "smallest" o "largest"
messages_not-in-twist = una variante non può cambiare la chiave { $key }, che spetta alla modalità; toglila, o togli twist = true
messages_endless-lives = con vite infinite il round non finirebbe mai; aggiungi time_limit_s, win_size, win_score o win_when
messages_won-at-start = un win_size di { $winSize } è già raggiunto prima di muoversi; deve superare length, che è { $length }
messages_unknown-arena =
    { GIVEN($suggestion) ->
        [yes] nessuna arena si chiama { $name }; intendevi { $suggestion }?
       *[no] nessuna arena si chiama { $name }; l’elenco è nella guida alle regole
    }
messages_map-size = la mappa è { $width }×{ $height }; deve avere qualche casella, e al massimo { $maxWidth }×{ $maxHeight }
messages_map-ragged =
    { $found ->
        [one] questa riga ha { $found } casella; deve averne { $expected }, come le altre
       *[other] questa riga ha { $found } caselle; deve averne { $expected }, come le altre
    }

messages_map-character =
    { $isSpace ->
        [yes] in una mappa lo spazio non è una casella; disegna ogni casella di pavimento con un punto
       *[no]
            { $count ->
                [one] "{ $char }" non significa niente in una mappa; usa . pavimento, # muro, A–H portali, > < ^ v partenze
               *[other] "{ $char }", disegnato { $count } volte, non significa niente in una mappa; usa . pavimento, # muro, A–H portali, > < ^ v partenze
            }
    }

messages_portal-unpaired =
    { $count ->
        [one] il portale { $letter } è disegnato una volta; un portale ha esattamente due ingressi
       *[other] il portale { $letter } è disegnato { $count } volte; un portale ha esattamente due ingressi
    }
messages_too-few-starts =
    la mappa ha partenze per { $found ->
        [one] { $found } posto
       *[other] { $found } posti
    } su { $needed }; disegnane altre, o scrivi max_players = { $found }
messages_start-blocked = un serpente lungo { $length } non ci sta dietro questa partenza; libera il pavimento lì dietro, o riduci length
messages_starts-do-not-fit =
    { $seats ->
        [one] un serpente lungo { $length } non può partire nell’arena { $arena }; fai più spazio, o riduci length
       *[other] { $seats } serpenti lunghi { $length } non possono partire nell’arena { $arena }; fai più spazio, o riduci length o max_players
    }

messages_at-outside = [{ $x }, { $y }] è fuori dall’arena; le caselle vanno da [0, 0] a [{ $lastX }, { $lastY }]

messages_at-on-wall = [{ $x }, { $y }] è un muro o un portale; scegli una casella di pavimento
messages_batch-no-settings = non c’è nessuna impostazione di VIBORAS.bat; un file di specifiche ha righe come set "StdFoods=1"
messages_batch-unknown-setting =
    { GIVEN($suggestion) ->
        [yes] impostazione sconosciuta { $name }; intendevi { $suggestion }?
       *[no] impostazione sconosciuta { $name }; non ha effetto sul gioco
    }
messages_batch-unknown-variable = variabile sconosciuta { $name }; vale 0, a meno che non la imposti init
messages_batch-not-understood = questa riga non si capisce e viene saltata; si leggono solo i comandi set e i commenti
messages_batch-time = time non si può usare, perché un replay non potrebbe ripeterlo; usa seconds o random
messages_batch-not-constant = { $name } non si può usare in un valore fissato alla lettura del file; scrivi un numero
messages_batch-unused-boost = { $name } non fa niente senza quei cibi; imposta { $foods } a 1 o più
