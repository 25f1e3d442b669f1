groups_player = Twoje
groups_race = Wyścigi
groups_playground = Zabawy z podwórka
groups_points = Na punkty
groups_survival = Przetrwanie
groups_teams = W drużynach
groups_solo = Solo

groups_favourites = Ulubione
groups_recent = Ostatnio grane

news_champion = Mistrz
news_today = Wyzwanie dnia
