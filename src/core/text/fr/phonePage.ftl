name = Ton nom, si tu veux
join = Rejoindre
rename = Changer de nom
renamesLater = Ton nom changera après cette partie.
giveName = Choisir un nom
notYou = Tu n’es pas { $name } ? Change de nom
cancel = Annuler
areYou = Tu es { $name } ?
yes = Oui, c’est moi
no = Non, ce n’est pas moi
who = Qui es-tu ?
someoneElse = Quelqu’un d’autre

naming_name-taken = Quelqu’un a déjà ce nom ici. Ajoute une initiale, ou choisis-en un autre.
naming_moved = Un autre téléphone a pris ta place. Rejoins le jeu pour la reprendre.

sit = Prendre une place
noSeat = Tu n’as pas encore de place
noSeatHint = Les places se prennent dans le salon, tant qu’il en reste.

idle_resting_heading = Repos pour cette manche
idle_resting_hint = Cette page te dira quand c’est ton tour.
idle_away_heading = Tu as quitté la fête
idle_away_hint = L’hôte peut te faire revenir, dans Invités.
idle_watching_heading = Tu es de la fête
idle_watching_hint = Regarde le grand écran.
idle_later_heading = Un instant
idle_later_hint = Tu entreras avant le prochain match, ou entre deux manches d’une fête.
idle_lobby-full_heading = Toutes les places sont prises
idle_lobby-full_hint = L’hôte peut en libérer une, ou lancer une fête.
idle_party-full_heading = La fête est complète
idle_party-full_hint = Réessaie quand quelqu’un sera parti.

next = C’est bientôt à toi !

nextAs = Tu joues en { $colour }
choose = Choisis la prochaine variante
noTwist = Sans variante
vote = Vote pour le prochain mode

buttons_pause = Pause
buttons_proceed = Continuer

styles_zones = Jouer aux flèches
styles_swipes = Jouer en glissant

swipe = Glisse ton doigt ici

gears_gearUp = Plus vite
gears_gearDown = Moins vite

connecting = Recherche du jeu…
connectingHint = Reste sur le même Wi-Fi que l’ordinateur. Si le code à l’écran a changé, scanne-le à nouveau.

farewells_over = Les téléphones sont désactivés. Pour rejouer, scanne le nouveau code.
farewells_full = Plus de place pour un autre téléphone. L’hôte peut en retirer un.
farewells_removed = L’hôte a retiré ce téléphone.
farewells_replaced = Tu joues dans un autre onglet.
farewells_stranger = Ce téléphone n’est plus dans le jeu. Rejoins-le à nouveau.

playHere = Jouer ici
