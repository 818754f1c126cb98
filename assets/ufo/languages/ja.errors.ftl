### The shooter's warnings about a level. The translation is model-made.

## Warnings

# this asteroid has a path and no speed, so it lies still
this-asteroid-has-a-path-and-no-speed-45bc = この小惑星には経路がありますが、速さが0なので動きません

# give it a `speed`
give-it-a-speed = `speed` を設定してください

# the asteroids of this train all lie on one spot
the-asteroids-of-this-train-all-lie-on-5f9e = この隊列の小惑星がすべて同じ場所に重なっています

# give it a `speed`, so that they follow each other
give-it-a-speed-so-that-they-follow-61e5 = `speed` を設定して、順に続くようにしてください

# this asteroid lies where the ship starts
this-asteroid-lies-where-the-ship-starts = この小惑星は自機の開始位置に重なっています

# move it away
move-it-away = 離れた場所に動かしてください

# this asteroid and its neighbours leave the ship no way through
this-asteroid-and-its-neighbours-leave-the-ship-2bbb = この小惑星と周りの小惑星のせいで、自機が通り抜けられません

# open a gap of 60 pixels or more between two of them
open-a-gap-of-60-pixels-or-more-f3d4 = どこかに60ピクセル以上のすき間を空けてください

# this boss has over {most} parts and guns: the rest are left out
this-boss-has-over-most-parts-and-guns-8350 = このボスの部位と砲が{ $most }個を超えているため、残りは登場しません

# delete some of them
delete-some-of-them = いくつか削除してください

# this boss cannot be beaten: in phase {phase}, {reason}
this-boss-cannot-be-beaten-in-phase-phase-aec5 = このボスは倒せません。フェーズ{ $phase }では、{ $reason }

# bring it into the field, with no plate or block below it
bring-it-into-the-field-with-no-plate-9c35 = フィールド内の、下に装甲板やブロックがない位置に置いてください

# a part that shields it can never be hit
a-part-that-shields-it-can-never-be-9f0e = ボスを守る部位に弾が当たりません

# it can never be hit
it-can-never-be-hit = 弾がまったく当たりません

# its weak point can never be hit
its-weak-point-can-never-be-hit = 弱点に弾が当たりません

# it is armoured and has no weak point
it-is-armoured-and-has-no-weak-point = 装甲があるのに弱点がありません

# add a weak point
add-a-weak-point = 弱点を追加してください

# this pylon's fence keeps the ship from getting below it to shoot
this-pylon-s-fence-keeps-the-ship-from-60ee = フェンスのせいで、自機がこのパイロンの下に入って撃つことができません

# shorten or turn the fence, or let it blink with `off`
shorten-or-turn-the-fence-or-let-it-e9a3 = フェンスを短くするか向きを変えるか、`off` で点滅させてください

# there are no enemies, so the stage is won at once
there-are-no-enemies-so-the-stage-is-c4e0 = 敵がいないため、すぐにクリアになります

# add an invader; a UFO does not count
add-an-invader-a-ufo-does-not-count = インベーダーを追加してください。UFOは数に入りません

# this {name} has landed already, which loses the game
this-name-has-landed-already-which-loses-the-bf09 = この{ $name }はすでに着陸しているため、すぐに負けになります

# move it up
move-it-up = 上に動かしてください

# this {name} starts outside the field, and may never be hit
this-name-starts-outside-the-field-and-may-464a = この{ $name }はフィールドの外から始まるため、倒せないおそれがあります

# move it in
move-it-in = フィールドの中に動かしてください

# this {name} can never be hit
this-name-can-never-be-hit = この{ $name }には弾が当たりません

# bring it, or its path, into the field, with no block or asteroid right below it
bring-it-or-its-path-into-the-field-8b7e = 本体か経路をフィールド内に入れ、真下にブロックや小惑星がないようにしてください

# this {name} stays where it cannot be hit
this-name-stays-where-it-cannot-be-hit = この{ $name }は弾の当たらない場所で止まります

# end its path in the field, with no block right below it, or have it leave
end-its-path-in-the-field-with-no-eb29 = 経路をフィールド内の真下にブロックがない位置で終えるか、退場させてください

# this train stops in a line, and not all of that can be hit
this-train-stops-in-a-line-and-not-1c64 = この隊列は並んだまま止まり、一部に弾が当たりません

# lengthen its path in the field, or give it a lower count or interval
lengthen-its-path-in-the-field-or-give-2046 = フィールド内の経路を延ばすか、数か間隔を減らしてください

# this {name} leaves without ever being seen
this-name-leaves-without-ever-being-seen = この{ $name }は一度も画面に現れずに退場します

# lead its path through the field
lead-its-path-through-the-field = 経路がフィールドを通るようにしてください

# the members of this train all stand on one spot
the-members-of-this-train-all-stand-on-fb6d = この隊列の敵がすべて同じ場所に重なっています

# give it a path and a speed, so that they follow each other
give-it-a-path-and-a-speed-so-3f7a = 経路と速さを設定して、順に続くようにしてください

# this {name} is outside the field for about {seconds} seconds, which holds the stage up
this-name-is-outside-the-field-for-about-4bfe = この{ $name }は約{ $seconds }秒間フィールドの外にいるため、ステージの進行が止まります

# bring it, or its path, nearer; to have it come late, give it a `delay`
bring-it-or-its-path-nearer-to-have-cc29 = 本体か経路を近づけてください。遅れて登場させるには `delay` を設定します

# this train is cut short, since all trains together can add {most} enemies
this-train-is-cut-short-since-all-trains-3ae0 = 隊列で増やせる敵は合計{ $most }体までなので、この隊列は途中で打ち切られます

# lower the count of some trains
lower-the-count-of-some-trains = いくつかの隊列の数を減らしてください

# wave {wave} can never start, because wave {stuck} has an enemy that cannot be hit
wave-wave-can-never-start-because-wave-stuck-6770 = ウェーブ{ $stuck }に弾の当たらない敵がいるため、ウェーブ{ $wave }は始まりません

# mend that enemy
mend-that-enemy = その敵を直してください

# wave {wave} can never start, because the stage is won with wave {last}
wave-wave-can-never-start-because-the-stage-9fec = ウェーブ{ $last }でクリアになるため、ウェーブ{ $wave }は始まりません

# add an enemy to it, or use an earlier wave
add-an-enemy-to-it-or-use-an-614e = そのウェーブに敵を追加するか、前のウェーブに移してください

# this sign has no text, so it is not shown
this-sign-has-no-text-so-it-is-3118 = このメッセージには文章がないため、表示されません

# give it a `text`
give-it-a-text = `text` を設定してください

# this sign shows only its first {most} characters
this-sign-shows-only-its-first-most-characters = このメッセージは最初の{ $most }文字しか表示されません

# shorten it, or go on in a second sign
shorten-it-or-go-on-in-a-second-98fb = 短くするか、続きを別のメッセージに書いてください

# {unknown} on this sign is no action, so no key is shown for it
unknown-on-this-sign-is-no-action-so-eb28 = このメッセージの { $unknown } は操作の名前ではないため、キーが表示されません

# use one of {actions}
use-one-of-actions = { $actions } のいずれかを使ってください
