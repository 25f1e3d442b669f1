heading = Atelier
edit = Modifier
editCopy = Modifier une copie
play = Jouer
cancel = Annuler
undo = Annuler
redo = Rétablir

tabs_preview = En direct
tabs_arena = Peindre l’arène
tabs_balance = Équilibre

editor_label = Les règles
editor_enter = Entrée pour écrire
editor_leave = Échap pour sortir
editor_addSetting = Réglage
editor_savedAs_mode = Enregistré, et prêt dans le salon
editor_savedAs_twist = Enregistré, parmi les variantes du salon
editor_savedAs_challenge = Enregistré, et prêt dans Défis

editor_refused = Rien n’a changé, car ça ne marcherait pas : { $why }.
editor_tip = Clique sur une ligne pour savoir ce qu’elle fait et essayer d’autres valeurs.
editor_batchTip = C’est un fichier VIBORAS.bat. Convertis-le pour avoir les recettes, la peinture et l’aide à la saisie.
editor_allWell = Aucun problème
editor_problem = Ligne { $line } : { $message }

editor_others = { $count } de plus

editor_mend =
    { GIVEN($over) ->
        [yes] Remplacer { $over } par { $right }
       *[no] Écrire { $right }
    }
editor_mendSpaces = Mettre des points

editor_mendFirst = Corrige d’abord le problème signalé.

editor_search_find = Chercher
editor_search_replaceWith = Remplacer
editor_search_next = suivant
editor_search_previous = précédent
editor_search_all = tout
editor_search_matchCase = casse
editor_search_regexp = regexp
editor_search_byWord = mot entier
editor_search_replace = remplacer
editor_search_replaceAll = tout remplacer
editor_search_close = fermer
editor_search_currentMatch = résultat actuel
editor_search_onLine = à la ligne
editor_search_replacedOne = résultat remplacé à la ligne $
editor_search_replacedAll = résultats remplacés : $
editor_search_goToLine = Aller à la ligne
editor_search_go = aller
editor_search_completions = Suggestions
editor_search_controlCharacter = Caractère de contrôle
editor_search_selectionDeleted = Sélection supprimée

files_kind = Fichiers de règles
files_menu = Fichier
files_new = Nouveau mode
files_open = Ouvrir…
files_save = Enregistrer
files_saved = Enregistré
files_duplicate = Dupliquer
files_rename = Renommer
files_delete = Supprimer
files_import = Importer…
files_export = Exporter…
files_show = Voir dans le dossier
files_convert = Convertir en TOML
files_name = Nom
files_yours = Les tiens
files_copyOne = Partir d’une copie
files_newName = Mon mode

files_starter =
    # Voici ton mode. Change un nombre, et regarde les bots.
    # Ce qui suit un # n’est qu’une note.

    name = "{ $name }"
    description = "Le premier à 20 gagne."

    { "[arena]" }
    width = 34
    height = 16
    starts = "pinwheel" # personne ne part face à un autre

    { "[snakes]" }
    delay_ms = 130      # temps par case : essaie 60
    grace_ms = 80       # un instant pour éviter un choc
    stop_limit_s = 4    # pas d’arrêt plus long que ça

    { "[round]" }
    win_size = 20       # la taille qui fait gagner
    close_in_s = 75     # ensuite, les murs avancent

    { "[[food]]" }
    keep = 3            # pommes à la fois : essaie 30
    value = 1           # valeur de chacune, jusqu’à 9
    { "" }
files_newTwist = Nouvelle variante
files_newTwistName = Ma variante

files_twistStarter =
    # Une variante va sur tout mode. Enregistre-la pour l’avoir au salon et aux fêtes.
    twist = true
    name = "{ $name }"
    description = "Les escargots te ralentissent."

    { "[[food]]" }
    look = "snail"
    give = "slow" # ou "fast", "ghost", "shield"
    every_s = 5
    { "" }

files_copyName = { $name } perso
files_keep = Garder
files_visiting = { $file } disparaîtra d’ici quand tu quitteras le jeu.
files_inFolder = { $file } est dans ton dossier de règles.
files_recovered = Ton texte non enregistré est de retour.
files_exported = Exporté sous { $file }. Envoie-le à un ami, qui le déposera sur le jeu.
files_trashed = { $file } est dans la corbeille.
files_keptAs = L’autre version est gardée sous { $file }.

files_savedBeside = { $old } a des lettres qui ne sont pas en UTF-8 : il reste tel quel. Ton texte est enregistré sous { $file }.
files_refusals_name-taken = Un fichier s’appelle déjà { $file }. Choisis un autre nom.
files_refusals_too-big = { $file } dépasserait les 256 Kio d’un fichier de règles.
files_refusals_linked = { $file } est un lien vers un fichier hors de ton dossier de règles. Duplique-le pour garder tes changements.
files_refusals_bundled = { $file } irait parmi les modes du jeu, qui ne changent jamais. Choisis un autre dossier.
files_refusals_no-trash = { $file } n’a pas pu aller à la corbeille : il est toujours là.
files_leaving_heading = Enregistrer tes changements ?
files_leaving_body = { $file } a des changements non enregistrés.
files_leaving_discard = Ne pas enregistrer
files_gone_heading = Réenregistrer ce fichier ?
files_gone_body = { $file } n’est plus dans ton dossier de règles, ou est illisible : c’est peut-être sa dernière copie.
files_gone_discard = Ne pas enregistrer
files_deleting_heading = Supprimer ce fichier ?
files_deleting_body = { $file } ira à la corbeille.
files_deleting_withUnsaved = { $file } ira à la corbeille, avec une copie de ton texte non enregistré.
files_deleting_copyName = { $name } (non enregistré)
files_conflict_heading = Le fichier a changé
files_conflict_body = Autre chose a modifié { $file } pendant que tu y travaillais. Avec quelle version continuer ? L’autre sera gardée à côté.
files_conflict_mine = La mienne
files_conflict_theirs = Celle du disque
files_converting_heading = Le convertir d’abord ?
files_converting_body = Les recettes et la peinture demandent du TOML. La copie se joue pareil, et le fichier .txt reste tel quel.
