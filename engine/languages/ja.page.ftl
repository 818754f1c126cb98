### The web page's own menu and messages in Japanese. The translation is model-made.

# Files and full screen
files-and-full-screen = ファイルとフルスクリーン

# Open a level or a pack…
open-a-level-or-a-pack = ステージやパックを開く…

# Download my saves and levels
download-my-saves-and-levels = セーブとステージをダウンロード

# Bring back saves and levels…
bring-back-saves-and-levels = セーブとステージを復元…

# Licences
licences = ライセンス

# Close
close = 閉じる

# The browser did not let this be copied. Copy it from here.
the-browser-did-not-let-this-be-copied-99fd = ブラウザがコピーを許可しませんでした。ここからコピーしてください。

# The page now starts again.
the-page-now-starts-again = このあとページを読み込み直します。

# That folder is empty. Choose one with levels.
that-folder-is-empty-choose-one-with-levels = このフォルダーは空です。ステージの入ったフォルダーを選んでください。

# That is too large to open here. Choose at most 256 MiB, in 20,000 files.
that-is-too-large-to-open-here-choose-fbaf = 大きすぎて開けません。256 MiB、20,000ファイルまでにしてください。

# That could not be read. Check that it is still there, and try again.
that-could-not-be-read-check-that-it-6cfa = 読み込めませんでした。ファイルがあることを確認して、もう一度試してください。

# The browser has taken the graphics away. If they do not return, reload the page.
the-browser-has-taken-the-graphics-away-if-36da = ブラウザが描画を停止しました。戻らない場合はページを再読み込みしてください。

# The browser's storage is full, so new saves last only until this page closes. Download them, or free some space.
the-browser-s-storage-is-full-so-new-5cf2 = ブラウザの保存領域がいっぱいのため、新しいセーブはページを閉じると消えます。ダウンロードするか、空きを作ってください。

# This browser lets nothing be stored here, so saves last only until this page closes. Download them to keep them.
this-browser-lets-nothing-be-stored-here-so-e9ff = このブラウザでは保存できないため、セーブはページを閉じると消えます。残すにはダウンロードしてください。

# drop the whole folder that has both files on the page
drop-the-whole-folder-that-has-both-files-508d = 両方のファイルが入ったフォルダーごと、ページにドロップしてください
