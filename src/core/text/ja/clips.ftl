highlight =
    { $kind ->
        [knockout]
            { GIVEN($other) ->
                [yes] { $name }が { $other }を ノックアウト
               *[no] { $name }が ライバルを ノックアウト
            }
        [escape]
            { GIVEN($other) ->
                [yes] { $name }が { $other }を ギリギリ かわす
               *[no] { $name }が ギリギリ セーフ
            }
       *[comeback]
            { GIVEN($other) ->
                [yes] { $name }が { $other }を ぬいて ぎゃくてん
               *[no] { $name }が 大ぎゃくてん
            }
    }

highlights = ハイライト
best = ベスト
searching = めいばめんを さがしているよ…
none = この しあいには、ノックアウトも ギリギリ セーフも ぎゃくてんも なかったよ。
clip = クリップ

handles_fromMs = はじめ
handles_toMs = おわり

seconds = { NUMBER($seconds, minimumFractionDigits: 1, maximumFractionDigits: 1) }びょう

times = { $seconds } · タイム { $clock }
atMost = （{ $seconds }びょうまで）
slowMotion = スローモーション

save_gif = GIFで ほぞん
save_video = どうがで ほぞん

making_gif = GIFを つくっているよ…
making_video = どうがを つくっているよ…

cancel = キャンセル
saved =
    { GIVEN($folder) ->
        [yes] 「{ $folder }」に「{ $file }」を ほぞんしました。
       *[no] 「{ $file }」を ほぞんしました。
    }
cancelled = クリップづくりを やめました。なにも ほぞんしていません。

failed = クリップを つくれませんでした：{ $reason }
