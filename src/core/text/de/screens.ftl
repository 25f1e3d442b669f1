back = Zurück
close = Schließen
cancel = Abbrechen
on = An
off = Aus

less = { $what }: weniger
more = { $what }: mehr
percent = { $amount }{ "\u00A0" }%

frameTimes = { $rate } Bilder/s · Skript { $usual } ms, höchstens { $worst } ms
modeWaits = Die Datei ist offen und in der Lobby schon gewählt.

title_tagline = Vier Schlangen. Eine Tastatur. Keine Gnade.
title_play = Spielen
title_archive = Archiv
title_howToPlay = So geht’s
title_settings = Einstellungen
title_quit = Beenden
title_hint = Pfeile bewegen · Enter wählt · { $fullScreenKey } Vollbild

howTo_steering = Tippe, wohin du willst
howTo_gearUp = Tippe in Fahrtrichtung: Gang hoch
howTo_gearDown = In Gegenrichtung: Gang runter
howTo_gearKeys = Am Gamepad schalten die Schultertasten.
howTo_gearsHeading = Gänge
howTo_gears_reverse = Kopf und Schwanz tauschen. Kostet eine Ladung.
howTo_gears_stop = Du stehst. Jedes Lenken ist ein Schritt.
howTo_gears_slow = Halbes Tempo, wenn’s eng wird.
howTo_gears_normal = Nach dem Fressen bist du wieder hier.
howTo_gears_turbo = Doppeltes Tempo. Kostet eine Ladung.
howTo_foodsHeading = Futter
howTo_foods_standard = Für alle da. Macht dich länger.
howTo_foods_reserved = Deins trägt dein Zeichen. Der Rest ist Mauer!
howTo_foods_boost = Du wächst um seine Zahl.
howTo_foods_turbo = Eine Turbo-Ladung.
howTo_foods_reverse = Eine Rückwärts-Ladung.
howTo_foods_shrink = Macht dich kürzer.
howTo_foods_egg = Leg ein Ei, aus dem ein Helfer schlüpft.

padLesson_heading = Zeig mir dein Gamepad
padLesson_controls_confirm = Wählen
padLesson_controls_back = Zurück
padLesson_controls_pause = Pause
padLesson_press = Drück: { $control }

padLesson_skip = Keine Taste übrig? Drück die für „{ $confirm }“.
padLesson_once = Das Spiel fragt nur einmal und merkt es sich.
padLesson_done = Fertig

settings_keys = Tasten
settings_pressKey = Drück eine Taste
settings_unbound = keine
settings_keysHint = Wähle eine Taste, um sie zu ändern. Gang-Tasten sind kein Muss: Sie ersetzen das Tippen in Fahrt- und Gegenrichtung.

settings_waitingFor = Drück die neue Taste für „{ $what }“. Esc bricht ab.
settings_waitingForOptional = Drück die neue Taste für „{ $what }“. Enter lässt sie leer, Esc bricht ab.

settings_swapped = { $key } war „{ $other }“. Das liegt jetzt auf { $now }.

settings_needed = { $key } ist „{ $other }“. Leg das erst auf eine andere Taste.
settings_reserved = Diese Taste steuert Menüs oder Fenster. Nimm eine andere.
settings_capsLock = Am Mac reagiert die Feststelltaste nur jedes zweite Mal. Nimm eine andere.
settings_teachPad = Gamepad einrichten
settings_pressPad = Gamepad drücken
settings_resetAsked = Die Tasten aller Plätze zurücksetzen?
settings_resetKeys = Zurücksetzen
settings_language = Sprache
settings_systemLanguage = System
settings_theme = Kulisse
settings_themes_night = Je nach Modus
settings_themes_garden = Immer Garten
settings_themes_contrast = Hoher Kontrast
settings_motion = Animationen
settings_motions_system = System
settings_motions_full = Voll
settings_motions_reduced = Weniger
settings_interfaceScale = Menügröße
settings_effectsVolume = Effekte
settings_musicVolume = Musik
settings_muted = Stumm
settings_readsAloud = Vorlesen
settings_rumble = Vibration
settings_crashReplay = Crash-Replay
