copy = コピーして おくる
paste = はりつける
hint = { $keys }で モードを はりつけ
copied = コピーしたよ。チャットで おくって、あいてに ゲームへ はりつけてもらおう。
copiedWithRun = きみの ベストきろくと いっしょに コピーしたよ。チャットで おくって、あいてに ゲームへ はりつけてもらおう。
long = { $length }もじ あるよ。{ $most }もじまでの チャットも あるので、きれたら ファイルで おくってね。
nothing = はりつけた ものは モードでは ないよ。とどいた メッセージを ぜんぶ コピーして、もういちど はりつけてね。
waits = とどいた ものは タイトルがめんで 見られるよ。

unnamed = はりつけた モード

kinds_mode = モード
kinds_twist = どの モードにも つけられる アレンジ
kinds_challenge = チャレンジ
kinds_world = チャレンジが { $count }こ ある ワールド
broken = まちがいが あるので、まだ あそべないよ。
refused = ひらけません

toBeat = もくひょう：{ $feat }
toBeatOf = もくひょう：{ AND($names) }の { $feat }
beaten = ゴーストの { $feat }に かった！
beatenOf = { AND($names) }の { $feat }に かった！
lookInside = なかを 見る
worldKept = 「{ $world }」が チャレンジの マップに 入ったよ。

world_menu = ワールド…
world_choose = ワールドに 入れる
world_about = ワールドは、つくった チャレンジを まとめる フォルダーだよ。マップに せんようの みちが できるよ。
world_new = あたらしい ワールド
world_newName = マイワールド
world_earlier = 「{ $name }」を まえへ
world_later = 「{ $name }」を うしろへ
world_leave = これを はずす
world_send = 1つの ファイルで おくる…
world_mendFirst = 「{ $file }」に まちがいが あるよ。なおすか はずしてから、ワールドを おくってね。
world_tooMany = おくれる ワールドは、チャレンジ{ $most }こまでだよ。
