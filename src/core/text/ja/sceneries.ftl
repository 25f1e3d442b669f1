groups_player = オリジナル
groups_race = きょうそう
groups_playground = そとあそび
groups_points = てんとり
groups_survival = サバイバル
groups_teams = チームせん
groups_solo = ひとりで

groups_favourites = おきにいり
groups_recent = さいきん あそんだ

news_champion = チャンピオン
news_today = きょうの チャレンジ
