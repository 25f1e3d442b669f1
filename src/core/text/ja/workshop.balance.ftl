intro = 公平でしょうか？ちゃんと終わるでしょうか？CPUがこのルールを全速力で{ $rounds }ラウンド遊び、結果を知らせます。
plan = { $rounds }ラウンド · ヘビ{ $snakes }匹 · シード{ $seed }
run = バランスをテスト
again = もう一度テスト
progress = 終わったラウンド
now = 今回
before = 前回
outdated = このあとルールが変更されています。
whiskers = 白い線は、運だけで変わりうる範囲です。
mended = 前回から解決した点

charts_wins = スタート位置別の勝ち
charts_lengths = ラウンドの時間
charts_foods = 食べられたエサ
charts_rules = ルールの発動回数

start = スタート{ $start }
