warning = 注意

accepts_whole = 整数
accepts_range = { $low }〜{ $high }の整数
accepts_any = { OR($choices) }
accepts_formula = { $number }、または引用符で囲んだ式
accepts_text =
    { GIVEN($longest) ->
        [yes] 引用符で囲んだ{ $longest }文字までのテキスト
       *[no] 引用符で囲んだテキスト
    }
accepts_name = 引用符で囲んだ1語（文字で始まり、文字・数字・_ だけのもの）
accepts_nameOf = [[{ $table }]] の名前
accepts_several = { OR($choices) }（リストも可）
accepts_numbers =
    { GIVEN($largest) ->
        [yes] [{ $parts }] の形で書いた1〜{ $largest }の整数
       *[no] [{ $parts }] の形で書いた整数
    }
accepts_flag = true か false
accepts_emoji = "🍕" のような絵文字1つ
accepts_color = "#ff8800" のような色
accepts_cells = [[3, 4], [10, 4]] のようなマスのリスト
accepts_cell = [3, 4] や ["x + 2", "y"] のようなマス
accepts_arenas = 引用符で囲んだステージ名、またはその1〜64個のリスト
accepts_table = 下にキーを並べた [table]
accepts_tables = 下にキーを並べた [[table]]（1つごとに書きます）

messages_file-too-big = ファイルが大きすぎます。ルールファイルは{ $limitKiB } KiBまでです
messages_file-unreadable = ファイルを読み込めません（{ $reason }）
messages_line-cut-short = この行は途中で切れていて、{ $percent }%しかありません。全部コピーするか、ファイルで送ってもらってください
messages_line-damaged = この行は一部が欠けたか、途中で変わっています。コピーし直すか、ファイルで送ってもらってください
messages_line-newer = この行は新しいVíborasで作られています。ゲームを更新してください
messages_holds-a-world = これはワールド「{ $name }」全体です。ゲームのウィンドウにドロップすると、遊んだり保存したりできます
messages_file-missing = ファイルが見つかりません
messages_file-empty = ファイルが空か、コメントしかありません。保存やダウンロードをやり直すか、name = "マイモード" のような行から書き始めてください
messages_not-a-file = 通常のファイルではありません。.toml か .txt のファイルを指定してください
messages_file-not-text = プレーンテキストではありません。テキストエディターからUTF-8で保存してください
messages_too-many-problems = この先にも問題があります。最初の{ $shown }件だけを表示しています
messages_bad-bytes = UTF-8ではない文字があります。文字コードをUTF-8にして保存してください

messages_toml-syntax = 正しいTOMLではありません（{ $detail }）。各行は key = value、[table]、# コメントのどれかにしてください
messages_toml-slip = 正しいTOMLではありません。{ $suggestion } ではありませんか？
messages_code-fence = このバッククォートはチャットやウェブページのものです。この行を消してください
messages_missing-value = { $key } に値がありません。同じ行の = のあとに書いてください
messages_unclosed-list = リストが閉じていません。すべての [ を ] で閉じてください
messages_typographic-quote = { $char } は引用符として使えません。半角のまっすぐな " を入力してください
messages_wide-character = 「{ $char }」は全角です。日本語入力をオフにして、半角の「{ $plain }」を入力してください
messages_needs-quotes = テキストと式は引用符で囲みます。"{ $word }" と書いてください
messages_lower-case-flag = true と false は小文字で書きます。{ $word } と書いてください
messages_unclosed-text = テキストが閉じていません。始めと同じ引用符で閉じてください
messages_duplicate-key = { $key } が2回あります。1つにまとめるか、片方を消してください
messages_missing-header = このキーは上にもあるので、ここから別の [[{ $name }]] のようです。この上に [[{ $name }]] の行を入れてください
messages_repeated-table = [{ $name }] が複数あるときは、かっこを二重にします。[[{ $name }]] と書いてください
messages_value-too-long = 値が長すぎます。式は2000文字、マップは128×63までです
messages_nested-too-deep = リストやテーブルの入れ子が深すぎます。どのキーも [[x, y], …] の深さまでです
messages_unknown-key =
    { GIVEN($suggestion) ->
        [yes] { $key } というキーはありません。{ $suggestion } ではありませんか？
       *[no] { $key } というキーはありません。ここで使えるのは { OR($known) } です
    }

messages_misplaced-key =
    { GIVEN($table) ->
        [yes] { $key } はここには書けません。{ $table } の下に移してください
       *[no] { $key } はここには書けません。どの [table] よりも前の、先頭に移してください
    }

messages_bad-value =
    { GIVEN($suggestion) ->
        [yes] { $key } に { $found } は使えません。"{ $suggestion }" ではありませんか？
       *[no] { $key } に { $found } は使えません。使えるのは、{ $accepted }です
    }

messages_decimal-number = { $found } は小数です。使えるのは整数だけです
messages_part-of-a-second =
    { GIVEN($suggestion) ->
        [yes] { $found } は小数です。ミリ秒で数えて、{ $suggestion } と書いてください
       *[no] { $found } は小数です。このキーは1秒単位です
    }
messages_too-many = { $key } が多すぎます。1ファイルに{ $limit }個までです
messages_newer-format = このファイルの形式は { $found } です。新しいVíborasが必要です
messages_expression-too-long = 式が長すぎます。{ $limit }文字までです
messages_expression-too-deep = 式の入れ子が深すぎます。{ $limit }段までです
messages_expected-operand =
    { GIVEN($found) ->
        [yes] ここに { $found } は書けません。数、名前、( のどれかが必要です
       *[no] 式が途中で終わっています。ここに数、名前、( のどれかが必要です
    }
messages_expected-operator =
    { GIVEN($suggestion) ->
        [yes] ここに { $found } は書けません。{ $suggestion } ではありませんか？
       *[no] ここに { $found } は書けません。+ や == などの演算子が必要です
    }
messages_expected-symbol = ここに { $symbol } が足りません
messages_not-assignable = 代入できるのは名前だけです。比べるときは == と書いてください
messages_bad-number = { $found } は正しい数ではありません。最大は2147483647で、16進数には 0x を、8進数にだけ先頭の 0 をつけます
messages_unknown-function =
    { GIVEN($suggestion) ->
        [yes] { $name } という関数はありません。{ $suggestion } ではありませんか？
       *[no] { $name } という関数はありません。min、max、abs、clamp、rand が使えます
    }

messages_argument-count = { $name } の引数の数が違います。{ $usage } と書いてください
messages_divide-by-zero = この式は0で割っています
messages_slip-assigns = = が1つだと、比べずに値を変えてしまいます。比べるときは == と書いてください
messages_slip-chain = 比較は続けて書けません。ここに "{ $suggestion }" を入れて、2つに分けてください
messages_slip-half-comparison = { $found } のあとの数が、何とも比べられていません。その前に "{ $suggestion }" と書いてください
messages_slip-thousands = カンマがあると { $found } は別々の数になります。{ $suggestion } と書いてください
messages_slip-decimal = { $found } は小数です。使えるのは { $suggestion } のような整数だけです
messages_slip-comma = カンマの前は無視されます。2つの条件は "and" か "or" でつないでください
messages_slip-no-change = { $found } では何も変わりません。値を変えるには { $suggestion } と書いてください
messages_slip-idle = { $found } は計算されるだけで使われません。= で名前に代入するか、消してください
messages_slip-swapped = { $found } は値を置きかえます。足し引きするなら { $suggestion } と書き、そうでなければ = のあとに空白を入れてください
messages_slip-power =
    { GIVEN($suggestion) ->
        [yes] ^ は累乗ではなく、ビット演算です。{ $suggestion } と書いてください
       *[no] ^ は累乗ではなく、ビット演算です。* でかけ算してください
    }
messages_slip-unread = { $found } はどこからも読まれないので、変えても何も起きません。{ $suggestion } ではありませんか？
messages_unknown-name =
    { GIVEN($suggestion) ->
        [yes] { $name } という名前はありません。{ $suggestion } ではありませんか？
       *[no] { $name } という名前はありません。自分の変数にするには、init で代入してください
    }
messages_name-out-of-scope = { $name } はこのキーでは使えません。{ OR($keys) } で使えます
messages_read-only-name = { $name } は読み取り専用です。比べるなら == と書き、そうでなければ別の名前にしてください
messages_takes-a-name = ここには名前を1つ、引用符なしで入れます。{ $usage } と書いてください
messages_needs-action = { $name } には代入できません。ルールの { $action } キーで変えてください

messages_unknown-thing =
    { COUNT($of) ->
        [0] { $name } という内蔵パワーはありません。
       *[other] { $name } という { OR($of) } はありません。
    }{ GIVEN($suggestion) ->
        [yes] { $suggestion } ではありませんか？
       *[no]
            { COUNT($of) ->
                [0] { OR($known) } を使ってください
               *[other]
                    { COUNT($known) ->
                        [0] name = "{ $name }" の { OR($tables) } を追加してください
                       *[other] name = "{ $name }" の { OR($tables) } を追加するか、{ OR($known) } を使ってください
                    }
            }
    }

messages_name-twice = { $name } という名前が2回使われています。エサ、オブジェ、パワー、ゾーン、メーター、オプションには別々の名前をつけてください
messages_name-reserved = { $name } はルールファイルですでに意味のある言葉です。my_{ $name } など、別の名前にしてください
messages_missing-key = この [[{ $table }]] は未完成です。{ OR($keys) } を追加してください
messages_no-action = このルールは何もしません。{ OR($keys) } を追加してください
messages_not-for-event = イベント "{ $event }" では { $key } を使いません。消すか、別のイベントにしてください
messages_needs-who = { $key } にはヘビが必要ですが、イベント "{ $event }" には対象のヘビがいません。who で選び、only でしぼりこんでください
messages_zone-outside = このゾーンは収まりません。{ $width }×{ $height }のステージの中に、1マス以上必要です

messages_sign-not-drawn = マップに { $sign } がありません。この数字でマスを描いてください
messages_never-appears = このオブジェは一度も出ません。count = 1 を追加するか、sign でマップに描くか、place = "{ $name }" のルールを書いてください
messages_no-health = { $name } には減らせるHPがありません。その [[thing]] に health = 10 を追加するか、remove で取り除いてください
messages_too-many-drawn = マップの { $sign } を全部合わせると、オブジェが{ $limit }個を超えます。減らすか、[[food]] か [[zone]] にしてください
messages_sticks-out = この大きさのオブジェは、[{ $x }, { $y }] ではステージからはみ出します。これは左上のマスなので、左か上に動かしてください
messages_sign-without-zone = マップの { $sign } はゾーン、オブジェ、エサの印です。sign = { $sign } の [[zone]]、[[thing]]、[[food]] を追加するか、床なら「.」にしてください
messages_at-out-of-reach = どのヘビも [{ $x }, { $y }] に行けないので、そこにエサは出ません。通り道を作ってください
messages_zone-stays-empty = このゾーンにはマスがありません。{ OR($keys) } を書くか、place = "{ $name }" のルールを追加してください
messages_players-reversed = min_players が{ $min }で、max_players を超えています。{ $max }以下にしてください
messages_conflicting-keys = { $key } と { $other } は一緒に使えません。どちらか1つにしてください
messages_needs-key = { $key } だけでは何も起きません。{ OR($needs) } を追加するか、これを消してください
messages_owner-needs-trigger = { $owner } 用のエサは、出したままにはできません。every_s、when、spawn のどれかを追加してください
messages_reserved-needs-owner = 専用エサには owner が必要です。"each"、"smallest"、"largest" のどれかを書いてください
messages_not-in-twist = { $key } はモードが決めるので、アレンジでは変えられません。これを消すか、twist = true を消してください
messages_endless-lives = ライフが無限だとラウンドが終わりません。time_limit_s、win_size、win_score、win_when のどれかを追加してください
messages_won-at-start = win_size が{ $winSize }だと、動く前に勝ってしまいます。length の{ $length }より大きくしてください
messages_unknown-arena =
    { GIVEN($suggestion) ->
        [yes] { $name } というステージはありません。{ $suggestion } ではありませんか？
       *[no] { $name } というステージはありません。一覧はルールのリファレンスにあります
    }
messages_map-size = マップが{ $width }×{ $height }です。1マス以上、{ $maxWidth }×{ $maxHeight }以下にしてください
messages_map-ragged = この行は{ $found }マスです。ほかの行と同じ{ $expected }マスにしてください

messages_map-character =
    { $isSpace ->
        [yes] マップでは空白はマスになりません。床は「.」で描いてください
       *[no] マップに「{ $char }」（{ $count }か所）は使えません。床は「.」、壁は「#」、ポータルはA〜H、スタート位置は「> < ^ v」です
    }

messages_portal-unpaired = ポータル { $letter } が{ $count }か所にあります。ポータルはちょうど2か所に描いてください
messages_too-few-starts = スタート位置が、{ $needed }席のうち{ $found }席分しかありません。描き足すか、max_players = { $found } にしてください
messages_start-blocked = このスタート位置の後ろに{ $length }マスのヘビが入りません。後ろの床を空けるか、length を減らしてください
messages_starts-do-not-fit = { $length }マスのヘビ{ $seats }匹は、ステージ { $arena } でスタートできません。場所を広げるか、{ $seats ->
        [1] length
       *[other] length か max_players
    } を減らしてください

messages_at-outside = [{ $x }, { $y }] はステージの外です。マスは [0, 0] から [{ $lastX }, { $lastY }] までです

messages_at-on-wall = [{ $x }, { $y }] は壁かポータルです。床のマスを選んでください
messages_batch-no-settings = VIBORAS.bat の設定が見つかりません。設定ファイルには set "StdFoods=1" のような行を書きます
messages_batch-unknown-setting =
    { GIVEN($suggestion) ->
        [yes] { $name } という設定はありません。{ $suggestion } ではありませんか？
       *[no] { $name } という設定はありません。ゲームには影響しません
    }
messages_batch-unknown-variable = { $name } という変数はありません。init で設定しなければ0になります
messages_batch-not-understood = この行は解釈できないので飛ばします。読み込むのは set コマンドとコメントだけです
messages_batch-time = time はリプレイで再現できないため使えません。seconds か random を使ってください
messages_batch-not-constant = ファイルを読み込むときに決まる値に、{ $name } は使えません。数を書いてください
messages_batch-unused-boost = そのエサがないと、{ $name } は効果がありません。{ $foods } を1以上にしてください
