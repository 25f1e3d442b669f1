groups_player = Os seus
groups_race = Corridas
groups_playground = Brincadeiras
groups_points = Valendo pontos
groups_survival = Sobrevivência
groups_teams = Em times
groups_solo = Solo

groups_favourites = Favoritos
groups_recent = Recentes

news_champion = Com a taça
news_today = Desafio de hoje
