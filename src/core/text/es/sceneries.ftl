groups_player = Los tuyos
groups_race = Carreras
groups_playground = Juegos de patio
groups_points = A puntos
groups_survival = Supervivencia
groups_teams = En equipo
groups_solo = En solitario

groups_favourites = Favoritos
groups_recent = Los últimos

news_champion = Tiene la copa
news_today = El desafío de hoy
