old-school-duel-cye = レトロたいけつ
two-snakes-play-until-zdmh = 2ひきとも クラッシュするまで つづけて、ながい ほうの かち。みじかい ほうには ときどき ブーストが 出るよ。
eat-and-grow-the-3qda = たべて いちばん ながく なろう
eat-your-colour-the-bl3e = じぶんの いろを たべよう。ほかは かべ
the-smaller-snake-gets-o8r8 = みじかい ヘビには おまけの エサ

old-school-melee-z8aa = レトロバトル
four-snakes-and-rich-gpy9 = ヘビ4ひきと ごちそうで、ぜんいん クラッシュするまで しょうぶ。アウトでも いちばん ながければ かち。
eat-your-colour-the-5qqe = じぶんの いろを たべよう。ほかは かべ
you-can-still-win-caq7 = クラッシュしても まだ かてる

bombs-away-zwfx = ばくだんドカン
drop-bombs-that-go-b6xy = 十字に ばくはつする ばくだんで、はこや ライバルを ふきとばそう。ばくだんは ぶつかると けれるよ。はやいほど とおくへ とぶ。
blow-up-crates-and-uo0h = はこと ライバルを ふきとばそう
blast-length-cdmn = ばくはつの ながさ
tap-to-drop-a-tifv = まえを おして ばくだんを おき、にげよう
blast-a-crate-for-vk23 = はこは 1てん、ライバルは 3てん
run-into-a-bomb-s086 = ばくだんは ぶつかると けれる

brawl-daq8 = おおあばれ
power-ups-everywhere-and-41i9 = パワーアップが いっぱい！てんが 入るのは バトルだけ。キバで しっぽを かんだり、ライバルを ぶつからせたり しよう。
bite-and-trap-your-t2ak = ライバルに かみつき、とおせんぼしよう
eat-a-fang-then-ivgp = キバを たべて しっぽを かもう
make-rivals-crash-into-73gs = ライバルを ぶつからせよう
eat-the-ice-to-bcb4 = こおりを たべると ライバルが カチコチ

capture-the-flag-q6xt = ハタとり
grab-the-flag-and-89pj = ハタを とって じんちへ はこぼう。ハタは おもくて、ライバルに タッチされると もとに もどるよ。リバースなら すぐ ひきかえせる。
bring-five-flags-home-8gt1 = ハタを 5本 もちかえろう
flag-azkj = ハタ
tagged-eu18 = タッチ！
grab-the-flag-and-ltsf = ハタを とって じんちへ はこぼう
touch-a-rival-to-5vza = ライバルに タッチして ハタを おとさせよう
reverse-turns-you-round-ke4i = リバースで すぐ ひきかえせる
home-wrmu = じんち
camp-tabs = ハタおきば

classic-1pw7 = クラシック
one-snake-one-apple-7k1e = ヘビ1ぴきと リンゴ1こ。どんどん はやくなるよ。5こ たべるたびに、すこしの あいだ きんの リンゴが 出る。
each-apple-makes-you-3vxa = たべるほど ながく はやく なる
quick-a-golden-one-b5z1 = いそげ！きんの リンゴは 5こぶん
don-t-hit-the-v2v5 = かべや じぶんに ぶつからないで

crash-diet-5jcp = ダイエット レース
everybody-starts-long-each-432n = みんな ながい からだで スタート。ひとくちごとに みじかく はやく なるよ。3マスまで ちぢめば かち。
drink-potions-to-get-ucli = くすりを のんで ちぢもう
the-shorter-you-are-ms4f = みじかいほど はやく なる

desert-paid = カラカラさばく
your-water-drains-and-1wi = 水が どんどん へっていく。じかんが たつほど はやく へるよ。オアシスで のんで、ライバルを とおせんぼしよう。
don-t-run-dry-6yfn = 水を きらさないで
dry-9ukd = カラカラ！
go-into-the-oasis-7lhv = オアシスに 入って 水を のもう
grapes-give-you-a-3dxq = ブドウで すこし かいふく
no-water-left-you-okxv = 水が なくなると アウト
oasis-tjst = オアシス
water-7x7w = 水

dragon-j5wk = ドラゴンたいじ
all-together-against-a-9wbu = 火を はく ドラゴンに みんなで いどもう。ダメージを うけると おこりだすよ。すすむ むきを おして ショット。スピードを おとして ためる ほしは、いりょく 3ばい。
beat-the-dragon-yj9j = ドラゴンを たおそう
dragon-s-strength-idve = ドラゴンの つよさ
it-s-furious-vzar = おこったぞ！
tap-the-way-you-ftf6 = すすむ むきを おして ショット
keep-your-head-out-b9i9 = あたまを 火に あてないで
slow-down-to-charge-j8e0 = スピードを おとして つよい ほしを ためよう
fire-vdbx = 火
blaze-uvyb = ほのお
charge-fsz6 = チャージ

each-their-own-icyc = じぶんの ごはん
nobody-can-take-your-grzm = きみの エサは だれにも とられない。ほかの エサは かべだよ。ながさ35まで きょうそう。
eat-the-food-of-ej27 = じぶんの いろの エサを たべよう
the-other-colours-are-o20p = ほかの いろは かべに なる

feast-c66z = たべほうだい
one-minute-food-everywhere-yseu = 1ぷんかん、エサ いっぱい、ライフ むげん。ながいほど ひとくちの てんが ふえるよ。
eat-all-you-can-x40m = たべて たべて たべまくろう
long-snakes-score-more-jd44 = ながいほど ひとくちの てんが たかい
a-big-bite-is-ovot = 大きな エサは 5こぶん

food-fight-c15h = リンゴの とりあい
one-apple-and-everybody-mkxx = リンゴは 1こだけ。みんなが ねらっているよ。あたまどうしで ぶつかったら、ながい ほうの かち。
only-one-apple-get-cdso = リンゴは 1こ。はやいものがち
head-to-head-the-r2c5 = あたまどうしなら ながい ほうの かち

football-np42 = サッカー
two-against-two-run-2jye = 2たい2。ボールに ぶつかって キック！スローで ドリブル、ターボで シュート。からだが キーパーだよ。
score-five-goals-y9kz = ゴールを 5かい きめよう
goal-2cfh = ゴール！
own-goal-xber = オウンゴール！
kick-the-ball-to-xwb = じぶんの いろへ ボールを けろう
kick-in-turbo-for-9h01 = ターボで けると ロングシュート
block-their-shots-with-5dfp = からだで シュートを ふせごう
goal-w4d6 = ゴール

garden-mbjg = おにわで おさんぽ
for-the-youngest-slow-17k2 = 小さい 子むけ。ヘビは ゆっくり、フルーツ いっぱい、はしっこも クラッシュも なし。ながさ25で かち。
eat-fruit-to-grow-jbkl = フルーツを たべて のびよう
bumps-don-t-hurt-hgzc = ぶつかっても へいき。まがれば OK
go-out-one-side-x47m = はしっこから 出ると はんたいがわへ

giant-yim5 = ジャイアント
a-huge-field-fast-rpua = ひろい ステージ、はやい ヘビ、たっぷりの エサ。クラッシュしたら エサに なっちゃう。ながさ300で かち。
big-numbers-grow-you-o6u6 = すうじが 大きいほど よく のびる
a-snake-that-crashes-ljua = クラッシュした ヘビは エサに なる

grand-tour-7wcm = ステージめぐり
each-round-in-a-y6aj = はしらに ポータル。ラウンドごとに ステージが かわるよ。
eat-apples-to-grow-nntc = リンゴを たべて のびよう
look-out-new-walls-led5 = ちゅうい！まいかい かべが かわる

graveyard-i56z = ヘビの おはか
crashed-snakes-turn-to-277s = クラッシュすると いしに なるよ。アウトでも いちばん ながければ かち。ながく なって、じゃまな ところで たおれよう。
a-snake-that-crashes-camp = クラッシュした ヘビは いしに なる

harvest-xsw7 = フルーツがり
all-together-bring-in-2r29 = じかんないに みんなで フルーツを あつめよう。1こ とるたびに いしが のこるよ。
pick-the-fruit-in-5byq = じかんないに フルーツを あつめよう
pick-apples-all-together-l4ub = みんなで リンゴを とろう
each-apple-leaves-a-rljr = リンゴを とると うしろに いしが のこる
a-butterfly-is-worth-vixf = チョウは 3こぶん

haunted-gdkd = おばけやしき
two-ghosts-drift-through-28s = 2ひきの おばけが かべを ぬけて、ちかくの あたまに よってくる。たべながら ともだちの ほうへ つれていこう。
keep-your-head-away-lz2u = あたまを おばけに ちかづけないで
ghosts-float-through-walls-rmr = おばけは かべを すりぬける

hide-and-seek-l165 = かくれんぼ
the-lights-are-out-nrv9 = まっくらな なか、オニは ランタンで さがす。スローなら とおくまで てらせるよ。ほかの みんなは ほしあつめ。スローで すすまないと、ときどき ひかっちゃう。
seek-or-gather-stars-6ntt = オニは さがせ！みんなは ほしあつめ
seeker-4u4l = オニ
the-seeker-s-lantern-mbpc = オニの ランタン
found-you-zwmf = みーつけた！
got-the-lantern-touch-q1hj = ランタンを もったら みんなに タッチ
hiding-gather-stars-together-q9pp = かくれる 人は みんなで ほしあつめ
creep-in-slow-and-2h2c = スローで すすめば ひからない

hot-potato-x96q = あつあつイモ
whoever-holds-the-potato-wg2j = ばくはつした ときに イモを もっていると、ライフが へるよ。ライバルに タッチして わたそう。ターボは さいごまで とっておこう。
pass-the-potato-42c7 = イモを だれかに わたそう
potato-radh = イモ
boom-bnuo = ドカーン！
got-the-potato-touch-rnip = イモが きたら ライバルに タッチ！
if-it-goes-off-5pdp = ばくはつすると ライフが へる
save-your-turbo-for-2se3 = ターボは さいごまで とっておこう

king-of-the-hill-hh8z = おやまの たいしょう
score-for-as-long-6fj4 = あたまが おやまに ある あいだ、てんが 入るよ。ひとりじめなら 2ばい。ストップするか、ぐるっと かこもう。
hold-the-hill-o99h = おやまを まもろう
keep-your-head-on-ama4 = あたまを おやまに のせると てんが 入る
alone-on-the-hill-h5wo = ひとりじめすると てんが 2ばい
grow-long-to-keep-9eid = ながく なって ライバルを ふせごう
hill-wn60 = おやま

lasers-v40i = レーザーバトル
tap-the-way-you-84c5 = すすむ むきを おして はっしゃ！ライバルの どこに あてても OK。スピードを おとすと チャージできる。ほしを とると 4ほうこうに うてるよ。
hit-your-rivals-hits-ugte = ライバルに { $hits }かい あてよう
hits-to-win-gc9q = なんかい あてる？
tap-the-way-you-nl40 = すすむ むきを おして はっしゃ
slow-down-to-recharge-sgnz = スピードを おとすと はやく たまる
a-star-fires-four-1fgp = ほしを とると 4ほうこうに うてる
ray-2ey2 = ビーム
nova-lru = ノヴァ

light-cycles-xhhb = ひかりの バイク
your-trail-stays-until-bgh9 = とおった あとは クラッシュするまで のこるよ。ライフは 2つ。ライバルを とじこめるか、さきに スパークを 8こ あつめよう。スパークで ターボも たまる。
your-trail-stays-don-8ysa = とおった あとに ぶつからないで
box-the-others-in-6ns3 = ライバルを とじこめよう
or-collect-eight-sparks-fgiv = スパークを 8こ あつめても かち

minefield-e222 = つまみぐい きんし
your-food-is-everywhere-snj0 = どこも かしこも みんなの エサだらけ。ちがう いろを ひとくちでも たべたら アウト。
eat-only-your-own-xgdb = じぶんの いろだけ たべよう
bite-another-colour-and-hs15 = ほかの いろを たべると アウト

monster-bkj5 = モンスター
eat-all-nine-foods-eivp = モンスターに あたまを つかまれる まえに、エサを 9こ たべて のびきろう。かべでは とまるだけ。のびている あいだは おそくなるよ。
eat-all-nine-apples-v4cg = リンゴを 9こ ぜんぶ たべよう
keep-your-head-away-2ykc = あたまを モンスターに ちかづけないで
you-are-slow-while-zihx = のびている あいだは おそい

mouse-hunt-38yw = ネズミとり
the-mice-run-from-b9z = ネズミは きみと おなじくらい はやく にげるよ。すみに おいつめるか、チーズを たべて ターボで とびかかろう。
catch-ten-mice-z6c0 = ネズミを 10ぴき つかまえよう
chase-a-mouse-into-my1l = ネズミを すみに おいつめよう
cheese-gives-you-a-w5xz = チーズで ターボ。とびかかれ！

musical-chairs-nb6q = イスとりゲーム
every-seven-seconds-the-u9as = 7びょうごとに おんがくが とまる。イスは 1つ たりないよ。あたまを のせて ストップ！すわれないと ライフが へる。
be-on-a-chair-susz = イスが うごく ときに すわっていよう
no-chair-ror1 = イスが ない！
put-your-head-on-cad5 = イスに あたまを のせて ストップ
left-without-a-chair-ck2x = すわれないと ライフが へる

nursery-6k3u = ヘビの ほいくえん
eat-an-egg-and-hy3x = タマゴを たべると タマゴを うむよ。ちびヘビは てんを あつめてくれて、クラッシュしたら こうたいできる。ライバルの タマゴは おいしいぞ。
eat-an-egg-and-bl7 = タマゴを たべると じぶんも うむ
your-babies-score-for-6z47 = ちびヘビが てんを とってくれる
eat-apples-for-points-eyua = リンゴを たべて てんを とろう

fresh-paint-tkaj = ペンキぬりたて
paint-the-floor-as-adwm = すすみながら ゆかを ぬろう。ライバルの いろも ぬりかえちゃえ。スローなら ふとく ぬれて、バケツなら バシャッ！いちばん ぬったら かち。
paint-the-most-floor-lm1x = ゆかを いちばん たくさん ぬろう
paint-pot-xfeo = バケツ
splash-size-w6c = バシャッの 大きさ
splash-aui9 = バシャッ
paint-the-floor-and-gdp6 = ゆかも ライバルの いろも ぬろう
pick-up-a-pot-suh5 = バケツを とったら、まえを おして バシャッ
in-slow-you-paint-vb9t = スローなら 3マスの はばで ぬれる
paint-d53r = ペンキ
pots-1vpo = バケツ
counted-uxg9 = カウント

pocket-gmno = ポケット
like-the-one-on-292o = むかしの ケータイの ゲームふう。はやさは 6だんかいで、5こ たべるたびに アップ。しっぽは かべと おなじ かたさだよ。
eat-apples-to-score-pgob = リンゴを たべて てんを とろう
every-five-apples-you-mhup = リンゴ5こごとに スピードアップ
don-t-hit-the-dw9i = かべや しっぽに ぶつからないで

red-light-m329 = だるまさんが ころんだ
eat-all-you-can-m8xa = あおしんごうの うちに たべまくろう。あかで うごくと 1マスごとに 1てん へるよ。2かい ギアダウンして ストップ！
eat-on-green-stop-90t = あおで たべて、あかで ストップ
amber-qbie = きいろしんごう
red-light-7i5b = あかしんごう
red-light-gmmk = あか！とまれ！
go-1jbt = すすめ！
green-light-eat-all-wbyd = あお：たべまくろう
amber-slow-down-and-kutz = きいろ：スピードを おとして ストップ
red-light-each-step-xcms = あか：1マスごとに 1てん へる

rising-tide-r81n = うなぎのぼり
every-ten-seconds-new-mscs = 10びょうごとに、あたらしい エサの すうじが 1 ふえるよ。さいしょの リードは あてに ならない。ながさ60で かち。
the-numbers-rise-as-qitm = じかんが たつと すうじが ふえる

siege-k4k6 = みんなで にげきれ
all-together-against-three-ielg = どんどん はやくなる 3たいの モンスターから、ぜんいんで 1ぷん にげきろう。リンゴで モンスターが おそくなり、ハートで みんなに シールドが つくよ。
outlive-the-monsters-z0g4 = モンスターから にげきろう
run-from-the-monsters-64a5 = みんなで モンスターから にげよう
each-apple-slows-them-hbi7 = リンゴで モンスターが おそくなる
a-heart-shields-the-t5rp = ハートで みんなに シールド

snake-pit-z1m5 = ヘビの すあな
thirty-six-wild-snakes-eopg = すあなには のらヘビが 36ぴき。とおせんぼして、のこった エサを たべよう。ながさ70で かち。
cut-the-wild-snakes-kznu = のらヘビを とおせんぼしよう
when-they-crash-eat-tf3k = クラッシュしたら のこりを たべよう

stopwatch-2cvq = ストップウォッチ
the-pace-never-changes-aipr = はやさは かわらないけど、リンゴ1こで 4マス のびる。どれだけ はやく、なんてん とれるかな？
each-apple-makes-you-v7vm = リンゴを たべると ぐんと のびる

tag-1soq = おにごっこ
score-every-second-that-ohcs = オニで ない あいだ、1びょうごとに てんが 入るよ。オニは あたまで だれかに タッチ。リバースで うまく かわそう。
don-t-be-it-2ezi = オニに ならないで
it-1u3 = オニ
are-you-it-touch-s8mg = オニに なったら ライバルに タッチ！
not-it-run-and-vs03 = オニから にげると てんが 入る
a-cherry-is-worth-f98b = サクランボは 2てん

underdog-bqmr = だいぎゃくてん
whoever-falls-behind-gets-t2tx = おくれた ヘビには エサが 出るよ。
far-behind-you-get-q2lb = さが つくと 大きな エサが もらえる

v-boras-xetj = Víboras
race-for-the-shared-xmxl = みんなの リンゴは はやいものがち。じぶんの エサは ゆっくり どうぞ。ターボと リバースも ひろおう。ながさ25に なるか、さいごまで のこれば かち。
race-for-the-apple-ym8l = リンゴを さきに とって のびよう
pick-up-a-turbo-vivk = ターボを ひろって スピードアップ

watering-hole-4wio = まんなか しょくどう
all-the-food-is-gop4 = エサは ぜんぶ、4つの もんの むこうの まんなかに。とびこんで、たべて、すぐ 出よう。
all-the-food-is-x39h = エサは ぜんぶ まんなかに ある
stuck-inside-reverse-out-mzm2 = 出られなく なったら リバース

zombies-nf00 = ゾンビおに
one-of-you-is-fpyt = ひとりが ゾンビで、かまれた 人も ゾンビに なる。あさまで にげきるか、ぜんいん かもう。ストップで しんだふりを すれば かまれないよ。
bite-or-last-until-sc73 = かみつくか、あさまで にげきろう
zombie-32sx = ゾンビ
garlic-mhk5 = ニンニク
seconds-until-dawn-5uvq = あさまでの びょうすう
braaains-zhfa = うがあ〜！
yuck-2ijm = くさっ！
a-zombie-s-touch-15da = ゾンビに さわられると きみも ゾンビ
garlic-saves-you-from-kplm = ニンニクが 1かい まもってくれる
cornered-stop-and-play-v5t7 = ピンチの ときは ストップで しんだふり

about-turn-9dxw = まわれ みぎ
every-twelve-seconds-every-4ryz = 12びょうごとに、みんなの あたまと しっぽが いれかわるよ。
about-turn-olnl = まわれ〜 みぎ！
now-and-then-heads-ls94 = ときどき あたまと しっぽが いれかわる

bumpers-lb8e = バンパー
you-have-a-whole-82vl = なにに ぶつかっても、1びょう いないに まがれば セーフ。
bumped-you-have-a-7j3g = ぶつかっても すぐ まがれば セーフ

double-pace-12pe = 2ばいそく
everybody-goes-twice-as-zncs = みんな 2ばいの はやさに なるよ。スローを うまく つかおう。
double-pace-liaa = 2ばいそく
everybody-goes-twice-as-2a74 = みんな 2ばいの はやさに なる

droppings-c0in = おとしもの
every-snake-leaves-stones-k6yl = みんな うしろに いしを おとすよ。いしは しばらくすると くずれる。
every-snake-drops-stones-qqgg = みんな いしを おとしていく

fangs-9vlj = キバ
eat-a-fang-and-wt28 = キバを たべて、ライバルを かみきろう。

flying-food-bezz = そらとぶ エサ
butterflies-bounce-round-the-ebva = チョウが ステージを とびまわる。たべると 2マス のびるよ。
catch-butterflies-to-grow-s5k7 = チョウを つかまえて のびよう

full-tank-j5l2 = まんタン
everybody-starts-with-nine-6ddb = みんな ターボと リバースを 9こずつ もって スタート。
start-with-nine-turbos-8ht3 = ターボと リバースが 9こずつ

ghosts-fa8n = みんな おばけ
every-ten-seconds-all-sduj = 10びょうごとに 5びょうかん、みんな すりぬけられるよ。
now-and-then-you-f658 = ときどき ヘビを すりぬけられる

gold-rush-ctce = ゴールドラッシュ
now-and-then-a-m674 = ときどき 4マス のびる ほうせきが 出るよ。いそいで！
quick-a-gem-grows-9uv1 = いそげ！ほうせきで 4マス のびる

heavy-crown-mbv4 = おもい おうかん
every-ten-seconds-whoever-v2s7 = 10びょうごとに、トップの ヘビが 4びょうかん のろのろに なるよ。
too-heavy-79yo = おも〜い！
now-and-then-the-o1w = ときどき トップが のろのろに なる

magnets-qruj = じしゃく
food-flies-into-your-eyi6 = エサが くちに とびこんでくる。いい ものも わるい ものも！
food-nearby-flies-into-z0pk = ちかくの エサが くちに とびこむ

meteors-x212 = いんせき
rocks-rain-on-the-meqz = ステージに いわが ふってきて、やがて くずれるよ。
look-out-for-falling-yxwp = おちてくる いわに ちゅうい

shield-for-the-last-npmq = おうえんシールド
every-eight-seconds-whoever-tpqk = 8びょうごとに、ビリの ヘビが シールドを もらえるよ。
whoever-is-last-gets-wnus = ビリは シールドを もらえる

snowballs-mbq9 = ゆきがっせん
eat-a-snowflake-and-80t = ゆきを たべると、ライバルが みんな こおるよ。
eat-a-snowflake-to-wuz = ゆきを たべると ライバルが カチコチ

uninvited-guest-c3zi = おじゃまモンスター
a-slow-monster-hunts-v723 = あしの おそい モンスターが、いちばん ちかい ヘビを おいかけるよ。

arcade-ffp8 = ゲームセンター

boxing-ring-ij91 = リング

brackets-kbw8 = かぎかっこ

bricks-kxrp = レンガ

bridges-1mpx = かけはし

butterfly-vsiy = チョウ

canyon-dpgj = たにま

chessboard-zcfn = チェスばん

chevrons-p7yu = ギザギザ

citadel-14se = とりで

colosseum-e0yg = コロシアム

comb-9548 = くし

courtyard-rpkw = なかにわ

crossroads-nhi1 = こうさてん

diamond-7aqs = ダイヤ

embassies-vd6n = たいしかん

four-rooms-u7of = 4つの へや

gates-tslc = ゲート

hourglass-hi0t = すなどけい

inside-out-5jw4 = うらがえし

islands-heqk = しまじま

lanes-kn4k = レーン

metro-74fh = ちかてつ

motorway-c4l = ハイウェイ

onion-g89w = タマネギ

open-sea-fyj9 = ひろい うみ

orchard-xw = くだものばたけ

pillars-gyu = はしら

pinball-xo4x = ピンボール

stadium-ir38 = スタジアム

stars-r2q2 = ほしぞら

twin-worlds-nilh = ふたごの せかい

vault-2qg9 = きんこ

wormholes-ygp8 = ワームホール

first-bites-lzc2 = はじめの ひとくち
steer-to-every-apple-ejg3 = リンゴを ぜんぶ たべにいこう。さくに ぶつかっても、すぐ まがれば セーフ。
eat-the-apples-5uxe = リンゴを 7こ たべよう

tiptoe-kur8 = ぬきあし さしあし
the-snails-are-asleep-fwg9 = カタツムリが おひるね中。ねどこの まえで スローに しよう。たべると ノーマルに もどるよ。
pass-the-snails-in-k6dw = カタツムリの そばは スローで
snails-gdsk = カタツムリ
too-fast-you-woke-cprx = はやすぎ！カタツムリが おきちゃった

the-brook-mdb3 = おがわ
only-turbo-skims-over-crc = 水の 上は ターボでしか わたれないよ。おがわの まえで ギアアップ！いなずまを 1つ つかうよ。
cross-the-water-in-ciek = ターボで 水を わたろう
splash-only-turbo-gets-8wtl = ドボン！ターボで わたろう
brook-yzzw = おがわ

knock-knock-ww1w = トントン あけて
a-gate-opens-when-o5s2 = マットの 上で とまると もんが ひらくよ。2かい ギアダウンで ストップ、ギアアップで また すすもう。
stop-on-each-mat-emgz = マットの 上で ストップしよう
gate-vufm = もん
come-in-1rth = どうぞ！
mat-2b8g = マット

dead-ends-si9d = いきどまり
no-room-to-turn-2xbd = まがれない ときは 3かい ギアダウン。スロー、ストップ、リバース！しっぽが あたまに なるよ。
back-out-in-reverse-gnu4 = リバースで ぬけだそう

driving-test-fje3 = うんてん テスト
slow-past-the-snails-qafx = カタツムリは スロー、おがわは ターボ、マットは ストップ、いきどまりは リバース。
use-every-gear-umpy = ギアを ぜんぶ つかおう

old-grump-cq6g = おこりんぼ じいさん
those-are-his-cherries-35dp = じいさんの サクランボを とるたびに、じいさんは はやくなるよ。さくも すりぬけてくる。
steal-his-cherries-d8sn = サクランボを 8こ いただこう
now-he-is-really-nwny = もう カンカンだ！

lap-of-the-field-i5m9 = はたけで かけっこ
three-laps-from-flag-ay65 = ハタから ハタへ 3しゅう。ターボは ギアダウンするまで つづくよ。そのまま カーブを まがれるかな？
run-three-laps-kanl = 3しゅう はしろう
finish-clh9 = ゴール
halfway-4sww = はんぶん
halfway-cjzd = あと はんぶん！
lap-eln1 = 1しゅう！

market-day-dk71 = いちばの 日
one-potato-at-a-vn0h = はたけから にぐるまへ、イモを 1こずつ はこぼう。イモは おもいよ。リバースなら すぐ ひきかえせる。
bring-four-potatoes-to-76p = イモを 4こ にぐるまへ はこぼう
cart-tag7 = にぐるま
sold-o3jq = まいどあり！

butterflies-ocxk = チョウチョとり
catch-all-that-you-6ti9 = 30びょうで できるだけ つかまえよう。5ひき いじょうで クリア。さきまわりが コツだよ。
catch-five-or-more-411a = 5ひき いじょう つかまえよう

roll-it-home-jblj = ころころボール
run-into-the-ball-3jk9 = ボールに ぶつかって けろう。ふつうは 7マス、スローなら 3マス、ターボなら 16マス ころがるよ。
roll-three-balls-into-hwxk = ボールを 3こ かこいに 入れよう
ball-snba = ボール
pen-2djt = かこい
home-mdr5 = 入った！

barn-mice-uq1j = なやの ネズミ
they-are-almost-as-s3rt = ネズミは きみと おなじくらい はやいよ。すみに おいつめるか、ターボで とびかかろう。
catch-five-mice-xur9 = ネズミを 5ひき つかまえよう

the-plough-lkb5 = はたけを たがやせ
your-furrow-stays-where-akcl = たがやした あとは ずっと のこるよ。ひとふでがきで ブドウを ぜんぶ とる みちを かんがえよう。
pick-all-bunches-vs79 = ブドウを 10ふさ とろう

the-fox-cnii = キツネ
he-wants-the-cheese-8ual = キツネも チーズを ねらっている。からだに きをつけて、さきに 8こ たべよう。どちらも クラッシュしても ふっかつするよ。
eat-eight-cheeses-first-ettt = さきに チーズを 8こ たべよう

portcullis-mn45 = おしろの もん
the-gold-gates-and-l2s1 = きんと あおの もんが、2びょうずつ こうたいで ひらくよ。タイミングよく すすむか、ストップで まとう。
take-the-coins-r47y = コインを 6まい とろう
portcullis-98rp = もん

secret-passages-t7s5 = ひみつの ぬけみち
no-room-has-a-6qpk = どの へやにも ドアが ない。もじに 入ると、おなじ もじから おなじ むきで 出てくるよ。
take-the-coins-judj = コインを 8まい とろう

hall-of-ghosts-da42 = おばけの ひろま
you-will-grow-too-41sa = ながく なると、こうさてんで じぶんが じゃまに なる。キノコで おばけに なれば すりぬけられるよ。
take-twelve-coins-dd70 = コインを 12まい とろう

crumbling-stairs-umpw = ぐらぐら かいだん
the-stairs-bear-you-1w4q = かいだんは ストップでしか のれないよ。まがるたびに 1マス すすむ。まっすぐには すすめないので、まがりつづける みちを えらぼう。
step-to-the-crown-zfsq = ストップで おうかんまで いこう
the-stairs-bear-you-cbce = かいだんは ストップでしか のれない
stairs-r5ih = かいだん

three-keys-fgl9 = みっつの カギ
each-key-opens-the-c9sy = カギは おなじ いろの ドアを あけるよ。おうかんは さいごの ドアの むこう。
find-the-crown-8t98 = おうかんを 見つけよう
gold-key-ps01 = きんの カギ
blue-key-mst4 = あおい カギ
red-key-nmyq = あかい カギ
gold-key-xfm5 = きんの カギ
blue-key-ugf8 = あおい カギ
red-key-w0hz = あかい カギ
door-u7qt = ドア

the-dungeon-dzhy = ちかの ろうや
every-gem-lies-at-ibh0 = ほうせきは どれも いきどまりに ある。リバースは 4かいだけ。からっぽの へやで むだづかい しないでね。
bring-out-the-gems-7tky = ほうせきを 4こ もちだそう

the-black-knight-dpx4 = くろい きし
take-the-fang-and-zvrh = キバを とって、きえる まえに きしの からだを かもう。あたまに ぶつかるのは ダメ。きしも キバを とるよ。
bite-him-three-times-2c70 = きしを 3かい かもう
chomp-8nor = ガブッ！

slalom-wvbr = スラローム
take-each-flag-as-w7gx = ハタを じゅんばんに とろう。右はしは 左はしに つながっていて、どんどん はやくなるよ。
take-twelve-flags-ynx4 = ハタを 12本 とろう
flag-vf5f = ハタ

black-ice-1q87 = つるつる ロード
on-the-ice-you-9ars = こおりの 上では はやさが 2ばい。すぐ あとに カーブが くるよ。スローを うまく つかおう。
take-the-snowflakes-pvxe = ゆきを 4こ とろう
ice-28az = こおり

cold-snap-oyq2 = さむさに まけるな
your-warmth-lasts-seven-2ry2 = ぬくもりは 7びょうしか もたないよ。ほうせきを とったら、火の そばに もどろう。
fetch-eight-gems-r0g8 = ほうせきを 8こ とってこよう
brrr-dn5n = ブルブル！
you-froze-far-from-njs5 = 火から はなれて こごえちゃった
warmth-shwu = ぬくもり

the-thaw-515o = ゆきどけ
the-floe-melts-from-kh8j = こおりが 2びょうごとに ふちから とけていく。そとがわの ほうせきから とって、さいごは まんなかへ。
take-gems-and-last-v57e = ほうせきを とって 20びょう のころう

snowball-p3ut = ゆきだるま
every-snowflake-makes-you-fh7j = ゆきを たべるたびに 6マス のびるよ。かまくらは せまいから、にげみちを のこしておこう。
eat-ten-snowflakes-oslz = ゆきを 10こ たべよう

curling-o67d = カーリング
slide-the-stones-into-u5bn = ストーンを ハウスに すべらせよう。あなに おちたら やりなおし。スローで けると 3マスだけ すすむよ。
slide-three-stones-home-oqj4 = ストーンを 3こ ハウスに 入れよう
house-7z5p = ハウス
in-the-house-atw0 = ナイスショット！
plop-yvb3 = ポチャン！
you-fell-through-the-efgf = こおりの あなに おちちゃった
hole-wrlz = あな

the-yeti-86b7 = ゆきおとこ
he-is-nearly-as-aj8o = ゆきおとこは きみと おなじくらい はやい。ゆきを たべると 2びょう こごえるから、どんどん たべよう。
eat-twelve-snowflakes-6l6z = ゆきを 12こ たべよう
chill-qv4e = ひえひえ

short-fuse-4bkq = ばくはつ すんぜん
swallow-each-bomb-before-tji = ばくはつする まえに ばくだんを のみこもう。だんだん じかんが みじかくなるけど、1こごとに ターボが もらえるよ。
swallow-ten-bombs-2a0z = ばくだんを 10こ のみこもう
boom-the-fuse-ran-ewrf = ドカーン！まにあわなかった

the-floor-is-lava-eod4 = ゆかは マグマ
every-five-seconds-the-7gkn = 5びょうごとに ゆかが もえる。あんぜんなのは いわの 上だけ。そのあと いわは うごくよ。とちゅうで ほうせきも とろう。
on-the-rock-at-z6gc = のこり 15、10、5、0びょうは いわの 上
heat-c4d3 = あつさ
rock-359v = いわ
to-the-rock-3bpk = いわへ いそげ！
the-floor-flared-and-7udq = もえる ゆかに のっていた

lava-bridges-o3aq = マグマの はし
lava-gives-you-no-zat3 = マグマは かべと ちがって、さわったら すぐ アウト。ほそい はしは スローで わたろう。
take-five-gems-64xh = ほうせきを 5こ とろう
you-fell-in-the-z2td = マグマに おちちゃった
lava-z1ev = マグマ

eruption-vr9c = だいふんか
rocks-fall-thicker-and-ojgw = いわが どんどん ふってくる。すきまの ほうせきを とりながら、30びょう がんばろう。
take-gems-and-last-uq4r = ほうせきを とって 30びょう のころう

trail-of-ash-4wpi = もえる あしあと
both-of-you-leave-zayg = ふたりの とおった あとは ずっと あついまま。ライバルより ひろく かこって、さいごまで のころう。
outlast-your-rival-49yp = さいごまで いきのころう

the-lure-7am = おとり さくせん
the-guards-plod-after-l007 = みはりは のんびり おってくるけど、きんこに 入ると はしりだす。とおくへ さそいだしてから、ほうせきを すみかへ はこぼう。
bring-three-gems-to-to0b = ほうせきを 3こ すみかへ はこぼう
gem-1j5b = ほうせき
den-24nh = すみか
thief-w9ux = どろぼう！
vault-o5j4 = きんこ

the-dragon-3m1u = かざんの ドラゴン
kick-five-bombs-into-6w4i = ドラゴンから にげながら、ねぐらに ばくだんを 5こ けりこもう。あてるたびに いわが ふって、ドラゴンが はやくなるよ。
kick-five-bombs-into-gib6 = ねぐらに ばくだんを 5こ けりこもう
lair-z145 = ねぐら
roar-iz1x = ガオーッ！

sweep-the-ring-h6b6 = ぶたいの おそうじ
the-crowd-has-thrown-eg2v = おきゃくさんが バナナを なげたよ。ぶつからないように、てわけして ひろおう。
ten-bananas-for-each-g9c2 = バナナを ひとり 10本

juggling-75bt = ジャグリング
each-of-you-may-old9 = たべられるのは じぶんの いろだけで、ほかは かべ。ぜんいんが 6こ たべたら クリア。
six-of-your-own-2hni = じぶんの いろを 6こずつ
done-f840 = できた！

spotlight-ux3l = スポットライト
take-a-bow-all-13wr = ぜんいん いっしょに ライトに 入って おじぎ！すると ライトが うごくよ。おたがい ぶつからないでね。
take-four-bows-together-bz4c = みんなで 4かい おじぎしよう
spotlight-9l0z = スポットライト
bravo-g7zu = ブラボー！

hold-the-curtain-yhxg = まくを あけて
the-curtain-is-up-25en = だれかが ペダルに のっている あいだだけ、まくが あがるよ。そこで ストップして、なかまに りょうがわの ほしを とってもらおう。
fetch-seven-stars-wi0f = ほしを 7こ とってこよう
star-3vxc = ほし
pedal-fl0z = ペダル
curtain-kqio = まく

feeding-time-9s3i = ごはんの じかん
nobody-may-go-twelve-r1jv = だれかが 12びょう たべないと アウト。エサは すくないから、いちばん はらぺこの 人に ゆずろう。
all-of-you-last-kclt = ぜんいんで 30びょう のころう
i-m-starving-zz1 = おなか ぺこぺこ！
somebody-went-hungry-6qr5 = だれかが はらぺこで たおれた
belly-qmvr = おなか

seal-act-8jpv = アシカショー
nose-the-balls-through-s9n4 = ボールを はなで つついて、まんなかの わっかに とおそう。まわりこむより、なかまに パスする ほうが はやいかも。
eight-balls-through-the-oowk = ボールを 8こ わっかに とおそう
hoop-wrov = わっか
hoopla-tgot = おみごと！

runaway-mice-oa10 = にげた ネズミ
the-performing-mice-are-drsv = サーカスの ネズミは きみと おなじ はやさ。はさみうちに しよう。
catch-six-mice-nm4b = ネズミを 6ぴき つかまえよう

the-lions-ykda = ライオン
the-lions-are-out-ld7l = ライオンが にげだした！いちばん ちかい ヘビを おってくるよ。ひとりが おとりに なって、みんなで ほしを とろう。
eight-stars-for-each-byqn = ほしを ひとり 8こ

tidy-up-eift = おかたづけ
up-here-you-stay-tr5b = ここでは ずっと ストップで、キー1かいで 1マス すすむよ。はこを ぜんぶ ほしに のせよう。かんがえている あいだ、とけいは とまるよ。
push-each-crate-onto-1gmn = はこを ぜんぶ ほしに のせよう
each-key-is-one-4wul = キー1かいで 1マス すすむ
walk-into-a-crate-9wu5 = はこに むかって すすむと おせる
mark-zob8 = しるし

heads-or-tails-74xe = あたまか しっぽか
no-room-to-turn-sszo = まがれない ときは、きた ほうを おそう。しっぽが あたまに なるよ。
press-backwards-to-swap-twir = うしろを おすと あたまと しっぽが ぎゃくに
one-crate-for-each-cjyf = ほし1つに はこ1つ

the-long-way-round-xgjk = いそがば まわれ
the-star-is-behind-2r3l = ほしは きみの うしろ。じぶんの からだが ある ところへは、はこを おせないよ。
push-the-crate-onto-k559 = はこを ほしに のせよう
get-behind-the-crate-t0d6 = はこの うしろに まわろう
your-own-body-blocks-jrrr = じぶんの からだが じゃまに なる

lamplighter-rp39 = あかりを ともそう
push-the-lantern-over-c7cc = ランタンを おして、きえた ランプの 上を とおそう。かべに つけると、もう ひきもどせないよ。
light-the-three-lamps-xx7h = ランプを 3つ つけよう
push-the-lantern-it-ntbg = ランタンを おそう。かべに つくと はなれない
it-lights-each-cold-x6az = 上を とおすと ランプが つく
lamp-z17j = ランプ

mind-the-gap-14uc = あしもと ちゅうい
a-crate-fills-a-7566 = あなは はこで うめられるよ。おちないように、カギまで はしを かけよう。
cross-to-the-key-l215 = カギまで わたろう
push-a-crate-into-bev8 = はこを おして あなを うめよう
it-takes-two-to-sxpu = カギまでは はこが 2つ いる

midnight-feast-nk36 = まよなかの おやつ
each-apple-makes-your-xh9r = リンゴを たべると ランタンが あかるくなり、からだも のびる。3こ たべて はこを かたづけよう。どの じゅんばんが いいかな？
three-apples-and-the-azj7 = リンゴを 3こ たべて、はこを ほしへ
each-apple-gives-you-kfam = リンゴを たべると あかるく なる
it-also-makes-you-7jqk = からだも ながく なる

the-lumber-room-rz0s = ものおき
three-crates-two-stars-bolk = はこが 3つ、ほしが 2つ、あなが 1つ。よく かんがえてから おそう。
put-a-crate-on-e2w4 = どの ほしにも はこを のせよう
one-crate-is-for-zzys = はこの 1つは あなに つかう
leave-your-tail-where-klfe = つぎに あたまに したい ばしょに しっぽを のこそう

score-all-you-can-ndow = 1ぷんで できるだけ てんを とろう
