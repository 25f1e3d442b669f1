heading = パーティー
resume = パーティーの つづき
who = だれが いる？
player = プレイヤー{ $number }
bot = CPU { $number }
addName = なまえを ついか
known = あそんだ ことの ある 人
invite = { $name }を さそう
nameTaken = { $name }は もう いるよ。1もじ たして、ちがう なまえに してね。
full = パーティーは { $most }人までだよ。
remove = { $name }を はずす
cup = カップ

rounds = { $count }かい
points = { $count }てん
bots = CPUを 入れる
noBots = なし
modes = モード

modesIn = { $ticked } / { $all }
tickAll = ぜんぶ えらぶ
tickNone = ぜんぶ はずす
noModes = なにも えらばないと、ぜんぶ Víborasに なるよ。
champions = これまでの チャンピオン
holds = いまの チャンピオンは { $name }

beat = { $points }てん、{ $guests }人の トップ

stages_heat = ラウンド { $round } / { $rounds }
stages_final = けっしょうは てんすう 2ばい！
stages_play-off = トップが どうてん！プレーオフだ！

standings = じゅんい

climbed = { $places }ランク アップ
fell = { $places }ランク ダウン

inRounds = { $count }かい
uneven = やすんだ 人には、けっしょうまでに じゅんばんが まわるよ。
evenedOut = やすんだ ラウンドは、その 人の へいきんてんで かぞえるよ。

away = かえった

lineUp = つぎの メンバー
picks = ビリの { $name }が アレンジを えらぶよ
picked = ビリの { $name }が アレンジを えらんだよ
noTwist = アレンジなし
play = あそぶ
vote = モードの とうひょう
voting = すきな モードの むきを おそう！
count = しめきる
votes = { $count }ひょう
guests = メンバー
leaves = { $name }が かえる
returns = { $name }が もどる
lateHint = あとから きた 人は、ビリと おなじ てんから スタート。
toFinal = けっしょうへ
end = パーティーを おわる
endAsked = チャンピオンを きめずに おわる？

leaving_leave = ラウンドを やめる
leaving_leaveAsked = この ラウンドを やめる？
leaving_endsForGood = この ラウンドは なしに して、やりなおすよ。パーティーは つづくよ。
leaving_endIt = やめる

onward = じゅんい
toPodium = ひょうしょうしきへ
champion = チャンピオンは { $name }！
bestMoments = めいばめん
again = もういちど パーティー
