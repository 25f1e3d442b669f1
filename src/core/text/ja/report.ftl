heading = { $mode }：{ $count }ラウンド、シード{ $seed }
outOf = { $count } / { $total }
marginNote = ±は誤差の範囲です（単位はポイント、信頼度95%）。
looksWrong = 気になる点
allWell = 気になる点はありません。

columns_seat = 席
columns_wins = 勝ち
columns_share = 割合
columns_medianSize = 長さの中央値
columns_medianScore = スコアの中央値
columns_rounds = ラウンド
columns_ending = 終わり方
columns_cause = ぶつかった相手
columns_crashes = クラッシュ
columns_food = エサ
columns_made = 出た数
columns_eaten = 食べた数
columns_rule = ルール
columns_fired = 発動

figures_medianLength = 時間の中央値
figures_lengths = 最短〜最長
figures_draws = 引き分け
figures_leadChanges = 1ラウンドのトップ交代
figures_comebacks = 前半最下位からの勝ち
figures_waiting = 待つだけのヘビの勝ち
figures_starts = スタート位置別の勝ち

skills_easy = よわい
skills_normal = ふつう
skills_hard = つよい
skills_expert = たつじん
skills_child = 子ども
skills_casual = 初心者

endings_size = 目標の長さに到達
endings_score = 目標のスコアに到達
endings_condition = 目標を達成
endings_filled = 床が埋まった
endings_crash = クラッシュ
endings_time = 時間切れ
endings_time-cap = 30分の上限
endings_stalled = 打ち切り：進展なし
endings_endless = 打ち切り：終わらない

causes_wall = 壁
causes_self = 自分
causes_snake = ほかのヘビ
causes_head-on = ほかのヘビの頭
causes_reserved-food = ほかのヘビの専用エサ
causes_monster = モンスター
causes_ring = せまる壁
causes_thing = オブジェ
causes_rule = ルール

findings_seat-favoured = 席{ $seat }が有利です。同じ強さのCPUが勝った{ $of }ラウンドのうち、{ $wins }回勝ちました（公平なら約{ $fair }回）。
findings_start-favoured = スタート位置{ $start }が有利です。そこから始めたヘビが、{ $of }ラウンド中{ $wins }回勝ちました（公平なら約{ $fair }回）。
findings_food-never-appears = エサ{ $rule }（{ $kind }）が一度も出ませんでした。出現ルールが発動していません。
findings_food-never-eaten = エサ{ $rule }（{ $kind }）は{ $made }個出ましたが、一度も食べられませんでした。届かない場所にあるか、すぐ消えるのかもしれません。

someRounds = { $rounds }ラウンド中{ $count }ラウンド
findings_time-cap =
    { someRounds }が30分の上限に達しました。{ COUNT($lacks) ->
        [0] 目標をやさしくしてください。
       *[other] { JOIN($lacks, " か ") } を試してください。
    }

findings_waiting-wins =
    { $canStop ->
        [yes] ストップしているだけのヘビが、{ someRounds }で勝ちました。
       *[no] 危険を避けているだけのヘビが、{ someRounds }で勝ちました。
    }{ COUNT($lacks) ->
        [0] 目標をやさしくするか、クラッシュしにくくしてください。
       *[other] { JOIN($lacks, " か ") } を試してください。
    }

findings_rule-never-fires = ルール{ $rule }（{ $event }）が一度も発動しませんでした。イベントが起きなかったか、if が成り立ちませんでした。
findings_overworked = { someRounds }で、ルールの処理が一度に集中し、一部が後回しになるか省かれました。
findings_warp-loop = { someRounds }で、ヘビがワープをくり返して動けなくなりました。ワープでもゾーンに入ったことになるので、ワープのないゾーンを行き先にしてください。
findings_many-draws = { someRounds }が引き分けでした。
findings_short-rounds = ラウンドがすぐに終わります。半分は{ $seconds }秒以内でした。
findings_solo-stalled = { someRounds }は、長さもスコアも増えないため打ち切りました。
findings_solo-endless = { someRounds }は終わる見込みがなく、プレイ時間{ $hours }時間で打ち切りました。
findings_divides-by-zero = { $line }行目の式で、プレイ中に0での割り算が起きます。
