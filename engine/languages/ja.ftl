### The menus in Japanese. The translation is model-made.

language-name = 日本語

## Everywhere

# Back
back = 戻る

# Done
done = 完了

# On
on = オン

# Off
off = オフ

# Page
page = ページ

# Play
play = プレイ

# Quit
quit = 終了

# Try again
try-again = もう一度

# Difficulty
difficulty = 難易度

# easy
easy = イージー

# normal
normal = ノーマル

# hard
hard = ハード

# Loop
loop = 周回

# loop {number}
loop-number = { $number }周目

# Level {number}
level-number = ステージ { $number }

# Player
player = プレイヤー

# Player {number}
player-number = プレイヤー{ $number }

# {count} players
count-players = { $count }人プレイ

# {count} lives
count-lives = 残機 { $count }

# Score
score = スコア

# Campaign
level-campaign = キャンペーン

# Endless
level-endless = エンドレス

# Versus
level-versus = 対戦

# Daily
level-daily = デイリー

# My levels
level-my-levels = マイステージ

## The title screen

# New game
new-game = ニューゲーム

# Continue
continue = つづきから

# Saved games
saved-games = セーブデータ

# Endless
endless = エンドレス

# Daily
daily = デイリー

# Versus
versus = 対戦

# Players
players = プレイヤー

# Players: 2
players-2 = プレイヤー：2人

# Players: 3
players-3 = プレイヤー：3人

# Players: 4
players-4 = プレイヤー：4人

# Levels
levels = ステージ選択

# High scores
high-scores = ハイスコア

# How to play
how-to-play = 遊び方

# Options
options = オプション

# More
more = その他

# Daily streak
daily-streak = 連続プレイ

# {count} days
count-days = { $count }日

## A new game

# A gentler pace, and more help.
a-gentler-pace-and-more-help = ゆっくりめで、助けも多めです。

# The game as it was designed.
the-game-as-it-was-designed = 標準の難しさです。

# Faster and fiercer, for more points.
faster-and-fiercer-for-more-points = 速く激しく、そのぶん高得点です。

# Faster and fiercer.
faster-and-fiercer = より速く、より激しくなります。

# Ends your saved game at level {number}.
ends-your-saved-game-at-level-number = ステージ { $number } のセーブデータは終了します。

# A game that begins in the second loop is ranked apart.
a-game-that-begins-in-the-second-loop-b0c7 = 2周目から始めたゲームは、別のランキングに入ります。

# You face the computer.
you-face-the-computer = コンピューターと対戦します。

# Alone, you face the computer. A second player joins under Players.
alone-you-face-the-computer-a-second-player-627c = 1人ならコンピューターと対戦します。2人目は「プレイヤー」から参加できます。

# You face each other. Join or leave under Players.
you-face-each-other-join-or-leave-under-9619 = プレイヤー同士で対戦します。参加と退出は「プレイヤー」からできます。

## Saved games

# {title}: level {number}
title-level-number = { $title }：ステージ { $number }

# ranked apart, {reasons}
ranked-apart-reasons = 別ランキング（{ $reasons }）

# from level {number}
from-level-number = ステージ { $number } から

# {percent}% speed
percent-speed = 速度 { $percent }%

# {count} skipped
count-skipped = スキップ { $count }回

# A game that is given up keeps its score in the high scores.
a-game-that-is-given-up-keeps-its-9b8b = あきらめたゲームのスコアは、ハイスコアに残ります。

# Give up
give-up = あきらめる

# Really?
really = 本当に？

# The saved level is no longer in its pack, so the game goes on from what is now level {number}.
the-saved-level-is-no-longer-in-its-8767 = セーブしたステージがパックにないため、現在のステージ { $number } から再開します。

# Some changes could not be saved yet. Quitting now would lose them.
some-changes-could-not-be-saved-yet-quitting-89a6 = まだ保存できていない変更があります。今終了すると失われます。

## The level picker

# Type to search
type-to-search = 入力して検索

# Search
search = 検索

# Practice: on
practice-on = 練習：オン

# Practice: off
practice-off = 練習：オフ

# In practice you can wind time back. Nothing is saved or ranked.
in-practice-you-can-wind-time-back-nothing-2353 = 練習では時間を巻き戻せます。記録もランキングも残りません。

# There is no level here. Your own levels go in
# {folder}
there-is-no-level-here-your-own-levels-df4e =
    ステージがありません。自作のステージはこのフォルダーに入れます。
    { $folder }

# No title has that in it. Your own levels go in
# {folder}
no-title-has-that-in-it-your-own-ddd7 =
    一致するタイトルがありません。自作のステージはこのフォルダーに入れます。
    { $folder }

# A boss waits here
a-boss-waits-here = ボスが待っている

# Win the level before it, or choose Open every level in the options.
win-the-level-before-it-or-choose-open-f700 = 前のステージをクリアするか、オプションで「全ステージ開放」をオンにしてください。

# Has errors
has-errors = エラーあり

# by {author}
by-author = 作：{ $author }

# par {points}
par-points = 目標 { $points }

# {count} arenas
count-arenas = アリーナ { $count }面

# {won} of {count} won
won-of-count-won = クリア { $won } / { $count }

# {number} · best {best}
number-best-best = { $number } · ベスト { $best }

# {number} · best {best}, slowed
number-best-best-slowed = { $number } · 低速ベスト { $best }

# {number} · won
number-won = { $number } · クリア済み

## Packs

# {name} is not listed: {reason}.
name-is-not-listed-reason = { $name } は一覧に表示できません：{ $reason }

# "{title}" is already among your levels.
title-is-already-among-your-levels = 「{ $title }」はすでに追加されています。

# "{title}" is now among your levels.
title-is-now-among-your-levels = 「{ $title }」をステージ一覧に追加しました。

# "{title}" has replaced its other version, and keeps your progress.
title-has-replaced-its-other-version-and-keeps-10c5 = 「{ $title }」の別バージョンを置き換えました。記録は引き継がれます。

# This pack could not be copied among your levels.
this-pack-could-not-be-copied-among-your-f106 = このパックをステージ一覧にコピーできませんでした。

# this is not a .tama or a .zip file
this-is-not-a-tama-or-a-zip-e8de = .tama または .zip ファイルではありません

# make one with the command `pack`
make-one-with-the-command-pack = `pack` コマンドで作成してください

# check its permissions
check-its-permissions = アクセス権を確認してください

# cannot read it: {cause}
cannot-read-it-cause = 読み込めません：{ $cause }

# This cannot be played
this-cannot-be-played = プレイできません

# Skip it
skip-it = スキップ

# Give the game up
give-the-game-up = ゲームをあきらめる

# "{what}" is no longer here
what-is-no-longer-here = 「{ $what }」が見つかりません

# put the level back, and then continue
put-the-level-back-and-then-continue = ステージを元に戻してから、再開してください

# if it has moved, drop it on this window once, and then continue
if-it-has-moved-drop-it-on-this-d1b0 = 移動した場合は、一度このウィンドウにドロップしてから再開してください

# put it back under that name, and then continue
put-it-back-under-that-name-and-then-1bc6 = 同じ名前で元に戻してから、再開してください

# There is more. The command `check` prints it all.
there-is-more-the-command-check-prints-it-34b5 = 続きがあります。`check` コマンドですべて表示できます。

## Links

# The end of this link is missing. Copy all of it, or ask for the level as a file.
the-end-of-this-link-is-missing-copy-f612 = リンクが途中で切れています。最後までコピーするか、ステージをファイルで送ってもらってください。

# This link is damaged. Copy it again, or ask for a new one.
this-link-is-damaged-copy-it-again-or-844d = リンクが壊れています。コピーし直すか、新しいリンクを送ってもらってください。

# This level is too large for a link. It can be shared as a file instead.
this-level-is-too-large-for-a-link-757b = このステージはリンクには大きすぎます。ファイルなら共有できます。

# This link was made by a newer version. Update this one to open it.
this-link-was-made-by-a-newer-version-48ee = 新しいバージョンで作られたリンクです。開くには更新してください。

# This link is for the game "{game}", which is not here. Open it in that game.
this-link-is-for-the-game-game-which-0217 = ここにはないゲーム「{ $game }」のリンクです。そのゲームで開いてください。

# The level in this link cannot be read. {reason}
the-level-in-this-link-cannot-be-read-d29a = リンクのステージを読み込めません。{ $reason }

# This link cannot be opened
this-link-cannot-be-opened = このリンクは開けません

# Go to the game
go-to-the-game = ゲームへ

# Edit this level
edit-this-level = このステージを編集

# Somebody has shared "{name}" with you.
somebody-has-shared-name-with-you = 共有されたステージ「{ $name }」です。

# {author} has shared "{name}" with you.
author-has-shared-name-with-you = { $author }さんのステージ「{ $name }」です。

# {origin} To edit it, pause the game.
origin-to-edit-it-pause-the-game = { $origin }ポーズメニューから編集できます。

# No level was found. To add a pack of levels, drop it on this page.
no-level-was-found-to-add-a-pack-8d74 = ステージが見つかりません。パックを追加するには、このページにドロップしてください。

# There is more. The level editor shows it all.
there-is-more-the-level-editor-shows-it-5f31 = 続きがあります。エディターですべて表示できます。

## In play

# Esc · Pause
esc-pause = Esc · ポーズ

# Stuck? Pause to warp
stuck-pause-to-warp = 行き詰まったら、ポーズしてワープ

# Unranked
unranked = 記録対象外

# Rewind
rewind = 巻き戻し

# Hold to rewind
hold-to-rewind = 長押しで巻き戻し

# Or pause to start again
or-pause-to-start-again = 最初からやり直すにはポーズ

# Player {number}'s gamepad was unplugged.
player-number-s-gamepad-was-unplugged = プレイヤー{ $number }のゲームパッドが外れました。

# Player {number} has a gamepad again.
player-number-has-a-gamepad-again = プレイヤー{ $number }のゲームパッドがつながりました。

## The pause menu

# Paused
paused = ポーズ中

# Resume
resume = 再開

# Restart level
restart-level = ステージをやり直す

# Restart match
restart-match = 対戦をやり直す

# New try
new-try = 最初から挑戦

# Warp
warp = ワープ

# Skip level
skip-level = ステージをスキップ

# Next arena
next-arena = 次のアリーナ

# Next level
next-level = 次のステージ

# Finish
finish = 結果へ

# Quit to title
quit-to-title = タイトルに戻る

# Watch it again
watch-it-again = リプレイを見る

# Save a clip
save-a-clip = クリップを保存

# Practice mode
practice-mode = 練習モード

# Player {number}'s gamepad is unplugged. Press A on a free gamepad to take the seat.
player-number-s-gamepad-is-unplugged-press-a-ce61 = プレイヤー{ $number }のゲームパッドが外れています。空いているゲームパッドの A で参加できます。

# This is practice with rewind. Nothing in it is saved or ranked.
this-is-practice-with-rewind-nothing-in-it-e072 = 巻き戻しができる練習です。記録もランキングも残りません。

# A try that you leave keeps the levels that it has finished.
a-try-that-you-leave-keeps-the-levels-2649 = 途中でやめても、終えたステージまでは記録されます。

# A match leaves the rest of the game as it was.
a-match-leaves-the-rest-of-the-game-bd15 = 対戦の結果は、ゲームの進行に影響しません。

# This level is won. The game is saved at the start of the next.
this-level-is-won-the-game-is-saved-d17d = このステージはクリア済みです。次のステージの最初でセーブされています。

# Restarting gives back no lives. Nor does quitting and continuing.
restarting-gives-back-no-lives-nor-does-quitting-726e = やり直しても、中断して再開しても、残機は戻りません。

# Restarting gives back no lives.
restarting-gives-back-no-lives = やり直しても残機は戻りません。

# A warp leaves this level unwon, and the game stays ranked.
a-warp-leaves-this-level-unwon-and-the-7345 = ワープすると未クリアのまま進みます。ランキングの対象は変わりません。

# If you skip a level, the game is ranked apart.
if-you-skip-a-level-the-game-is-521c = スキップすると、別のランキングに入ります。

# A warp leaves this level unwon.
a-warp-leaves-this-level-unwon = ワープすると未クリアのまま進みます。

# Skipping leaves this level unwon.
skipping-leaves-this-level-unwon = スキップすると未クリアのまま進みます。

## After a level

# Level clear
level-clear = ステージクリア

# Level {number} clear
level-number-clear = ステージ { $number } クリア

# Clear
clear = クリア

# Results
results = リザルト

# In play
in-play = プレイ中の得点

# This level
this-level = このステージ

# a new best!
a-new-best = ベスト更新！

# New best!
new-best = ベスト更新！

# Win the level
win-the-level = ステージをクリア

# Lose no life
lose-no-life = 残機を失わない

# {points} points
points-points = { $points }点

# Set by the bots
set-by-the-bots = ボットが決めます

# Rematch
rematch = 再戦

# Draw
draw = 引き分け

# {name} wins
name-wins = { $name }の勝ち

# You win!
you-win = 勝利！

# All clear!
all-clear = オールクリア！

# Loop {number} clear!
loop-number-clear = { $number }周目クリア！

# Game over
game-over = ゲームオーバー

# Level lost
level-lost = ステージ失敗

# The end
the-end = おわり

# You have won every level.
you-have-won-every-level = すべてのステージをクリアしました。

# Number {rank}
number-rank = { $rank }位

# Enter your name
enter-your-name = 名前を入力

# Go on to loop {number}
go-on-to-loop-number = { $number }周目へ進む

# Play again
play-again = もう一度プレイ

# Play this level again
play-this-level-again = このステージをもう一度

# Try this level again
try-this-level-again = このステージに再挑戦

# The next loop is harder. You keep all that you have, and your high score is safe.
the-next-loop-is-harder-you-keep-all-a6d2 = 次の周回はさらに難しくなります。装備は引き継がれ、ハイスコアもそのまま残ります。

# The next loop is harder, and you go on with all that you have.
the-next-loop-is-harder-and-you-go-146e = 次の周回はさらに難しくなります。装備は引き継がれます。

## Watching again

# Play
replay-play = 再生

# Pause
replay-pause = 一時停止

# Speed {percent}%
speed-percent = 速度 { $percent }%

# The one before
the-one-before = ひとつ前を見る

# The latest
the-latest = 最新を見る

## The daily challenge

# Daily challenge
daily-challenge = デイリーチャレンジ

# Everybody has the same challenge on the same day. The next comes at 0:00 UTC.
everybody-has-the-same-challenge-on-the-same-cfbd = 同じ日には、全員が同じステージに挑戦します。更新は UTC の 0:00（日本時間 9:00）です。

# Nothing is played yet today. Try as often as you like, and your best counts.
nothing-is-played-yet-today-try-as-often-6f6a = 今日はまだプレイしていません。何度でも挑戦でき、ベストが記録されます。

# Your best of {count} tries
your-best-of-count-tries = { $count }回の挑戦でのベスト

# No streak yet
no-streak-yet = 連続記録なし

# {count} days in a row
count-days-in-a-row = { $count }日連続

# Longest: {count} days
longest-count-days = 最長：{ $count }日

# The day's best: {points}
the-day-s-best-points = 今日のベスト：{ $points }

# Your best of the day
your-best-of-the-day = 今日のベスト！

# Copy the result
copy-the-result = 結果をコピー

# The result is on the clipboard, ready to paste.
the-result-is-on-the-clipboard-ready-to-5307 = 結果をクリップボードにコピーしました。

# Try {number}
try-number = { $number }回目

## High scores

# Pack
pack = パック

# Novice bot
novice-bot = 初級ボット

# Average bot
average-bot = 中級ボット

# Expert bot
expert-bot = 上級ボット

# Your name
your-name = 名前の入力

# Space
space = 空白

# Erase
erase = 消す

## Options

# Music
music = 音楽

# Effects
effects = 効果音

# Full screen
full-screen = フルスクリーン

# Vsync
vsync = 垂直同期

# Mouse sensitivity
mouse-sensitivity = マウス感度

# Game speed
game-speed = ゲーム速度

# Screen shake
screen-shake = 画面の揺れ

# Flashes
flashes = フラッシュ

# Keys and buttons
keys-and-buttons = キーとボタン

# Language
language = 言語

# As the system
as-the-system = システムに合わせる

# Open every level
open-every-level = 全ステージ開放

# Otherwise a level with a boss is hidden until you reach it.
otherwise-a-level-with-a-boss-is-hidden-ca52 = オフのとき、ボスのいるステージは到達するまで隠されます。

# Or
or = または

# Key
key = キー

# Button
button = ボタン

# Defaults
defaults = 初期設定に戻す

# Press one… {seconds}
press-one-seconds = 入力待ち… { $seconds }

# Keys go by their place on the keyboard, and are named as on a US one.
keys-go-by-their-place-on-the-keyboard-c24d = キーは位置で決まり、名前は US 配列のものです。

# {action} (the other player's)
action-the-other-player-s = もう1人の{ $action }

# "{owner}" had {taken}, and now has {instead} in its place.
owner-had-taken-and-now-has-instead-in-9768 = 「{ $owner }」の { $taken } を { $instead } に変更しました。

# "{owner}" no longer has {taken}.
owner-no-longer-has-taken = 「{ $owner }」から { $taken } を外しました。

## Players

# Keyboard
keyboard = キーボード

# Left keys
left-keys = キーボード左側

# Right keys
right-keys = キーボード右側

# Mouse
mouse = マウス

# Keyboard and mouse
keyboard-and-mouse = キーボードとマウス

# Gamepad
gamepad = ゲームパッド

# Any device
any-device = どの機器でも

# Restart the level now
restart-the-level-now = 今すぐステージをやり直す

# Play with {count} players
play-with-count-players = { $count }人でプレイ

# This game had {count} players.
this-game-had-count-players = このゲームは{ $count }人でプレイしていました。

# This game had {count} players. Everyone is here.
this-game-had-count-players-everyone-is-here = このゲームは{ $count }人でプレイしていました。全員そろっています。

# This game had {count} players. Each of them joins again.
this-game-had-count-players-each-of-them-8833 = このゲームは{ $count }人でプレイしていました。もう一度、全員が参加してください。

# This game had {count} players. Waiting for {missing} more.
this-game-had-count-players-waiting-for-missing-9c35 = このゲームは{ $count }人でプレイしていました。あと{ $missing }人を待っています。

# This level began with {count} players. The change applies from the next.
this-level-began-with-count-players-the-change-59eb = このステージは{ $count }人で始めました。変更は次のステージから反映されます。

# Somebody who plays alone has every device.
somebody-who-plays-alone-has-every-device = 1人でプレイするときは、どの機器でも操作できます。

# Free
free = 空き

# The next to join sits here.
the-next-to-join-sits-here = 次に参加した人がここに入ります。

# To play together, everyone joins. The first sits here.
to-play-together-everyone-joins-the-first-sits-4bed = いっしょに遊ぶには、全員が参加します。最初の人がここに入ります。

# Gamepad unplugged
gamepad-unplugged = ゲームパッド未接続

# The next to join takes this seat.
the-next-to-join-takes-this-seat = 次に参加した人がこの席を引き継ぎます。

# Bot
bot = ボット

# The computer plays.
the-computer-plays = コンピューターがプレイします。

# And every other device, until somebody else joins.
and-every-other-device-until-somebody-else-joins = ほかの人が参加するまでは、どの機器でも操作できます。

# Remove bot
remove-bot = ボットを外す

# Leave
leave = 抜ける

# Add a bot
add-a-bot = ボットを追加

# To join
to-join = 参加するには

# Every seat is taken
every-seat-is-taken = 満席です

# Mouse · click here
mouse-click-here = マウス · ここをクリック

# Any gamepad · X leaves
any-gamepad-x-leaves = ゲームパッド · X で抜ける

# Player {number} · again to leave
player-number-again-to-leave = プレイヤー{ $number } · 再度で抜ける

## Levels' settings

# Par
par = 目標スコア

# The points that earn the par medal. At 0, the bots find it when a player wins.
the-points-that-earn-the-par-medal-at-ad1f = 目標メダルに必要なスコアです。0 のときは、プレイヤーがクリアしたあとにボットが決めます。

# Hints in play
hints-in-play = 操作のヒント

# Each goes once you have learned it. Off and on brings all back.
each-goes-once-you-have-learned-it-off-3073 = 覚えた操作のヒントは出なくなります。オフにしてからオンにすると、すべて元に戻ります。

# Your game is saved. Continue on the title screen goes back to it.
your-game-is-saved-continue-on-the-title-589e = ゲームはセーブされています。タイトルの「つづきから」で戻れます。

# Ranked apart
ranked-apart = 別ランキング

# {pack}, apart
pack-apart = { $pack }（別枠）

# Below 100%, a game is ranked apart and earns no medal for par.
below-100-a-game-is-ranked-apart-and-5cdb = 100% 未満では別のランキングに入り、目標スコアのメダルはもらえません。

# A try with a bot does not count.
a-try-with-a-bot-does-not-count = ボットが参加した挑戦は記録されません。

# With a bot
with-a-bot = ボット参加
