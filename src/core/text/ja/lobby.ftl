heading = だれが あそぶ？
start = スタート
loading = モードを よみこみ中…
allModes = すべての モード
rulesFolder = ルールフォルダーを ひらく

seatCount = { $count }人
seatRange = { $low }〜{ $high }人

brokenFiles = もんだいの ある ファイル：{ $count }こ
cannotPlay = この ファイルは なおすまで あそべません：
warnings = ちゅうい { $count }こ
arena = ステージ
arenaPicture = ステージの ようす
modeArena = モードの まま
rotateArenas = ラウンドごとに かえる
arenaTooSmall = その ステージは せますぎるので、モードの ステージで あそぶよ。
twists = アレンジ
noTwists = なし
twistMisfits = この モードでは つかえない
wisps = アウトで ひとだまに
readyScreen = れんしゅう がめん
hatOf = { $name }の ぼうし
noHat = ぼうしなし
hatLocked_golds = きんメダルを { $count }まい とろう
hatLocked_cups = パーティーで { $count }かい ゆうしょうしよう
hatLocked_medals = メダルを { $count }まい とろう

hats_party = パーティーぼう
hats_cap = キャップ
hats_bow = リボン
hats_top = シルクハット
hats_flower = おはな
hats_beanie = ニットぼう
hats_sombrero = ソンブレロ
hats_chef = コックぼう
hats_antennae = しょっかく
hats_ears = うさみみ
hats_cowboy = カウボーイ
hats_fez = トルコぼう
hats_graduate = はかせぼう
hats_star = きんの ほし
hats_jester = ピエロ
hats_trophy = トロフィー
hats_propeller = プロペラ
hats_pirate = かいぞく
hats_viking = バイキング
hats_wizard = まほうつかい
hats_halo = てんしの わ

wins = なんラウンド とる？
speed = ゲームの はやさ

goals_size = ながさ{ $size }で かち
goals_points = { $score }てんで かち
goals_together = みんなで きょうりょく
goals_pairs = 2たい2
goals_oneAgainstAll = ひとり たい みんな
goals_survive = さいごまで のころう
goals_largest = いちばん ながく なろう
goals_score = いちばん てんを とろう

goals_time = 1ラウンド { $clock }

goals_walls = { $clock }で かべが せまる
goals_lives = ライフ { $lives }
goals_unlimitedLives = ライフ むげん
goals_noGears = ギアなし
goals_monsters = モンスター ×{ $count }
goals_wild = のらヘビ ×{ $count }

seat = せき{ $seat }
name = なまえ
occupant = だれ
player = プレイヤー
empty = あき
join = キーを おして さんか
sitsOut = この モードは おやすみ
playsAs = { $colour }で あそぶ
padLost = パッドなし：キーで そうさ
standIn = かわりに CPUが 入るよ
pad = パッド{ $pad }
steering = そうさ

steerings_compass = コンパス
steerings_viboras = Víboras
steerings_simple = かんたん

steeringHints_compass = おした むきに すすむ。まえで はやく、うしろで おそく。

steeringHints_viboras = ← → まがる、↑ ↓ ギア
steeringHints_simple = ギアなしの コンパス

compassHint =
    おした むきに すすむ。{ GIVEN($up) ->
        [yes] { $up }
       *[no] まえ
    }で はやく、{ GIVEN($down) ->
        [yes] { $down }
       *[no] うしろ
    }で おそく。

team = チーム
oneTeam = みんな おなじ チームなので、いっしょに 1ラウンド あそぶよ。
noTeam = なし
pace = ペース

obstacles_too-many-people = この モードには 人が おおすぎるよ。
obstacles_nobody = せきに だれも いないよ。
