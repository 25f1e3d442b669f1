heading = みんな
none = まだ だれも いないよ。ここか ロビーで ついかしてね。
add = あたらしい 人
name = なまえ
needsName = なまえは からに できないので、もとの ままに するよ。
taken = { $name }は もう いるよ。おなじ 人なら「まとめる」を えらんでね。
cups = カップ
favourite = すきな モード
games =
    { $games ->
        [0] まだ あそんでいないよ
       *[other] ぜんぶで { $games }かい あそんだ
    }
bests = ベストスコア
noBests = ひとりで あそぶと きろくされるよ。
tallies = たいせん せいせき
noTallies = だれかと たいせんすると きろくされるよ。
tally = { $name }に { $wins }しょう { $losses }はい
merge = まとめる
whom = { $name }は だれと おなじ 人？
askMerge = { $name }を { $heir }に まとめる？
merging = { $name }の せいせき、メダル、カップが { $heir }の ものに なるよ。もとには もどせないよ。
remove = けす
askRemove = { $name }を けす？
removing = ページ、見ため、おたすけが きえるよ。きろくと 手に入れた ぼうしは のこるよ。
partying = { $name }は パーティー中だよ。さきに パーティーを おわらせてね。
