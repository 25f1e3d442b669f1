steps_who = だれ？
steps_color = いろ
steps_hat = ぼうし
steps_assist = おたすけ
guest = ゲスト
someoneNew = あたらしい 人

names = うどん, ニョロ, きなこ, マンゴー, だんご, プリン, あずき, ワッフル, ポポ, わかば, おもち, くねお

change = { $name }を へんこう
page = メダルと ベスト
help = おたすけ
helpHints_none = そうさした とおりに すすむよ。
helpHints_rails = ぶつかる まえに じどうで まがるよ。
helpHints_full = ガードレールつきで ライフも おおめ。まけていると ボーナスも つくよ。

options = オプション
evenItOut = ハンデ
evenHint = まけている 人は つぎの ラウンドで おたすけが ふえて、トップの 人は へるよ。
lopsided = さが ついた？
