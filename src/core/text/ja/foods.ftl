names_standard = リンゴ
names_reserved = せんようエサ
names_boost = ブースト
names_turbo = ターボ
names_reverse = リバース
names_shrink = ミニミニ
names_egg = タマゴ

none = エサは ないよ。
