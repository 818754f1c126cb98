### The launcher in Japanese. The translation is model-made.

# Thirty levels in three chapters, and every set of LBreakout's.
thirty-levels-in-three-chapters-and-every-set-2560 = 全3章・30ステージ。LBreakoutのステージ集もすべて遊べます。

# From the classic formation to three bosses, and on without end.
from-the-classic-formation-to-three-bosses-and-f18f = おなじみの編隊から3体のボス、そして終わりのない戦いへ。

# Build for either game, play it at once, and let the bot test it.
build-for-either-game-play-it-at-once-d02c = どちらのステージも作ってすぐプレイ。ボットでテストもできます。
