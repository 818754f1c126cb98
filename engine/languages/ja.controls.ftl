### Key caps, the side panels and help in Japanese. The translation is model-made.

## Key caps

# Space
key-space = スペース

# R Shift
key-r-shift = 右Shift

# R Ctrl
key-r-ctrl = 右Ctrl

# R Alt
key-r-alt = 右Alt

# Num Enter
key-num-enter = テンキーEnter

# Start
key-start = START

# Back
key-back = BACK

# (no key)
no-key = （割り当てなし）

## The panels

# Cleared
medal-cleared = クリア

# Flawless
medal-flawless = ノーミス

# Par
medal-par = 目標スコア

# Best
best = ベスト

# Lives
lives = 残機

# Time
time = タイム

# Level
level = ステージ

# Level {number}/{count}
level-number-count = ステージ { $number }/{ $count }

# Arena
arena = アリーナ

# Arena {number}/{count}
arena-number-count = アリーナ { $number }/{ $count }

# Computer
computer = コンピューター

# Controls
controls = 操作

# Move
move = 移動

## Help

# left
left = 左

# right
right = 右

# up
up = 上

# down
down = 下

# fire
fire = 発射

# Pause
pause = ポーズ

# Rewind in practice (hold)
rewind-in-practice-hold = 練習中に巻き戻す（長押し）

# Screenshot
screenshot = スクリーンショット

# Hitboxes
hitboxes = 当たり判定
