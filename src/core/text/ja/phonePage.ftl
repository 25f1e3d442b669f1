name = なまえ（なくても OK）
join = さんかする
rename = なまえを かえる
renamesLater = この ゲームの あとで なまえが かわるよ。
giveName = なまえを つける
notYou = { $name }じゃない？なまえを かえる
cancel = キャンセル
areYou = きみは { $name }？
yes = うん、そうだよ
no = ううん、ちがうよ
who = きみは だれ？
someoneElse = ほかの 人

naming_name-taken = おなじ なまえの 人が いるよ。1もじ たすか、べつの なまえに してね。
naming_moved = べつの スマホと こうたいしたよ。もどるには、もういちど さんかしてね。

sit = せきに つく
noSeat = まだ せきが ないよ
noSeatHint = ロビーで あきが あれば、せきに つけるよ。

idle_resting_heading = この ラウンドは おやすみ
idle_resting_hint = じゅんばんが きたら、ここで しらせるよ。
idle_away_heading = パーティーから ぬけたよ
idle_away_hint = ホストが「メンバー」から もどせるよ。
idle_watching_heading = パーティーに さんか中
idle_watching_hint = 大きな がめんを 見てね。
idle_later_heading = ちょっと まってね
idle_later_hint = つぎの しあいの まえか、パーティーの ラウンドの あいまに 入れるよ。
idle_lobby-full_heading = せきが いっぱい
idle_lobby-full_hint = ホストに せきを あけてもらうか、パーティーに してもらおう。
idle_party-full_heading = パーティーは まんいん
idle_party-full_hint = だれかが ぬけたら、また ためしてね。

next = つぎは きみの ばん！

nextAs = きみは { $colour }
choose = つぎの アレンジを えらぼう
noTwist = アレンジなし
vote = つぎの モードに とうひょう

buttons_pause = ポーズ
buttons_proceed = つづける

styles_zones = やじるしに する
styles_swipes = スワイプに する

swipe = どこでも スワイプしてね

gears_gearUp = はやく
gears_gearDown = おそく

connecting = ゲームを さがしているよ…
connectingHint = パソコンと おなじ Wi-Fiに つないでね。がめんの コードが かわっていたら、もういちど よみとってね。

farewells_over = スマホは オフに なったよ。また あそぶには、あたらしい コードを よみとってね。
farewells_full = これいじょう スマホを つなげないよ。ホストに 1だい はずしてもらおう。
farewells_removed = ホストが この スマホを はずしたよ。
farewells_replaced = べつの タブで あそんでいるよ。
farewells_stranger = この スマホは ゲームから はずれたよ。もういちど さんかしてね。

playHere = ここで あそぶ
