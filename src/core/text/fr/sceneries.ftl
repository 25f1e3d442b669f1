groups_player = Tes modes
groups_race = Courses
groups_playground = Jeux de récré
groups_points = Aux points
groups_survival = Survie
groups_teams = En équipe
groups_solo = En solo

groups_favourites = Favoris
groups_recent = Joués récemment

news_champion = Tenant du titre
news_today = Défi du jour
