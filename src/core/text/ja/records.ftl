faults_foreign = Víborasの リプレイでは ありません
faults_cut-short = なかみが ないか、とちゅうで きれているか、こわれています
faults_newer = あたらしい Víborasの リプレイです。ゲームを こうしんしてください
faults_too-big = リプレイとして 大きすぎます（{ $mebibytes } MiBまで）
faults_too-long = リプレイとして ながすぎます（{ $hours }じかん、{ $rounds }ラウンド、コマンド { $millions }×100まんもじまで）
faults_bad-field = { $field } が こわれています
faults_differs =
    { $agreedAt ->
        [0] ラウンド{ $round }の ティック{ $tick }で、うごきが きろくと ちがいます
       *[other] ラウンド{ $round }の ティック{ $tick }で、うごきが きろくと ちがいます（ティック{ $agreedAt }までは おなじです）
    }

refused =
    { GIVEN($file) ->
        [yes] 「{ $file }」は さいせいできません：{ $reason }。
       *[no] この しあいは さいせいできません：{ $reason }。
    }
exported = 「{ $file }」を ほぞんしました。
notExported = リプレイを かきだせません：{ $reason }。
gameOfTheDay = きょうの ゲーム
points = { $score }てん
bestGame = ベストゲーム

saved_continue = つづきから
saved_heading = セーブした しあい
saved_saveAndQuit = セーブして やめる
saved_giveUp = あきらめる
saved_giveUpHint = あきらめた しあいも リプレイに のこるよ。
saved_waits = セーブしたよ。タイトルの「つづきから」で あそべるよ。
saved_outgrown = しあいが ながくなりすぎたので、ここから さきは セーブされません。

viewer_checking = リプレイを かくにん中…
viewer_timeline = タイムライン
viewer_play = さいせい
viewer_pause = ポーズ
viewer_stepBack = 1コマ もどる
viewer_stepOn = 1コマ すすむ
viewer_markBack = まえの クラッシュか ラウンドへ
viewer_markOn = つぎの クラッシュか ラウンドへ
viewer_speed = はやさ
viewer_tick = ティック { $tick }
viewer_takeOver = ここから あそぶ
viewer_takeOverHint = どの せきで だれが あそぶ？あたらしい しあいに なり、きろくには ならないよ。
viewer_person = プレイヤー
viewer_playOn = スタート

replays_heading = リプレイ
replays_show = ひょうじ
replays_filters_all = すべて
replays_filters_starred = ほしつき
replays_filters_records = きろく
replays_page = ページ
replays_watch = 見る
replays_watchReplay = リプレイを 見る
replays_star = ほし
replays_export = かきだす
replays_record = トップ10
replays_unfinished = とちゅう
replays_trial = おためしプレイ
replays_challenge = チャレンジ
replays_takenOver = ひきつぎ
replays_none_all = まだ リプレイが ないよ。あそんだ しあいは ぜんぶ ここに のこるよ。
replays_none_starred = ほしつきの リプレイは まだ ないよ。「すべて」で ほしを つけると、ずっと のこせるよ。
replays_none_records = トップ10の リプレイは まだ ないよ。ひとりで あそんで てんを とろう。

replays_kept = さいきんの { $count }しあいと、ほしつき、トップ10の リプレイが のこるよ。「.viboras」の ファイルを ウィンドウに ドロップしても 見られるよ。

tables_heading = きろく
tables_tables = ランキング
tables_place = じゅんい
tables_name = なまえ

tables_length = ながさ
tables_date = 日づけ
tables_replay = リプレイ
tables_speed = はやさ { $percent }%
tables_pace = ペース { $percent }%
tables_withRails = ガードレールあり
tables_withHelp = フルおたすけあり
tables_earlierRules = まえの ルール
tables_none = クラシックか きょうの ゲームを ひとりで あそんで、さいしょの きろくを つくろう。
tables_couch = たいせんの かち

tables_winsOf = / { $matches }
tables_noWins = たいせんの けっかが、ロビーで つけた なまえで ここに のるよ。
tables_record = きろく
tables_noRecord = まだ なし
tables_newRecord = しんきろく！
tables_placed = ランキング { $place }い
tables_toBeat = さいこうきろくは { $name }の { $score }
tables_yourName = きみの なまえ
tables_typeName = なまえを 入れてね

statistics_heading = データ
statistics_mode = モード
statistics_player = プレイヤー
statistics_everybody = ぜんいん
statistics_exportCsv = CSVで かきだす
statistics_totals_games = あそんだ かず
statistics_totals_best = ベストスコア
statistics_totals_mean = へいきんスコア
statistics_totals_seconds = プレイじかん
statistics_scoreByTime = プレイじかんと スコア
statistics_histogram = スコアごとの かいすう
statistics_none = しあいを さいごまで あそぶと、ここに データが 出るよ。
