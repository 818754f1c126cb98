### The breaker's warnings about a level, and the errors in LBreakout's sets. The translation is model-made.

## Warnings

# a match has no boss
a-match-has-no-boss = 対戦にボスは登場しません

# delete it, or set `match_points` to 0
delete-it-or-set-match-points-to-0 = 削除するか、`match_points` を0にしてください

# a level has up to {most} bosses, so this is left out
a-level-has-up-to-most-bosses-so-d3de = ボスは1ステージに{ $most }体までなので、このボスは登場しません

# delete it
delete-it = 削除してください

# this gun drops nothing
this-gun-drops-nothing = この砲は何も落としません

# choose its `bonus`
choose-its-bonus = `bonus` を選んでください

# this boss has over {most} parts at once: the rest are left out
this-boss-has-over-most-parts-at-once-bfb6 = このボスの部位が同時に{ $most }個を超えているため、残りは登場しません

# delete some of them
delete-some-of-them = いくつか削除してください

# this boss cannot be beaten: in phase {phase}, {reason}
this-boss-cannot-be-beaten-in-phase-phase-aec5 = このボスは倒せません。フェーズ{ $phase }では、{ $reason }

# it stays outside the field
it-stays-outside-the-field = フィールドの外で止まります

# end its path in the field
end-its-path-in-the-field = 経路をフィールド内で終えてください

# it is armoured and shows no weak point
it-is-armoured-and-shows-no-weak-point = 装甲があるのに弱点が出ていません

# add a weak point that sticks out of its hull
add-a-weak-point-that-sticks-out-of-187e = 本体から突き出した弱点を追加してください

# a plate covers all of it
a-plate-covers-all-of-it = 全体が装甲板に覆われています

# make the plate smaller
make-the-plate-smaller = 装甲板を小さくしてください

# there is nothing to break, so the level is won at once
there-is-nothing-to-break-so-the-level-9962 = 壊すものがないため、すぐにクリアになります

# add a block
add-a-block = ブロックを追加してください

# a match does not scroll
a-match-does-not-scroll = 対戦ではスクロールしません

# set `scroll` or `match_points` to 0
set-scroll-or-match-points-to-0 = `scroll` か `match_points` を0にしてください

# a match has no upgrades
a-match-has-no-upgrades = 対戦に強化はありません

# set `offer` or `match_points` to 0
set-offer-or-match-points-to-0 = `offer` か `match_points` を0にしてください

# this {name} is on the top paddle's row, or behind it
this-name-is-on-the-top-paddle-s-9384 = この{ $name }は上のパドルと同じ高さか、その後ろにあります

# move it down
move-it-down = 下に動かしてください

# this {name} is outside the field
this-name-is-outside-the-field = この{ $name }はフィールドの外にあります

# move it in, or make `size` larger
move-it-in-or-make-size-larger = 中に動かすか、`size` を大きくしてください

# the paddle cannot send the ball to this {name}, which is below it
the-paddle-cannot-send-the-ball-to-this-3c95 = この{ $name }はパドルより下にあるため、ボールが届きません

# this {name} is on the paddle's row, where the ball is hard to send
this-name-is-on-the-paddle-s-row-6f9a = この{ $name }はパドルと同じ高さにあるため、ボールを当てにくくなります

# this {name} is on the paddle's row, in the way of the serve
this-name-is-on-the-paddle-s-row-a96d = この{ $name }はパドルと同じ高さにあり、サーブの邪魔になります

# move it up
move-it-up = 上に動かしてください

# this {name} stays where the ball cannot reach it
this-name-stays-where-the-ball-cannot-reach-e2a9 = この{ $name }はボールの届かない場所で止まります

# end its path in the field, above the paddle
end-its-path-in-the-field-above-the-e8be = 経路をフィールド内の、パドルより上で終えてください

# this {kind} overlaps the {block_kind} at {x}, {y}
this-kind-overlaps-the-block-kind-at-x-6a07 = この{ $kind }は（{ $x }, { $y }）の{ $block_kind }と重なっています

# move or delete one of them
move-or-delete-one-of-them = どちらかを動かすか、削除してください

# the ball cannot reach this block
the-ball-cannot-reach-this-block = このブロックにはボールが届きません

# the ball cannot reach this boss
the-ball-cannot-reach-this-boss = このボスにはボールが届きません

# leave a gap of over 12 pixels in the steel around it
leave-a-gap-of-over-12-pixels-in-ee68 = 周りの鋼鉄に12ピクセルより広いすき間を空けてください

# this ball is sealed in, and cannot come to the paddle
this-ball-is-sealed-in-and-cannot-come-9630 = このボールは閉じ込められていて、パドルまで来られません

# move it out, or leave a gap of over 12 pixels in the walls around it
move-it-out-or-leave-a-gap-of-7827 = 外に出すか、周りの壁に12ピクセルより広いすき間を空けてください

## LBreakout's sets

# a level is `Level:`, author, title, `Bricks:`, 18 rows of 14 characters, `Bonus:` and 18 more rows
a-level-is-level-author-title-bricks-18-3837 = ステージは `Level:`、作者、タイトル、`Bricks:`、14文字の行が18行、`Bonus:`、さらに18行の順に書きます

# the author
the-author = 作者

# the title
the-title = タイトル

# a row of 14 characters
a-row-of-14-characters = 14文字の行

# level {level} should have {expected} here
level-level-should-have-expected-here = ステージ{ $level }のこの位置には{ $expected }が必要です

# the set ends here, in level {level}, where {expected} should follow
the-set-ends-here-in-level-level-where-79d1 = ステージ{ $level }の途中でファイルが終わっています。この後に{ $expected }が必要です

# get a whole copy, or delete the unfinished level
get-a-whole-copy-or-delete-the-unfinished-f7f1 = 完全なファイルを入手するか、未完成のステージを削除してください
