back = Retour
close = Fermer
cancel = Annuler
on = Oui
off = Non

less = { $what } : moins
more = { $what } : plus
percent = { $amount } %

frameTimes = { $rate } images/s · script { $usual } ms, au pire { $worst } ms
modeWaits = Le fichier est ouvert : il t’attend dans le salon.

title_tagline = Quatre serpents. Un clavier. Pas de pitié.
title_play = Jouer
title_archive = Archives
title_howToPlay = Comment jouer
title_settings = Réglages
title_quit = Quitter
title_hint = Flèches : choisir · Entrée : valider · { $fullScreenKey } : plein écran

howTo_steering = Appuie du côté où tu veux aller
howTo_gearUp = Appuie vers l’avant : une vitesse de plus
howTo_gearDown = Vers l’arrière : une de moins
howTo_gearKeys = À la manette, les gâchettes passent les vitesses.
howTo_gearsHeading = Vitesses
howTo_gears_reverse = Ta queue devient ta tête. Coûte une charge.
howTo_gears_stop = À l’arrêt ; un pas à chaque virage.
howTo_gears_slow = Deux fois moins vite, pour te faufiler.
howTo_gears_normal = Manger te ramène toujours ici.
howTo_gears_turbo = Deux fois plus vite. Coûte une charge.
howTo_foodsHeading = Aliments
howTo_foods_standard = Pour tout le monde. Fait grandir.
howTo_foods_reserved = Le tien a ton signe. Les autres sont des murs !
howTo_foods_boost = Son chiffre dit de combien tu grandis.
howTo_foods_turbo = Une charge de Turbo.
howTo_foods_reverse = Une charge de Recul.
howTo_foods_shrink = Te fait rétrécir.
howTo_foods_egg = Ponds un œuf : un allié en sortira.

padLesson_heading = Montre-moi cette manette
padLesson_controls_confirm = Valider
padLesson_controls_back = Retour
padLesson_controls_pause = Pause
padLesson_press = Appuie sur : { $control }

padLesson_skip = Plus de bouton libre ? Appuie sur { $confirm }.
padLesson_once = Une fois suffit : le jeu s’en souviendra.
padLesson_done = Terminé

settings_keys = Touches
settings_pressKey = Appuie…
settings_unbound = aucune
settings_keysHint = Choisis une touche pour la changer. Celles des vitesses, facultatives, remplacent l’appui avant ou arrière.

settings_waitingFor = Appuie sur la nouvelle touche pour { $what }. Échap annule.
settings_waitingForOptional = Appuie sur la nouvelle touche pour { $what }. Entrée n’en met aucune ; Échap annule.

settings_swapped = { $key } servait pour { $other }, qui passe sur { $now }.

settings_needed = { $key } sert pour { $other }. Donne-lui d’abord une autre touche.
settings_reserved = Cette touche sert aux menus ou à la fenêtre. Essaies-en une autre.
settings_capsLock = Sur Mac, Verr. Maj rate un appui sur deux. Essaie une autre touche.
settings_teachPad = Régler une manette
settings_pressPad = Appuie sur la manette
settings_resetAsked = Rendre à chaque place ses touches d’origine ?
settings_resetKeys = Touches d’origine
settings_language = Langue
settings_systemLanguage = Système
settings_theme = Décor de l’arène
settings_themes_night = Celui du mode
settings_themes_garden = Toujours le jardin
settings_themes_contrast = Contraste élevé
settings_motion = Animations
settings_motions_system = Système
settings_motions_full = Toutes
settings_motions_reduced = Réduites
settings_interfaceScale = Taille des menus
settings_effectsVolume = Effets
settings_musicVolume = Musique
settings_muted = Son coupé
settings_readsAloud = Lecture vocale
settings_rumble = Vibrations
settings_crashReplay = Replay du choc
