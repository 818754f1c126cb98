### The block breaker in Japanese. The translation is model-made.

## The game

# Block Breaker
block-breaker = ブロックブレイカー

# Keep the ball in play and break every block. The mouse or a finger steers too, and Hurry speeds the ball up. Catch capsules and gold, and avoid the red, spiked ones.
#
# Smash: fire just as the ball meets the paddle. It cuts through blocks, deeper with each smash in a row, and your chain of points goes on. Swing too early, and the paddle shrinks. The same swing bats a boss's shot back.
#
# Two can play any level together. In Versus, a ball past the other paddle is a point, and so is breaking most of the blocks.
keep-the-ball-in-play-and-break-every-0d87 =
    ボールを落とさずに、ブロックをすべて壊しましょう。マウスや指でも操作でき、「加速」でボールが速くなります。カプセルとゴールドは取り、赤いトゲ付きは避けてください。

    スマッシュ：ボールがパドルに当たる瞬間に「発射」を押します。ブロックを貫通し、連続で決めるほど深く届き、チェインも途切れません。早すぎるとパドルが縮みます。同じ操作でボスの弾も打ち返せます。

    どのステージも2人で協力プレイできます。対戦では、相手のパドルを抜くと1点、ブロックを多く壊しても1点です。

# From dusk through the city to the northern lights, not one block is left standing.
from-dusk-through-the-city-to-the-northern-973a = 夕暮れから街を抜け、オーロラの果てまで。もうブロックはひとつも残っていません。

# The paddle stands still, and the ball bounces off the floor.
the-paddle-stands-still-and-the-ball-bounces-bee0 = パドルは動かず、ボールは床で跳ね返ります。

# Hurry
hurry = 加速

## In play

# Blocks left
blocks-left = 残りブロック

# Smash
smash = スマッシュ

# Smash streak
smash-streak = 連続スマッシュ

# Ball speed
ball-speed = ボール速度

# Bonuses
bonuses = アイテム効果

# Upgrades
upgrades = 強化

# Points to win
points-to-win = 勝利点

# Most blocks: +1
most-blocks-1 = 多く壊すと+1

# +1 for the most blocks
n-1-for-the-most-blocks = ブロック数で+1

# Serve now, or in {seconds}
serve-now-or-in-seconds = サーブ（あと{ $seconds }秒で自動）

# Press {fire} as the ring closes, to smash the ball
press-fire-as-the-ring-closes-to-smash-757e = リングが閉じる瞬間に { $fire } でスマッシュ！

# Each smash in a row cuts deeper. Too early, and the paddle shrinks
each-smash-in-a-row-cuts-deeper-too-5dda = 連続で決めるほど深く貫通します。早すぎるとパドルが縮みます

# Hold {hurry} to hurry the ball
hold-hurry-to-hurry-the-ball = { $hurry } 長押しでボールが加速します

# Dodge a shot, or bat it back with {fire}
dodge-a-shot-or-bat-it-back-with-a430 = 弾はよけるか、{ $fire } で打ち返しましょう

# Smash as the ball lands
smash-as-the-ball-lands = 当たる瞬間にスマッシュ

# Hold to hurry the ball
hold-to-hurry-the-ball = 長押しでボールを加速

# Saved by the net
saved-by-the-net = ネットでセーフ！

# Some help
some-help = お助けアイテム

# Ball rescued
ball-rescued = ボールを救出

# Too early
too-early = 早すぎ

# Too late
too-late = 遅すぎ

# Tap with your other thumb as the ring closes, to smash
tap-with-your-other-thumb-as-the-ring-d483 = リングが閉じる瞬間に、もう片方の親指でタップしてスマッシュ！

# Tap an upgrade to take it
tap-an-upgrade-to-take-it = 欲しい強化をタップして決定

# Move under an upgrade, and take it with {fire}
move-under-an-upgrade-and-take-it-with-07cd = 欲しい強化の下へ移動して、{ $fire } で決定

# Adds to the {count} that you have
adds-to-the-count-that-you-have = 所持中の{ $count }個に上乗せ

# Best chain
best-chain = 最大チェイン

# Lives lost
lives-lost = ミス回数

# Smashes
smashes = スマッシュ成功

## Bonuses

# Wider paddle
wider-paddle = パドル拡大

# Until you lose a life.
until-you-lose-a-life = ミスするまで続きます。

# Extra ball
extra-ball = ボール追加

# One more ball leaves the paddle.
one-more-ball-leaves-the-paddle = パドルからボールがもう1個出ます。

# One more life.
one-more-life = 残機が1増えます。

# Sticky paddle
sticky-paddle = キャッチ

# Holds a ball until you fire, or for 3 seconds.
holds-a-ball-until-you-fire-or-for-e8ad = 発射するまで、最長3秒間ボールを保持します。

# Guns: fire away
guns-fire-away = ガン：撃ちまくれ！

# The paddle shoots.
the-paddle-shoots = パドルから弾を撃てます。

# Safety floor
safety-floor = バリア床

# No ball can fall out.
no-ball-can-fall-out = ボールが落ちなくなります。

# Energy ball
energy-ball = 貫通ボール

# Cuts through everything but steel.
cuts-through-everything-but-steel = 鋼鉄以外のすべてを貫きます。

# Explosive ball
explosive-ball = 爆発ボール

# Every block that it hits blows up.
every-block-that-it-hits-blows-up = 当たったブロックが爆発します。

# Guided ball
guided-ball = 誘導ボール

# After each bounce, it heads for a block.
after-each-bounce-it-heads-for-a-block = 跳ね返るたびにブロックへ向かいます。

# Slow ball
slow-ball = スローボール

# Time to think.
time-to-think = 落ち着いて狙えます。

# Gold rush
gold-rush = ゴールドラッシュ

# Every block drops gold.
every-block-drops-gold = すべてのブロックがゴールドを落とします。

# Bonus magnet
bonus-magnet = アイテム磁石

# Good things drift to the paddle.
good-things-drift-to-the-paddle = 良いアイテムがパドルに寄ってきます。

# More time
more-time = 時間延長

# Every running effect lasts seven seconds longer.
every-running-effect-lasts-seven-seconds-longer = 発動中の効果がすべて7秒延びます。

# Joker
joker = ジョーカー

# All good things that are falling count twice.
all-good-things-that-are-falling-count-twice = 落下中の良いアイテムを、すべて2回分獲得します。

# Surprise
surprise = サプライズ

# Any other bonus, good or bad.
any-other-bonus-good-or-bad = 良いものも悪いものも、何が出るかはお楽しみ。

# A coin.
a-coin = コイン1枚です。

# Two coins.
two-coins = コイン2枚です。

# A handful.
a-handful = ひとつかみのコインです。

# A jewel.
a-jewel = 宝石です。

# A star.
a-star = 星です。

# The crown.
the-crown = 王冠です。

# Narrow paddle
narrow-paddle = パドル縮小

# Fast ball
fast-ball = 高速ボール

# Top speed.
top-speed = 最高速になります。

# Frozen
frozen = フリーズ

# The paddle cannot move for a second.
the-paddle-cannot-move-for-a-second = パドルが1秒間動けなくなります。

# Darkness
darkness = 暗闇

# Blocks show only in the ball's light.
blocks-show-only-in-the-ball-s-light = ボールの光が届くブロックしか見えません。

# Wild bounces
wild-bounces = 乱反射

# Balls leave blocks at any angle.
balls-leave-blocks-at-any-angle = ボールがブロックから不規則に跳ね返ります。

# Keep moving
keep-moving = 止まるな！

# At rest, the paddle fades and stops nothing.
at-rest-the-paddle-fades-and-stops-nothing = 止まっているとパドルが消え、何も打ち返せません。

# Weak ball
weak-ball = 弱体ボール

# Two hits in five do nothing.
two-hits-in-five-do-nothing = 5回に2回は当たっても効きません。

# Trouble magnet
trouble-magnet = 災いの磁石

# Bad things drift to the paddle.
bad-things-drift-to-the-paddle = 悪いアイテムがパドルに寄ってきます。

# Effects ended
effects-ended = 効果消滅

# Every running effect stops.
every-running-effect-stops = 発動中の効果がすべて消えます。

## Upgrades

# Upgrade: {title}
upgrade-title = 強化：{ $title }

# Sledge
sledge = ハンマー

# A smash cuts two hits deeper.
a-smash-cuts-two-hits-deeper = スマッシュの貫通力が2上がります。

# Shockwave
shockwave = 衝撃波

# The block that stops a smash explodes.
the-block-that-stops-a-smash-explodes = スマッシュを止めたブロックが爆発します。

# Steady hand
steady-hand = 平常心

# Half as much time again to smash, and a miss costs nothing.
half-as-much-time-again-to-smash-and-84cb = スマッシュの受付時間が1.5倍になり、失敗しても縮みません。

# Splitter
splitter = スプリッター

# Every third smash in a row sends out another ball.
every-third-smash-in-a-row-sends-out-30cd = 連続スマッシュ3回ごとに、ボールが1個増えます。

# Recoil
recoil = リコイル

# A smash fires two bolts.
a-smash-fires-two-bolts = スマッシュと同時に弾を2発撃ちます。

# Seeker
seeker = シーカー

# A smash that meets a wall heads for a block.
a-smash-that-meets-a-wall-heads-for-f791 = 壁に当たったスマッシュがブロックへ向かいます。

# Twin
twin = ツイン

# Serve one more ball.
serve-one-more-ball = サーブするボールが1個増えます。

# Ricochet
ricochet = 跳弾

# Each bounce off a wall lets the ball cut one hit deeper.
each-bounce-off-a-wall-lets-the-ball-0899 = 壁で跳ね返るたびに、貫通力が1上がります。

# Lightning
lightning = 稲妻

# Every fourth block of a chain strikes another nearby.
every-fourth-block-of-a-chain-strikes-another-60c0 = チェイン4個ごとに、近くのブロックへ雷が走ります。

# Shrapnel
shrapnel = 破片

# One broken block in six bursts into two bolts.
one-broken-block-in-six-bursts-into-two-128c = 壊したブロックの6個に1個が、2発の弾になります。

# Brake
brake = ブレーキ

# Balls fly a tenth slower.
balls-fly-a-tenth-slower = ボールが1割遅くなります。

# Overdrive
overdrive = オーバードライブ

# Balls fly a tenth faster, and blocks pay half as much again.
balls-fly-a-tenth-faster-and-blocks-pay-087b = ボールが1割速くなり、ブロックの得点が1.5倍になります。

# Broad
broad = ビッグパドル

# A wider paddle.
a-wider-paddle = パドルが広くなります。

# Needle
needle = ニードル

# A narrower paddle, but balls hit twice as hard.
a-narrower-paddle-but-balls-hit-twice-as-9bfc = パドルが狭くなる代わりに、ボールの威力が2倍になります。

# Net
net = ネット

# The first ball to fall in each level bounces back.
the-first-ball-to-fall-in-each-level-e070 = 各ステージで最初に落ちたボールが戻ってきます。

# Turret
turret = 砲台

# The paddle fires a bolt every two seconds.
the-paddle-fires-a-bolt-every-two-seconds = パドルが2秒ごとに弾を撃ちます。

# Incendiary
incendiary = 焼夷弾

# One bolt in five explodes. Start each level with a burst of guns.
one-bolt-in-five-explodes-start-each-level-4716 = 弾の5発に1発が爆発します。ステージ開始時にガンが付きます。

# Spares
spares = スペア

# Two more lives, when this level is won.
two-more-lives-when-this-level-is-won = このステージをクリアすると、残機が2増えます。

# Magnet
magnet = マグネット

# Good things always drift to the paddle.
good-things-always-drift-to-the-paddle = 良いアイテムが常にパドルに寄ってきます。

# Lucky
lucky = ラッキー

# One block in fifteen drops something good.
one-block-in-fifteen-drops-something-good = ブロックの15個に1個が良いアイテムを落とします。

# Lasting
lasting = 長持ち

# Good effects last twice as long.
good-effects-last-twice-as-long = 良い効果の持続時間が2倍になります。

# Alchemy
alchemy = 錬金術

# Bad drops turn to gold, and catching gold fires bolts.
bad-drops-turn-to-gold-and-catching-gold-cf10 = 悪いアイテムがゴールドに変わり、ゴールドを取ると弾を撃ちます。

# Powder
powder = 火薬

# One block in twelve starts as an explosive.
one-block-in-twelve-starts-as-an-explosive = ブロックの12個に1個が爆弾になります。

# Finisher
finisher = フィニッシャー

# The last three blocks burst by themselves.
the-last-three-blocks-burst-by-themselves = 最後の3個のブロックが自動で壊れます。

## Kinds

# Break them all to win. With more hits it wears armour.
break-them-all-to-win-with-more-hits-1ae1 = すべて壊すとクリアです。耐久力が高いものは装甲付きです。

# Steel
steel = 鋼鉄

# Never breaks.
never-breaks = 決して壊れません。

# Explosive
explosive = 爆弾

# Takes its neighbours with it.
takes-its-neighbours-with-it = 周りのブロックを巻き込んで爆発します。

# Healing
healing = 再生

# Left alone, it heals a hit every four seconds, up to three.
left-alone-it-heals-a-hit-every-four-522e = 放っておくと、4秒ごとに耐久力が1回復します（最大3）。

# Hidden
hidden = 透明

# Cannot be seen until it is hit.
cannot-be-seen-until-it-is-hit = 当たるまで見えません。

# Growing
growing = 増殖

# Breaks into new blocks all around it.
breaks-into-new-blocks-all-around-it = 壊すと周りに新しいブロックが生まれます。

# Stone
stone = 石

# Only an energy ball breaks it. It need not be broken.
only-an-energy-ball-breaks-it-it-need-c07f = 貫通ボールでしか壊せません。壊さなくてもクリアできます。

# Prism
prism = プリズム

# Like stone, but the ball leaves it at any angle.
like-stone-but-the-ball-leaves-it-at-5e68 = 石と同じですが、ボールが不規則に跳ね返ります。

# Bumper
bumper = バンパー

# Kicks the ball away, for a few points.
kicks-the-ball-away-for-a-few-points = ボールを弾き飛ばし、少し得点が入ります。

# Drifter
drifter = ドリフター

# Wanders about, and knocks the ball off course.
wanders-about-and-knocks-the-ball-off-course = ふらふらと漂い、ボールの向きを変えます。

# Ball
ball = ボール

# A ball that is in flight from the start, in place of the serve.
a-ball-that-is-in-flight-from-the-8ca8 = サーブの代わりに、最初から飛んでいるボールです。

# Beat it, and every block that is left bursts.
beat-it-and-every-block-that-is-left-3749 = 倒すと、残りのブロックがすべて弾け飛びます。

# A stretch of a boss's health, with its own path, parts and guns.
a-stretch-of-a-boss-s-health-with-1816 = ボスの体力の一区間です。独自の経路、部位、砲を持ちます。

# A block that flies with a boss.
a-block-that-flies-with-a-boss = ボスと一緒に動くブロックです。

# Steel that flies with a boss.
steel-that-flies-with-a-boss = ボスと一緒に動く鋼鉄です。

# Shot
shot = 敵弾

# Shrinks the paddle, unless a swing bats it back.
shrinks-the-paddle-unless-a-swing-bats-it-31a8 = 打ち返せずに当たると、パドルが縮みます。

## Properties and settings

# Scene number
scene-number = シーン番号

# Which of the backdrop's ten scenes it has. With 0, the level's name picks one.
which-of-the-backdrop-s-ten-scenes-it-4c3e = 背景の10種類のシーンのうち、どれを使うかです。0ならステージ名で決まります。

# Its colour, which changes nothing else.
its-colour-which-changes-nothing-else = 色です。見た目以外には影響しません。

# Bonus
bonus = アイテム

# Shape
shape = 形

# Its outline.
its-outline = 輪郭の形です。

# Points that it glides through.
points-that-it-glides-through = 移動するときに通る点です。

# How fast it moves, in pixels a second.
how-fast-it-moves-in-pixels-a-second = 移動の速さ（ピクセル/秒）です。

# Polygon
polygon = 多角形

# The corners of a polygon, in place of its shape.
the-corners-of-a-polygon-in-place-of-bdb1 = 形の代わりに使う多角形の頂点です。

# How fast it turns, clockwise, in degrees a second.
how-fast-it-turns-clockwise-in-degrees-a-a024 = 時計回りに回転する速さ（度/秒）です。

# Speed across
speed-across = 横の速さ

# Its speed to the right, in pixels a second.
its-speed-to-the-right-in-pixels-a-14f6 = 右向きの速さ（ピクセル/秒）です。

# Speed down
speed-down = 縦の速さ

# Its speed downwards, in pixels a second.
its-speed-downwards-in-pixels-a-second = 下向きの速さ（ピクセル/秒）です。

# How many hits break it.
how-many-hits-break-it = 壊れるまでのヒット数です。

# Dusk
dusk = 夕暮れ

# City
city = 街

# Aurora
aurora = オーロラ

# Parry
parry = 打ち返し

# The scenery and the music.
the-scenery-and-the-music = 風景と音楽です。

# The speed of a serve on normal difficulty, in pixels a second.
the-speed-of-a-serve-on-normal-difficulty-b88b = ノーマルでのサーブの速さ（ピクセル/秒）です。

# Paddle width
paddle-width = パドルの幅

# The paddle's width on normal difficulty.
the-paddle-s-width-on-normal-difficulty = ノーマルでのパドルの幅です。

# Whether a ball can be smashed.
whether-a-ball-can-be-smashed = スマッシュを使えるかどうかです。

# An explosion takes
an-explosion-takes = 爆発で減らす

# How many hits an explosion takes from a block. At 0, it takes them all.
how-many-hits-an-explosion-takes-from-a-2a2c = 爆発がブロックの耐久力をいくつ削るかです。0ならすべて削ります。

# Lesson
lesson = レッスン

# A move that is explained until the player has made it.
a-move-that-is-explained-until-the-player-5815 = プレイヤーが成功するまで説明を表示する操作です。

# Upgrade offer
upgrade-offer = 強化の選択

# Any number but 0 starts the level with a choice of three upgrades, and decides which.
any-number-but-0-starts-the-level-with-15b7 = 0以外なら、3つの強化から1つを選んで始まります。候補はこの数で決まります。

# Match to
match-to = 対戦の勝利点

# Any number but 0 makes it a match from opposite ends, which so many points win.
any-number-but-0-makes-it-a-match-67be = 0以外なら上下に分かれた対戦になり、この点数を先取した側が勝ちます。

# points
points = 点

# King
king = キング

# Star
star = スター

# Rain
rain = 雨

# Blocks
blocks = ブロック

# Drifters
drifters = ドリフター

# Arrives after
arrives-after = 登場の条件

# It arrives when so many percent of the level's blocks are broken.
it-arrives-when-so-many-percent-of-the-bf56 = ステージのブロックがこの割合（%）だけ壊れると登場します。

# % of blocks
of-blocks = %（ブロック）

# The seconds from one attack to the next.
the-seconds-from-one-attack-to-the-next = 攻撃から次の攻撃までの秒数です。

# Only weak points hurt the boss.
only-weak-points-hurt-the-boss = 弱点に当てたときだけボスにダメージが入ります。

# Points that the boss glides through in this phase, in place of its own path.
points-that-the-boss-glides-through-in-this-c71f = このフェーズで、ボス自身の経路の代わりに通る点です。

# Regrows after
regrows-after = 再生までの時間

# It is back so many seconds after it is broken. At 0, it stays broken.
it-is-back-so-many-seconds-after-it-a3b7 = 壊れてからこの秒数で元に戻ります。0なら戻りません。

# The phase in which it fires, or the boss for every phase.
the-phase-in-which-it-fires-or-the-bd1c = この砲が撃つフェーズです。ボスを選ぶと全フェーズで撃ちます。

# What it sends out.
what-it-sends-out = 撃ち出すものです。

# How many
how-many = 数

# How many shots, blocks or drifters make its attack.
how-many-shots-blocks-or-drifters-make-its-76a0 = 1回の攻撃で出す弾、ブロック、ドリフターの数です。

## Levels and their bosses

# First Wall
level-first-wall = はじめの壁

# Sunset
level-sunset = 夕焼け

# Side Door
level-side-door = 勝手口

# Coat of Arms
level-coat-of-arms = 紋章

# Off the Vine
level-off-the-vine = ぶどう狩り

# Lit Fuse
level-lit-fuse = 火のついた導火線

# Juggler
level-juggler = ジャグラー

# Fine Print
level-fine-print = 小さな文字

# Pinball
level-pinball = ピンボール

# The Keep
level-the-keep = 天守

# The Dusk King
level-the-dusk-king = 黄昏の王

# Skyline
level-skyline = 摩天楼

# Rush Hour
level-rush-hour = ラッシュアワー

# Pickpockets
level-pickpockets = スリにご用心

# Aquarium
level-aquarium = 水族館

# Night Clinic
level-night-clinic = 夜間診療所

# Sliding Doors
level-sliding-doors = 自動ドア

# Blackout
level-blackout = 大停電

# Ferris Wheel
level-ferris-wheel = 観覧車

# Jailbreak
level-jailbreak = 脱獄

# The Vault
level-the-vault = 大金庫

# Snowflake
level-snowflake = 雪の結晶

# Thaw
level-thaw = 雪どけ

# Icicles
level-icicles = つらら

# Orrery
level-orrery = 太陽系儀

# Avalanche
level-avalanche = なだれ

# Snowy Owl
level-snowy-owl = シロフクロウ

# Switchback
level-switchback = つづら折り

# Curtains
level-curtains = 光のカーテン

# Meteor Shower
level-meteor-shower = 流星群

# Polaris
level-polaris = ポラリス

# Party Wall
level-party-wall = 境界の壁

# Windmills
level-windmills = 風車小屋

# Bumper Alley
level-bumper-alley = バンパー通り

# Honeycomb
level-honeycomb = ハニカム

# Boss
level-boss = ボス

## Endless: the first word of a name, around the second

# Ember {name}
level-ember-name = 残り火の{ $name }

# Molten {name}
level-molten-name = 灼熱の{ $name }

# Blazing {name}
level-blazing-name = 燃える{ $name }

# Frozen {name}
level-frozen-name = 凍てつく{ $name }

# Glacial {name}
level-glacial-name = 氷河の{ $name }

# Polar {name}
level-polar-name = 極地の{ $name }

# Jade {name}
level-jade-name = 翡翠の{ $name }

# Verdant {name}
level-verdant-name = 新緑の{ $name }

# Mossy {name}
level-mossy-name = 苔むした{ $name }

# Velvet {name}
level-velvet-name = ビロードの{ $name }

# Orchid {name}
level-orchid-name = 蘭の{ $name }

# Royal {name}
level-royal-name = 王家の{ $name }

# Twilight {name}
level-twilight-name = 黄昏の{ $name }

# Evening {name}
level-evening-name = 宵の{ $name }

# Fading {name}
level-fading-name = 消えゆく{ $name }

# Tidal {name}
level-tidal-name = 潮騒の{ $name }

# Sunken {name}
level-sunken-name = 水底の{ $name }

# Azure {name}
level-azure-name = 紺碧の{ $name }

# Gilded {name}
level-gilded-name = 金色の{ $name }

# Amber {name}
level-amber-name = 琥珀の{ $name }

# Brazen {name}
level-brazen-name = 真鍮の{ $name }

# Neon {name}
level-neon-name = ネオンの{ $name }

# Electric {name}
level-electric-name = 電光の{ $name }

# Midnight {name}
level-midnight-name = 真夜中の{ $name }

# Rosy {name}
level-rosy-name = バラ色の{ $name }

# Coral {name}
level-coral-name = 珊瑚の{ $name }

# Sugar {name}
level-sugar-name = 砂糖の{ $name }

# Boreal {name}
level-boreal-name = 北国の{ $name }

# Phantom {name}
level-phantom-name = 幻の{ $name }

# Dreaming {name}
level-dreaming-name = 夢見る{ $name }

# Citrus {name}
level-citrus-name = 柑橘の{ $name }

# Summer {name}
level-summer-name = 夏の{ $name }

# Wild {name}
level-wild-name = 野生の{ $name }

# Painted {name}
level-painted-name = 彩りの{ $name }

# Carnival {name}
level-carnival-name = 祭りの{ $name }

# Merry {name}
level-merry-name = 陽気な{ $name }

# Lunar {name}
level-lunar-name = 月の{ $name }

# Opal {name}
level-opal-name = オパールの{ $name }

# Misty {name}
level-misty-name = 霧の{ $name }

# King {name}
level-king-name = { $name }王

# Baron {name}
level-baron-name = { $name }男爵

# Emperor {name}
level-emperor-name = 皇帝{ $name }

# Warden {name}
level-warden-name = 番人{ $name }

# Marshal {name}
level-marshal-name = { $name }元帥

# Sentinel {name}
level-sentinel-name = 衛兵{ $name }

# Radiant {name}
level-radiant-name = 輝ける{ $name }

# Oracle {name}
level-oracle-name = 預言者{ $name }

# Herald {name}
level-herald-name = 使者{ $name }

## Endless: the second word

# Throne
level-throne = 玉座

# Court
level-court = 宮廷

# Lair
level-lair = 隠れ家

# Sanctum
level-sanctum = 聖域

# Arena
level-arena = 闘技場

# Reckoning
level-reckoning = 審判

# Diamond
level-diamond = ダイヤ

# Gem
level-gem = 宝玉

# Jewel
level-jewel = 宝石

# Solitaire
level-solitaire = 一粒石

# Keep
level-keep = 天守

# Citadel
level-citadel = 城塞

# Bastion
level-bastion = 砦

# Castle
level-castle = 城

# Fuse
level-fuse = 導火線

# Firework
level-firework = 花火

# Cracker
level-cracker = 爆竹

# Spark
level-spark = 火花

# Imp
level-imp = 小悪魔

# Goblin
level-goblin = ゴブリン

# Critter
level-critter = いきもの

# Visitor
level-visitor = 来訪者

# Organ
level-organ = オルガン

# Chimes
level-chimes = 鐘の音

# Echo
level-echo = こだま

# Chord
level-chord = 和音

# Chevrons
level-chevrons = 山形模様

# Zigzag
level-zigzag = ジグザグ

# Stripes
level-stripes = しま模様

# Ribbons
level-ribbons = リボン

# Hive
level-hive = ハチの巣

# Cells
level-cells = 小部屋

# Nest
level-nest = 巣

# Peaks
level-peaks = 峰々

# Mosaic
level-mosaic = モザイク

# Prism
level-prism = プリズム

# Delta
level-delta = 三角州

# Quilt
level-quilt = キルト

# Argyle
level-argyle = ひし形模様

# Harlequin
level-harlequin = 道化師

# Tapestry
level-tapestry = 織物

# Cascade
level-cascade = 滝

# Rain
level-rain = 雨

# Slope
level-slope = 坂道

# Rapids
level-rapids = 急流

# Halo
level-halo = 光輪

# Rings
level-rings = 輪

# Target
level-target = 的

# Ripples
level-ripples = 波紋

# Dahlia
level-dahlia = ダリア

# Rosette
level-rosette = 花飾り

# Bloom
level-bloom = 花

# Lotus
level-lotus = 蓮

# Star
level-star = 星

# Compass
level-compass = 羅針盤

# Nova
level-nova = 新星

# Sparkle
level-sparkle = きらめき

# Arch
level-arch = アーチ

# Gate
level-gate = 門

# Portal
level-portal = 扉

# Belfry
level-belfry = 鐘楼

# Fan
level-fan = 扇

# Peacock
level-peacock = クジャク

# Sunrise
level-sunrise = 日の出

# Plumes
level-plumes = 羽飾り

# Moth
level-moth = 蛾

# Wings
level-wings = 翼

# Monarch
level-monarch = 大蝶

# Butterfly
level-butterfly = 蝶

# Garland
level-garland = 花綱

# Pearls
level-pearls = 真珠

# Necklace
level-necklace = 首飾り

# Beads
level-beads = ビーズ

# Wheel
level-wheel = 車輪

# Clockwork
level-clockwork = 時計仕掛け

# Dial
level-dial = 文字盤

# Carousel
level-carousel = 回転木馬

# Pinwheel
level-pinwheel = 風車

# Galaxy
level-galaxy = 銀河

# Whirl
level-whirl = 渦

# Cyclone
level-cyclone = 旋風

# Loom
level-loom = 織機

# Shuttles
level-shuttles = シャトル

# Traffic
level-traffic = 往来

# Shoal
level-shoal = 魚群

## Endless: the bosses' own names

# Morgath
level-morgath = モルガス

# Mordor
level-mordor = モルドール

# Mormira
level-mormira = モルミラ

# Morlok
level-morlok = モルロク

# Morvane
level-morvane = モルヴェイン

# Mordun
level-mordun = モルドゥン

# Morphax
level-morphax = モルファクス

# Morra
level-morra = モルラ

# Vexgath
level-vexgath = ヴェクスガス

# Vexdor
level-vexdor = ヴェクスドール

# Vexmira
level-vexmira = ヴェクスミラ

# Vexlok
level-vexlok = ヴェクスロク

# Vexvane
level-vexvane = ヴェクスヴェイン

# Vexdun
level-vexdun = ヴェクスドゥン

# Vexphax
level-vexphax = ヴェクスファクス

# Vexra
level-vexra = ヴェクスラ

# Kargath
level-kargath = カルガス

# Kardor
level-kardor = カルドール

# Karmira
level-karmira = カルミラ

# Karlok
level-karlok = カルロク

# Karvane
level-karvane = カルヴェイン

# Kardun
level-kardun = カルドゥン

# Karphax
level-karphax = カルファクス

# Karra
level-karra = カルラ

# Zangath
level-zangath = ザンガス

# Zandor
level-zandor = ザンドール

# Zanmira
level-zanmira = ザンミラ

# Zanlok
level-zanlok = ザンロク

# Zanvane
level-zanvane = ザンヴェイン

# Zandun
level-zandun = ザンドゥン

# Zanphax
level-zanphax = ザンファクス

# Zanra
level-zanra = ザンラ

# Ulgath
level-ulgath = ウルガス

# Uldor
level-uldor = ウルドール

# Ulmira
level-ulmira = ウルミラ

# Ullok
level-ullok = ウルロク

# Ulvane
level-ulvane = ウルヴェイン

# Uldun
level-uldun = ウルドゥン

# Ulphax
level-ulphax = ウルファクス

# Ulra
level-ulra = ウルラ

# Bragath
level-bragath = ブラガス

# Brador
level-brador = ブラドール

# Bramira
level-bramira = ブラミラ

# Bralok
level-bralok = ブラロク

# Bravane
level-bravane = ブラヴェイン

# Bradun
level-bradun = ブラドゥン

# Braphax
level-braphax = ブラファクス

# Brara
level-brara = ブララ

# Thalgath
level-thalgath = サルガス

# Thaldor
level-thaldor = サルドール

# Thalmira
level-thalmira = サルミラ

# Thallok
level-thallok = サルロク

# Thalvane
level-thalvane = サルヴェイン

# Thaldun
level-thaldun = サルドゥン

# Thalphax
level-thalphax = サルファクス

# Thalra
level-thalra = サルラ

# Orgath
level-orgath = オルガス

# Ordor
level-ordor = オルドール

# Ormira
level-ormira = オルミラ

# Orlok
level-orlok = オルロク

# Orvane
level-orvane = オルヴェイン

# Ordun
level-ordun = オルドゥン

# Orphax
level-orphax = オルファクス

# Orra
level-orra = オルラ

# Grigath
level-grigath = グリガス

# Gridor
level-gridor = グリドール

# Grimira
level-grimira = グリミラ

# Grilok
level-grilok = グリロク

# Grivane
level-grivane = グリヴェイン

# Gridun
level-gridun = グリドゥン

# Griphax
level-griphax = グリファクス

# Grira
level-grira = グリラ

# Sygath
level-sygath = シガス

# Sydor
level-sydor = シドール

# Symira
level-symira = シミラ

# Sylok
level-sylok = シロク

# Syvane
level-syvane = シヴェイン

# Sydun
level-sydun = シドゥン

# Syphax
level-syphax = シファクス

# Syra
level-syra = シラ

## What the other game says too

# Chain
chain = チェイン

# Extra life
extra-life = 1UP

# Warning
boss-warning = WARNING

# Boss
boss = ボス

# Phase
phase = フェーズ

# Shield
shield = シールド

# Plate
plate = 装甲板

# Weak point
weak-point = 弱点

# Gun
gun = 砲

# Block
block = ブロック

# A hit here hurts its boss more, and through armour.
a-hit-here-hurts-its-boss-more-and-9f16 = 当てるとボスに大ダメージ。装甲も無視します。

# Where an attack of a boss comes from. Guns take turns.
where-an-attack-of-a-boss-comes-from-265a = ボスの攻撃が出る位置です。砲は順番に撃ちます。

# Name
name = 名前

# What its warning and its health bar call it, in up to 24 letters.
what-its-warning-and-its-health-bar-call-5ecd = 警告と体力ゲージに表示する名前です（24文字まで）。

# Phase of
phase-of = 所属するボス

# Its boss.
its-boss = このフェーズを持つボスです。

# Begins at
begins-at = 開始体力

# It begins when the boss has this much of its health left, in percent.
it-begins-when-the-boss-has-this-much-8f10 = ボスの残り体力がこの割合（%）になると始まります。

# % health
health = %（体力）

# Part of
part-of = 所属先

# Its boss, or the phase with which it comes and goes.
its-boss-or-the-phase-with-which-it-068e = 所属するボス、または一緒に現れて消えるフェーズです。

# Orbit
orbit = 周回軌道

# How fast it circles the boss, clockwise, in degrees a second.
how-fast-it-circles-the-boss-clockwise-in-965f = ボスの周りを時計回りに回る速さ（度/秒）です。

# Damage
damage = ダメージ

# How many hits the boss takes for each hit on this.
how-many-hits-the-boss-takes-for-each-237b = ここへの1ヒットが、ボスへの何ヒット分になるかです。

# × hits
hits-b7ac = 倍

# × speed
speed-355b = 倍

# °/s
s-cad2 = °/秒

# px/s
px-s = px/秒

# px
px = px

# s
s = 秒

# Look
look = 見た目

# Its picture.
its-picture = 表示する絵です。

# Pace
pace = 速度倍率

# Multiplies the boss's speed.
multiplies-the-boss-s-speed = ボスの速さに掛ける倍率です。

# Rest
rest = 休止

# Armoured
armoured = 装甲あり

# Attack
attack = 攻撃

# Aimed
aimed = 狙い撃ち

# Spread
spread = スプレッド

# Shot speed
shot-speed = 弾速

# How fast its shots fly, in pixels a second.
how-fast-its-shots-fly-in-pixels-a-5f2f = 弾の速さ（ピクセル/秒）です。

# Hits
hits = 耐久力

# Speed
speed = 速さ

# Path
path = 経路

# Spin
spin = 回転速度

# Backdrop
backdrop = 背景

# None
none = なし

# Warden
warden = ウォーデン

# What falls when it is destroyed.
what-falls-when-it-is-destroyed = 壊したときに落とすアイテムです。

# Width
width = 幅

# Its width.
its-width = 横の大きさです。

# Height
height = 高さ

# Its height.
its-height = 縦の大きさです。

# Angle
angle = 角度

# How far it is turned clockwise, in degrees.
how-far-it-is-turned-clockwise-in-degrees = 時計回りの回転角（度）です。

# Colour
colour = 色

# A colour in place of its usual ones.
a-colour-in-place-of-its-usual-ones = 通常の色の代わりに使う色です。

# Picture
picture = 画像

# A PNG or a JPEG in place of its usual look. It keeps its own colours.
a-png-or-a-jpeg-in-place-of-18d2 = 通常の見た目の代わりに使うPNGまたはJPEGです。画像の色はそのまま使われます。

# Own backdrop
own-backdrop = 独自の背景

# A PNG or a JPEG in place of the scenery. It covers the screen, and is dimmed if it is bright.
a-png-or-a-jpeg-in-place-of-402c = 風景の代わりに使うPNGまたはJPEGです。画面全体を覆い、明るい画像は暗く調整されます。

# Own music
own-music = 独自の音楽

# An OGG, MP3, FLAC or WAV file in place of the usual music.
an-ogg-mp3-flac-or-wav-file-in-2be2 = 通常の音楽の代わりに使うOGG、MP3、FLAC、WAVファイルです。

# Ellipse
ellipse = 楕円

# Rectangle
rectangle = 長方形

# Red
red = 赤

# Orange
orange = オレンジ

# Yellow
yellow = 黄

# Green
green = 緑

# Cyan
cyan = 水色

# Blue
blue = 青

# Violet
violet = 紫

# White
white = 白

# Grey
grey = 灰色

# The Warden
level-the-warden = ウォーデン
