faults_foreign = ce n’est pas un replay de Víboras
faults_cut-short = il est vide, incomplet ou illisible
faults_newer = il vient d’un Víboras plus récent ; mets le jeu à jour pour le lire
faults_too-big = il est trop gros pour un replay ({ $mebibytes } Mio au plus)
faults_too-long = il est trop long pour un replay ({ $hours } heures, { $rounds } manches, { $millions } millions de caractères de commandes)
faults_bad-field = il est abîmé au champ { $field }
faults_differs =
    { $agreedAt ->
        [0] le jeu s’écarte de l’enregistrement au tic { $tick } de la manche { $round }
       *[other] le jeu s’écarte de l’enregistrement au tic { $tick } de la manche { $round }, et concordait encore au tic { $agreedAt }
    }

refused =
    { GIVEN($file) ->
        [yes] Impossible de lire { $file } : { $reason }.
       *[no] Impossible de lire le match : { $reason }.
    }
exported = Enregistré sous { $file }.
notExported = Impossible d’exporter le replay : { $reason }.
gameOfTheDay = Partie du jour
points =
    { $score ->
        [one] { $score } point
       *[other] { $score } points
    }
bestGame = Meilleure partie

saved_continue = Continuer
saved_heading = Matchs enregistrés
saved_saveAndQuit = Enregistrer et quitter
saved_giveUp = Abandonner
saved_giveUpHint = Un match abandonné reste dans les replays.
saved_waits = Ton match est enregistré : choisis Continuer à l’écran titre.
saved_outgrown = Ce match est devenu trop long pour un replay : il n’est plus enregistré.

viewer_checking = Vérification du replay…
viewer_timeline = Barre de lecture
viewer_play = Lecture
viewer_pause = Pause
viewer_stepBack = Un pas en arrière
viewer_stepOn = Un pas en avant
viewer_markBack = Choc ou manche d’avant
viewer_markOn = Choc ou manche d’après
viewer_speed = Vitesse
viewer_tick = tic { $tick }
viewer_takeOver = Prendre la main ici
viewer_takeOverHint = Qui prend chaque place ? Ce sera un nouveau match, sans record possible.
viewer_person = Un joueur
viewer_playOn = Jouer la suite

replays_heading = Replays
replays_show = Afficher
replays_filters_all = Tous
replays_filters_starred = Favoris
replays_filters_records = Records
replays_page = Page
replays_watch = Voir
replays_watchReplay = Voir le replay
replays_star = Favori
replays_export = Exporter
replays_record = Top 10
replays_unfinished = Inachevé
replays_trial = Essai d’atelier
replays_challenge = Défi
replays_takenOver = Repris en main
replays_none_all = Pas encore de replay. Tous tes matchs seront enregistrés.
replays_none_starred = Pas encore de favori. Dans Tous, choisis l’étoile d’un replay pour le garder toujours.
replays_none_records = Pas encore de replay dans un top 10. Joue en solo et marque un point pour y entrer.

replays_kept = Les { $count } derniers matchs sont gardés, avec tes favoris et ceux d’un top 10. Dépose un fichier .viboras sur la fenêtre pour le voir.

tables_heading = Records
tables_tables = Tableaux
tables_place = Rang
tables_name = Nom

tables_length = Taille
tables_date = Date
tables_replay = Replay
tables_speed = vitesse { $percent } %
tables_pace = allure { $percent } %
tables_withRails = avec garde-fou
tables_withHelp = avec aide totale
tables_earlierRules = anciennes règles
tables_none = Joue en solo, en Classique ou à la partie du jour, pour établir le premier record.
tables_couch = Victoires à plusieurs

tables_winsOf = sur { $matches }
tables_noWins = Les matchs à plusieurs comptent ici, sous les noms donnés dans le salon.
tables_record = Record
tables_noRecord = Aucun
tables_newRecord = Nouveau record !
tables_placed = Numéro { $place } du top 10
tables_toBeat = Le record est de { $score }, par { $name }
tables_yourName = Ton nom
tables_typeName = Ajoute ton nom

statistics_heading = Statistiques
statistics_mode = Mode
statistics_player = Joueur
statistics_everybody = Tout le monde
statistics_exportCsv = Exporter en CSV
statistics_totals_games = Parties
statistics_totals_best = Meilleur score
statistics_totals_mean = Score moyen
statistics_totals_seconds = Temps de jeu
statistics_scoreByTime = Score selon le temps de jeu
statistics_histogram = Fréquence de chaque score
statistics_none = Termine un match pour voir ses chiffres ici.
