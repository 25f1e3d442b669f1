back = もどる
close = とじる
cancel = キャンセル
on = オン
off = オフ

less = { $what }：へらす
more = { $what }：ふやす
percent = { $amount }%

frameTimes = { $rate } fps · スクリプト { $usual } ms、さいだい { $worst } ms
modeWaits = ファイルを ひらいたよ。ロビーで すぐ あそべるよ。

title_tagline = ヘビは 4ひき。キーボードは ひとつ。てかげんなし！
title_play = あそぶ
title_archive = おもいで
title_howToPlay = あそびかた
title_settings = せってい
title_quit = おわる
title_hint = やじるしで えらぶ · Enterで けってい · { $fullScreenKey }で フルスクリーン

howTo_steering = いきたい むきを おしてね
howTo_gearUp = すすむ むきを おすと ギアアップ
howTo_gearDown = ぎゃくを おすと ギアダウン
howTo_gearKeys = パッドでは L・Rボタンで ギアチェンジ。
howTo_gearsHeading = ギア
howTo_gears_reverse = しっぽが あたまに なる。チャージを つかう。
howTo_gears_stop = とまる。まがると 1マス すすむ。
howTo_gears_slow = はやさ はんぶん。せまい みちで べんり。
howTo_gears_normal = たべると いつも これに もどる。
howTo_gears_turbo = はやさ 2ばい。チャージを つかう。
howTo_foodsHeading = エサ
howTo_foods_standard = だれが たべても のびる。
howTo_foods_reserved = きみの マークの エサ。ほかは かべ！
howTo_foods_boost = すうじの ぶんだけ のびる。
howTo_foods_turbo = ターボを 1かい チャージ。
howTo_foods_reverse = リバースを 1かい チャージ。
howTo_foods_shrink = しっぽが みじかく なる。
howTo_foods_egg = タマゴから なかまが うまれる。

padLesson_heading = パッドの ボタンを おしえてね
padLesson_controls_confirm = けってい
padLesson_controls_back = もどる
padLesson_controls_pause = ポーズ
padLesson_press = 「{ $control }」を おしてね

padLesson_skip = ボタンが たりなければ「{ $confirm }」を おしてね。
padLesson_once = いちど おしえれば おぼえるよ。
padLesson_done = OK

settings_keys = キー
settings_pressKey = キーを おす
settings_unbound = なし
settings_keysHint = かえたい キーを えらんでね。ギアの キーは なくても OK。きめると、すすむ むきや ぎゃくを おす そうさの かわりに なるよ。

settings_waitingFor = 「{ $what }」に する キーを おしてね。Escで やめる。
settings_waitingForOptional = 「{ $what }」に する キーを おしてね。Enterで なし、Escで やめる。

settings_swapped = { $key }を つかっていた「{ $other }」は、{ $now }に かわったよ。

settings_needed = { $key }は「{ $other }」で つかっているよ。さきに そちらを かえてね。
settings_reserved = メニューや ウィンドウで つかう キーだよ。べつの キーに してね。
settings_capsLock = Macの Caps Lockは 2かいに 1かいしか きかないよ。べつの キーに してね。
settings_teachPad = パッドの せってい
settings_pressPad = パッドを おしてね
settings_resetAsked = すべての せきの キーを はじめに もどす？
settings_resetKeys = キーを リセット
settings_language = ことば
settings_systemLanguage = システム
settings_theme = ステージの けしき
settings_themes_night = モードごと
settings_themes_garden = いつも おにわ
settings_themes_contrast = くっきり
settings_motion = アニメーション
settings_motions_system = システム
settings_motions_full = ふつう
settings_motions_reduced = ひかえめ
settings_interfaceScale = ひょうじの 大きさ
settings_effectsVolume = こうかおん
settings_musicVolume = おんがく
settings_muted = ミュート
settings_readsAloud = よみあげ
settings_rumble = パッドの しんどう
settings_crashReplay = クラッシュリプレイ
