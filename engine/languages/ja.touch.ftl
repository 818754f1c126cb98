### Touch screens, in Japanese. The translation is model-made.

# Touch
touch = タッチ

# Drag
finger-drag = ドラッグ

# Stick
finger-stick = スティック

# Tap
finger-tap = タップ

# Touch
finger-touch = タッチ

# Touch · tap here
touch-tap-here = タッチ · ここをタップ

# Drag sensitivity
drag-sensitivity = ドラッグ感度

# Turn the phone for larger menus
turn-the-phone-for-larger-menus = 横向きにするとメニューが大きくなります

# A tap is a click, and a tap with two fingers is a right click.
a-tap-is-a-click-and-a-tap-6823 = タップでクリック、2本指のタップで右クリックです。

# The stick comes to your thumb, anywhere on the left.
the-stick-comes-to-your-thumb-anywhere-on-470a = 画面の左側なら、どこに触れてもスティックになります。

# Drag anywhere to steer. Your finger need not be on what it moves.
drag-anywhere-to-steer-your-finger-need-not-db9f = 画面のどこをドラッグしても動かせます。指を重ねる必要はありません。

# {action} goes on until you lift that finger.
action-goes-on-until-you-lift-that-finger = 指を離すまで「{ $action }」が続きます。

# {action}: tap anywhere. While you drag, tap or hold with a second finger.
action-tap-anywhere-while-you-drag-tap-or-2a5d = 「{ $action }」はどこをタップしてもできます。ドラッグ中は別の指でタップか長押しします。

# In the menus, swipe to turn a page.
in-the-menus-swipe-to-turn-a-page = メニューはスワイプでページをめくれます。
