tools_wall = Mur
tools_floor = Gomme
tools_portal = Portail
tools_start = Départ
tools_zone = Zone
tools_thing = Objet
tools_path = Chemin

zoneName = zone
whichZone = Pinceau
newZone = Nouvelle zone
guardName = garde
guard = Suit son chemin, et met KO qui il croise
noDigit = Une carte a dix chiffres pour ses zones et ses objets, et tous sont pris.

hints_wall = Fais glisser pour tracer des murs. Le clic droit efface.
hints_floor = Fais glisser pour effacer.
hints_portal = Les portails vont par deux : on entre par l’un, on sort par l’autre.
hints_start = Clique pour placer un départ, et encore pour le tourner.
hints_zone = Fais glisser pour peindre une zone. Puis ajoute une règle qui dit ce qu’elle fait.
hints_thing = Clique là où il doit être au début de la manche.
hints_path = Clique sur chaque virage de son chemin. Reclique sur le dernier pour l’enlever.

keys = Flèches : bouger · Entrée : peindre · Échap : finir
board = L’arène. Appuie sur Entrée pour peindre au clavier.
mirror = Miroir
width = Largeur
height = Hauteur
wrap = Bords ouverts
unreadable = Corrige d’abord la carte dans le texte, pour ne rien en perdre.
unknown = Corrige d’abord le problème dans le texte, pour peindre sur la bonne arène.
twist = Une variante se joue dans l’arène du mode : elle n’en a pas à peindre.

unwritten = Pas encore dans le texte : { $why }.
several = Ce mode enchaîne { $count } arènes, et un mode peint n’en a qu’une.
keepFirst = Garder la première et la peindre
