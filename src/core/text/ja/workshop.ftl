heading = ワークショップ
edit = へんしゅう
editCopy = コピーを へんしゅう
play = すぐ あそぶ
cancel = キャンセル
undo = 元に戻す
redo = やり直す

tabs_preview = ライブ
tabs_arena = ステージを描く
tabs_balance = バランス

editor_label = ルール
editor_enter = Enterで入力
editor_leave = Escで入力を終了
editor_addSetting = 設定を追加
editor_savedAs_mode = 保存しました。ロビーで選べます
editor_savedAs_twist = 保存しました。ロビーのアレンジで選べます
editor_savedAs_challenge = 保存しました。チャレンジで選べます

editor_refused = うまく動かないため、変更しませんでした：{ $why }。
editor_tip = 行をクリックすると、説明を見たり、ほかの値を試したりできます。
editor_batchTip = これは VIBORAS.bat のファイルです。変換すると、レシピ、ステージを描く機能、入力中のヘルプが使えます。
editor_allWell = 問題なし
editor_problem = { $line }行目：{ $message }

editor_others = ほか{ $count }件

editor_mend =
    { GIVEN($over) ->
        [yes] { $over } を { $right } に直す
       *[no] { $right } と書く
    }
editor_mendSpaces = 「.」に直す

editor_mendFirst = 先に、印のついた問題を直してください。

editor_search_find = 検索
editor_search_replaceWith = 置換
editor_search_next = 次へ
editor_search_previous = 前へ
editor_search_all = すべて
editor_search_matchCase = 大文字小文字を区別
editor_search_regexp = 正規表現
editor_search_byWord = 単語単位
editor_search_replace = 置換
editor_search_replaceAll = すべて置換
editor_search_close = 閉じる
editor_search_currentMatch = 現在の一致
editor_search_onLine = 行番号
editor_search_replacedOne = $行目を置換しました
editor_search_replacedAll = $件を置換しました
editor_search_goToLine = 行へ移動
editor_search_go = 移動
editor_search_completions = 入力候補
editor_search_controlCharacter = 制御文字
editor_search_selectionDeleted = 選択範囲を削除しました

files_kind = ルールファイル
files_menu = ファイル
files_new = 新しいモード
files_open = 開く…
files_save = 保存
files_saved = 保存済み
files_duplicate = 複製
files_rename = 名前を変更
files_delete = 削除
files_import = 読み込む…
files_export = 書き出す…
files_show = フォルダーで表示
files_convert = TOMLに変換
files_name = 名前
files_yours = オリジナル
files_copyOne = コピーから作る
files_newName = マイモード

files_starter =
    # あなたのモードです。数を変えて、CPUの動きを見てみましょう。
    # 「#」のあとは、ただのメモです。

    name = "{ $name }"
    description = "さきに ながさ20に なったら かち。"

    { "[arena]" }
    width = 34
    height = 16
    starts = "pinwheel" # 向かい合わずにスタート

    { "[snakes]" }
    delay_ms = 130      # 1マスの時間。60も試そう
    grace_ms = 80       # クラッシュをよけられる時間
    stop_limit_s = 4    # 止まっていられる秒数

    { "[round]" }
    win_size = 20       # この長さで勝ち
    close_in_s = 75     # この秒数で壁がせまる

    { "[[food]]" }
    keep = 3            # リンゴの数。30も試そう
    value = 1           # 1個の価値。9まで
    { "" }
files_newTwist = 新しいアレンジ
files_newTwistName = マイアレンジ

files_twistStarter =
    # アレンジはどのモードにも重ねられます。保存すると、ロビーやパーティーで選べます。
    twist = true
    name = "{ $name }"
    description = "カタツムリを たべると おそくなる。"

    { "[[food]]" }
    look = "snail"
    give = "slow" # ほかに "fast"、"ghost"、"shield"
    every_s = 5
    { "" }

files_copyName = マイ{ $name }
files_keep = とっておく
files_visiting = 「{ $file }」は、ゲームを とじると なくなります。
files_inFolder = 「{ $file }」は ルールフォルダーに あります。
files_recovered = 保存していなかったテキストを復元しました。
files_exported = 「{ $file }」を書き出しました。友だちに送って、ゲームにドロップしてもらいましょう。
files_trashed = 「{ $file }」をごみ箱に移しました。
files_keptAs = もう一方は「{ $file }」として残しました。

files_savedBeside = 「{ $old }」にはUTF-8ではない文字があるため、そのままにしました。テキストは「{ $file }」に保存しました。
files_refusals_name-taken = 「{ $file }」というファイルはすでにあります。別の名前にしてください。
files_refusals_too-big = 「{ $file }」がルールファイルの上限の256 KiBを超えてしまいます。
files_refusals_linked = 「{ $file }」はルールフォルダーの外にあるファイルへのリンクです。変更を残すには複製してください。
files_refusals_bundled = 「{ $file }」の保存先は内蔵モードの場所で、変更できません。別のフォルダーを選んでください。
files_refusals_no-trash = 「{ $file }」はごみ箱に移せなかったため、そのまま残っています。
files_leaving_heading = 変更を保存しますか？
files_leaving_body = 「{ $file }」に、保存していない変更があります。
files_leaving_discard = 保存しない
files_gone_heading = このファイルを保存し直しますか？
files_gone_body = 「{ $file }」がルールフォルダーにないか、読み込めません。これが最後のコピーかもしれません。
files_gone_discard = 捨てる
files_deleting_heading = このファイルを削除しますか？
files_deleting_body = 「{ $file }」をごみ箱に移します。
files_deleting_withUnsaved = 「{ $file }」と、保存していないテキストのコピーをごみ箱に移します。
files_deleting_copyName = { $name }（未保存）
files_conflict_heading = ファイルが変更されています
files_conflict_body = 編集中に、「{ $file }」がほかの場所で変更されました。どちらで続けますか？もう一方も別に残ります。
files_conflict_mine = 編集中のほう
files_conflict_theirs = ディスクのほう
files_converting_heading = 先に変換しますか？
files_converting_body = レシピやステージを描く機能にはTOMLが必要です。変換したコピーも同じように遊べ、.txt ファイルはそのまま残ります。
