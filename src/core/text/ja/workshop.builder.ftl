add = ルールを追加
edit = このルールを変更

done_add = 追加する
done_edit = 変更する

remove = ルールを削除
full = このモードには、これ以上ルールを追加できません。

rows_event = いつ
rows_if = もし
rows_who = だれに
rows_only = ただし
rows_then = すると
rows_extras = さらに

questions_event = いつ起きますか？
questions_if = どんな条件のときですか？
questions_who = だれに起きますか？
questions_then = 何が起きますか？
questions_food = どのエサ？
questions_zone = どのゾーン？
questions_power = どのパワー？
questions_option = どのオプション？
questions_meter = どのメーター？
questions_thing = どのオブジェ？
questions_placed = 何を？
questions_shape = どんな形？
questions_spot = どこに？
questions_gear = どのギア？
questions_sound = どの音？
questions_look = どの絵？

eventNotes_every = ヘビごとに
eventNotes_clock = ヘビごとではなく、ゲーム全体で
eventNotes_when = 条件は自分で選べます
eventNotes_bite = キバが必要です
eventNotes_knockout = ノックアウト
eventNotes_goal = ゴール
eventNotes_action = 撃ったり、何かを落としたり
eventNotes_hit = 弾、地雷、ボスなど
eventNotes_destroyed = HPがなくなったとき
placeNote = レーザーを撃つ、爆弾を落とす、床を塗る

any_food = どのエサでも
any_thing = どのオブジェでも
any_piece = どのエサ・オブジェでも
any_zone = どのゾーンでも
any_power = どのパワーでも

more_if = 条件を追加
more_then = 起きることを選ぶ
more_and = それと

drop = はずす：{ $words }

numbers_n = いくつ
numbers_every = 時間
numbers_lasts = 続く時間
numbers_count = 個数
numbers_radius = マス数
numbers_rest = 待ち時間
numbers_spread = 広がり

forEver = ずっと
nobody = なし（ゲーム全体に起きます）

saying_label = セリフ
saying_first = わあ！

makeNew = 新しく作る
ownName = 好きな名前
newItem = 新規：{ $label }
apple = リンゴ
nameless = このモードのエサ{ $number }
thing = オブジェ
namelessThing = このモードのオブジェ{ $number }

readyMade_mushroom_0 = キノコ
readyMade_mushroom_1 = パワーアップにぴったり
readyMade_mouse_0 = ネズミ
readyMade_mouse_1 = ヘビから逃げます
readyMade_coin_0 = コイン
readyMade_coin_1 = 点だけ入り、長さはそのまま
readyMade_bomb_0 = ばくだん
readyMade_bomb_1 = ルールで決めた効果だけのエサ
readyMade_ball_0 = ボール
readyMade_ball_1 = けると転がります
readyMade_laser_0 = レーザー
readyMade_laser_1 = まっすぐ飛び、当たるとクラッシュ
readyMade_boss_0 = ボス
readyMade_boss_1 = 大きくて、HPバーつき
readyMade_crate_0 = はこ
readyMade_crate_1 = 押すと動きます
readyMade_brick_0 = ブロック
readyMade_brick_1 = 撃たれるまで道をふさぎます
readyMade_mine_0 = じらい
readyMade_mine_1 = ぶつかるとクラッシュ
readyMade_dynamite_0 = ダイナマイト
readyMade_dynamite_1 = 2秒後に爆発します
readyMade_blast_0 = ばくはつ
readyMade_blast_1 = 0.5秒間、当たるとクラッシュ
readyMade_it_0 = オニ
readyMade_it_1 = おにごっこ用。赤くて少し速い
readyMade_crown_0 = おうかん
readyMade_crown_1 = ルールでなくすまで、かぶったまま
readyMade_potato_0 = あつあつイモ
readyMade_potato_1 = 10秒で切れます
readyMade_hill_0 = おやま
readyMade_hill_1 = ステージの真ん中にあります
readyMade_pool_0 = いずみ
readyMade_pool_1 = 10秒ごとに移ります
readyMade_base_0 = じんち
readyMade_base_1 = 各チームのスタート位置に1つずつ
readyMade_ink_0 = ペンキ
readyMade_ink_1 = 最初は空で、塗ったヘビの色になります
readyMade_belly_0 = おなか
readyMade_belly_1 = 満腹度用。満タンの10から始まるバー
readyMade_charge_0 = エネルギー
readyMade_charge_1 = 空から始まり、10までたまるバー
readyMade_treasure_0 = おたから
readyMade_treasure_1 = クラッシュしても残る数
readyMade_aim_0 = もくひょう
readyMade_aim_1 = ロビーで5〜50から選べます

pointsWin =
    { $comeBack ->
        [yes] 先に{ $score }点取ると勝ちです。クラッシュしても復活します。
       *[no] 先に{ $score }点取ると勝ちです。
    }
paintWins = { $seconds }秒でいちばん多く塗ると勝ちです。
oneAgainstAll = 1匹対ほかの全員でスタートします。
choose = 選ぶ…

makeOption = ロビーで選べるようにする
nameOption = ロビーでの名前
optionLabel = すきな かず

emoji_unicorn = ユニコーン
emoji_dragon = ドラゴン
emoji_cat = ネコ
emoji_frog = カエル
emoji_shark = サメ
emoji_alien = うちゅうじん
emoji_robot = ロボット
emoji_car = くるま
emoji_rocket = ロケット
emoji_pizza = ピザ
emoji_cake = ケーキ
emoji_poo = うんち

item = { $number }番目

own_food = このファイルのエサです。
own_thing = このファイルのオブジェです。
own_zone = このファイルのゾーンです。
own_power = このファイルのパワーです。
own_option = このファイルのオプション（プレイヤーがロビーで決める数）です。
own_meter = このファイルのメーター（席ごとに持つ数）です。

whose_me = イベントが起きたヘビです。
whose_other = イベントの相手のヘビです。
