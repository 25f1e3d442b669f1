seats_0 = のらヘビ
seats_1 = { colors_yellow }
seats_2 = { colors_green }
seats_3 = { colors_magenta }
seats_4 = { colors_cyan }

color = いろ
colors_yellow = きいろ
colors_green = みどり
colors_magenta = ピンク
colors_cyan = みずいろ
colors_orange = オレンジ
colors_blue = あお
colors_white = しろ
colors_violet = むらさき
colors_lime = きみどり
colors_coral = コーラル
colors_teal = あおみどり
colors_peach = ピーチ

patterns_circle = まる
patterns_square = しかく
patterns_diamond = ダイヤ
patterns_triangle = さんかく
patterns_stripes = しましま
patterns_star = ほし
patterns_ring = わっか
patterns_moon = つき
patterns_bolt = いなずま
patterns_heart = ハート
patterns_cross = クロス
patterns_hourglass = すなどけい

patterned = { $colour }の{ $pattern }

ownHatchling = じぶんの ちびヘビ

gears_turbo = ターボ
gears_normal = ノーマル
gears_slow = スロー
gears_stop = ストップ
gears_reverse = リバース

bots_easy = よわいCPU
bots_normal = ふつうCPU
bots_hard = つよいCPU
bots_expert = たつじんCPU

team =
    { $team ->
        [1] Aチーム
        [2] Bチーム
       *[3] Cチーム
    }

keyRoles_up = 上
keyRoles_left = 左
keyRoles_down = 下
keyRoles_right = 右
keyRoles_gearUp = ギアアップ
keyRoles_gearDown = ギアダウン

keyNames_Enter = Enter
keyNames_Control = Ctrl
keyNames_Space = Space
keyNames_Backspace = ⌫
keyNames_CapsLock = Caps
keyNames_Delete = Del
keyNames_Insert = Ins

crashes_wall = { $who }が かべに ぶつかった
crashes_self = { $who }が じぶんを かんだ
crashes_snake = { $who }が { $other }に ぶつかった
crashes_head-on = { $who }が { $other }と ごっつんこした
crashes_reserved-food = { $who }が { $other }の せんようエサに ぶつかった
crashes_monster = { $who }が モンスターに つかまった
crashes_ring = { $who }が せまる かべに つかまった
crashes_thing = { $who }が あぶない ものに あたった
crashes_rule = { $who }が ルールで アウトに なった

awards_trapper_title = ワナめいじん
awards_trapper_deed = { $amount }かい とおせんぼ
awards_reverser_title = あまのじゃく
awards_reverser_deed = { $amount }かい リバース
awards_speeder_title = スピード王
awards_speeder_deed = ターボで { $amount }びょう
awards_glutton_title = くいしんぼう
awards_glutton_deed = エサを { $amount }こ たべた
awards_giant_title = アナコンダ
awards_giant_deed = ながさ { $amount }まで のびた
awards_escaper_title = にげじょうず
awards_escaper_deed = { $amount }かい ギリギリ セーフ
awards_statue_title = おじぞうさん
awards_statue_deed = ストップで { $amount }びょう
awards_ouroboros_title = ウロボロス
awards_ouroboros_deed = じぶんを { $amount }かい かんだ

assists_none = おたすけなし
assists_rails = ガードレール
assists_some = ちょいおたすけ
assists_full = フルおたすけ
