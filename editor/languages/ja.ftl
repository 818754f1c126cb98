### The editor in Japanese. The translation is model-made.

## Throughout

# Tama Editor
tama-editor = Tama エディター

# OK
ok = OK

# Cancel
cancel = キャンセル

# Close
close = 閉じる

# Details
details = 詳細

# Copy the details
copy-the-details = 詳細をコピー

# mixed
mixed = 混在

# on
on = オン

# off
off = オフ

# s
s = 秒

# {seconds} s
seconds-s = { $seconds }秒

# {list}, {item}
list-item = { $list }、{ $item }

# {name}: {explanation}
name-explanation = { $name }：{ $explanation }

# {done} of {total}
done-of-total = { $done } / { $total }

# and {count} more
and-count-more = ほか{ $count }件

# {count} pieces
count-pieces = パーツ{ $count }個

# Pieces
pieces = パーツ

# Wave {number}
wave-number = ウェーブ { $number }

# Untitled
untitled = 無題

# New Level
level-new-level = 新しいステージ

## The start screen

# New level
new-level = 新しいステージ

# Packs
packs = パック

# Open
open = 開く

# A level, a .tama or a set…
a-level-a-tama-or-a-set = ステージ、.tama、セット…

# A folder of levels…
a-folder-of-levels = ステージのフォルダー…

# A picture or a map, to import…
a-picture-or-a-map-to-import = 画像やマップをインポート…

# Recent
recent = 最近使ったファイル

# Or start from a copy of one of these
or-start-from-a-copy-of-one-of-a66c = 付属のステージをコピーして始める

## Menus

# File
file = ファイル

# Edit
edit = 編集

# Arrange
arrange = 配置

# View
view = 表示

# Test
test = テスト

# Help
menu-help = ヘルプ

# Keys and mouse
keys-and-mouse = キーとマウスの操作

# New level for {game}
new-level-for-game = 新しいステージ（{ $game }）

# New pack…
menu-new-pack = 新しいパック…

# Open a level, a .tama or a set…
menu-open-a-level-a-tama-or-a-set = ステージ、.tama、セットを開く…

# Open a folder…
menu-open-a-folder = フォルダーを開く…

# Import…
menu-import = インポート…

# Save
save = 保存

# Save all
save-all = すべて保存

# Save as…
menu-save-as = 名前を付けて保存…

# Pack title and author…
pack-title-and-author = パックのタイトルと作者…

# Name files after levels
name-files-after-levels = ファイル名をステージ名に合わせる

# Export the pack…
menu-export-the-pack = パックをエクスポート…

# Export as PNG…
menu-export-as-png = PNGでエクスポート…

# Quit
quit = 終了

# Undo
undo = 元に戻す

# Redo
redo = やり直す

# Cut
cut = 切り取り

# Copy
copy = コピー

# Paste
paste = 貼り付け

# Duplicate
duplicate = 複製

# Delete
delete = 削除

# Select all
select-all = すべて選択

# Select none
select-none = 選択を解除

# Select the same kind
select-the-same-kind = 同じ種類を選択

# Select the same in every way
select-the-same-in-every-way = 種類も値も同じものを選択

# Find pieces
find-pieces = パーツを検索

# Change kind to
change-kind-to = 種類を変更

# Make a stamp
make-a-stamp = スタンプを作成

# Flip left to right
flip-left-to-right = 左右反転

# Flip top to bottom
flip-top-to-bottom = 上下反転

# Align left
align-left = 左揃え

# Align centres
align-centres = 左右中央揃え

# Align right
align-right = 右揃え

# Align top
align-top = 上揃え

# Align middles
align-middles = 上下中央揃え

# Align bottom
align-bottom = 下揃え

# Distribute across
distribute-across = 左右に等間隔

# Distribute down
distribute-down = 上下に等間隔

# Repeat in a ring
repeat-in-a-ring = 円形に複製

# {count} in all
count-in-all = 全部で{ $count }個

# Show the grid
show-the-grid = グリッドを表示

# Snap to the grid
snap-to-the-grid = グリッドにスナップ

# Show hitboxes
show-hitboxes = 当たり判定を表示

# Show the left panel
show-the-left-panel = 左パネルを表示

# Show the right panel
show-the-right-panel = 右パネルを表示

# Next wave
next-wave = 次のウェーブ

# Previous wave
previous-wave = 前のウェーブ

# Zoom in
zoom-in = 拡大

# Zoom out
zoom-out = 縮小

# Actual size
actual-size = 等倍で表示

# Fit
fit = 全体を表示

# Interface at {percent}%
interface-at-percent = UIの大きさ { $percent }%

# Language
menu-language = 言語 / Language

# The system's language
the-system-s-language = システムの言語

# Play the level
play-the-level = ステージをプレイ

# Run the bot report
run-the-bot-report = ボットのレポートを作成

# Chart the pack's difficulty
chart-the-pack-s-difficulty = パックの難易度グラフ

# Show the timeline
show-the-timeline = タイムラインを表示

# Preview with no player
preview-with-no-player = プレイヤーなしでプレビュー

# Play from the playhead
play-from-the-playhead = 再生位置からプレイ

# Play invulnerable
play-invulnerable = 無敵でプレイ

# Slow down
slow-down = スロー

# Loop {number}
loop-number = { $number }周目

## The window of keys

# Tools
tools = ツール

# Editing
editing = 編集

# Testing
testing = テスト

# Files
files = ファイル

# Layers
layers = レイヤー

# Mouse
mouse = マウス

# New pack
new-pack = 新しいパック

# Open a level
open-a-level = ステージを開く

# Open a folder
open-a-folder = フォルダーを開く

# Import a picture or a map
import-a-picture-or-a-map = 画像やマップをインポート

# Save as
save-as = 名前を付けて保存

# Export as PNG
export-as-png = PNGでエクスポート

# Export the pack
export-the-pack = パックをエクスポート

# Select none, or cancel
select-none-or-cancel = 選択を解除・中止

# Nudge by a pixel
nudge-by-a-pixel = 1ピクセル移動

# Nudge by a cell
nudge-by-a-cell = 1マス移動

# The layer in front
the-layer-in-front = 手前のレイヤー

# The layer behind
the-layer-behind = 奥のレイヤー

# Hide the layer
hide-the-layer = レイヤーを隠す

# Hide the others
hide-the-others = ほかのレイヤーを隠す

# Lock the layer
lock-the-layer = レイヤーをロック

# Lock the others
lock-the-others = ほかのレイヤーをロック

# Fit the field
fit-the-field = フィールド全体を表示

# Fold the left panel
fold-the-left-panel = 左パネルを折りたたむ

# Fold the right panel
fold-the-right-panel = 右パネルを折りたたむ

# This help
this-help = このヘルプ

# Play the level, or stop
play-the-level-or-stop = プレイ・停止

# Preview, or pause
preview-or-pause = プレビュー・一時停止

# Step 0.1 s
step-0-1-s = 0.1秒ずつ移動

# Step 1 s
step-1-s = 1秒ずつ移動

# Fold the timeline
fold-the-timeline = タイムラインを折りたたむ

# Pan
gesture-pan = 表示を動かす

# Wheel, middle button, or Space and drag
wheel-middle-button-or-space-and-drag = ホイール、中ボタン、またはSpaceを押しながらドラッグ

# Zoom
gesture-zoom = 拡大・縮小

# Ctrl and wheel
ctrl-and-wheel = Ctrl＋ホイール

# Erase
gesture-erase = 消す

# Right button, with most tools
right-button-with-most-tools = 右ボタン（ほとんどのツールで使えます）

# Snap the other way
snap-the-other-way = スナップを一時的に切り替え

# Hold Ctrl
hold-ctrl = Ctrlを押したまま操作

# Change a number
change-a-number = 数値を変える

# Drag it, or click it and type
drag-it-or-click-it-and-type = ドラッグするか、クリックして入力

# Paint or select by a property
paint-or-select-by-a-property = プロパティで塗る・選ぶ

# Right-click its label
right-click-its-label = 項目名を右クリック

# Select more in the list
select-more-in-the-list = リストで追加選択

# Ctrl or Shift and click
ctrl-or-shift-and-click = CtrlかShiftを押しながらクリック

## Tools

# Select
tool-select = 選択

# Pencil
tool-pencil = 鉛筆

# Eraser
tool-eraser = 消しゴム

# Line
tool-line = 直線

# Rectangle
tool-rectangle = 長方形

# Fill
tool-fill = 塗りつぶし

# Eyedropper
tool-eyedropper = スポイト

# Paint a property
tool-paint-a-property = プロパティを塗る

# Stamp
tool-stamp = スタンプ

# Path
tool-path = 経路

# Outline
tool-outline = 輪郭

# Mirror
tool-mirror = 左右対称

# Snap
tool-snap = スナップ

# Play
tool-play = プレイ

# Drag a box to select on every layer that is shown and not locked; Shift adds. Drag or use the arrows to move.
drag-a-box-to-select-on-every-layer-172c = ドラッグで囲むと、表示中でロックされていない全レイヤーから選択します（Shiftで追加）。ドラッグか矢印キーで移動します。

# Click or drag to paint. The right button erases. X and Y flip the brush.
click-or-drag-to-paint-the-right-button-45b6 = クリックかドラッグで塗ります。右ボタンで消去、XとYでブラシを反転します。

# Click or drag over tiles of the active layer.
click-or-drag-over-tiles-of-the-active-0edf = 編集中のレイヤーのタイルをクリックかドラッグで消します。

# Drag from one end to the other. The right button erases a line.
drag-from-one-end-to-the-other-the-70ec = 端から端までドラッグします。右ボタンでは直線状に消します。

# Drag from corner to corner. The right button erases a rectangle.
drag-from-corner-to-corner-the-right-button-5a61 = 角から角までドラッグします。右ボタンでは長方形に消します。

# Click a cell to fill all like it that it joins. The right button erases them.
click-a-cell-to-fill-all-like-it-e7e5 = クリックしたマスと、つながった同じマスを塗りつぶします。右ボタンでは消します。

# Click a tile or a piece to make it the brush, or drag over several tiles.
click-a-tile-or-a-piece-to-make-d3c0 = クリックしたタイルやパーツをブラシにします。ドラッグで複数のタイルも取れます。

# Click (again for the one behind), or drag a box; Shift adds. Drag to move, drag a handle to resize or turn, arrows to nudge.
click-again-for-the-one-behind-or-drag-602d = クリック（もう一度で奥のパーツ）か囲んで選択、Shiftで追加。ドラッグで移動、ハンドルで変形・回転、矢印キーで微調整します。

# Click or drag to place, where it is not red. The right button erases. Hold Ctrl to turn snapping the other way.
click-or-drag-to-place-where-it-is-7635 = 赤くならない場所にクリックかドラッグで置きます。右ボタンで消去、Ctrlを押す間はスナップが切り替わります。

# Click or drag over pieces.
click-or-drag-over-pieces = パーツをクリックかドラッグで消します。

# Drag from one end to the other.
drag-from-one-end-to-the-other = 端から端までドラッグします。

# Drag from corner to corner.
drag-from-corner-to-corner = 角から角までドラッグします。

# Click an empty area to fill it, or a piece to repaint all like it that it joins.
click-an-empty-area-to-fill-it-or-41b4 = 空いた場所をクリックすると埋め、パーツをクリックすると、つながった同じパーツを塗り替えます。

# Click a piece to make it the brush.
click-a-piece-to-make-it-the-brush = クリックしたパーツをブラシにします。

# Click or drag over pieces to give them this one value. Right-click takes a piece's.
click-or-drag-over-pieces-to-give-them-f21b = パーツをクリックかドラッグして、この値だけを設定します。右クリックでパーツの値を取ります。

# Click to place the stamp, with Shift even over other pieces. X and Y flip it.
click-to-place-the-stamp-with-shift-even-f42b = クリックでスタンプを押します。Shiftでほかのパーツに重ね、XとYで反転します。

# Click a piece, then click to add points, or a + to insert one. Shift+click makes a corner. Click or drag a tag to change it. Right-click removes or lowers. Esc ends.
click-a-piece-then-click-to-add-points-0b4a = パーツを選び、クリックで点を追加、＋で挿入、Shift＋クリックで角にします。タグはクリックかドラッグで変更。右クリックで削除・減少、Escで終了します。

# Click a piece, then drag its corners. Drag the middle of a side for a new one, right-click one to remove it.
click-a-piece-then-drag-its-corners-drag-9a3a = パーツを選び、頂点をドラッグします。辺の中央をドラッグすると頂点を追加、右クリックで削除します。

# Click the framed piece that the link is to lead to. Esc cancels.
click-the-framed-piece-that-the-link-is-4490 = 枠の付いたパーツからリンク先をクリックします。Escで中止します。

# Play the level here, without saving it.
play-the-level-here-without-saving-it = 保存せずに、この場でステージをプレイします。

# Place, paint and erase on both sides of the middle.
place-paint-and-erase-on-both-sides-of-02e3 = 中央線の両側に同時に置いたり消したりします。

# Keep to the grid.
keep-to-the-grid = グリッドに合わせます。

# Lines of the grid
lines-of-the-grid = グリッド線

# Show or hide them. The grid is remembered for each game.
show-or-hide-them-the-grid-is-remembered-024b = 表示を切り替えます。グリッドはゲームごとに記憶されます。

# Give its room to the field.
give-its-room-to-the-field = そのぶんフィールドが広くなります。

# Grid
grid = グリッド

# The grid
the-grid = グリッド

# The game gives each tile layer the size of its cells.
the-game-gives-each-tile-layer-the-size-7ccd = タイルレイヤーのマスの大きさはゲームが決めています。

# Show
show = 対象

# All waves
all-waves = 全ウェーブ

# Wave {wave} (new)
wave-wave-new = ウェーブ { $wave }（新規）

# Edit one wave, with the others dimmed. New pieces join it, and F5 plays from it. W steps through the waves.
edit-one-wave-with-the-others-dimmed-new-b98b = ほかを暗くして、1つのウェーブだけを編集します。新しいパーツはそこに入り、F5もそこから始まります。Wで順に切り替えます。

## The field and the status bar

# Field
field = フィールド

# Starts here, and scrolls up
starts-here-and-scrolls-up = ここから上へスクロール

# Starts here, and scrolls right
starts-here-and-scrolls-right = ここから右へスクロール

# Screen {number}
screen-number = { $number }画面目

# + pause
tag-pause = ＋停止

# + train
tag-train = ＋隊列

# train {count}
train-count = 隊列 { $count }

# Preview, with no player. Esc returns to the pieces.
preview-with-no-player-esc-returns-to-the-3bf1 = プレイヤーなしのプレビューです。Escで編集に戻ります。

# unsaved
unsaved = 未保存

# {count} other levels unsaved
count-other-levels-unsaved = ほかに{ $count }ステージが未保存

# {count} pieces, {selected} selected
count-pieces-selected-selected = パーツ{ $count }個、選択{ $selected }個

# column {column}, row {row}
column-column-row-row = 列 { $column }、行 { $row }

## The palette, the list and stamps

# Palette
palette = パレット

# List
list = リスト

# Pack
pack = パック

# In the file: {key}
in-the-file-key = ファイルでの名前：{ $key }

# Search
search = 検索

# A kind, an id, or properties between commas: "red, hits 3".
a-kind-an-id-or-properties-between-commas-7209 = 種類、ID、プロパティを「ブロック、赤」のように区切って入力します。英語でも検索できます。

# Select {count} pieces
select-count-pieces = { $count }個を選択

# {name} at {place}
name-at-place = { $name }（{ $place }）

# Stamps
stamps = スタンプ

# Stamp {number}
stamp-number = スタンプ { $number }

# No name
no-name = 名前なし

# Remove this stamp
remove-this-stamp = このスタンプを削除

# What was placed with it stays.
what-was-placed-with-it-stays = すでに置いたものは残ります。

# Bring back {stamp}
bring-back-stamp = 「{ $stamp }」を復元

# To make a stamp, select something and press {keys}. Stamps are kept for every level of this game, at the end of the palette.
to-make-a-stamp-select-something-and-press-5c8c = スタンプを作るには、何かを選択して{ $keys }を押します。スタンプはパレットの末尾に並び、このゲームのどのステージでも使えます。

# Flip across
flip-across = 左右反転

# Flip down
flip-down = 上下反転

## The inspector

# Piece
piece = パーツ

# Tiles
tiles = タイル

# Level
level = ステージ

# Bot report
bot-report = ボット

# Warnings: {count}
warnings-count = 警告：{ $count }件

# Name
name = 名前

# Author
author = 作者

# Width
width = 幅

# Height
height = 高さ

# Columns
tiles-columns = 列数

# Rows
tiles-rows = 行数

# Kind
kind = 種類

# Property
property = プロパティ

# The id that links know it by.
the-id-that-links-know-it-by = リンクがこのパーツを指すときのIDです。

# Only {some} of {count}: {names}
only-some-of-count-names = { $count }個中{ $some }個のみ：{ $names }

# Select same
select-same = 同じものを選択

# Select all of this kind with these properties.
select-all-of-this-kind-with-these-properties = 種類とプロパティが同じパーツをすべて選択します。

# Keep the selection, to place it many times.
keep-the-selection-to-place-it-many-times = 選択したものを保存して、何度でも置けるようにします。

# {help}
# Key: {key}
help-key-key =
    { $help }
    キー：{ $key }

# Make it another kind. It keeps the properties that the new kind has too.
make-it-another-kind-it-keeps-the-properties-7e41 = 別の種類に変えます。新しい種類にもあるプロパティは引き継がれます。

# Pieces that you paint over get this value. Nothing else changes, and nothing is placed. Right-click a piece to take its value.
pieces-that-you-paint-over-get-this-value-c8b3 = 塗ったパーツがこの値になります。ほかの値は変わらず、パーツも増えません。パーツを右クリックすると、その値を取ります。

# Brush: {name}
brush-name = ブラシ：{ $name }

# Back to the defaults
back-to-the-defaults = 初期値に戻す

# New pieces get these values. Painting over a piece sets only the highlighted ones.
new-pieces-get-these-values-painting-over-a-17c9 = 新しいパーツはこの値になります。上から塗ったパーツには、明るい項目だけが設定されます。

# Paint this onto other pieces
paint-this-onto-other-pieces = この値をほかのパーツに塗る

# Select all with this value
select-all-with-this-value = この値のパーツをすべて選択

# Right-click the label to paint this value, or to select by it.
right-click-the-label-to-paint-this-value-da50 = 項目名を右クリックすると、この値を塗ったり、この値で選択したりできます。

# Too long to edit here
too-long-to-edit-here = 長すぎて編集できません

# Clear {label}
clear-label = { $label }をクリア

# Pick…
pick = 指定…

# Click it…
click-it = 対象をクリック…

# {count} corners
count-corners = 頂点{ $count }個

# Pick any colour
pick-any-colour = 好きな色を選びます

# Pick {name}
pick-name = { $name }を選ぶ

# Shade
colour-shade = 彩度と明度

# Hue
hue = 色相

# Choose…
choose = 選択…

# Browse…
browse = 参照…

# A file from elsewhere is copied into the pack. You can also drop one on the window.
a-file-from-elsewhere-is-copied-into-the-7802 = ほかの場所のファイルはパックにコピーされます。ウィンドウにドロップしても使えます。

# Here {trouble}. To mend it, {cure}.
here-trouble-to-mend-it-cure = { $trouble }。{ $cure }。

# Cannot be loaded
cannot-be-loaded = 読み込めません

# Listen
listen = 試聴

# Stop
sound-stop = 停止

# {width}×{height} pixels
width-height-pixels = { $width }×{ $height }ピクセル

# Set from the bots
set-from-the-bots = ボットで設定

# The bots are playing…
the-bots-are-playing = ボットがプレイ中…

# An expert bot plays the level seven times. Par becomes the points of a typical win.
an-expert-bot-plays-the-level-seven-times-13ac = 上級のボットがステージを7回プレイし、クリア時の標準的なスコアを目標スコアにします。

# The bots have set par to {points} points.
the-bots-have-set-par-to-points-points = ボットが目標スコアを{ $points }点に設定しました。

# No bot won this level with any points, so par stays as it was. You can type one.
no-bot-won-this-level-with-any-points-eee9 = 得点してクリアできたボットがいないため、目標スコアは変更していません。直接入力することもできます。

# Par was not set, since another level is shown now.
par-was-not-set-since-another-level-is-c8cb = 別のステージに切り替わったため、目標スコアは設定していません。

# Par was not set, since the level changed while the bots played it.
par-was-not-set-since-the-level-changed-e15c = ボットのプレイ中にステージが変更されたため、目標スコアは設定していません。

## Paths

# Draw
path-draw = 描く

# {length} points
length-points = 点{ $length }個

# Path: {kind}
path-kind = 経路：{ $kind }

# Done
done = 完了

# Back to the piece's other properties.
back-to-the-piece-s-other-properties = パーツのほかのプロパティに戻ります。

# Click on the field to add its points, in the order in which it passes them.
click-on-the-field-to-add-its-points-b68f = フィールドをクリックして、通る順に点を追加します。

# After the last point
after-the-last-point = 最後の点のあと

# Loop
path-loop = 周回

# Back
path-back = 往復

# Stay
path-stay = 停止

# Leave
path-leave = 離脱

# It goes back the way it came, and sets out again.
it-goes-back-the-way-it-came-and-2fcb = 来た道を戻り、また出発します。

# It stays there. A train stops in a line.
it-stays-there-a-train-stops-in-a-8601 = その場にとどまります。隊列は並んで止まります。

# It flies straight on until it is out of sight, and is gone.
it-flies-straight-on-until-it-is-out-06de = そのまま直進し、画面の外に出ると消えます。

# It goes on to its start, and round again.
it-goes-on-to-its-start-and-round-79ce = 始点へ進み、もう一周します。

# Points
path-points = 点

# Corners
path-corners = 角

# Pause
path-pause = 停止時間

# Start
path-start = 始点

# Across
path-across = 横

# Down
path-down = 縦

# Turn sharply at every point, or at none.
turn-sharply-at-every-point-or-at-none = すべての点をまとめて、角にするかどうかを切り替えます。

# Corner at {name}
corner-at-name = 角（{ $name }）

# Turn sharply here. Between two corners it goes straight.
turn-sharply-here-between-two-corners-it-goes-4e03 = ここで鋭く曲がります。角と角の間は直進します。

# Pause at {name}
pause-at-name = 停止時間（{ $name }）

# How long it waits here, each time that it comes by. A train waits in a line.
how-long-it-waits-here-each-time-that-e5ea = ここを通るたびに止まる時間です。隊列は並んで待ちます。

# Point {index}, from the piece
point-index-from-the-piece = 点{ $index }（パーツからの距離）

# Remove the point
remove-the-point = この点を削除

## Bosses

# Take apart
take-apart = 分解

# Put its parts in its place, so that you can change them. It plays the same.
put-its-parts-in-its-place-so-that-a12a = 編集できるように、構成するパーツに置き換えます。動きは変わりません。

# {help}
# It is added to: {owner}.
help-it-is-added-to-owner =
    { $help }
    追加先：{ $owner }

# Earlier
earlier = 前へ

# Later
later = 後へ

# Change places with the next of its kind in the list.
change-places-with-the-next-of-its-kind-85f9 = リストで隣にある同じ種類のパーツと、順番を入れ替えます。

# from {percent}%
from-percent = { $percent }%から

# Outline: {title}
outline-title = 構成：{ $title }

## Tiles and layers

# Drag the eyedropper over several tiles to paint with them all. With Line, Rectangle or Fill, the right button erases in that shape.
drag-the-eyedropper-over-several-tiles-to-paint-9b69 = スポイトで複数のタイルをドラッグすると、まとめてブラシにできます。直線、長方形、塗りつぶしでは、右ボタンでその形に消します。

# Brush: {columns} × {rows} tiles
brush-columns-rows-tiles = ブラシ：{ $columns }×{ $rows }タイル

# {count} tiles
count-tiles = タイル{ $count }枚

# Only
only = これだけ

# Only {layer}
only-layer = { $layer }だけ

# Deselect the other layers.
deselect-the-other-layers = ほかのレイヤーの選択を解除します。

# Slopes become their counterparts.
slopes-become-their-counterparts = 坂は逆向きの坂になります。

# Paint and erase on this layer.
# Keys: {front} and {behind}
paint-and-erase-on-this-layer-keys-front-1e83 =
    このレイヤーを編集します。
    キー：{ $front }、{ $behind }

# Layer {name}
layer-name = レイヤー「{ $name }」

# Hide {name}
hide-name = { $name }を隠す

# Show {name}
show-name = { $name }を表示

# Lock {name}
lock-name = { $name }をロック

# Unlock {name}
unlock-name = { $name }のロックを解除

# {label}. Shift+click to hide all the others.
# Key for the active layer: {key}
label-shift-click-to-hide-all-the-others-1538 =
    { $label }（Shift＋クリックでほかをすべて隠す）
    編集中のレイヤーのキー：{ $key }

# {label}. Shift+click to lock all the others.
# Key for the active layer: {key}
label-shift-click-to-lock-all-the-others-2721 =
    { $label }（Shift＋クリックでほかをすべてロック）
    編集中のレイヤーのキー：{ $key }

## The timeline and playing

# Timeline
timeline = タイムライン

# Fold it away, or show it again.
fold-it-away-or-show-it-again = 折りたたんだり、開いたりします。

# Preview
preview = プレビュー

# Play
timeline-play = 再生

# Pause
timeline-pause = 一時停止

# Fit
timeline-fit = 全体

# End the preview
end-the-preview = プレビューを終了

# Show the pieces as they are placed. Esc does the same.
show-the-pieces-as-they-are-placed-esc-a12b = 配置したままのパーツの表示に戻ります。Escでも戻れます。

# Game view
game-view = ゲーム視点

# Preview through the game's own camera, as a player sees it.
preview-through-the-game-s-own-camera-as-5768 = プレイヤーと同じ、ゲームのカメラでプレビューします。

# {seconds} s {what_follows}
seconds-s-what-follows = { $what_follows }（待ち時間：{ $seconds }秒）

# Watch the level run with no player, or drag along the ruler. {rule}
watch-the-level-run-with-no-player-or-5b02 = プレイヤーなしでステージを動かします。目盛りのドラッグでも動かせます。{ $rule }

# Wait {chosen} s
wait-chosen-s = 待ち時間 { $chosen }秒

# Nobody plays the preview. {rule}
nobody-plays-the-preview-rule = プレビューでは誰も操作しません。{ $rule }

# No life is lost.
no-life-is-lost = 残機は減りません。

# F5 from {time}
f5-from-time = F5は{ $time }から

# Play the level from the playhead, and not from its start.
play-the-level-from-the-playhead-and-not-106e = ステージの最初からではなく、再生位置からプレイします。

# Speed {percent}%
speed-percent = 速度 { $percent }%

# Slow the game down, to watch it or to play it.
slow-the-game-down-to-watch-it-or-0f74 = ゲームの速度を落とします。見るときにもプレイするときにも使えます。

# Invulnerable
invulnerable = 無敵

# You cannot be hurt when you play the level here.
you-cannot-be-hurt-when-you-play-the-55de = ここでプレイする間、ダメージを受けなくなります。

# Playhead
playhead = 再生位置

# Lanes
lanes = レーン

# Lane of {wave}
lane-of-wave = { $wave }のレーン

# Show the whole time again.
show-the-whole-time-again = 全体の時間の表示に戻します。

# What you place appears here, in a lane for each wave.
what-you-place-appears-here-in-a-lane-f883 = 置いたパーツが、ウェーブごとのレーンに表示されます。

# Show all waves in the field.
show-all-waves-in-the-field = フィールドにすべてのウェーブを表示します。

# Show this wave in the field.
show-this-wave-in-the-field = フィールドにこのウェーブを表示します。

# Drag it here for a new wave
drag-it-here-for-a-new-wave = ここへドラッグすると新しいウェーブになります

# {lane}: {arrivals} after {delay} s
lane-arrivals-after-delay-s = { $lane }：{ $delay }秒後に{ $arrivals }

# {lane}: {arrivals} after {delay} s, in a train of {members}, {interval} s apart
lane-arrivals-after-delay-s-in-a-train-d664 = { $lane }：{ $delay }秒後に{ $arrivals }（{ $interval }秒間隔、{ $members }体の隊列）

# Phase {phase}
phase-phase = フェーズ { $phase }

# Life lost
life-lost = ミス

# Won
won = クリア

# Lost
lost = 失敗

# {event} at {time}
event-at-time = { $event }（{ $time }）

# Back to editing
back-to-editing = 編集に戻る

# Space does the same.
space-does-the-same = Spaceでも同じ操作ができます。

# Run {number} of the bot
run-number-of-the-bot = ボットの{ $number }回目のプレイ

# Restart
restart = やり直す

# Playing
playing = プレイ中

# Playing from {time}
playing-from-time = { $time }からプレイ中

# Playing from wave {wave}
playing-from-wave-wave = ウェーブ { $wave }からプレイ中

## The bot's report

# This game has no bot.
this-game-has-no-bot = このゲームにはボットがありません。

# Skill
skill = 腕前

# novice
skill-novice = 初級

# average
skill-average = 中級

# expert
skill-expert = 上級

# best
skill-best = 最強

# Run
report-run = 実行

# Chart the pack
chart-the-pack = パックの難易度グラフ

# Have the bot play every level of the pack, and chart how hard each is.
have-the-bot-play-every-level-of-the-da87 = ボットにパックの全ステージをプレイさせ、難易度をグラフにします。

# The bot plays this level {runs} times, and tells you how it went.
the-bot-plays-this-level-runs-times-and-9f86 = ボットがこのステージを{ $runs }回プレイして、結果を報告します。

# The level has changed since.
the-level-has-changed-since = その後ステージが変更されています。

# at {skill} skill
at-skill-skill = { $skill }

# at {skill} skill in loop {number}
at-skill-skill-in-loop-number = { $skill }・{ $number }周目

# with {count} players at {skill} skill
with-count-players-at-skill-skill = { $skill }・{ $count }人

# with {count} players at {skill} skill in loop {number}
with-count-players-at-skill-skill-in-loop-8d50 = { $skill }・{ $count }人・{ $number }周目

# {won} won by player 1
won-won-by-player-1 = 1Pの勝率 { $won }

# {wins} of {runs} matches {team}.
wins-of-runs-matches-team = { $runs }戦{ $wins }勝（{ $team }）。

# Unproven
unproven = クリア未確認

# The bot won none of {runs} runs {team}. A person still might.
the-bot-won-none-of-runs-runs-team-01df = ボット（{ $team }）は{ $runs }回中1回もクリアできませんでした。人ならクリアできるかもしれません。

# {won} won
won-won = クリア率 { $won }

# {wins} of {runs} runs {team}. A typical win takes {time}, and a run costs {lives} lives.
wins-of-runs-runs-team-a-typical-win-083a = { $runs }回中{ $wins }回クリア（{ $team }）。標準的なタイムは{ $time }、ミスは平均{ $lives }回です。

# A typical win scores {points}, and par is {par}.
a-typical-win-scores-points-and-par-is-1b66 = 標準的なスコアは{ $points }点、目標スコアは{ $par }点です。

# A typical win scores {points}. No par is set.
a-typical-win-scores-points-no-par-is-8981 = 標準的なスコアは{ $points }点です。目標スコアは未設定です。

# How long the runs took
how-long-the-runs-took = プレイ時間の分布

# Heat map
heat-map = ヒートマップ

# Where lives are lost
where-lives-are-lost = ミスした場所

# What is left until last (red)
what-is-left-until-last-red = 最後まで残るもの（赤）

# None
report-none = なし

# Watch a run
watch-a-run = プレイを見る

# won after {time}
won-after-time = { $time }でクリア

# lost after {time}
lost-after-time = { $time }で失敗

# gave up after {time}
gave-up-after-time = { $time }で打ち切り

# Since the last report
since-the-last-report = 前回との比較

# Won
report-won = クリア率

# Lives lost
report-lives-lost = ミス

# Time
report-time = タイム

# Before
report-before = 前回

# Now
report-now = 今回

# Change
report-change = 差

# same
report-same = 同じ

# Before, the bot played {team}.
before-the-bot-played-team = 前回のボットは「{ $team }」でした。

# The pack's difficulty
the-pack-s-difficulty = パックの難易度

# Click a level to open it. A white line is its result before; a gold number, a level edited since.
click-a-level-to-open-it-a-white-e620 = クリックでステージを開きます。白い線は前回の結果、金色の番号はその後に編集したステージです。

# Level {number} of {total}:
level-number-of-total = ステージ { $number } / { $total }

# Chart again
chart-again = 更新

# Play the levels that have changed since.
play-the-levels-that-have-changed-since = 変更されたステージをプレイし直します。

# {runs} runs of each level {team}
runs-runs-of-each-level-team = 各ステージ{ $runs }回（{ $team }）

# Level {number} is not played yet
level-number-is-not-played-yet = ステージ { $number }は未プレイです

# Level {number} has errors
level-number-has-errors = ステージ { $number }にエラーがあります

# Level {number} · {title}
level-number-title = ステージ { $number }・{ $title }

# {name}: {now} (before: {before})
name-now-before-before = { $name }：{ $now }（前回：{ $before }）

# It has been edited since.
it-has-been-edited-since = その後に編集されています。

# This game has no bot to play its levels.
this-game-has-no-bot-to-play-its-d6da = このゲームには、ステージをプレイするボットがありません。

# This level is not in a pack. Open its folder to chart that.
this-level-is-not-in-a-pack-open-8404 = このステージはパックに入っていません。グラフにするには、フォルダーを開いてください。

## Packs

# Change the pack…
change-the-pack = パックを編集…

# {title}, by {author}
title-by-author = { $title }（作：{ $author }）

# Change the title and the author.
change-the-title-and-the-author = タイトルと作者を変更します。

# All saved
all-saved = 保存済み

# Save all ({count})
save-all-count = すべて保存（{ $count }）

# Save every level that has edits. {keys}
save-every-level-that-has-edits-keys = 変更のあるステージをすべて保存します。{ $keys }

# Export…
export = エクスポート…

# Make one file to hand to a friend. {keys}
make-one-file-to-hand-to-a-friend-e85e = 友達に渡せる1つのファイルにします。{ $keys }

# Add
add = 追加

# Add an empty level at the end.
add-an-empty-level-at-the-end = 空のステージを末尾に追加します。

# Add a copy of the open level at the end.
add-a-copy-of-the-open-level-at-38c8 = 開いているステージのコピーを末尾に追加します。

# Move the open level one place up. A card can be dragged too.
move-the-open-level-one-place-up-a-48d8 = 開いているステージを1つ前へ移します。カードのドラッグでも移せます。

# Move the open level one place down. A card can be dragged too.
move-the-open-level-one-place-down-a-b89f = 開いているステージを1つ後ろへ移します。カードのドラッグでも移せます。

# Remove
pack-remove = 外す

# Move the open level's file into the pack's folder `removed`.
move-the-open-level-s-file-into-the-4ef8 = 開いているステージのファイルを、パック内の`removed`フォルダーへ移します。

# Out of the pack, and kept as {file}
out-of-the-pack-and-kept-as-file = パックから外し、{ $file } に残しました

# (has errors)
card-has-errors = （エラーあり）

# It has no file
it-has-no-file = ファイルがありません

# It is not one of the pack's files.
it-is-not-one-of-the-pack-s-b722 = パックのファイルではありません。

# It has changes that are not saved.
it-has-changes-that-are-not-saved = 未保存の変更があります。

# The pack could not be changed
the-pack-could-not-be-changed = パックを変更できませんでした

# Create
create = 作成

# The pack's title and author
the-pack-s-title-and-author = パックのタイトルと作者

# Title
pack-title = タイトル

# Your name
pack-your-name = あなたの名前

# Game
game = ゲーム

# Location
location = 場所

# Among your own levels, where the game lists it
among-your-own-levels-where-the-game-lists-9e16 = 自作ステージのフォルダー（ゲームの一覧に載ります）

# Start it with the level that is open
start-it-with-the-level-that-is-open = 開いているステージを最初のステージにする

# It will be the folder {folder}
it-will-be-the-folder-folder = 作成するフォルダー：{ $folder }

# Players see both in the game's list of levels.
players-see-both-in-the-game-s-list-eddc = どちらもゲームのステージ一覧に表示されます。

# The pack is exported
the-pack-is-exported = パックをエクスポートしました

# {count} levels, {size}, in
count-levels-size-in = { $count }ステージ（{ $size }）の保存先：

# Copy the path
copy-the-path = パスをコピー

# Send that one file. Whoever gets it drops it on the game's window.
send-that-one-file-whoever-gets-it-drops-1432 = このファイルを1つ送るだけです。受け取った人は、ゲームのウィンドウにドロップすれば遊べます。

# It has your edits to {count} levels, which are not yet saved here.
it-has-your-edits-to-count-levels-which-3e5b = { $count }ステージ分の未保存の変更も含まれています。

# Missing, so the game uses its own
missing-so-the-game-uses-its-own = 見つからないファイル（ゲーム標準のもので代用）

# Warnings
warnings = 警告

# Saved the pack's title and author
saved-the-pack-s-title-and-author = パックのタイトルと作者を保存しました

# The pack was not changed
the-pack-was-not-changed = パックを変更できませんでした

# The pack was not made
the-pack-was-not-made = パックを作成できませんでした

# The pack was not exported
the-pack-was-not-exported = パックをエクスポートできませんでした

# Each file has its level's name already
each-file-has-its-level-s-name-already = ファイル名はすでにステージ名と合っています

# Renamed {count} of the pack's files
renamed-count-of-the-pack-s-files = { $count }個のファイルの名前を変更しました

# A file was not renamed
a-file-was-not-renamed = ファイルの名前を変更できませんでした

# The pack is in {folder}
the-pack-is-in-folder = パックの場所：{ $folder }

# Working on a copy, in {folder}
working-on-a-copy-in-folder = コピーを編集しています：{ $folder }

# the pack
the-pack = パック

# that level is no longer open
that-level-is-no-longer-open = そのステージはもう開かれていません

# choose another
choose-another = 別のステージを選んでください

# cannot list the folder
cannot-list-the-folder = フォルダーの中身を読み取れません

# this file is in the way
this-file-is-in-the-way = 同じ名前のファイルがすでにあります

# rename it or move it
rename-it-or-move-it = 名前を変えるか、移動してください

# download or copy the pack again
download-or-copy-the-pack-again = パックをダウンロードし直すか、コピーし直してください

## Links, and the editor in a browser

# The link is copied
the-link-is-copied = リンクをコピーしました

# Whoever opens it plays the level as it is now, and can edit a copy. The level is in the link itself, and is not uploaded.
whoever-opens-it-plays-the-level-as-it-f1a4 = リンクを開いた人は今の状態のステージを遊べて、コピーを編集することもできます。ステージはリンク自体に入っていて、アップロードはされません。

# Copy it again
copy-it-again = もう一度コピー

# Change the site…
change-the-site = サイトを変更…

# {count} characters
count-characters = { $count }文字

# Some chat programs refuse a link of over 2,000 characters, or cut it short. Send it by mail, or export the level as a pack.
some-chat-programs-refuse-a-link-of-over-6300 = 2,000文字を超えるリンクは、チャットによっては送れなかったり、途中で切れたりします。メールで送るか、パックとして書き出してください。

# Your own pictures and sounds, such as {files}, are not in the link, so the game uses its own. An exported pack has them.
your-own-pictures-and-sounds-such-as-files-906a = { $files } などの自作の画像やサウンドはリンクに入らないため、ゲーム標準のものが使われます。書き出したパックには入ります。

# Copy the link
copy-the-link = リンクをコピー

# Where is the game on the web?
where-is-the-game-on-the-web = ゲームのサイトはどこですか？

# The address of the site that links lead to
the-address-of-the-site-that-links-lead-b9fb = リンク先のサイトのアドレス

# That is not a web address.
that-is-not-a-web-address = ウェブのアドレスではありません。

# Leave it empty for this site.
leave-it-empty-for-this-site = 空欄にすると、このサイトになります。

# It is remembered. The desktop's programs open a link to any site.
it-is-remembered-the-desktop-s-programs-open-894a = アドレスは記憶されます。デスクトップ版は、どのサイトへのリンクでも開けます。

# Open a level from a link
open-a-level-from-a-link = リンクからステージを開く

# Open a link…
open-a-link = リンクを開く…

# A link to a level…
a-link-to-a-level = ステージのリンク…

# Paste the link to a level
paste-the-link-to-a-level = ステージのリンクを貼り付けてください

# That is not a level's link, which has #level= in it.
that-is-not-a-level-s-link-which-b31c = ステージのリンクではありません。リンクには #level= が含まれます。

# No link was made
no-link-was-made = リンクを作れませんでした

# Opened from a link, and not yet saved
opened-from-a-link-and-not-yet-saved = リンクから開きました（未保存）

# Copy a link that plays this level. {keys}
copy-a-link-that-plays-this-level-keys = このステージを遊べるリンクをコピーします。{ $keys }

# Share
share = 共有

# Pack of {count}
pack-of-count = パック（{ $count }）

# Out of its pack
out-of-its-pack = パックから除外

# Delete "{title}"
delete-title = 「{ $title }」を削除

# A file from this computer…
a-file-from-this-computer = この端末のファイル…

# A folder from this computer…
a-folder-from-this-computer = この端末のフォルダー…

# Your levels
your-levels = 自作のステージ

# Nothing is saved in this browser yet.
nothing-is-saved-in-this-browser-yet = このブラウザーにはまだ何も保存されていません。

# The pack "{title}" and all its levels will be gone from this browser.
the-pack-title-and-all-its-levels-will-0b07 = パック「{ $title }」とそのすべてのステージが、このブラウザーから消えます。

# "{title}" will be gone from this browser.
title-will-be-gone-from-this-browser = 「{ $title }」がこのブラウザーから消えます。

# Delete it for good?
delete-it-for-good = 完全に削除しますか？

# That could not be deleted
that-could-not-be-deleted = 削除できませんでした

# Name of the level
name-of-the-level = ステージの名前

# It is kept in this browser, where the game lists it. Download it to have a copy elsewhere.
it-is-kept-in-this-browser-where-the-6282 = このブラウザーに保存され、ゲームの一覧に表示されます。ほかの場所にも残すには、ダウンロードしてください。

# Working on a copy, among your levels
working-on-a-copy-among-your-levels = 自作のステージにコピーして編集しています

# The pack is among your levels
the-pack-is-among-your-levels = パックは自作のステージの中にあります

# Downloaded {file}
downloaded-file = { $file } をダウンロードしました

# The level's own pictures and sounds are not in that file. Download it as a pack to have them too.
the-level-s-own-pictures-and-sounds-are-570e = 自作の画像やサウンドはこのファイルに入っていません。一緒に保存するには、パックとしてダウンロードしてください。

# Go to the games
go-to-the-games = ゲーム一覧へ

# Open a level or a pack…
open-a-level-or-a-pack = ステージやパックを開く…

# Download the level
download-the-level = ステージをダウンロード

# Download as a pack
download-as-a-pack = パックとしてダウンロード

# Download as PNG
download-as-png = PNGをダウンロード

# Download
download = ダウンロード

# It will be kept in this browser, where the game lists it.
it-will-be-kept-in-this-browser-where-4169 = このブラウザーに保存され、ゲームの一覧に表示されます。

# The pack is downloaded
the-pack-is-downloaded = パックをダウンロードしました

## Opening, saving and recovery

# Open a level, a .tama or a set
open-a-level-a-tama-or-a-set = ステージ、.tama、セットを開く

# Import a picture, a Tiled map or an LDtk project
import-a-picture-a-tiled-map-or-an-0f83 = 画像、Tiledマップ、LDtkプロジェクトのインポート

# Save the level as
save-the-level-as = ステージに名前を付けて保存

# Export the pack as one file
export-the-pack-as-one-file = パックを1つのファイルにエクスポート

# Choose a picture
choose-a-picture = 画像の選択

# Choose a sound
choose-a-sound = サウンドの選択

# Pictures
pictures = 画像

# Sounds
sounds = サウンド

# Levels and packs
levels-and-packs = ステージとパック

# Levels
files-levels = ステージ

# Pictures and maps
pictures-and-maps = 画像とマップ

# All files
all-files = すべてのファイル

# Waiting for the file dialog
waiting-for-the-file-dialog = ファイルダイアログでの選択を待っています

# Type paths, with no file dialog
type-paths-with-no-file-dialog = ファイルダイアログを使わずにパスを入力

# Type a path
type-a-path = パスを入力してください

# A bare name is in {folder}
a-bare-name-is-in-folder = 名前だけを入力したときの場所：{ $folder }

# Replace the file?
replace-the-file = ファイルを置き換えますか？

# Replace
replace = 置き換える

# {file} exists already.
file-exists-already = { $file } はすでに存在します。

# Save your changes?
save-your-changes = 変更を保存しますか？

# Don't save
don-t-save = 保存しない

# {names} has changes that are not saved.
names-has-changes-that-are-not-saved = 「{ $names }」に未保存の変更があります。

# {count} levels have changes that are not saved: {names}.
count-levels-have-changes-that-are-not-saved-6454 = { $count }個のステージに未保存の変更があります：{ $names }

# {count} levels have changes that are not saved, among them {names}.
count-levels-have-changes-that-are-not-saved-2b7a = { $names }など、{ $count }個のステージに未保存の変更があります。

# Another program has changed the file
another-program-has-changed-the-file = ほかのプログラムがファイルを変更しました

# {name} now differs from the level here.
name-now-differs-from-the-level-here = 「{ $name }」の内容が、編集中のステージと異なっています。

# Save mine as…
save-mine-as = 別名で保存…

# Overwrite theirs
overwrite-theirs = 上書き保存

# Reload theirs
reload-theirs = 読み込み直す

# Reloaded, since another program changed the file. Undo takes that back
reloaded-since-another-program-changed-the-file-undo-d084 = ほかのプログラムが変更したため、読み込み直しました。「元に戻す」で取り消せます

# The file has changed, and cannot be read now
the-file-has-changed-and-cannot-be-read-43c2 = ファイルが変更され、読み込めなくなりました

# That cannot be opened
that-cannot-be-opened = 開けませんでした

# Saved {file}
saved-file = { $file } を保存しました

# Saved all
saved-all = すべて保存しました

# Exported {file}
exported-file = { $file } をエクスポートしました

# The level was not saved
the-level-was-not-saved = ステージを保存できませんでした

# The picture was not saved
the-picture-was-not-saved = 画像を保存できませんでした

# {trouble} The old file is as it was.
trouble-the-old-file-is-as-it-was = { $trouble }元のファイルはそのまま残っています。

# It could not have been opened again, so the old file is kept.
it-could-not-have-been-opened-again-so-dc4c = 保存すると開けなくなるため、元のファイルを残しました。

# Comments could not be kept
comments-could-not-be-kept = コメントを残せませんでした

# The level is saved, but this file is laid out in a way that could not be kept, so it has lost its comments and unknown keys. They are still in {file}
the-level-is-saved-but-this-file-is-b511 = ステージは保存しましたが、このファイルの書式を保てなかったため、コメントと不明なキーが失われました。元の内容は { $file } に残っています。

# Recover unsaved work?
recover-unsaved-work = 未保存の作業を復元しますか？

# Recover
recover = 復元

# Delete it
recovery-delete-it = 削除

# Later
recovery-later = あとで

# never saved
never-saved = 一度も保存されていません

# The editor ended before it could save "{name}" ({pieces}, {file}).
the-editor-ended-before-it-could-save-name-ceb3 = 「{ $name }」（{ $pieces }、{ $file }）を保存する前にエディターが終了しました。

# The editor ended before it could save {count} levels of {pack}.
the-editor-ended-before-it-could-save-count-42d0 = { $pack } の{ $count }個のステージを保存する前にエディターが終了しました。

# Comments were not recovered
comments-were-not-recovered = コメントは復元できませんでした

# The work is whole, but its copy lacks the comments and unknown keys of its file. To keep those, save it under another name.
the-work-is-whole-but-its-copy-lacks-3797 = 作業内容はすべて復元しましたが、元のファイルのコメントと不明なキーは含まれていません。それらを残すには、別の名前で保存してください。

# Some unsaved work cannot be recovered. Its text is in {file}
some-unsaved-work-cannot-be-recovered-its-text-c2e2 = 復元できない未保存の作業があります。内容は { $file } に残っています

# Cannot keep a recovery copy, so save often
cannot-keep-a-recovery-copy-so-save-often = 復元用のコピーを作れません。こまめに保存してください

## Pictures and sounds

# No level is open
no-level-is-open = ステージが開かれていません

# A sound goes into a level. Open or start one, and drop it again.
a-sound-goes-into-a-level-open-or-b93f = サウンドはステージに設定するものです。ステージを開くか作成してから、もう一度ドロップしてください。

# That file cannot be used
that-file-cannot-be-used = そのファイルは使えません

# Using {file}
using-file = { $file } を使います

# {file} will be copied to where the level is saved
file-will-be-copied-to-where-the-level-f3e7 = { $file } はステージの保存先にコピーされます

# Nothing that is selected in this level of {game} takes pictures.
nothing-that-is-selected-in-this-level-of-bc86 = { $game }のこのステージでは、選択中のものに画像を設定できません。

# Nothing that is selected in this level of {game} takes sounds.
nothing-that-is-selected-in-this-level-of-bf97 = { $game }のこのステージでは、選択中のものにサウンドを設定できません。

# What is {file} for?
what-is-file-for = { $file } を何に使いますか？

# To give it to pieces, select them first, or drop it on one.
to-give-it-to-pieces-select-them-first-f979 = パーツに設定するには、先に選択しておくか、パーツの上にドロップしてください。

# Import as blocks…
import-as-blocks = ブロックとしてインポート…

# {words} of this {kind}
words-of-this-kind = この{ $kind }の{ $words }

# {words} of {count} pieces
words-of-count-pieces = パーツ{ $count }個の{ $words }

# {words} of the brush
words-of-the-brush = ブラシの{ $words }

# its name would not work on every system
its-name-would-not-work-on-every-system = このファイル名は一部のシステムで使えません

# rename it
rename-it = 名前を変更してください

# {file} (and {more} more)
file-and-more-more = { $file }（ほか{ $more }件）

# {files} could not be written in the level's folder. Choose it again.
files-could-not-be-written-in-the-level-cb19 = { $files } をステージのフォルダーに書き込めませんでした。選び直してください。

# The folder has another {original}, so this level's is now {copy}.
the-folder-has-another-original-so-this-level-40fa = フォルダーに別の { $original } があるため、このステージのファイルは { $copy } になりました。

## Importing

# Import
import = インポート

# Import {file}
import-file = { $file } のインポート

# That cannot be imported
that-cannot-be-imported = インポートできませんでした

# No level can be made
no-level-can-be-made = ステージを作成できません

# Previous
previous = 前へ

# Next
next = 次へ

# {name}: {pieces}, {width}×{height} px
name-pieces-width-height-px = { $name }：{ $pieces }、{ $width }×{ $height } px

# {name}: {pieces} and tiles, {width}×{height} px
name-pieces-and-tiles-width-height-px = { $name }：{ $pieces }とタイル、{ $width }×{ $height } px

# Pieces across
pieces-across = 横に並べる数

# {undecided} × not chosen yet
undecided-not-chosen-yet = 未選択 × { $undecided }

# Nothing is left out.
nothing-is-left-out = 除外されるものはありません。

# Left out
left-out = 除外されるもの

# Leave out
leave-out = 除外

# Which is which
which-is-which = 対応づけ

# The rest
the-rest = 残り

# The rest…
menu-the-rest = 残り…

# All of them
all-of-them = すべて

# All…
menu-all = すべて…

# There is nothing to import: no layer that is shown has a tile or an object.
there-is-nothing-to-import-no-layer-that-1203 = インポートするものがありません。表示中のレイヤーにタイルもオブジェクトもありません。

# There is nothing to import yet. Choose what at least one of these becomes.
there-is-nothing-to-import-yet-choose-what-cb14 = インポートするものがまだありません。少なくとも1つ、何にするかを選んでください。

# Put it in
put-it-in = 追加先

# This pack
this-pack = このパック

# A new level
a-new-level = 新しいステージ

# The level that is open
the-level-that-is-open = 開いているステージ

# A new pack
a-new-pack = 新しいパック

# Imported as the last level of the pack
imported-as-the-last-level-of-the-pack = パックの最後のステージとしてインポートしました

# Imported as the last {count} levels of the pack
imported-as-the-last-count-levels-of-the-8f00 = パックの最後に{ $count }ステージをインポートしました

# Imported, and not yet saved
imported-and-not-yet-saved = インポートしました（未保存）

## Edits that did not do all that was meant

# That was not done: a level's file can have 16 MiB and 2,000,000 values, and no more.
that-was-not-done-a-level-s-file-88e5 = 実行できませんでした。ステージのファイルの上限は16 MiB、値2,000,000個です。

# That was not done: a level can have 100,000 pieces, and no more.
that-was-not-done-a-level-can-have-a34f = 実行できませんでした。ステージに置けるパーツは100,000個までです。

# That was not done: a path can have 256 points, and no more.
that-was-not-done-a-path-can-have-2a38 = 実行できませんでした。経路の点は256個までです。

# Painting over replaced: {names}. Undo brings that back.
painting-over-replaced-names-undo-brings-that-back = 上から塗ったため、{ $names }が置き換わりました。「元に戻す」で戻せます。

# {kind} cannot keep: {properties}. Undo brings that back.
kind-cannot-keep-properties-undo-brings-that-back = { $kind }には{ $properties }を引き継げません。「元に戻す」で戻せます。

# The layer "{name}" is locked. Click its lock under Layers to edit it.
the-layer-name-is-locked-click-its-lock-aa88 = レイヤー「{ $name }」はロックされています。編集するには、レイヤー一覧で鍵をクリックしてください。

# The layer "{name}" is hidden. Click its eye under Layers to edit it.
the-layer-name-is-hidden-click-its-eye-5d54 = レイヤー「{ $name }」は非表示です。編集するには、レイヤー一覧で目をクリックしてください。

# The layer "{name}" is hidden and locked. Click its eye and its lock under Layers to edit it.
the-layer-name-is-hidden-and-locked-click-d533 = レイヤー「{ $name }」は非表示で、ロックされています。編集するには、レイヤー一覧で目と鍵をクリックしてください。

# That is on the layer "{layer}", and only the active layer, "{active}", is erased.
that-is-on-the-layer-layer-and-only-70a8 = それはレイヤー「{ $layer }」にあります。消せるのは、編集中のレイヤー「{ $active }」だけです。

# Tiles stay inside the field. The Level tab sets its size.
tiles-stay-inside-the-field-the-level-tab-3a21 = タイルはフィールドの中にだけ置けます。大きさは「ステージ」タブで設定します。

# The game has no flipped "{name}", so that keeps its shape.
the-game-has-no-flipped-name-so-that-f0c1 = 「{ $name }」を反転したタイルがないため、形はそのままです。

# "{name}" of the {kind} at {x}, {y}
name-of-the-kind-at-x-y = { $kind }（{ $x }, { $y }）の「{ $name }」

# the level's "{name}"
the-level-s-name = ステージの「{ $name }」

# A link has lost its target, and is cleared: {first}.
a-link-has-lost-its-target-and-is-7277 = リンク先がなくなったため、{ $first }を解除しました。

# {count} links have lost their targets, and are cleared, such as {first}.
count-links-have-lost-their-targets-and-are-3058 = リンク先がなくなったため、{ $first }など{ $count }件のリンクを解除しました。

# This link cannot lead to the {kind}. Click a framed piece.
this-link-cannot-lead-to-the-kind-click-6789 = { $kind }はリンク先にできません。枠の付いたパーツをクリックしてください。

# An outline has 3 to 256 corners, and cannot cross or touch itself.
an-outline-has-3-to-256-corners-and-5ca9 = 輪郭の頂点は3～256個です。辺どうしが交差したり接したりする形にはできません。

# First click the piece that is to follow the path.
first-click-the-piece-that-is-to-follow-afea = 先に、経路をたどらせるパーツをクリックしてください。

# This piece cannot follow a path.
this-piece-cannot-follow-a-path = このパーツには経路を設定できません。

# {kind} has no "{label}" to paint.
kind-has-no-label-to-paint = { $kind }には「{ $label }」がないため、塗れません。

# That is too much for a stamp, which holds up to 1,000 pieces and 256 KiB. Copy and paste it instead.
that-is-too-much-for-a-stamp-which-2b56 = スタンプの上限（パーツ1,000個、256 KiB）を超えています。コピーして貼り付けてください。

# Other pieces are in the way. Hold Shift to stamp over them.
other-pieces-are-in-the-way-hold-shift-5157 = ほかのパーツと重なります。重ねて置くには、Shiftを押しながらクリックしてください。

# There is no stamp yet. Select something, and choose Edit > Make a stamp.
there-is-no-stamp-yet-select-something-and-a4e2 = スタンプがまだありません。何かを選択して、「編集」→「スタンプを作成」を選んでください。

# The field is too small for {cut_off} of the stamp's tiles.
the-field-is-too-small-for-cut-off-e15b = スタンプのタイルのうち{ $cut_off }枚がフィールドに収まりません。

# the clipboard
the-clipboard = クリップボード

# That cannot be pasted
that-cannot-be-pasted = 貼り付けできませんでした

# These are pieces of {game}.
these-are-pieces-of-game = これは{ $game }のパーツです。

# {title} has no piece "{name}".
title-has-no-piece-name = { $title }に「{ $name }」というパーツはありません。

# {title} has no tile layer "{name}".
title-has-no-tile-layer-name = { $title }に「{ $name }」というタイルレイヤーはありません。

# {lack} Paste it into a level of its own game.
lack-paste-it-into-a-level-of-its-874f = { $lack }元のゲームのステージに貼り付けてください。

# The clipboard holds no pieces that can be read.
the-clipboard-holds-no-pieces-that-can-be-00e3 = クリップボードに、読み取れるパーツがありません。

# Not all of that was pasted. {refusal}
not-all-of-that-was-pasted-refusal = 一部を貼り付けできませんでした。{ $refusal }

# Nothing was pasted. {lack}
nothing-was-pasted-lack = 何も貼り付けできませんでした。{ $lack }

# Pieces of {count} waves have all joined wave {wave}. To keep them apart, paste with all waves shown.
pieces-of-count-waves-have-all-joined-wave-74de = { $count }個のウェーブのパーツが、すべてウェーブ { $wave }に入りました。分けたままにするには、全ウェーブを表示して貼り付けてください。

# The field is too small for {cut_off} of those tiles. Undo, make it larger in the Level tab, and paste again.
the-field-is-too-small-for-cut-off-ec03 = タイル{ $cut_off }枚がフィールドに収まりません。元に戻し、「ステージ」タブでフィールドを広げてから貼り付け直してください。

# "{typed}" is no colour like #ff8800, so {label} stays as it was.
typed-is-no-colour-like-ff8800-so-label-eee3 = 「{ $typed }」は#ff8800のような色の指定ではないため、{ $label }は変更していません。

# With no number, {label} stays as it was.
with-no-number-label-stays-as-it-was = 数値が空のため、{ $label }は変更していません。

# "{typed}" is not a number, so {label} stays as it was.
typed-is-not-a-number-so-label-stays-741d = 「{ $typed }」は数値ではないため、{ $label }は変更していません。

# The comma in "{typed}" could mean thousands or a fraction, so {label} stays as it was. Leave it out, or type a point.
the-comma-in-typed-could-mean-thousands-or-46a0 = 「{ $typed }」のカンマは桁区切りとも小数点とも読めるため、{ $label }は変更していません。カンマを省くか、ピリオドを使ってください。

# The nearest that {label} can be to {typed} is {got}.
the-nearest-that-label-can-be-to-typed-438a = { $label }に設定できる値のうち、{ $typed }に最も近いのは{ $got }です。

# The {label} is now one line of up to {count} characters.
the-label-is-now-one-line-of-up-86e1 = { $label }を{ $count }文字までの1行にしました。

## What the engine declares for every game

# Circle
circle = 円

# Scroll
scroll = スクロール

# How fast a tall level scrolls up, or a wide one to the right. At 0, all of it is shown.
how-fast-a-tall-level-scrolls-up-or-0407 = 縦長のステージが上へ、横長のステージが右へスクロールする速さです。0なら全体を表示します。

# Which map is to be imported?
which-map-is-to-be-imported = どのマップをインポートしますか？

# Archive of {count}
archive-of-count = アーカイブ（{ $count }面）
