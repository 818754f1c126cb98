### The launcher in Japanese. The translation is model-made.

# Thirty levels in three chapters, an endless run, and matches for two.
thirty-levels-in-three-chapters-an-endless-run-99f3 =
    全3章・30ステージ。
    エンドレスと対戦も遊べます。

# From the classic formation to six bosses, and on without end.
from-the-classic-formation-to-six-bosses-and-fe13 = おなじみの編隊から6体のボス、そして終わりのない戦いへ。

# Build for either game, play it at once, and let the bot test it.
build-for-either-game-play-it-at-once-d02c = どちらのステージも作ってすぐプレイ。ボットでテストもできます。

# The first time, this window closes for a minute or two while it is built.
the-first-time-this-window-closes-for-a-4832 = 初回はビルドのため、ウィンドウが1〜2分ほど閉じます。

# Level Editor
level-editor = ステージエディター
