heading = Joueurs
none = Personne n’a encore de nom. Ajoute quelqu’un ici ou dans le salon.
add = Nouveau joueur
name = Nom
needsName = Il faut un nom : l’ancien est gardé.
taken = Quelqu’un s’appelle déjà { $name }. Si c’est la même personne, choisis Fusionner.
cups = Coupes
favourite = Mode préféré
games =
    { $games ->
        [0] Pas encore de partie
        [one] { $games } partie en tout
       *[other] { $games } parties en tout
    }
bests = Meilleurs scores
noBests = Joue en solo pour en faire un.
tallies = Face-à-face
noTallies = Affronte quelqu’un pour voir qui mène.
tally = { $wins } – { $losses } contre { $name }
merge = Fusionner
whom = Qui est vraiment { $name } ?
askMerge = Fusionner { $name } avec { $heir } ?
merging = { $name } cède ses parties, médailles et coupes à { $heir }. C’est définitif.
remove = Retirer
askRemove = Retirer { $name } ?
removing = Sa page, son look et son aide disparaissent. Ses records et les chapeaux gagnés restent.
partying = { $name } participe à une fête. Termine-la d’abord.
