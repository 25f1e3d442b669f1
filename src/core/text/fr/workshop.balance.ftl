intro = Est-ce équitable ? Les manches finissent-elles ? Des bots jouent { $rounds } manches de tes règles à toute vitesse, et te disent ce qu’ils trouvent.
plan =
    { $snakes ->
        [one] { $rounds } manches · { $snakes } serpent · graine { $seed }
       *[other] { $rounds } manches · { $snakes } serpents · graine { $seed }
    }
run = Tester l’équilibre
again = Retester
progress = Manches jouées
now = Ce test
before = Le test d’avant
outdated = Les règles ont changé depuis.
whiskers = Les traits blancs montrent de combien le hasard seul peut déplacer une barre.
mended = Réglé depuis le test d’avant

charts_wins = Victoires par départ
charts_lengths = Durée des manches
charts_foods = Aliments mangés
charts_rules = Déclenchements par règle

start = Départ { $start }
