heading = チャレンジ
startHere = はじめてなら ここ！
opensAll = ぜんワールド・ぼうし かいほう
waits = ファイルを ひらいたよ。「チャレンジ」から あそべるよ。

worlds_garden = おにわ
worlds_farm = のうじょう
worlds_castle = おしろ
worlds_ice = こおりの くに
worlds_volcano = かざん
worlds_circus = サーカス
worlds_attic = やねうら
worlds_own = オリジナル

together = 2〜4人よう
puzzles = パズル
stuck = ここからは もう クリアできないよ

tally = メダル { $won } / { $all }
opensAt = メダル{ $count }まいで オープン
lacks = メダル あと{ $count }まいで オープン！どの チャレンジの メダルでも いいよ。

hatAt = メダル{ $count }まいで つぎの ぼうし
opened = 「{ $world }」が オープン！
ghost = ゴーストと きょうそう
ghostOf = { AND($names) }の ゴーストと きょうそう
newHat = あたらしい ぼうし！しあいや パーティーで かぶれるよ

medals_bronze = どう
medals_silver = ぎん
medals_gold = きん

won_bronze = どうメダル！
won_silver = ぎんメダル！
won_gold = きんメダル！

noMedal = クリア！メダルまで あとすこし
anyWin = クリア

seconds = { $figure }びょう
points = { $count }てん

best = じこベスト：{ $feat }

newBest = ベストこうしん！まえは { $feat }だったよ。
wonBefore = べつの バージョンか チームで クリアずみ
notWon = まだ クリアしていないよ
press = すすむ むきを おして スタート
allPress = みんなで むきを おして スタート
needs = { $people }人いじょうで あそんでね
join = おして さんか
ready = じゅんびOK
sitsOut = { $name }は おやすみ
watch = おてほんを 見てね
yourTurn = きみの ばん
next = つぎへ
again = もういちど
showMe = おてほん
leave = やめる

defeats_time = じかんぎれ

defeats_timeAt = じかんぎれ（{ $reached } / { $target }）
defeats_rival = ライバルの かち
defeats_draw = ひきわけでは クリアできないよ

make = チャレンジに する
made = チャレンジに なったよ。クリアして メダルの きじゅんを きめよう。
setMarks = この きろくで メダルを きめる
marksSet = メダルの きじゅんが きまったよ。いまの きろくで ちょうど きんメダル。

expert_ask = クリアできる？
expert_trying = たつじんが ちょうせん中…
expert_won = たつじんが クリアしたよ
expert_foundNone = たつじんでも クリアできなかったよ
expert_useMarks = この きじゅんに する
expert_marksSet = メダルの きじゅんを、たつじんより すこし やさしく きめたよ。
expert_close = とじる

daily_coming = CPUが きょうの チャレンジを おためし中…
daily_play = チャレンジで あそぶ
daily_playClassic = クラシックで あそぶ
daily_classicIs = きょうは みんな おなじ リンゴで しょうぶ。きょうだけの ランキングも あるよ。
daily_streak =
    { $count ->
        [0] メダルを とって れんぞく きろくを はじめよう
       *[other] { $count }日 れんぞく
    }
daily_copy = けっかを コピー

daily_copied = コピーしたよ：{ $line }

daily_line = Víboras { $day } · { $name } · { $medal } { $score }てん · { $streak }日 れんぞく
