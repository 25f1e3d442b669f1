groups_player = Le tue modalità
groups_race = Gare
groups_playground = Giochi da cortile
groups_points = A punti
groups_survival = Sopravvivenza
groups_teams = A squadre
groups_solo = In singolo

groups_favourites = Preferite
groups_recent = Recenti

news_champion = Ha la coppa
news_today = La sfida di oggi
