back = Wróć
close = Zamknij
cancel = Anuluj
on = Tak
off = Nie

less = { $what }: mniej
more = { $what }: więcej
percent = { $amount }%

frameTimes = { $rate } kl./s · skrypt { $usual } ms, najgorzej { $worst } ms
modeWaits = Plik otwarty: czeka już wybrany w lobby.

title_tagline = Cztery węże. Jedna klawiatura. Zero litości.
title_play = Graj
title_archive = Archiwum
title_howToPlay = Jak grać
title_settings = Ustawienia
title_quit = Wyjdź
title_hint = Strzałki: ruch · Enter: wybór · { $fullScreenKey }: pełny ekran

howTo_steering = Naciśnij kierunek, by skręcić
howTo_gearUp = Naciśnij w kierunku ruchu: wyższy bieg
howTo_gearDown = W przeciwnym kierunku: niższy bieg
howTo_gearKeys = Na padzie biegi zmieniasz górnymi przyciskami.
howTo_gearsHeading = Biegi
howTo_gears_reverse = Ogon staje się głową. Zużywa ładunek.
howTo_gears_stop = Stoisz; każdy skręt to jeden krok.
howTo_gears_slow = Pół tempa, gdy robi się ciasno.
howTo_gears_normal = Wracasz tu po każdym kąsku.
howTo_gears_turbo = Podwójne tempo. Zużywa ładunek.
howTo_foodsHeading = Jedzenie
howTo_foods_standard = Każdy może je zjeść i urosnąć.
howTo_foods_reserved = Poznasz go po znaku. Cudze są jak mur!
howTo_foods_boost = Rośniesz o tyle, ile pokazuje.
howTo_foods_turbo = Jeden ładunek Turbo.
howTo_foods_reverse = Jeden ładunek Wstecznego.
howTo_foods_shrink = Skraca ci ogon.
howTo_foods_egg = Wykluje się z niego pomocnik.

padLesson_heading = Pokaż mi tego pada
padLesson_controls_confirm = Wybierz
padLesson_controls_back = Wróć
padLesson_controls_pause = Pauza
padLesson_press = Naciśnij: { $control }

padLesson_skip = Brakuje przycisku? Naciśnij ten od „{ $confirm }”.
padLesson_once = Wystarczy raz, gra to zapamięta.
padLesson_done = Gotowe

settings_keys = Klawisze
settings_pressKey = Naciśnij klawisz
settings_unbound = brak
settings_keysHint = Wybierz klawisz, by go zmienić. Klawisze biegów nie są konieczne: zastępują naciskanie w przód i w tył.

settings_waitingFor = { $what }: naciśnij nowy klawisz. Esc anuluje.
settings_waitingForOptional = { $what }: naciśnij nowy klawisz. Enter usuwa, Esc anuluje.

settings_swapped = Klawisz { $key } był zajęty, więc { $other } to teraz { $now }.

settings_needed = { $key } to już { $other }. Najpierw wybierz tam inny klawisz.
settings_reserved = Ten klawisz obsługuje menu lub okno. Wybierz inny.
settings_capsLock = Na Macu Caps Lock gubi co drugie naciśnięcie. Wybierz inny.
settings_teachPad = Ustaw pada
settings_pressPad = Naciśnij coś na padzie
settings_resetAsked = Przywrócić wszystkim domyślne klawisze?
settings_resetKeys = Resetuj klawisze
settings_language = Język
settings_systemLanguage = Systemowy
settings_theme = Wygląd areny
settings_themes_night = Jak w trybie
settings_themes_garden = Zawsze ogród
settings_themes_contrast = Duży kontrast
settings_motion = Animacje
settings_motions_system = Systemowe
settings_motions_full = Pełne
settings_motions_reduced = Ograniczone
settings_interfaceScale = Rozmiar menu
settings_effectsVolume = Efekty
settings_musicVolume = Muzyka
settings_muted = Wycisz
settings_readsAloud = Czytaj na głos
settings_rumble = Wibracje pada
settings_crashReplay = Powtórka kraksy
