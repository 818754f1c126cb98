### The UFO shooter in Japanese. The translation is model-made.

## The game

# UFO Shooter
ufo-shooter = UFOシューター

# Destroy every wave before the formation lands. Hold fire; the mouse or a finger steers too.
#
# Focus slows the ship and shows what of it can be hit. A shot that brushes past scores a near miss.
#
# Kills in quick succession make a chain, for up to eight times the points, and more with wingmen.
#
# You keep what you catch from stage to stage. A second weapon badge raises its level, and a wreck lowers it. A bomb clears every enemy shot.
#
# An abductor takes your weapon and wingmen if you wait in its beam. Shoot it down in time to win them back, with one more wingman.
#
# With two players, fly to your partner's pod to save the life.
destroy-every-wave-before-the-formation-lands-hold-d014 =
    編隊が着陸する前に、全ウェーブを撃破しましょう。「発射」は長押しで連射。マウスや指でも操作できます。

    「低速」中は自機の当たり判定が見えます。敵弾をぎりぎりでかわすと、かすり得点が入ります。

    続けて倒すとチェインになり、得点は最大8倍。僚機がいればさらに上がります。

    装備は次のステージに持ち越せます。同じ武器を取るとレベルが上がり、ミスすると下がります。ボムは敵弾をすべて消します。

    アブダクターのビームの中で待つと、武器と僚機を奪われます。時間内に撃墜すれば、僚機が1機増えて戻ります。

    2人プレイでは、相方の脱出ポッドに近づくと残機を失わずに済みます。

# The Overmind's eye closes, and the sun comes out from behind it. You can go home.
the-overmind-s-eye-closes-and-the-sun-8aa1 = オーバーマインドの目が閉じ、その向こうから太陽が姿を現しました。さあ、帰りましょう。

# after its last arrival, a wave is cleared. A boss is worn down over four times as long.
after-its-last-arrival-a-wave-is-cleared-fcf1 = 最後の敵が登場してから待ち時間が過ぎると、ウェーブが終わります。ボスはその4倍の時間をかけて倒されます。

# Focus
focus = 低速

# Bomb
bomb = ボム

## In play

# Wave
wave = ウェーブ

# Wave {number}
wave-number = ウェーブ { $number }

# Phase {number}
phase-number = フェーズ { $number }

# Enemies left
enemies-left = 残りの敵

# Flown
flown = 進行度

# {count} in a row
count-in-a-row = { $count }連続

# Weapon
weapon = 武器

# Bombs
bombs = ボム

# Wingmen {count}
wingmen-count = 僚機 { $count }

# No shield
no-shield = シールドなし

# Hold to fire
hold-to-fire = 長押しで連射

# Hold to fly slowly
hold-to-fly-slowly = 長押しで低速移動

# A bomb clears shots
a-bomb-clears-shots = ボムで敵弾を消す

# Bet your weapon: double or nothing!
bet-your-weapon-double-or-nothing = 武器を賭けろ！ 倍か、ゼロか！

# Shoot it down!
shoot-it-down = 撃ち落とせ！

# Wait...
wait = そのまま待て…

# Stop firing
stop-firing = 撃つのをやめろ

# Fly into the light
fly-into-the-light = 光の中へ入れ

# It got away
it-got-away = 逃げられた

# Jackpot!
jackpot = ジャックポット！

# Doubled!
doubled = 倍返し！

# Caution
boss-caution = CAUTION

# BONUS ROUND
bonus-round = ボーナスラウンド

# They are harmless. Shoot them all!
they-are-harmless-shoot-them-all = 攻撃してきません。全部撃ち落とそう！

# Whole train! {points}
whole-train-points = 全滅ボーナス！ { $points }

# PERFECT!
perfect = パーフェクト！

# All {wisps}, for {points} points
all-wisps-for-points-points = { $wisps }機すべて撃墜、{ $points }点

# {count} got away
count-got-away = { $count }機に逃げられました

# Rescue me!
rescue-me = 助けて！

# Rescued!
rescued = 救出！

# They have landed
they-have-landed = 着陸された！

# Life lost
life-lost = ミス

# Stars +{points}
stars-points = スター +{ $points }

# Your text
your-text = ここにテキスト

# Accuracy
accuracy = 命中率

# Ships lost
ships-lost = ミス回数

# Longest chain
longest-chain = 最大チェイン

# Near misses
near-misses = かすり

## Items

# Blaster
blaster = ブラスター

# Laser
laser = レーザー

# Homing
homing = ホーミング

# Life
life = 残機

# Wingman
wingman = 僚機

# A fan of three shots, then four, then five.
a-fan-of-three-shots-then-four-then-8c28 = 扇状に3発撃ちます。レベルが上がると4発、5発になります。

# Hits hard, and goes through enemies and shields.
hits-hard-and-goes-through-enemies-and-shields = 高威力で、敵もシールドも貫通します。

# Adds missiles that find their own way.
adds-missiles-that-find-their-own-way = 敵を追尾するミサイルが加わります。

# Takes one hit for you.
takes-one-hit-for-you = 被弾を1回だけ防ぎます。

# One more bomb, up to four.
one-more-bomb-up-to-four = ボムが1個増えます（最大4個）。

# One more ship.
one-more-ship = 残機が1増えます。

# Fires when you do, and adds one to the chain's multiplier.
fires-when-you-do-and-adds-one-to-3fc2 = 自機と一緒に撃ち、チェインの倍率を1上げます。

## Kinds

# Invader
invader = インベーダー

# Marches in formation. If that lands, the game is over.
marches-in-formation-if-that-lands-the-game-a8d4 = 編隊で進んできます。着陸されるとゲームオーバーです。

# Diver
diver = ダイバー

# Leaves the formation to swoop and shoot, then returns.
leaves-the-formation-to-swoop-and-shoot-then-a39b = 編隊を離れて急降下しながら撃ち、また戻ります。

# Guard
guard = ガード

# Marches behind a shield, which opens for it to shoot.
marches-behind-a-shield-which-opens-for-it-8f03 = シールドを構えて進み、撃つときだけ開きます。

# Splitter
splitter = スプリッター

# Marches, and bursts into two motes.
marches-and-bursts-into-two-motes = 編隊で進み、倒すと2体のモートに分裂します。

# Mote
mote = モート

# Small, and comes straight for the ship.
small-and-comes-straight-for-the-ship = 小型で、自機へまっすぐ向かってきます。

# Dart
dart = ダート

# Whirls along a path, or in a small circle.
whirls-along-a-path-or-in-a-small-6bee = 経路に沿って、または小さな円を描いて飛び回ります。

# Turret
turret = 砲台

# Stays put, and keeps firing.
stays-put-and-keeps-firing = その場から動かず、撃ち続けます。

# Mine layer
mine-layer = 機雷敷設機

# Flies from side to side, dropping mines.
flies-from-side-to-side-dropping-mines = 左右に飛びながら機雷を落とします。

# Mine
mine = 機雷

# Sinks, and bursts into a ring of shots near the ship.
sinks-and-bursts-into-a-ring-of-shots-b55a = 降下し、自機に近づくと全方位に弾をまきます。

# Carrier
carrier = 空母

# Slow and tough. It launches motes.
slow-and-tough-it-launches-motes = 遅くて頑丈です。モートを発進させます。

# Wisp
wisp = ウィスプ

# Harmless, and soon gone. Shoot every one for a bonus.
harmless-and-soon-gone-shoot-every-one-for-b271 = 無害ですぐに去ります。全滅させるとボーナスです。

# Lancer
lancer = ランサー

# Shows a line, and then dashes along it.
shows-a-line-and-then-dashes-along-it = 予告線を出してから、それに沿って突進します。

# Pylon
pylon = パイロン

# Holds a laser fence, which falls when it is shot.
holds-a-laser-fence-which-falls-when-it-02fd = レーザーフェンスを張ります。壊すとフェンスも消えます。

# Asteroid
asteroid = 小惑星

# Stops every shot, and wrecks a ship. Nothing destroys it.
stops-every-shot-and-wrecks-a-ship-nothing-4030 = 弾をすべて止め、ぶつかるとミスになります。壊せません。

# Sign
sign = メッセージ

# Shows a line of text for a while.
shows-a-line-of-text-for-a-while = 1行のテキストをしばらく表示します。

# UFO
ufo = UFO

# Crosses the field now and then, for a bonus.
crosses-the-field-now-and-then-for-a-df10 = ときどき画面を横切ります。倒すとボーナスです。

# Abductor
abductor = アブダクター

# Wait in its beam, then shoot it down: double or nothing.
wait-in-its-beam-then-shoot-it-down-c8d3 = ビームの中で待ってから撃墜しましょう。倍かゼロかの賭けです。

# Mothership
mothership = マザーシップ

# A boss, with two cannons and a beam.
a-boss-with-two-cannons-and-a-beam = 2門のキャノンとビームを持つボスです。

# Queen
queen = クイーン

# A boss, with four pods and a brood of motes.
a-boss-with-four-pods-and-a-brood-8911 = 4つのポッドとモートの群れを従えるボスです。

# Overmind
overmind = オーバーマインド

# A boss, with four satellites and walls of beams.
a-boss-with-four-satellites-and-walls-of-dd6b = 4基の衛星とビームの壁を操るボスです。

# Bunker
bunker = トーチカ

# Stops shots from both sides, and wears away.
stops-shots-from-both-sides-and-wears-away = 敵味方の弾を止め、少しずつ削れていきます。

# Stops every shot. Ships fly over it.
stops-every-shot-ships-fly-over-it = 弾をすべて止めます。機体は上を通過できます。

# Pickup
pickup = アイテム

# Falls from here when its time comes.
falls-from-here-when-its-time-comes = 時間になると、ここから落ちてきます。

# A boss of your own: give it parts, phases and guns.
a-boss-of-your-own-give-it-parts-68a4 = 自作のボスです。部位、フェーズ、砲を付けて組み立てます。

# Part
part = 部位

# Flies with a boss and shoots, until it is shot off.
flies-with-a-boss-and-shoots-until-it-6b88 = 壊されるまで、ボスと一緒に動きながら撃ちます。

# Armour that flies with a boss, and stops every shot.
armour-that-flies-with-a-boss-and-stops-7815 = ボスと一緒に動き、弾をすべて止める装甲です。

# A stretch of a boss's health, with its own movement and guns.
a-stretch-of-a-boss-s-health-with-fbc4 = ボスの体力の一区間です。独自の動きと砲を持ちます。

## Properties and settings

# Prize for the train
prize-for-the-train = 全滅時のアイテム

# How fast it flies, in pixels a second.
how-fast-it-flies-in-pixels-a-second = 飛ぶ速さ（ピクセル/秒）です。

# Crab
crab = カニ

# Jelly
jelly = クラゲ

# Moth
moth = ガ

# Worth {points} points.
worth-points-points = { $points }点です。

# Nebula
nebula = 星雲

# Eclipse
eclipse = 日食

# Chapter
chapter = 背景と同じ

# That of the backdrop, whichever it is.
that-of-the-backdrop-whichever-it-is = 選んだ背景の風景をそのまま使います。

# Moonrise
moonrise = 月の出

# A moon goes by.
a-moon-goes-by = 月が通り過ぎます。

# Cloud tops
cloud-tops = 雲の上

# Clouds over coasts at night.
clouds-over-coasts-at-night = 夜の海岸にかかる雲です。

# Wreck
wreck = 残骸

# A broken space station turns.
a-broken-space-station-turns = 壊れた宇宙ステーションが回っています。

# Far side
far-side = 月の裏側

# Low over the craters of a moon.
low-over-the-craters-of-a-moon = 月のクレーターの上を低空飛行します。

# Gas giant
gas-giant = ガス惑星

# A banded planet and its moon.
a-banded-planet-and-its-moon = しま模様の惑星とその衛星です。

# Cells
cells = 細胞

# Living tissue, and cells that divide.
living-tissue-and-cells-that-divide = 生きた組織と、分裂する細胞です。

# Rings
rings = 惑星の環

# Along a planet's rings.
along-a-planet-s-rings = 惑星の環に沿って飛びます。

# Storm
storm = 嵐

# Lightning under the clouds.
lightning-under-the-clouds = 雲の下で稲妻が光ります。

# Hive
hive = 巣

# A glowing honeycomb.
a-glowing-honeycomb = 光るハチの巣です。

# Fleet
fleet = 艦隊

# Battleships pass far below.
battleships-pass-far-below = はるか下を戦艦が通り過ぎます。

# Comet
comet = 彗星

# Up a comet's tail.
up-a-comet-s-tail = 彗星の尾をさかのぼります。

# Gears
gears = 歯車

# Huge gears turn.
huge-gears-turn = 巨大な歯車が回ります。

# Trench
trench = トレンチ

# Between the decks of a giant ship.
between-the-decks-of-a-giant-ship = 巨大艦の甲板の間を飛びます。

# Corona
corona = コロナ

# The eclipsed sun.
the-eclipsed-sun = 日食中の太陽です。

# Straight
straight = 直進

# Ring
ring = リング

# Spiral
spiral = スパイラル

# Core
core = コア

# Its picture, and its worth: 100, 150 or 200 points.
its-picture-and-its-worth-100-150-or-3500 = 見た目と得点（100、150、200点）です。

# Drops
drops = 落とすアイテム

# Gives
gives = 中身

# What it gives.
what-it-gives = 取ると得られるものです。

# It appears when all earlier waves are gone.
it-appears-when-all-earlier-waves-are-gone = 前のウェーブがすべて終わると登場します。

# Delay
delay = 遅延

# It appears this many seconds after its wave starts.
it-appears-this-many-seconds-after-its-wave-38c9 = ウェーブの開始からこの秒数後に登場します。

# Train of
train-of = 隊列の機数

# How many come, one after another, as a train. The last of them has the drop.
how-many-come-one-after-another-as-a-5d31 = 隊列を組んで次々に現れる数です。アイテムは最後の1機が落とします。

# Interval
interval = 間隔

# The seconds from one of a train to the next.
the-seconds-from-one-of-a-train-to-e0e7 = 隊列の1機から次の1機までの秒数です。

# Points that it flies through, in place of its usual movement.
points-that-it-flies-through-in-place-of-c9c3 = 通常の動きの代わりに通る点です。

# Volley size
volley-size = 1斉射の弾数

# How many shots make a spread, a ring or a spiral.
how-many-shots-make-a-spread-a-ring-9892 = スプレッド、リング、スパイラルの弾数です。

# shots
shots = 発

# Beam lasts
beam-lasts = ビームの時間

# The seconds for which it offers its beam.
the-seconds-for-which-it-offers-its-beam = ビームを出して待つ秒数です。

# Escapes after
escapes-after = 逃走までの時間

# The seconds that there are to shoot it down, once it has a stake.
the-seconds-that-there-are-to-shoot-it-1545 = 装備を奪われてから撃墜するまでの制限時間（秒）です。

# Aims after
aims-after = 照準までの時間

# It takes aim when it has been in the field for so long, or at the end of a path that stays.
it-takes-aim-when-it-has-been-in-90ee = 画面に入ってこの時間がたつか、終点で止まる経路を飛び終えると狙いを定めます。

# Dash speed
dash-speed = 突進の速さ

# How fast it dashes, in pixels a second.
how-fast-it-dashes-in-pixels-a-second = 突進する速さ（ピクセル/秒）です。

# Passes
passes = 突進回数

# How many times it dashes before it leaves.
how-many-times-it-dashes-before-it-leaves = 去るまでに突進する回数です。

# Aims ahead
aims-ahead = 先読み

# It aims at where the ship is heading, and not at where it is.
it-aims-at-where-the-ship-is-heading-0913 = 自機の現在位置ではなく、移動先を狙います。

# Fence length
fence-length = フェンスの長さ

# How far its fence reaches along its angle, in pixels.
how-far-its-fence-reaches-along-its-angle-6f93 = 向いている方向にフェンスが伸びる長さ（ピクセル）です。

# Both ways
both-ways = 両方向

# Its fence reaches as far the other way too.
its-fence-reaches-as-far-the-other-way-781b = フェンスが反対側にも同じだけ伸びます。

# How fast its fence turns, clockwise, in degrees a second.
how-fast-its-fence-turns-clockwise-in-degrees-e2fe = フェンスが時計回りに回る速さ（度/秒）です。

# Lit for
lit-for = 点灯時間

# The seconds for which a fence that blinks is lit.
the-seconds-for-which-a-fence-that-blinks-71c5 = 点滅するフェンスが点灯している秒数です。

# Dark for
dark-for = 消灯時間

# The seconds for which its fence is then dark. At 0, it does not blink.
the-seconds-for-which-its-fence-is-then-f48e = その後フェンスが消えている秒数です。0なら点滅しません。

# Blinks later by
blinks-later-by = 点滅のずれ

# Its fence blinks so many seconds later than one with no offset.
its-fence-blinks-so-many-seconds-later-than-c5d1 = ずれのないフェンスより、この秒数だけ遅れて点滅します。

# Text
text = テキスト

# What it says. An action in braces, such as {fire}, shows its key.
what-it-says-an-action-in-braces-such-2a8b = 表示する文です。{ $fire }のように操作名を波かっこで囲むと、そのキーが表示されます。

# Shown for
shown-for = 表示時間

# For how long it is shown.
for-how-long-it-is-shown = 表示しておく時間です。

# Hitbox
hitbox = 当たり判定

# The outline that can be hit.
the-outline-that-can-be-hit = 当たり判定の形です。

# How many hits destroy it.
how-many-hits-destroy-it = 倒すのに必要なヒット数です。

# How fast it flies when it is not marching, in pixels a second.
how-fast-it-flies-when-it-is-not-a8ac = 編隊を離れて飛ぶときの速さ（ピクセル/秒）です。

# Fire pattern
fire-pattern = 射撃パターン

# How it shoots.
how-it-shoots = 弾の撃ち方です。

# Fire rate
fire-rate = 射撃頻度

# Volleys a second. Below 0.25 they come at random.
volleys-a-second-below-0-25-they-come-8f73 = 1秒あたりの斉射回数です。0.25未満ならランダムに撃ちます。

# volleys/s
volleys-s = 回/秒

# The music, and the usual scenery.
the-music-and-the-usual-scenery = 音楽と、標準の風景です。

# Scene
scene = シーン

# Moving scenery in place of the backdrop's. It goes by faster while the stage scrolls.
moving-scenery-in-place-of-the-backdrop-s-0b82 = 背景の代わりに使う動く風景です。スクロール中は速く流れます。

# March speed
march-speed = 編隊の速さ

# How fast a whole formation marches, in pixels a second.
how-fast-a-whole-formation-marches-in-pixels-0f29 = 編隊全体が進む速さ（ピクセル/秒）です。

# Ferocity
ferocity = 攻撃の激しさ

# Multiplies every enemy's rate of fire, and speeds its shots up a little.
multiplies-every-enemy-s-rate-of-fire-and-235c = すべての敵の射撃頻度に掛ける倍率です。弾も少し速くなります。

# × fire
fire-cea2 = 倍

# Loop 2 ferocity
loop-2-ferocity = 2周目の激しさ

# In the second loop, multiplies the ferocity once more.
in-the-second-loop-multiplies-the-ferocity-once-0fe0 = 2周目で、攻撃の激しさにさらに掛ける倍率です。

# Loop 2 revenge
loop-2-revenge = 2周目の撃ち返し

# In the second loop, a destroyed enemy fires a last shot at this speed, unless a ship is close. At 0 none does.
in-the-second-loop-a-destroyed-enemy-fires-c78f = 2周目では、自機が近くにいなければ、倒した敵がこの速さの弾を撃ち返します。0なら撃ちません。

# Ship's hitbox
ship-s-hitbox = 自機の当たり判定

# What of the ship can be hit: all of its oval, or only a small core, for dense fire.
what-of-the-ship-can-be-hit-all-92aa = 自機の当たり判定です。楕円全体か、弾幕向けの小さなコアだけかを選びます。

# Starting weapon
starting-weapon = 初期武器

# The weapon of a game that starts here. In a run, the ship keeps its own.
the-weapon-of-a-game-that-starts-here-bc4f = このステージから始めたときの武器です。続けて遊ぶときは前の武器を引き継ぎます。

# Weapon level
weapon-level = 武器レベル

# That weapon's level.
that-weapon-s-level = その武器のレベルです。

# Starting bombs
starting-bombs = 初期ボム

# The bombs of a game that starts here. An easy game has one more.
the-bombs-of-a-game-that-starts-here-5d32 = このステージから始めたときのボムの数です。イージーでは1個増えます。

# Starting wingmen
starting-wingmen = 初期の僚機

# The wingmen of a game that starts here.
the-wingmen-of-a-game-that-starts-here = このステージから始めたときの僚機の数です。

# Starting shield
starting-shield = 初期シールド

# Whether a game that starts here has a shield.
whether-a-game-that-starts-here-has-a-036a = このステージから始めたときにシールドを持つかどうかです。

# Weaver
weaver = ウィーバー

# Reaper
reaper = リーパー

# Cannon
cannon = キャノン

# Pod
pod = ポッド

# Satellite
satellite = 衛星

# Usual
usual = 標準

# Sway
sway = 左右移動

# Still
still = 静止

# Follow
follow = 追尾

# Beams
beams = ビーム

# Motes
motes = モート

# Mines
mines = 機雷

# Rank
rank = ランク

# Main
main = ボス

# Mid
mid = 中ボス

# A mid-boss has a shorter warning and death, pays less, and keeps the stage's music.
a-mid-boss-has-a-shorter-warning-and-fc5b = 中ボスは警告と撃破演出が短く、得点は少なめで、音楽も切り替わりません。

# Shots bounce off the hull: only weak points hurt the boss.
shots-bounce-off-the-hull-only-weak-points-d066 = 本体は弾を跳ね返し、弱点に当てたときだけダメージが入ります。

# Shields the boss
shields-the-boss = ボスを守る

# Nothing hurts the boss until this is destroyed.
nothing-hurts-the-boss-until-this-is-destroyed = これを壊すまで、ボスはダメージを受けません。

# Movement
movement = 動き

# How the boss moves, unless the phase has a path: as usual, from side to side, not at all, or after the ship.
how-the-boss-moves-unless-the-phase-has-e09c = フェーズに経路がないときのボスの動きです。標準、左右移動、静止、自機の追尾から選びます。

# Points that the boss flies through in this phase, from where it was placed.
points-that-the-boss-flies-through-in-this-767e = このフェーズでボスが通る点です。配置した位置が基準になります。

# The seconds for which it rests after each attack.
the-seconds-for-which-it-rests-after-each-a3f7 = 攻撃のあとに休む秒数です。

# Shielded for
shielded-for = 無敵時間

# For its first so many seconds nothing hurts the boss, and the player can only dodge.
for-its-first-so-many-seconds-nothing-hurts-41b0 = 最初のこの秒数はボスが無敵になり、プレイヤーはよけるしかありません。

# The phase in which it fires, or the boss for every phase, or the part that it falls with.
the-phase-in-which-it-fires-or-the-45bd = この砲が撃つフェーズです。ボスを選ぶと全フェーズで撃ち、部位を選ぶとその部位と一緒に壊れます。

# What it fires.
what-it-fires = 撃ち出す攻撃です。

# How many shots, beams, motes or mines make a volley. A straight or an aimed one is one shot.
how-many-shots-beams-motes-or-mines-make-5808 = 1斉射の弾、ビーム、モート、機雷の数です。直進と狙い撃ちは常に1発です。

# Volleys
volleys = 斉射回数

# How many volleys make its attack.
how-many-volleys-make-its-attack = 1回の攻撃で斉射する回数です。

# The seconds from one volley to the next.
the-seconds-from-one-volley-to-the-next = 斉射から次の斉射までの秒数です。

# Beam spacing
beam-spacing = ビームの間隔

# The pixels from one beam to the next, at the ship.
the-pixels-from-one-beam-to-the-next-330c = 自機の位置でのビーム同士の間隔（ピクセル）です。

# Fires together
fires-together = 同時に撃つ

# It fires with the gun before it, and not after that.
it-fires-with-the-gun-before-it-and-257e = ひとつ前の砲のあとではなく、同時に撃ちます。

## Stages, their signs and their bosses

# First Contact
level-first-contact = 未知との接触

# Dive Bombers
level-dive-bombers = 急降下爆撃隊

# Hemmed in? {bomb} sets off a bomb
level-hemmed-in-bomb-sets-off-a-bomb = 囲まれたら { $bomb } でボム！

# Wisps are harmless. Shoot every one!
level-wisps-are-harmless-shoot-every-one = ウィスプは無害です。全部撃ち落とそう！

# Whirligig
level-whirligig = つむじ風

# {up} and {down} fly forward and back
level-up-and-down-fly-forward-and-back = { $up } と { $down } で前後に移動できます

# A lancer dashes along its line. Step aside!
level-a-lancer-dashes-along-its-line-step-aside = ランサーは線に沿って突進します。横によけよう！

# Boulders cannot be shot. Fly round them
level-boulders-cannot-be-shot-fly-round-them = 岩は壊せません。よけて進みましょう

# Picket Line
level-picket-line = 哨戒線

# Shoot a pylon, and its fence falls
level-shoot-a-pylon-and-its-fence-falls = パイロンを壊すとフェンスが消えます

# The Mothership
level-the-mothership = マザーシップ

# Only the dot in your ship can be hit
level-only-the-dot-in-your-ship-can-be-71be = 当たり判定は自機の中心の点だけです

# Hold {focus} to slip between the shots
level-hold-focus-to-slip-between-the-shots = { $focus } 長押しで弾の間をすり抜けよう

# Shield Wall
level-shield-wall = 盾の壁

# Shields open to fire. A laser goes through them
level-shields-open-to-fire-a-laser-goes-through-1460 = シールドは撃つときに開きます。レーザーなら貫通します

# Cross a fence while it is dark
level-cross-a-fence-while-it-is-dark = フェンスは消えている間に通り抜けよう

# Mitosis
level-mitosis = 細胞分裂

# Minefield
level-minefield = 機雷原

# Mines burst when they are near. Shoot them early
level-mines-burst-when-they-are-near-shoot-them-e318 = 機雷は近づくと破裂します。早めに撃とう

# Carrier Group
level-carrier-group = 空母打撃群

# The Weaver
level-the-weaver = ウィーバー

# The Hive Queen
level-the-hive-queen = ハイヴクイーン

# Crossfire
level-crossfire = 十字砲火

# Serpents
level-serpents = 大蛇

# Clockwork
level-clockwork = 時計仕掛け

# The Reaper
level-the-reaper = リーパー

# Armada
level-armada = 無敵艦隊

# The Overmind
level-the-overmind = オーバーマインド

# Warden's Echo
level-warden-s-echo = ウォーデンの残響

# Weaver's Echo
level-weaver-s-echo = ウィーバーの残響

# Reaper's Echo
level-reaper-s-echo = リーパーの残響

# Mothership
level-mothership = マザーシップ

# Queen
level-queen = クイーン

# Overmind
level-overmind = オーバーマインド

# Carrier
level-carrier = 空母

# Warden
level-warden = ウォーデン

# Weaver
level-weaver = ウィーバー

# Reaper
level-reaper = リーパー

# Sector {name}
level-sector-name = セクター{ $name }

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
