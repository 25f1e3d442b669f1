round = ラウンド{ $round }
size = ながさ
score = スコア
formula = もくひょう

progress = { $reached } / { $target }
time = タイム
out = アウト
returning = ふっかつ中
lives = ライフ
contacts = ぶつかり
stopBudget = ストップできる じかん
turboCharges = ターボの チャージ
reverseCharges = リバースの チャージ
roundsWon = とった ラウンド { $won } / { $needed }
wallsClosing = かべが せまる！
fastForward = はやおくり
skip = Enterで けっかへ
crashReplay = リプレイ · Enterで スキップ

ruleFault =
    { GIVEN($line) ->
        [yes] ルールの { $key }（{ $line }ぎょうめ）に 0で わる けいさんが あります。そこを とばして つづけます。
       *[no] ルールの { $key } に 0で わる けいさんが あります。そこを とばして つづけます。
    }
paused = ポーズ

padLost = { $who }の パッドを つなぎなおすか、その せきの キーを おしてね。
resume = つづける
leave = しあいを やめる
leaveAsked = この しあいを やめる？
giveUpAsked = この しあいを あきらめる？
endsForGood = リプレイには のこるけど、つづきは あそべなくなるよ。
endIt = おわりに する
takesRound = この ラウンドは { AND($names) }の かち
takesMatch = { AND($names) }の しょうり！
draw = ひきわけ
drawBetween = { AND($names) }の ひきわけ
againstAll = { $name } たい みんな！
oneTo = 1v{ $others }
allDraw = みんな ひきわけ
nobodyWins = この ラウンドは かちなし
gameOver = ゲームオーバー
wellDone = やったね！

reasons_size = もくひょうの ながさに なった。
reasons_score = もくひょうの スコアに なった。
reasons_condition = もくひょうを たっせいした。
reasons_filled = ゆかが ぜんぶ うまった。
reasons_crash = { "" }
reasons_time = じかんぎれ。
reasons_time-cap = 30ぷん たった。

verdicts_size = { AND($names) }が ながさ{ $size }に なった
verdicts_score = { AND($names) }が { $score }てん とった

verdicts_condition =
    { GIVEN($goal) ->
        [yes] { AND($names) }が「{ $goal }」を たっせい
       *[no] { AND($names) }が もくひょうを たっせい
    }
verdicts_wonOver = みんな { AND($names) }の なかまに なった
verdicts_time = じかんぎれ。{ AND($names) }が { verdicts_figure }で トップ

verdicts_figure =
    { $by ->
        [size] ながさ{ $figure }
       *[score] { $figure }てん
    }
verdicts_level = { verdicts_figure }で ならんだ。

verdicts_outlasted = { AND($names) }が さいごまで のこった
verdicts_ranked = ぜんいん クラッシュ。{ AND($names) }が { verdicts_figure }で トップ

calls_matchPoint = { AND($names) }の マッチポイント！
calls_lastSeconds = のこり { $seconds }びょう！
calls_cries_0 = ノックアウト！
calls_cries_1 = とおせんぼ！
calls_cries_2 = ひっかかった！
calls_cries_3 = つかまえた！
calls_cries_4 = いたっ！
calls_knockout = { $name }が { $victim }を たおした

calls_wisp = { $name }は ひとだまに！{ $up }と リンゴ、{ $down }と いしを おとすよ。

gestures_along = すすむ むきを おす
gestures_against = ぎゃくを おす

gestures_press = { $label }を おす

shifting = { $up }と はやくなる。{ $down }と スロー、ストップ、リバース。
braking = ぎゃくを おすと とまる。ほかの むきで また すすむ。
action = アクション
acting = { $action }：{ $up }。
slowing = { $down }と スロー、ストップ。
tap = いま おすと：{ $does }

ready_invitation = れんしゅう！じぶんの いろを たべたら じゅんびOK
ready_eat = じゅんび中
ready_isReady = じゅんびOK
ready_skip = すぐ はじめる

chart = グラフ

earlierCrashes = ほか { $count }かい

repeated = { $sentence }（{ $times }かい）
lastRound = さいごの ラウンドの せいせき

together = { $figure }の ごうけい：{ $total }
nextRound = つぎの ラウンド
toResult = しあいの けっか
rematch = もういっかい
playAgain = もういちど
sizeOverTime = ながさの へんか
anotherMode = ほかの モード
