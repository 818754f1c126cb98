### Screenshots and clips. The translation is model-made.

# Saving a clip… {percent}%
saving-a-clip-percent = クリップを保存しています… { $percent }%

# Clip saved: {path}
clip-saved-path = クリップを保存しました：{ $path }

# Screenshot saved: {path}
screenshot-saved-path = スクリーンショットを保存しました：{ $path }

# Earlier ones are still being saved. Try again in a moment.
earlier-ones-are-still-being-saved-try-again-b15a = 前の分をまだ保存しています。少し待ってからもう一度お試しください。

## Failures

# This build of the game cannot save screenshots or clips.
this-build-of-the-game-cannot-save-screenshots-ddc5 = このビルドでは、スクリーンショットやクリップを保存できません。

# The screenshot could not be taken ({cause}). Try again.
the-screenshot-could-not-be-taken-cause-try-b8c8 = スクリーンショットを撮れませんでした（{ $cause }）。もう一度お試しください。

# The clip could not be drawn ({cause}). Try again.
the-clip-could-not-be-drawn-cause-try-a581 = クリップを作成できませんでした（{ $cause }）。もう一度お試しください。

# The screenshot could not be saved in {folder}. {cure}
the-screenshot-could-not-be-saved-in-folder-b4ff = スクリーンショットを { $folder } に保存できませんでした。{ $cure }

# The clip could not be saved in {folder}. {cure}
the-clip-could-not-be-saved-in-folder-ac95 = クリップを { $folder } に保存できませんでした。{ $cure }

# The disk is full: free some space, and try again.
the-disk-is-full-free-some-space-and-3ec7 = ディスクがいっぱいです。空き容量を増やしてから、もう一度お試しください。

# Allow writing to that folder, and try again.
allow-writing-to-that-folder-and-try-again = このフォルダーへの書き込みを許可してから、もう一度お試しください。

# A file is in that folder's place: move it, and try again.
a-file-is-in-that-folder-s-place-59b4 = フォルダーと同じ名前のファイルがあります。移動してから、もう一度お試しください。

# Check that folder and its disk, and try again ({cause}).
check-that-folder-and-its-disk-and-try-047d = フォルダーとディスクを確認してから、もう一度お試しください（{ $cause }）。
