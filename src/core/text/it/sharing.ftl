copy = Copia per inviare
paste = Incolla
hint = { $keys }: incolla una modalità
copied = Copiato. Incollalo in una chat: chi lo riceve lo incolla nel gioco.
copiedWithRun = Copiato, con il tuo record da battere. Incollalo in una chat: chi lo riceve lo incolla nel gioco.
long = Ha { $length } caratteri, e certe chat ne accettano solo { $most }. Se viene tagliato, invialo come file.
nothing = Quello che hai incollato non è una modalità. Copia tutto il messaggio ricevuto e incolla di nuovo.
waits = Quello che ti hanno inviato ti aspetta nella schermata iniziale.

unnamed = Modalità incollata

kinds_mode = Una modalità
kinds_twist = Una variante, per qualsiasi modalità
kinds_challenge = Una sfida
kinds_world =
    { $count ->
        [one] Un mondo con { $count } sfida
       *[other] Un mondo con { $count } sfide
    }
broken = Contiene errori, quindi non si può ancora giocare.
refused = Non si può aprire

toBeat = Da battere: { $feat }
toBeatOf = Da battere: { $feat }, di { AND($names) }
beaten = Hai battuto il fantasma e il suo record: { $feat }!
beatenOf =
    { COUNT($names) ->
        [one] Hai battuto { AND($names) }, che aveva fatto { $feat }!
       *[other] Hai battuto { AND($names) }, che avevano fatto { $feat }!
    }
lookInside = Guarda dentro
worldKept = { $world } è sulla tua mappa delle sfide.

world_menu = Il suo mondo…
world_choose = Mettila in un mondo
world_about = Un mondo è una cartella di sfide tue, con il suo sentiero sulla mappa.
world_new = Nuovo mondo
world_newName = Il mio mondo
world_earlier = Sposta { $name } prima
world_later = Sposta { $name } dopo
world_leave = Togli questa sfida
world_send = Invia in un solo file…
world_mendFirst = { $file } contiene errori. Correggilo o toglilo, poi invia il mondo.
world_tooMany = Si può inviare un mondo con al massimo { $most } sfide.
