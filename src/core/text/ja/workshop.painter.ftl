tools_wall = 壁
tools_floor = 消しゴム
tools_portal = ポータル
tools_start = スタート
tools_zone = ゾーン
tools_thing = オブジェ
tools_path = 道

zoneName = ゾーン
whichZone = 塗るゾーン
newZone = 新しいゾーン
guardName = みはり
guard = 道を歩き、出会ったヘビをクラッシュさせます
noDigit = マップでゾーンとオブジェに使える10個の数字は、すべて使用中です。

hints_wall = ドラッグで壁を描きます。右ボタンで消せます。
hints_floor = ドラッグで消します。
hints_portal = ポータルは2つで1組。片方に入ると、もう片方から出ます。
hints_start = クリックでスタート位置を置き、もう一度で向きを変えます。
hints_zone = ドラッグでゾーンを塗ります。効果はルールを追加して決めます。
hints_thing = ラウンド開始時に置きたい場所をクリックします。
hints_path = 道の角を順にクリックします。最後の角をもう一度クリックすると取り消せます。

keys = 矢印で移動 · Enterで描く · Escで終了
board = ステージです。Enterを押すと、キーで描けます。
mirror = ミラー
width = 幅
height = 高さ
wrap = 端をつなげる
unreadable = マップが消えないよう、先にテキストのマップを直してください。
unknown = 正しいステージに描けるよう、先にテキストの問題を直してください。
twist = アレンジは元のモードのステージで遊ぶので、描くステージはありません。

unwritten = まだテキストに反映されていません：{ $why }。
several = このモードは{ $count }個のステージを順に使いますが、描けるステージは1つだけです。
keepFirst = 最初の1つだけ残して描く
