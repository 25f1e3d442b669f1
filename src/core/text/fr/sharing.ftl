copy = Copier pour envoyer
paste = Coller un mode
hint = { $keys } : coller un mode
copied = Copié. Colle-le dans un message : la personne qui le reçoit le collera dans le jeu.
copiedWithRun = Copié, avec ton record à battre. Colle-le dans un message : la personne qui le reçoit le collera dans le jeu.
long = Il fait { $length } caractères, et certaines messageries s’arrêtent à { $most }. S’il est coupé, envoie-le en fichier.
nothing = Ce que tu as collé n’est pas un mode. Copie tout le message reçu, et colle-le à nouveau.
waits = Ce que tu as reçu t’attend à l’écran titre.

unnamed = Mode collé

kinds_mode = Un mode
kinds_twist = Une variante, à ajouter à n’importe quel mode
kinds_challenge = Un défi
kinds_world =
    { $count ->
        [one] Un monde avec { $count } défi
       *[other] Un monde de { $count } défis
    }
broken = Il y a des erreurs : on ne peut pas encore y jouer.
refused = Impossible de l’ouvrir

toBeat = À battre : { $feat }
toBeatOf = À battre : { $feat }, par { AND($names) }
beaten = Tu as battu le fantôme ({ $feat }) !
beatenOf = Tu as battu { AND($names) } ({ $feat }) !
lookInside = Voir les règles
worldKept = { $world } est sur ta carte des défis.

world_menu = Son monde…
world_choose = Le mettre dans un monde
world_about = Un monde est un dossier de tes défis, avec son propre chemin sur la carte.
world_new = Nouveau monde
world_newName = Mon monde
world_earlier = Jouer { $name } plus tôt
world_later = Jouer { $name } plus tard
world_leave = Retirer celui-ci
world_send = Envoyer en un fichier…
world_mendFirst = { $file } a des erreurs. Corrige-le ou retire-le, puis envoie le monde.
world_tooMany = Un monde s’envoie avec { $most } défis au plus.
