pause = ポーズ
paused = ポーズ中
resume = 再開
speed = 速さ
seats = ヘビ
newSeed = シードを変える

clock = ラウンド{ $round } · { $clock }
stale = 最後に動いたルールでプレイ中
nothing = 問題を直すと、CPUが遊び始めます。

columns_food = エサ・オブジェ
columns_trigger = 出る条件
columns_last = 前回
columns_made = 出た数

ruleColumns_rule = ルール
ruleColumns_last = 前回
ruleColumns_fired = 回数

notMet = 今は不成立：
never = まだ
earlier = ラウンド{ $round }
variables = 自分の変数
dividesByZero = { $line }行目で0で割っています。
