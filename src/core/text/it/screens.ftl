back = Indietro
close = Chiudi
cancel = Annulla
on = Sì
off = No

less = { $what }: meno
more = { $what }: più
percent = { $amount }%

frameTimes = { $rate } fotogrammi/s · script { $usual } ms, max { $worst } ms
modeWaits = Il file è aperto: lo trovi già scelto nella lobby.

title_tagline = Quattro serpenti. Una tastiera. Nessuna pietà.
title_play = Gioca
title_archive = Archivio
title_howToPlay = Come si gioca
title_settings = Impostazioni
title_quit = Esci
title_hint = Frecce: muovi · Invio: scegli · { $fullScreenKey }: schermo intero

howTo_steering = Premi dove vuoi andare
howTo_gearUp = Premi in avanti: sali di marcia
howTo_gearDown = Premi all’indietro: scala una marcia
howTo_gearKeys = Sul controller, cambi marcia con i dorsali.
howTo_gearsHeading = Marce
howTo_gears_reverse = La coda diventa la testa. Costa una carica.
howTo_gears_stop = Ti fermi; ogni svolta è un passo.
howTo_gears_slow = Metà velocità, per le strettoie.
howTo_gears_normal = Quando mangi, torni sempre qui.
howTo_gears_turbo = Velocità doppia. Costa una carica.
howTo_foodsHeading = Cibi
howTo_foods_standard = È di tutti, e fa crescere.
howTo_foods_reserved = Cerca il tuo simbolo. Gli altri sono muri!
howTo_foods_boost = Cresci di quanto dice il numero.
howTo_foods_turbo = Una carica Turbo.
howTo_foods_reverse = Una carica Retro.
howTo_foods_shrink = Ti accorcia la coda.
howTo_foods_egg = Deponi un uovo: nasce un aiutante.

padLesson_heading = Mostrami questo controller
padLesson_controls_confirm = Scegli
padLesson_controls_back = Indietro
padLesson_controls_pause = Pausa
padLesson_press = Premi: { $control }

padLesson_skip = Finiti i tasti? Premi quello di «{ $confirm }».
padLesson_once = Basta una volta, poi me lo ricordo.
padLesson_done = Fatto

settings_keys = Tasti
settings_pressKey = Premi un tasto
settings_unbound = nessuno
settings_keysHint = Scegli un tasto per cambiarlo. I tasti delle marce sono facoltativi: si usano invece di premere in avanti e all’indietro.

settings_waitingFor = Premi il nuovo tasto per «{ $what }». Esc annulla.
settings_waitingForOptional = Premi il nuovo tasto per «{ $what }». Invio lo lascia vuoto; Esc annulla.

settings_swapped = { $key } serviva per «{ $other }», che ora usa { $now }.

settings_needed = { $key } serve per «{ $other }». Prima dai un altro tasto a quel comando.
settings_reserved = Quel tasto serve per i menu o la finestra. Provane un altro.
settings_capsLock = Sul Mac, Bloc Maiusc funziona una volta su due. Prova un altro tasto.
settings_teachPad = Configura controller
settings_pressPad = Premi sul controller
settings_resetAsked = Ridare a ogni posto i tasti iniziali?
settings_resetKeys = Ripristina i tasti
settings_language = Lingua
settings_systemLanguage = Di sistema
settings_theme = Tema dell’arena
settings_themes_night = Della modalità
settings_themes_garden = Sempre il giardino
settings_themes_contrast = Alto contrasto
settings_motion = Animazioni
settings_motions_system = Di sistema
settings_motions_full = Complete
settings_motions_reduced = Ridotte
settings_interfaceScale = Scala interfaccia
settings_effectsVolume = Effetti
settings_musicVolume = Musica
settings_muted = Muto
settings_readsAloud = Leggi a voce alta
settings_rumble = Vibrazione
settings_crashReplay = Replay dello scontro
