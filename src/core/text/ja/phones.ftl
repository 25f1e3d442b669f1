button =
    { $count ->
        [0] スマホ
       *[other] スマホ：{ $count }
    }
heading = スマホで あそぼう

isOn = オン
code = アドレスの QRコード

steps_0 = この パソコンと おなじ Wi-Fiに つなごう。
steps_1 = コードを よみとるか アドレスを 入れて、「さんかする」を タップ。

network = ネットワーク
nobody = まだ スマホは つながっていないよ。
advice = ページが ひらかない ときは、ファイアウォールで Víborasを きょかするか、べつの ネットワークを ためしてください。ゲストようの Wi-Fiでは つながらない ことが あります。
noNetwork = この パソコンは いえの ネットワークに つながっていません。スマホと おなじ Wi-Fiに つないでください。

failed = { $address } で せつぞくを うけつけられません（{ $reason }）。
tryAgain = もういちど
done = OK
turnOff = スマホを オフに する
unnamed = スマホ{ $number }
remove = { $who }を はずす

links_good = スマホ
links_slow = つうしん おそい
links_lost = つうしん ぎれ

shiftsWith = { $down }{ "\u00A0" }で おそく、{ $up }{ "\u00A0" }で はやく
lostHint = スマホの がめんを つけてね
lost = { $who }の スマホの がめんを つけるか、その せきの キーを おしてね。
