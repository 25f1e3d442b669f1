groups_player = Deine eigenen
groups_race = Rennen
groups_playground = Schulhof-Spiele
groups_points = Punktejagd
groups_survival = Überleben
groups_teams = Im Team
groups_solo = Allein

groups_favourites = Favoriten
groups_recent = Zuletzt gespielt

news_champion = Champion
news_today = Mission des Tages
