warning = avertissement

accepts_whole = un nombre entier
accepts_range = un nombre entier de { $low } à { $high }
accepts_any = { OR($choices) }
accepts_formula = { $number }, ou une expression entre guillemets
accepts_text =
    { GIVEN($longest) ->
        [yes] un texte entre guillemets, de { $longest } caractères au plus
       *[no] un texte entre guillemets
    }
accepts_name = un mot entre guillemets, fait de lettres, de chiffres et de _, qui commence par une lettre
accepts_nameOf = le nom d’un [[{ $table }]]
accepts_several = { OR($choices) }, ou plusieurs dans une liste
accepts_numbers =
    { GIVEN($largest) ->
        [yes] des nombres entiers de 1 à { $largest }, sous la forme [{ $parts }]
       *[no] des nombres entiers, sous la forme [{ $parts }]
    }
accepts_flag = true ou false
accepts_emoji = un seul emoji, comme "🍕"
accepts_color = une couleur, comme "#ff8800"
accepts_cells = une liste de cases, comme [[3, 4], [10, 4]]
accepts_cell = une case, comme [3, 4] ou ["x + 2", "y"]
accepts_arenas = un nom d’arène entre guillemets, ou une liste de 1 à 64 noms
accepts_table = une [table] avec des clés dessous
accepts_tables = une [[table]] avec des clés dessous, une par élément

messages_file-too-big = le fichier est trop gros ; un fichier de règles fait { $limitKiB } Kio au plus
messages_file-unreadable = impossible de lire le fichier ({ $reason })
messages_line-cut-short = cette ligne a été coupée, il n’en reste que { $percent } % ; copie-la en entier, ou demande-la en fichier
messages_line-damaged = une partie de cette ligne manque ou a changé en route ; recopie-la, ou demande-la en fichier
messages_line-newer = cette ligne vient d’un Víboras plus récent ; mets le jeu à jour pour l’ouvrir
messages_holds-a-world = ceci contient tout un monde, { $name } ; dépose-le sur la fenêtre du jeu pour y jouer ou le garder
messages_file-missing = ce fichier n’existe pas
messages_file-empty = le fichier est vide, ou n’a que des commentaires ; enregistre-le ou télécharge-le à nouveau, ou commence par une ligne comme name = "Mon mode"
messages_not-a-file = ce n’est pas un fichier ordinaire ; indique un fichier .toml ou .txt
messages_file-not-text = ce n’est pas du texte brut ; enregistre-le en UTF-8 avec un éditeur de texte
messages_too-many-problems = il y a d’autres problèmes plus loin ; seuls les { $shown } premiers sont affichés
messages_bad-bytes = un caractère ici n’est pas en UTF-8 ; enregistre le fichier en UTF-8

messages_toml-syntax = ce n’est pas du TOML valide ({ $detail }) ; une ligne, c’est clé = valeur, une [table] ou un # commentaire
messages_toml-slip = ce n’est pas du TOML valide ; voulais-tu dire { $suggestion } ?
messages_code-fence = ces accents graves viennent d’une messagerie ou d’une page web ; supprime la ligne
messages_missing-value = { $key } n’a pas de valeur ; écris-en une après le =, sur la même ligne
messages_unclosed-list = cette liste ne finit jamais ; ferme chaque [ par un ]
messages_typographic-quote = { $char } est un guillemet typographique ; tape un " droit à la place
messages_wide-character = « { $char } » est un caractère pleine chasse ; désactive la méthode de saisie et tape « { $plain } »
messages_needs-quotes = les textes et les expressions vont entre guillemets ; écris "{ $word }"
messages_lower-case-flag = true et false s’écrivent en minuscules ; écris { $word }
messages_unclosed-text = ce texte ne finit jamais ; ferme-le avec les mêmes guillemets qu’au début
messages_duplicate-key = { $key } apparaît deux fois ; réunis les deux, ou gardes-en un seul
messages_missing-header = cette clé est déjà plus haut, donc un autre [[{ $name }]] semble commencer ici ; ajoute une ligne [[{ $name }]] au-dessus
messages_repeated-table = il y a plusieurs [{ $name }], il faut donc des crochets doubles à chacun ; écris [[{ $name }]]
messages_value-too-long = cette valeur est bien trop longue ; la limite est de 2000 caractères pour une expression, 128×63 pour une carte
messages_nested-too-deep = trop de listes ou de tables sont imbriquées ; aucune clé ne va plus loin que [[x, y], …]
messages_unknown-key =
    { GIVEN($suggestion) ->
        [yes] la clé { $key } est inconnue ; voulais-tu dire { $suggestion } ?
       *[no] la clé { $key } est inconnue ; ici, tu peux utiliser { OR($known) }
    }

messages_misplaced-key =
    { GIVEN($table) ->
        [yes] la clé { $key } n’est pas à sa place ; mets-la sous { $table }
       *[no] la clé { $key } n’est pas à sa place ; mets-la tout en haut, avant toute [table]
    }

messages_bad-value =
    { GIVEN($suggestion) ->
        [yes] { $key } ne peut pas valoir { $found } ; voulais-tu dire "{ $suggestion }" ?
       *[no] { $key } ne peut pas valoir { $found } ; il faut { $accepted }
    }

messages_decimal-number = { $found } est un nombre décimal ; seuls les entiers sont permis
messages_part-of-a-second =
    { GIVEN($suggestion) ->
        [yes] { $found } est un nombre décimal ; compte en millisecondes, et écris { $suggestion }
       *[no] { $found } est un nombre décimal ; cette clé compte en secondes entières
    }
messages_too-many = il y a trop de { $key } ; un fichier peut en avoir { $limit } au plus
messages_newer-format = ce fichier est au format { $found } ; il lui faut un Víboras plus récent
messages_expression-too-long = cette expression est trop longue ; elle peut avoir { $limit } caractères au plus
messages_expression-too-deep = cette expression est trop imbriquée ; elle peut avoir { $limit } niveaux au plus
messages_expected-operand =
    { GIVEN($found) ->
        [yes] { $found } inattendu ; il faut ici un nombre, un nom ou (
       *[no] l’expression s’arrête trop tôt ; il faut ici un nombre, un nom ou (
    }
messages_expected-operator =
    { GIVEN($suggestion) ->
        [yes] { $found } inattendu ; voulais-tu dire { $suggestion } ?
       *[no] { $found } inattendu ; il faut ici un opérateur, comme + ou ==
    }
messages_expected-symbol = il manque un { $symbol } ici
messages_not-assignable = seul un nom peut recevoir une valeur ; pour comparer, écris ==
messages_bad-number = { $found } n’est pas un nombre valide ; va jusqu’à 2147483647, avec 0x pour l’hexadécimal, et un 0 devant seulement pour l’octal
messages_unknown-function =
    { GIVEN($suggestion) ->
        [yes] la fonction { $name } est inconnue ; voulais-tu dire { $suggestion } ?
       *[no] la fonction { $name } est inconnue ; il y a min, max, abs, clamp et rand
    }

messages_argument-count = { $name } n’a pas le bon nombre d’arguments ; écris { $usage }
messages_divide-by-zero = cette expression divise par zéro
messages_slip-assigns = un seul = change la valeur au lieu de la tester ; pour comparer, écris ==
messages_slip-chain = les comparaisons ne s’enchaînent pas ; fais-en deux, avec "{ $suggestion }" ici
messages_slip-half-comparison = le nombre après { $found } n’est comparé à rien ; écris "{ $suggestion }" devant
messages_slip-thousands = la virgule coupe { $found } en plusieurs nombres ; écris { $suggestion }
messages_slip-decimal = { $found } est un nombre décimal ; seuls les entiers sont permis, comme { $suggestion }
messages_slip-comma = ce qui précède la virgule est ignoré ; relie deux conditions avec "and" ou "or"
messages_slip-no-change = { $found } ne change rien ; pour changer la valeur, écris { $suggestion }
messages_slip-idle = { $found } est calculé puis oublié ; range-le dans un nom avec =, ou supprime-le
messages_slip-swapped = { $found } remplace la valeur ; pour ajouter ou enlever, écris { $suggestion }, sinon mets une espace après le =
messages_slip-power =
    { GIVEN($suggestion) ->
        [yes] ^ n’est pas une puissance, il agit bit à bit ; écris { $suggestion }
       *[no] ^ n’est pas une puissance, il agit bit à bit ; multiplie avec *
    }
messages_slip-unread = rien ne lit { $found }, donc le changer ne fait rien ; voulais-tu dire { $suggestion } ?
messages_unknown-name =
    { GIVEN($suggestion) ->
        [yes] le nom { $name } est inconnu ; voulais-tu dire { $suggestion } ?
       *[no] le nom { $name } est inconnu ; pour en faire ta propre variable, donne-lui une valeur dans init
    }
messages_name-out-of-scope = { $name } n’a pas de sens dans cette clé ; il marche dans { OR($keys) }
messages_read-only-name = { $name } est en lecture seule ; pour comparer, écris ==, ou choisis un autre nom
messages_takes-a-name = il faut ici un seul nom, sans guillemets ; écris { $usage }
messages_needs-action = { $name } ne peut pas recevoir de valeur ; change-le avec la clé { $action } de la règle

messages_unknown-thing =
    { COUNT($of) ->
        [0] aucun pouvoir du jeu ne s’appelle { $name } ;
       *[other] aucun { OR($of) } ne s’appelle { $name } ;
    } { GIVEN($suggestion) ->
        [yes] voulais-tu dire { $suggestion } ?
       *[no]
            { COUNT($of) ->
                [0] utilise { OR($known) }
               *[other]
                    { COUNT($known) ->
                        [0] ajoute un { OR($tables) } avec name = "{ $name }"
                       *[other] ajoute un { OR($tables) } avec name = "{ $name }", ou utilise { OR($known) }
                    }
            }
    }

messages_name-twice = le nom { $name } sert deux fois ; chaque aliment, objet, pouvoir, zone, jauge et option doit avoir le sien
messages_name-reserved = { $name } a déjà un sens dans un fichier de règles ; choisis un autre nom, comme mon_{ $name }
messages_missing-key = ce [[{ $table }]] est incomplet ; ajoute { OR($keys) }
messages_no-action = cette règle ne fait rien ; ajoute { OR($keys) }
messages_not-for-event = l’événement "{ $event }" n’utilise pas la clé { $key } ; supprime-la, ou choisis un autre événement
messages_needs-who = { $key } a besoin d’un serpent, et l’événement "{ $event }" n’arrive à personne ; choisis-en avec who, et filtre-les avec only
messages_zone-outside = cette zone ne rentre pas ; il lui faut au moins une case, dans les { $width }×{ $height } de l’arène

messages_sign-not-drawn = la carte n’a pas de { $sign } ; dessines-y les cases avec ce chiffre
messages_never-appears = cet objet n’apparaît jamais ; ajoute count = 1, dessine-le sur la carte avec sign, ou écris une règle avec place = "{ $name }"
messages_no-health = { $name } n’a pas de santé à perdre ; ajoute health = 10 à son [[thing]], ou enlève-le avec remove
messages_too-many-drawn = avec tous les { $sign } de la carte, il y a plus de { $limit } objets ; dessines-en moins, ou fais-en un [[food]] ou une [[zone]]
messages_sticks-out = en [{ $x }, { $y }], un objet de cette taille dépasse de l’arène ; c’est sa case en haut à gauche, alors décale-le vers la gauche ou le haut
messages_sign-without-zone = sur une carte, { $sign } marque une zone, un objet ou un aliment ; ajoute [[zone]], [[thing]] ou [[food]] avec sign = { $sign }, ou mets . pour du sol
messages_at-out-of-reach = aucun serpent ne peut atteindre [{ $x }, { $y }], donc aucun aliment n’y apparaît ; ouvre un passage
messages_zone-stays-empty = cette zone n’a aucune case ; donne-lui { OR($keys) }, ou ajoute une règle avec place = "{ $name }"
messages_players-reversed = min_players vaut { $min }, plus que max_players ; mets { $max } ou moins
messages_conflicting-keys = { $key } ne va pas avec { $other } ; garde une seule de ces clés
messages_needs-key = la clé { $key } ne fait rien toute seule ; ajoute { OR($needs) }, ou supprime-la
messages_owner-needs-trigger = un aliment pour { $owner } ne peut pas être toujours là ; ajoute every_s, when ou spawn
messages_reserved-needs-owner = un aliment réservé a besoin d’un owner ; écris "each", "smallest" ou "largest"
messages_not-in-twist = une variante ne peut pas changer la clé { $key }, qui appartient au mode ; supprime-la, ou supprime twist = true
messages_endless-lives = avec des vies illimitées, la manche ne finirait jamais ; ajoute time_limit_s, win_size, win_score ou win_when
messages_won-at-start = un win_size de { $winSize } est atteint avant le premier pas ; il doit dépasser length, qui vaut { $length }
messages_unknown-arena =
    { GIVEN($suggestion) ->
        [yes] aucune arène ne s’appelle { $name } ; voulais-tu dire { $suggestion } ?
       *[no] aucune arène ne s’appelle { $name } ; la référence des règles en donne la liste
    }
messages_map-size = la carte fait { $width }×{ $height } ; il lui faut des cases, et { $maxWidth }×{ $maxHeight } au plus
messages_map-ragged =
    { $found ->
        [one] cette ligne a { $found } case ; il en faut { $expected }, comme aux autres
       *[other] cette ligne a { $found } cases ; il en faut { $expected }, comme aux autres
    }

messages_map-character =
    { $isSpace ->
        [yes] une espace n’est pas une case de la carte ; dessine chaque case de sol avec un point
       *[no]
            { $count ->
                [one] "{ $char }" ne veut rien dire sur une carte ; utilise . sol, # mur, A–H portails, > < ^ v départs
               *[other] "{ $char }", dessiné { $count } fois, ne veut rien dire sur une carte ; utilise . sol, # mur, A–H portails, > < ^ v départs
            }
    }

messages_portal-unpaired = le portail { $letter } est dessiné { $count } fois ; un portail a exactement deux bouts
messages_too-few-starts =
    { $found ->
        [one] la carte a { $found } départ pour { $needed } places ; dessines-en plus, ou mets max_players = { $found }
       *[other] la carte a { $found } départs pour { $needed } places ; dessines-en plus, ou mets max_players = { $found }
    }
messages_start-blocked = un serpent de { $length } cases ne tient pas derrière ce départ ; dégage le sol derrière, ou baisse length
messages_starts-do-not-fit =
    { $seats ->
        [one] un serpent de { $length } cases ne peut pas partir dans l’arène { $arena } ; fais de la place, ou baisse length
       *[other] { $seats } serpents de { $length } cases ne peuvent pas partir dans l’arène { $arena } ; fais de la place, ou baisse length ou max_players
    }

messages_at-outside = [{ $x }, { $y }] est hors de l’arène ; les cases vont de [0, 0] à [{ $lastX }, { $lastY }]

messages_at-on-wall = [{ $x }, { $y }] est un mur ou un portail ; choisis une case de sol
messages_batch-no-settings = aucun réglage de VIBORAS.bat trouvé ; un fichier de spécification a des lignes comme set "StdFoods=1"
messages_batch-unknown-setting =
    { GIVEN($suggestion) ->
        [yes] le réglage { $name } est inconnu ; voulais-tu dire { $suggestion } ?
       *[no] le réglage { $name } est inconnu ; il n’a aucun effet sur le jeu
    }
messages_batch-unknown-variable = la variable { $name } est inconnue ; elle vaut 0, sauf si init la règle
messages_batch-not-understood = cette ligne n’est pas comprise et sera ignorée ; seuls les commentaires et les commandes set sont lus
messages_batch-time = time n’est pas pris en charge, car un replay ne pourrait pas le reproduire ; utilise seconds ou random
messages_batch-not-constant = { $name } ne peut pas servir dans une valeur fixée à la lecture du fichier ; écris un nombre
messages_batch-unused-boost = { $name } ne fait rien sans ces aliments ; mets { $foods } à 1 ou plus
