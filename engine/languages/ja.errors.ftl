### What is wrong with a level, a pack, an import or a saved file. The translation is model-made.

## Reports

# error
report-error = エラー

# warning
report-warning = 警告

# help
report-help = 対処

# line {line}: {message}
line-line-message = { $line }行目：{ $message }

# In {name}, at line {line}: {message}
in-name-at-line-line-message = { $name } の{ $line }行目：{ $message }

# {file}: {message}
file-message = { $file }：{ $message }

# {problem} {cure}
problem-cure = { $problem }{ $cure }

# {sentence}.
sentence = { $sentence }。

# {summary} There is one more error.
summary-there-is-one-more-error = { $summary }エラーはあと1件あります。

# {summary} There are more errors.
summary-there-are-more-errors = { $summary }ほかにもエラーがあります。

# error: {file} has more errors than these
error-file-has-more-errors-than-these = エラー: { $file } にはこのほかにもエラーがあります

# warning: {file} has {more} more warnings
warning-file-has-more-more-warnings = 警告: { $file } にはあと{ $more }件の警告があります

# there is no such file
there-is-no-such-file = ファイルが見つかりません

# check the spelling and the folder
check-the-spelling-and-the-folder = 名前とフォルダーを確認してください

# cannot read it: {cause}
cannot-read-it-cause = 読み込めません：{ $cause }

# check that it is a file that you may read
check-that-it-is-a-file-that-you-c468 = 読み取りが許可されたファイルか確認してください

# this is not a plain file, but a pipe, a device or the like
this-is-not-a-plain-file-but-a-b5de = 通常のファイルではなく、パイプやデバイスなどです

# put a plain file in its place
put-a-plain-file-in-its-place = 通常のファイルに置き換えてください

# cannot write it: {cause}
cannot-write-it-cause = 書き込めません（{ $cause }）

# free some space, or save it elsewhere
free-some-space-or-save-it-elsewhere = 空き容量を増やすか、別の場所に保存してください

# allow writing to the file and its folder, or save it elsewhere
allow-writing-to-the-file-and-its-folder-746d = ファイルとフォルダーへの書き込みを許可するか、別の場所に保存してください

# choose a folder that exists
choose-a-folder-that-exists = 存在するフォルダーを選んでください

# choose another name
choose-another-name = 別の名前にしてください

# save it elsewhere
save-it-elsewhere = 別の場所に保存してください

# there is no such file or folder
there-is-no-such-file-or-folder = ファイルまたはフォルダーがありません

# permission is denied
permission-is-denied = アクセスが許可されていません

# the disk is full
the-disk-is-full = ディスクに空きがありません

# the disk is read-only
the-disk-is-read-only = ディスクが読み取り専用です

# a file is in the place of a folder
a-file-is-in-the-place-of-a-d264 = フォルダーのあるべき場所にファイルがあります

# a folder is in the place of the file
a-folder-is-in-the-place-of-the-bd54 = 同じ名前のフォルダーがあります

## Text files and TOML

# a PNG picture
a-png-picture = PNG画像

# a JPEG picture
a-jpeg-picture = JPEG画像

# a GIF picture
a-gif-picture = GIF画像

# a zip archive
a-zip-archive = ZIPアーカイブ

# a gzip archive
a-gzip-archive = gzipアーカイブ

# an Ogg sound
an-ogg-sound = Ogg音声

# a Tiled map in XML
a-tiled-map-in-xml = XML形式のTiledマップ

# XML or HTML
xml-or-html = XMLまたはHTML

# this is a binary file ({kind}), not text
this-is-a-binary-file-kind-not-text = テキストではなく、バイナリファイル（{ $kind }）です

# this is a binary file, not text
this-is-a-binary-file-not-text = テキストではなく、バイナリファイルです

# choose a .toml file
choose-a-toml-file = .toml ファイルを選んでください

# the file is in UTF-32
the-file-is-in-utf-32 = ファイルの文字コードがUTF-32です

# save it as UTF-8
save-it-as-utf-8 = UTF-8で保存してください

# there is a NUL character (U+0000) here
there-is-a-nul-character-u-0000-here = ここにNUL文字（U+0000）があります

# delete it
cure-delete-it = 削除してください

# the file is in an encoding other than UTF-8
the-file-is-in-an-encoding-other-than-fcd7 = ファイルの文字コードがUTF-8ではありません

# the file is larger than 16 MiB
the-file-is-larger-than-16-mib = ファイルが16 MiBを超えています

# split it into several levels
split-it-into-several-levels = 複数のステージに分けてください

# split the level
split-the-level = ステージを分割してください

# the brackets here are nested too deeply
the-brackets-here-are-nested-too-deeply = 括弧の入れ子が深すぎます

# close the ones before
close-the-ones-before = 手前の括弧を閉じてください

# there are more than 100,000 entities
there-are-more-than-100-000-entities = パーツが100,000個を超えています

# there are more than 2,000,000 values
there-are-more-than-2-000-000-values = 値が2,000,000個を超えています

# there are more than 2,000,000 lists and tables
there-are-more-than-2-000-000-lists-e1fb = リストとテーブルが2,000,000個を超えています

# correct the value, or delete its line
correct-the-value-or-delete-its-line = 値を直すか、その行を削除してください

# the file is empty
the-file-is-empty = ファイルが空です

# restore it, or start again from a copy of another
restore-it-or-start-again-from-a-copy-561a = 復元するか、別のファイルのコピーから作り直してください

# this is {language}, not TOML
this-is-language-not-toml = これはTOMLではなく{ $language }です

# this is not TOML: no line of it is `key = value`
this-is-not-toml-no-line-of-it-b417 = `key = value` の形の行がないため、TOMLではありません

# keep only one of them
keep-only-one-of-them = どちらか1つだけを残してください

# put a comma after the entry before this one
put-a-comma-after-the-entry-before-this-c429 = 1つ前の項目の後にカンマを入れてください

# give it its digits, or put it in quotes if it is text
give-it-its-digits-or-put-it-in-7e04 = 数字を補うか、文字列なら引用符で囲んでください

# put the text between single quotes, as for rows of tiles, or write each backslash as `\\`
put-the-text-between-single-quotes-as-for-c859 = タイルの行と同じように一重引用符で囲むか、バックスラッシュを `\\` と書いてください

# put text between straight quotes, as in `name = "First Wall"`
put-text-between-straight-quotes-as-in-name-445e = 文字列は `name = "First Wall"` のように半角の引用符で囲んでください

# write `key = value`, and an entity as `{ kind = "name", x = 100, y = 70 },`
write-key-value-and-an-entity-as-kind-8c46 = `key = value` の形で、パーツは `{"{"} kind = "name", x = 100, y = 70 {"}"},` のように書いてください

# a number cannot have a comma in it
a-number-cannot-have-a-comma-in-it = 数値の中にカンマは書けません

# type `.` for a decimal point, and nothing between thousands
type-for-a-decimal-point-and-nothing-between-7d56 = 小数点は `.` にし、桁区切りは入れないでください

# a line ends with CR alone
a-line-ends-with-cr-alone = 改行コードがCRだけの行があります

# save the file with Unix (LF) or Windows (CRLF) line ends
save-the-file-with-unix-lf-or-windows-a94d = 改行コードをLFかCRLFにして保存してください

# TOML has no `{character}` (U+{code}) outside text
toml-has-no-character-u-code-outside-text = TOMLでは文字列の外に `{ $character }`（U+{ $code }）を書けません

# type `{ascii}` instead
type-ascii-instead = 代わりに半角の `{ $ascii }` を入力してください

# delete this line, which is Markdown's
delete-this-line-which-is-markdown-s = この行はMarkdownの記法なので削除してください

# type an ordinary space instead
type-an-ordinary-space-instead = 代わりに半角スペースを入力してください

# this file
this-file = このファイル

# did you mean `{key}`?
did-you-mean-key = `{ $key }` の間違いではありませんか？

# remove it, or use one of: {keys}
remove-it-or-use-one-of-keys = 削除するか、次のいずれかにしてください：{ $keys }

# {owner} has no key `{shown}`, so it is ignored
owner-has-no-key-shown-so-it-is-bafb = { $owner }にキー `{ $shown }` はないため、無視されます

# {fault}, expected {tokens}
fault-expected-tokens = { $fault }（必要なもの：{ $tokens }）

# duplicate key
toml-duplicate-key = キーが重複しています

# key with no value
toml-key-with-no-value = キーに値がありません

# missing value for key
toml-missing-value-for-key = キーの値がありません

# missing value
toml-missing-value = 値がありません

# missing opening quote
toml-missing-opening-quote = 開始の引用符がありません

# missing escaped value
toml-missing-escaped-value = バックスラッシュの後の文字が正しくありません

# missing comma between array elements
toml-missing-comma-between-array-elements = リストの項目の間にカンマがありません

# missing comma between key-value pairs
toml-missing-comma-between-key-value-pairs = キーと値の組の間にカンマがありません

# missing assignment between key-value pairs
toml-missing-assignment-between-key-value-pairs = キーと値の間に `=` がありません

# missing key for inline table element
toml-missing-key-for-inline-table-element = テーブルの項目にキーがありません

# extra assignment between key-value pairs
toml-extra-assignment-between-key-value-pairs = `=` が多すぎます

# extra comma in array
toml-extra-comma-in-array = リストに余分なカンマがあります

# extra comma in inline table
toml-extra-comma-in-inline-table = テーブルに余分なカンマがあります

# unclosed array
toml-unclosed-array = リストが閉じられていません

# unclosed table
toml-unclosed-table = テーブルの見出しが閉じられていません

# unclosed inline table
toml-unclosed-inline-table = テーブルが閉じられていません

# unexpected key or value
toml-unexpected-key-or-value = ここにはキーや値を書けません

# unexpected leading zero
toml-unexpected-leading-zero = 数値の先頭に余分な 0 があります

# unquoted keys cannot be empty
toml-unquoted-keys-cannot-be-empty = キーが空です

# invalid unquoted key
toml-invalid-unquoted-key = キーに使えない文字があります

# invalid basic string
toml-invalid-basic-string = 文字列の書き方が正しくありません

# invalid literal string
toml-invalid-literal-string = 文字列の書き方が正しくありません

# invalid boolean
toml-invalid-boolean = 真偽値の書き方が正しくありません

# invalid float
toml-invalid-float = 小数の書き方が正しくありません

# string values must be quoted
toml-string-values-must-be-quoted = 文字列は引用符で囲む必要があります

# this is an unfinished number
toml-this-is-an-unfinished-number = 数値が途中で終わっています

## Levels

# a level
a-level = ステージ

# a table, headed `[settings]`
a-table-headed-settings = `[settings]` で始まるテーブル

# this level is in format {format}, and this release reads up to format {newest}
this-level-is-in-format-format-and-this-7735 = このステージは形式{ $format }ですが、このバージョンで読めるのは形式{ $newest }までです

# update the game
update-the-game = ゲームを更新してください

# the number 1
the-number-1 = 数値の 1

# this level is for the game "{name}", not {games}
this-level-is-for-the-game-name-not-23bd = このステージはゲーム "{ $name }" 用で、{ $games } 用ではありません

# {first} or {second}
first-or-second = { $first } や { $second }

# did you mean "{game}"?
did-you-mean-game = "{ $game }" の間違いではありませんか？

# open it with the game "{name}"
open-it-with-the-game-name = ゲーム "{ $name }" で開いてください

# a width and a height, such as `[640, 480]`
a-width-and-a-height-such-as-640-f995 = `[640, 480]` のような幅と高さ

# `entities` stands under `[settings]`
entities-stands-under-settings = `entities` が `[settings]` の下にあります

# move it above that line
move-it-above-that-line = その行より上に移してください

# a list: `entities = [ … ]`
a-list-entities = `entities = [ … ]` の形のリスト

# a list of tables, such as `{ kind = "name", x = 100, y = 70 }`
a-list-of-tables-such-as-kind-name-bb4d = `{"{"} kind = "name", x = 100, y = 70 {"}"}` のようなテーブルのリスト

# the kind "{kind}"
the-kind-kind = 種類「{ $kind }」

# text
value-text = 文字列

# this list
this-list = このリスト

# a table
a-table = テーブル

# `{key}` cannot be {found}
key-cannot-be-found = `{ $key }` に{ $found }は指定できません

# make it {wanted}
make-it-wanted = { $wanted }にしてください

# `{key}` is missing
key-is-missing = `{ $key }` がありません

# write this key as `{key}`
write-this-key-as-key = このキーは `{ $key }` と書いてください

# add it, as in `{key} = {example}`
add-it-as-in-key-example = `{ $key } = { $example }` のように追加してください

# a number from {min} to {max}
a-number-from-min-to-max = { $min }から{ $max }までの数値

# a whole number from {min} to {max}
a-whole-number-from-min-to-max = { $min }から{ $max }までの整数

# {number}, without quotes
number-without-quotes = 引用符を外して、{ $number }

# `true` or `false`, without quotes
true-or-false-without-quotes = 引用符のない `true` か `false`

# text in quotes
text-in-quotes = 引用符で囲んだ文字列

# one of {list}
one-of-list = { $list } のいずれか

# did you mean "{option}"? It can be {list}
did-you-mean-option-it-can-be-list = "{ $option }" の間違いではありませんか？　指定できるのは { $list } です

# It can be {list}
it-can-be-list = 指定できるのは { $list } です

# there is no {key} "{name}"
there-is-no-key-name = "{ $name }" という { $key } はありません

# a list of up to 256 points, such as `[[80, 0], [80, 40]]`
a-list-of-up-to-256-points-such-55eb = `[[80, 0], [80, 40]]` のような256個までの点のリスト

# a colour in quotes, such as "#ff8800"
a-colour-in-quotes-such-as-ff8800 = "#ff8800" のように引用符で囲んだ色

# "{text}" is not a colour
text-is-not-a-colour = "{ $text }" は色ではありません

# write red, green and blue as two hex digits each, as in "#ff8800"
write-red-green-and-blue-as-two-hex-6970 = "#ff8800" のように、赤・緑・青を16進数2桁ずつで書いてください

# {list}, or any colour as "#ff8800"
list-or-any-colour-as-ff8800 = { $list }、または "#ff8800" の形の色

# `{key}` cannot have an opacity
key-cannot-have-an-opacity = `{ $key }` に不透明度は指定できません

# make it "{opaque}"
make-it-opaque = "{ $opaque }" にしてください

# a name in quotes, such as "door-1"
a-name-in-quotes-such-as-door-1 = "door-1" のように引用符で囲んだ名前

# the path of `{key}`
the-path-of-key = `{ $key }` のパス

# {path} leads out of the level's folder
path-leads-out-of-the-level-s-folder = { $path }がステージのフォルダーの外を指しています

# {path} has a character that some systems do not allow in a name
path-has-a-character-that-some-systems-do-265a = { $path }に、一部のシステムで名前に使えない文字があります

# copy the file into that folder, and give its path from there
copy-the-file-into-that-folder-and-give-1630 = ファイルをそのフォルダーにコピーし、そこからのパスを指定してください

# rename the file, and put `/` between folders
rename-the-file-and-put-between-folders = ファイル名を変え、フォルダーは `/` で区切ってください

# two pieces have the id "{id}"
two-pieces-have-the-id-id = ID "{ $id }" のパーツが2つあります

# give this one another; the first is on line {line}
give-this-one-another-the-first-is-on-2955 = こちらのIDを変えてください。1つ目は{ $line }行目にあります

# `{key}` cannot link to "{id}", whose kind is "{kind}"
key-cannot-link-to-id-whose-kind-is-c3fc = "{ $id }" は種類が「{ $kind }」なので、`{ $key }` のリンク先にできません

# link it to a piece of one of these kinds: {kinds}
link-it-to-a-piece-of-one-of-dcfe = 次の種類のパーツにリンクしてください：{ $kinds }

# did you mean "{id}"?
did-you-mean-id = "{ $id }" の間違いではありませんか？

# give its target `id = "{id}"`, or remove `{key}`
give-its-target-id-id-or-remove-key = リンク先に `id = "{ $id }"` を付けるか、`{ $key }` を削除してください

# `{key}` links to "{id}", and no piece has that id
key-links-to-id-and-no-piece-has-b698 = `{ $key }` のリンク先 "{ $id }" というIDのパーツがありません

# `{key}` has more than 256 corners
key-has-more-than-256-corners = `{ $key }` の頂点が256個を超えています

# split it among several pieces
split-it-among-several-pieces = 複数のパーツに分けてください

# `{key}` crosses itself: the side from corner {a} to {b} meets the one from {c} to {d}
key-crosses-itself-the-side-from-corner-a-d514 = `{ $key }` の辺が交差しています（頂点{ $a }～{ $b }の辺と頂点{ $c }～{ $d }の辺）

# list the corners in order around the edge, or move one of those
list-the-corners-in-order-around-the-edge-8e49 = 頂点を外周に沿った順に並べるか、そのどれかを動かしてください

# `{key}` has all its corners in one line
key-has-all-its-corners-in-one-line = `{ $key }` の頂点がすべて一直線に並んでいます

# move one of them aside
move-one-of-them-aside = どれか1つをずらしてください

# `{key}` has fewer than three different corners
key-has-fewer-than-three-different-corners = `{ $key }` には位置の異なる頂点が3つ以上必要です

# give it more, as in `[[-20, 20], [20, 20], [0, -20]]`
give-it-more-as-in-20-20-20-e09c = `[[-20, 20], [20, 20], [0, -20]]` のように頂点を増やしてください

# a list of up to 256 points, such as `[[80, 0], { x = 80, y = 40, corner = true, pause = 1 }]`
a-list-of-up-to-256-points-such-a418 = `[[80, 0], {"{"} x = 80, y = 40, corner = true, pause = 1 {"}"}]` のような256個までの点のリスト

# end of a path
end-of-a-path = 経路の終わり方

# `{key}` has a word among its points
key-has-a-word-among-its-points = `{ $key }` の点の途中に文字列があります

# only its last item can be one: {ends}
only-its-last-item-can-be-one-ends = 文字列を書けるのは最後の項目だけです：{ $ends }

# a point of a path
a-point-of-a-path = 経路の点

# the level is one screen large, so it has nowhere to scroll
the-level-is-one-screen-large-so-it-d121 = ステージが1画面分の大きさなので、スクロールできません

# make it taller or wider, or set `scroll` to 0
make-it-taller-or-wider-or-set-scroll-dfb6 = 高さか幅を広げるか、`scroll` を0にしてください

# a list with a text for each row, such as `['..#', '###']`
a-list-with-a-text-for-each-row-d662 = `['..#', '###']` のように各行を文字列にしたリスト

# a table for each layer, headed as in `[tiles.{first}]`
a-table-for-each-layer-headed-as-in-5507 = `[tiles.{ $first }]` のような見出しを付けた、レイヤーごとのテーブル

# a table that has `rows`, headed `[tiles.{name}]`
a-table-that-has-rows-headed-tiles-name = `[tiles.{ $name }]` で始まり `rows` を持つテーブル

# `entities` stands under `[tiles.{name}]`
entities-stands-under-tiles-name = `entities` が `[tiles.{ $name }]` の下にあります

# a tile layer
a-tile-layer = タイルレイヤー

# the layer `{name}` has {width} columns and {rows} rows, and may have {most} of each
the-layer-name-has-width-columns-and-rows-ae72 = レイヤー `{ $name }` は{ $width }列{ $rows }行ですが、どちらも{ $most }までです

# this row is no text
this-row-is-no-text = この行が文字列ではありません

# put it in quotes: `'..#'`
put-it-in-quotes = `'..#'` のように引用符で囲んでください

# the layer `{layer}` has no tile {symbol}
the-layer-layer-has-no-tile-symbol = レイヤー `{ $layer }` にタイル { $symbol } はありません

# row {row} of the layer `{layer}` has a length of {length}, and the others have {width}
row-row-of-the-layer-layer-has-a-aed5 = レイヤー `{ $layer }` の{ $row }行目は{ $length }文字ですが、ほかの行は{ $width }文字です

# add {missing} more; `{empty}` is an empty cell
add-missing-more-empty-is-an-empty-cell = あと{ $missing }文字足してください。空のマスは `{ $empty }` です

# remove {excess}, or make every row as long
remove-excess-or-make-every-row-as-long = { $excess }文字減らすか、すべての行を同じ長さにしてください

# use `{empty}` for an empty cell
use-empty-for-an-empty-cell = 空のマスは `{ $empty }`

# {cure}, `{symbol}` for {tile}
cure-symbol-for-tile = { $cure }、{ $tile } は `{ $symbol }`

# the layer "{layer}" has tiles outside the field
the-layer-layer-has-tiles-outside-the-field = レイヤー「{ $layer }」のタイルがフィールドの外にあります

# make the field's size {x} by {y}, or remove them
make-the-field-s-size-x-by-y-a809 = フィールドを{ $x }×{ $y }にするか、そのタイルを削除してください

## Pictures and sounds

# {message}
# help: {cure}
message-help-cure =
    { $message }
    対処: { $cure }

# the file "{path}" is a link that leads out of the level's folder
the-file-path-is-a-link-that-leads-851b = ファイル「{ $path }」はステージのフォルダーの外を指すリンクです

# put the file itself there
put-the-file-itself-there = ファイルそのものを置いてください

# the file "{path}" is larger than 64 MiB
the-file-path-is-larger-than-64-mib = ファイル「{ $path }」が64 MiBを超えています

# make it smaller
make-it-smaller = 小さくしてください

# the file "{path}" cannot be read: {cause}
the-file-path-cannot-be-read-cause = ファイル「{ $path }」を読み込めません（{ $cause }）

# the file "{path}" is left out, since the level's others take 1 GiB of memory
the-file-path-is-left-out-since-the-16c3 = ステージのほかのファイルがメモリーを1 GiB使っているため、ファイル「{ $path }」は読み込みません

# use fewer or smaller ones
use-fewer-or-smaller-ones = ファイルを減らすか、小さくしてください

# the file "{path}" is too large: {error}
the-file-path-is-too-large-error = ファイル「{ $path }」が大きすぎます（{ $error }）

# scale it down
scale-it-down = 縮小してください

# the file "{path}" is no picture that can be shown: {error}
the-file-path-is-no-picture-that-can-1a60 = ファイル「{ $path }」は表示できる画像ではありません（{ $error }）

# export it again, as a PNG or a JPEG
export-it-again-as-a-png-or-a-fceb = PNGかJPEGで書き出し直してください

# the file "{path}" is no sound that can be played: {cause}
the-file-path-is-no-sound-that-can-dcc0 = ファイル「{ $path }」は再生できる音声ではありません（{ $cause }）

# export it again, as WAV, OGG Vorbis, MP3 or FLAC
export-it-again-as-wav-ogg-vorbis-mp3-5120 = WAV、OGG Vorbis、MP3、FLACのいずれかで書き出し直してください

# the file "{path}" is too long
the-file-path-is-too-long = ファイル「{ $path }」が長すぎます

# cut it to 15 minutes or less
cut-it-to-15-minutes-or-less = 15分以内にしてください

# it is empty
it-is-empty = 中身が空です

# it has {rate} samples a second
it-has-rate-samples-a-second = サンプリング周波数が{ $rate } Hzです

# the file "{path}" is missing
the-file-path-is-missing = ファイル「{ $path }」がありません

# put it in the level's folder, or did you mean "{path}"?
put-it-in-the-level-s-folder-or-4ec8 = ステージのフォルダーに置いてください。それとも「{ $path }」の間違いではありませんか？

# put it in the level's folder, or choose another
put-it-in-the-level-s-folder-or-1c5f = ステージのフォルダーに置くか、別のファイルを選んでください

# the asset `{name}` is missing
# help: {cure}
the-asset-name-is-missing-help-cure =
    素材 `{ $name }` がありません
    対処: { $cure }

# the asset `{file}` is damaged: {cause}
# help: export it again
the-asset-file-is-damaged-cause-help-export-d689 =
    素材 `{ $file }` が壊れています（{ $cause }）
    対処: 書き出し直してください

# make it smaller, or split it into several pictures
make-it-smaller-or-split-it-into-several-ab82 = 小さくするか、複数の画像に分けてください

# save it as UTF-8 text of at most 16 MiB
save-it-as-utf-8-text-of-at-37bb = 16 MiB以下のUTF-8テキストとして保存してください

# add {file} to the game's assets, or did you mean `{near}`?
add-file-to-the-game-s-assets-or-cd3d = ゲームの素材に { $file } を追加してください。それとも `{ $near }` の間違いではありませんか？

# add {file} to the game's assets
add-file-to-the-game-s-assets = ゲームの素材に { $file } を追加してください

# it is {width}×{height} pixels, and a picture has at most 8,192 a side
it-is-width-height-pixels-and-a-picture-96e1 = { $width }×{ $height }ピクセルありますが、画像の一辺は8,192までです

# its header gives no size
its-header-gives-no-size = ヘッダーにサイズがありません

# its colours are neither RGB nor grey
its-colours-are-neither-rgb-nor-grey = 色がRGBでもグレースケールでもありません

# it is neither mono nor stereo
it-is-neither-mono-nor-stereo = モノラルでもステレオでもありません

# it is not a WAV, OGG Vorbis, MP3 or FLAC file that can be read
it-is-not-a-wav-ogg-vorbis-mp3-1678 = 読み込めるWAV、OGG Vorbis、MP3、FLACのファイルではありません

## Packs and archives

# cannot list the folder: {cause}
cannot-list-the-folder-cause = フォルダーの中身を調べられません（{ $cause }）

# check its permissions
check-its-permissions = アクセス権を確認してください

# there is no level in it, but several of its folders have some, such as "{first}" and "{second}"
there-is-no-level-in-it-but-several-b994 = 直下にステージはなく、「{ $first }」や「{ $second }」など複数のフォルダーに分かれています

# choose one of those, or make a zip of each
choose-one-of-those-or-make-a-zip-44dc = そのうち1つを選ぶか、フォルダーごとにZIPにしてください

# a pack has its .toml files at the top, or inside one folder
a-pack-has-its-toml-files-at-the-d503 = パックの .toml ファイルは、直下か1つのフォルダーの中に置いてください

# choose a level, or a folder with .toml files in it
choose-a-level-or-a-folder-with-toml-df51 = ステージか、.toml ファイルのあるフォルダーを選んでください

# there is no level in it
there-is-no-level-in-it = ステージが入っていません

# this file is a level or has errors, so it cannot describe the pack
this-file-is-a-level-or-has-errors-8224 = このファイルはステージであるかエラーがあるため、パックの情報を書き込めません

# rename it, or correct it
rename-it-or-correct-it = 名前を変えるか、修正してください

# this pack is for the game "{other}", not "{game}"
this-pack-is-for-the-game-other-not-9956 = このパックはゲーム "{ $other }" 用で、"{ $game }" 用ではありません

# a game would not know a file of this name for a pack
a-game-would-not-know-a-file-of-81d4 = この名前ではゲームがパックとして認識できません

# end it in .tama
end-it-in-tama = 名前の最後を .tama にしてください

# it is not a plain file
it-is-not-a-plain-file = 通常のファイルではありません

# it is read-only
it-is-read-only = 読み取り専用です

# its archive is damaged
its-archive-is-damaged = アーカイブが壊れています

# this is not a zip archive
this-is-not-a-zip-archive = ZIPアーカイブではありません

# the archive is cut short or damaged
the-archive-is-cut-short-or-damaged = アーカイブが途中で切れているか、壊れています

# the archive is too large: it holds more than {most} MiB unpacked
the-archive-is-too-large-it-holds-more-b8e3 = アーカイブが大きすぎます。展開すると{ $most } MiBを超えます

# the archive is damaged or too large: a file unpacks to more than its header says
the-archive-is-damaged-or-too-large-a-ca62 = アーカイブが壊れているか、大きすぎます。展開するとヘッダーの記載より大きくなるファイルがあります

# the archive has too many files: more than 20,000
the-archive-has-too-many-files-more-than-0bf1 = アーカイブ内のファイルが20,000個を超えています

# the archive is encrypted
the-archive-is-encrypted = アーカイブが暗号化されています

# the archive is compressed in a way that cannot be read
the-archive-is-compressed-in-a-way-that-219a = アーカイブの圧縮方式に対応していません

# choose a pack that the editor has exported, or a zip of its folder
choose-a-pack-that-the-editor-has-exported-b32b = エディターでエクスポートしたパックか、そのフォルダーのZIPを選んでください

# download or copy it again
download-or-copy-it-again = ダウンロードかコピーをやり直してください

# use smaller pictures and music, or split the pack
use-smaller-pictures-and-music-or-split-the-b281 = 画像や音楽を小さくするか、パックを分けてください

# zip its folder again, with at most {most} MiB in it
zip-its-folder-again-with-at-most-most-4cdc = 中身を{ $most } MiB以下にして、フォルダーをZIPにし直してください

# leave out what the levels do not use, or split the pack
leave-out-what-the-levels-do-not-use-6211 = ステージで使わないファイルを除くか、パックを分けてください

# unpack it with its password, and use the folder
unpack-it-with-its-password-and-use-the-f5b9 = パスワードで展開し、そのフォルダーを使ってください

# unpack it and use the folder, or zip that again with Deflate
unpack-it-and-use-the-folder-or-zip-3488 = 展開してフォルダーを使うか、Deflate方式でZIPにし直してください

## Backups

# Files restored: {count}. Those that they replaced are in {file}, which is a backup too.
files-restored-count-those-that-they-replaced-are-1527 = { $count }個のファイルを復元しました。置き換える前のファイルは、バックアップ { $file } に入っています。

# Everything in this backup is here already.
everything-in-this-backup-is-here-already = このバックアップの内容は、すべてここにあります。

# Files restored: {count}.
files-restored-count = { $count }個のファイルを復元しました。

# choose a backup that was downloaded from the game's page
choose-a-backup-that-was-downloaded-from-the-9c6b = ゲームのページからダウンロードしたバックアップを選んでください

# this is not a backup
this-is-not-a-backup = バックアップではありません

# this backup is from a newer version
this-backup-is-from-a-newer-version = 新しいバージョンで作られたバックアップです

# restore it in that version
restore-it-in-that-version = そのバージョンで復元してください

# {path} leads out of the backup
path-leads-out-of-the-backup = { $path } はバックアップの外を指しています

# use a backup that has not been altered
use-a-backup-that-has-not-been-altered = 変更されていないバックアップを使ってください

## Saved files

# An older release has been run, and has put saves of this one aside as {aside}. To have those instead, give that file its old name.
an-older-release-has-been-run-and-has-b976 = 古いバージョンが実行され、このバージョンのセーブデータは { $aside } に退避されました。そちらを使うには、ファイルを元の名前に戻してください。

# A saved file is from a newer release. It is kept as {aside}
a-saved-file-is-from-a-newer-release-c578 = 新しいバージョンのセーブデータがありました。{ $aside } として残してあります

# A saved file is damaged ({fault}). The rest of it is in use, and the whole is kept as {aside}
a-saved-file-is-damaged-fault-the-rest-a904 = セーブデータの一部が壊れています（{ $fault }）。読める部分を使い、元のファイルは { $aside } として残してあります

# Cannot save {path}: {cause}. It is tried again while this runs.
cannot-save-path-cause-it-is-tried-again-cbe2 = { $path } を保存できません。{ $cause }。起動している間は再試行を続けます。

# {path} is saved now.
path-is-saved-now = { $path } を保存できました。

# Cannot save a value as TOML: {cause}
cannot-save-a-value-as-toml-cause = 値をTOMLとして保存できません（{ $cause }）

# another program holds the lock on its folder
another-program-holds-the-lock-on-its-folder = 別のプログラムがフォルダーをロックしています

# it cannot be read ({cause}), so it is left as it is
it-cannot-be-read-cause-so-it-is-e806 = 読み込めないため（{ $cause }）、そのままにしてあります

## Imports

# "{name}", as you chose
name-as-you-chose = 「{ $name }」（指定により除外）

# its levels have more than 1,000,000 pieces in all
its-levels-have-more-than-1-000-000-70c7 = 全ステージのパーツの合計が1,000,000個を超えています

# split it into several files
split-it-into-several-files = 複数のファイルに分けてください

# its layers have more than 33 million cells in all
its-layers-have-more-than-33-million-cells-8ca3 = 全レイヤーのマスの合計が3,300万を超えています

# make it smaller, or split it into several files
make-it-smaller-or-split-it-into-several-fd4a = 小さくするか、複数のファイルに分けてください

# {x} across and {y} down
x-across-and-y-down = 横{ $x }倍、縦{ $y }

# scaled it by {factor}, to fit the game's tiles
scaled-it-by-factor-to-fit-the-game-6745 = ゲームのタイルに合わせて{ $factor }倍にしました

# moved it {x} pixels right and {y} down, onto the field
moved-it-x-pixels-right-and-y-down-fc74 = フィールドに収まるよう、右に{ $x }、下に{ $y }ピクセル動かしました

# export it again
export-it-again = 書き出し直してください

# the picture cannot be read: {fault}
the-picture-cannot-be-read-fault = 画像を読み込めません（{ $fault }）

# the picture has no opaque pixel
the-picture-has-no-opaque-pixel = 画像に不透明なピクセルがありません

# draw something in it
draw-something-in-it = 何か描いてください

# a pixel that is more than half transparent
a-pixel-that-is-more-than-half-transparent = 半分以上透明なピクセル

# scaled the picture from {width}×{height} to {columns}×{rows}
scaled-the-picture-from-width-height-to-columns-8ad1 = 画像を{ $width }×{ $height }から{ $columns }×{ $rows }に変換しました

# make it smaller, or split it into several
make-it-smaller-or-split-it-into-several = 小さくするか、いくつかに分けてください

# the level "{name}" is {x}×{y} pixels, and a field is at most 100,000 a side
the-level-name-is-x-y-pixels-and-9f4d = ステージ「{ $name }」は{ $x }×{ $y }ピクセルありますが、フィールドの一辺は100,000までです

# the level "{name}" has tiles beyond 4,096 columns or rows
the-level-name-has-tiles-beyond-4-096-0324 = ステージ「{ $name }」のタイルが4,096列または4,096行を超えています

# the level "{name}" has more than 100,000 pieces
the-level-name-has-more-than-100-000-eab6 = ステージ「{ $name }」のパーツが100,000個を超えています

# the level "{name}" would be a file of more than 16 MiB
the-level-name-would-be-a-file-of-e369 = ステージ「{ $name }」のファイルが16 MiBを超えてしまいます

# made the field as large as the smallest that a level can have
made-the-field-as-large-as-the-smallest-7a95 = フィールドをステージの最小サイズまで広げました

# the game's levels have none
the-game-s-levels-have-none = このゲームのステージには設定できません

# a background picture: {why}
a-background-picture-why = 背景画像：{ $why }

# a tile above the field, or to the left of it
a-tile-above-the-field-or-to-the-0b7b = フィールドの上または左にはみ出したタイル

# a flip of "{tile}": the game has no such tile
a-flip-of-tile-the-game-has-no-ece6 = 「{ $tile }」の反転：対応するタイルがゲームにありません

# a tile that another covers on the same layer of the game
a-tile-that-another-covers-on-the-same-c550 = ゲームの同じレイヤーで別のタイルに覆われるタイル

# an object that is more than 100,000 pixels away
an-object-that-is-more-than-100-000-2a17 = 100,000ピクセルより遠くにあるオブジェクト

# the property "{name}", which {owner} does not have
the-property-name-which-owner-does-not-have = { $owner }にないプロパティ「{ $name }」

# `{key}` of {owner}: {reason}
key-of-owner-reason = { $owner }の `{ $key }`：{ $reason }

# it refers to no polyline or polygon without a class
it-refers-to-no-polyline-or-polygon-without-d6ac = クラスのない折れ線や多角形を参照していません

# no level has values of its type
no-level-has-values-of-its-type = この型の値はステージで使えません

# it is text, and must be of the type "file"
it-is-text-and-must-be-of-the-9463 = 文字列になっていますが、"file" 型にする必要があります

# it cannot be "{text}"
it-cannot-be-text = "{ $text }" は指定できません

# it cannot be a file
it-cannot-be-a-file = ファイルは指定できません

# it crosses itself, or has not 3 to 256 corners
it-crosses-itself-or-has-not-3-to-a937 = 辺が交差しているか、頂点の数が3～256個ではありません

# it is of the wrong type
it-is-of-the-wrong-type = 型が違います

# `{key}` = {wanted} of {owner}: the nearest allowed is {allowed}
key-wanted-of-owner-the-nearest-allowed-is-4ab6 = { $owner }の `{ $key }` = { $wanted }：指定できる最も近い値は{ $allowed }です

# a point of `{key}` after the {most} that it may have
a-point-of-key-after-the-most-that-db9a = `{ $key }` の上限{ $most }個を超えた点

# it cannot link to the kind "{kind}"
it-cannot-link-to-the-kind-kind = 種類「{ $kind }」にはリンクできません

# what it links to is no piece of this level
what-it-links-to-is-no-piece-of-72eb = リンク先がこのステージのパーツではありません

# choose a PNG, a JPEG, a Tiled map (.tmx, .tmj) or an LDtk project (.ldtk)
choose-a-png-a-jpeg-a-tiled-map-db3c = PNG、JPEG、Tiledマップ（.tmx、.tmj）、LDtkプロジェクト（.ldtk）のいずれかを選んでください

# open it in the program that made it, and save it again
open-it-in-the-program-that-made-it-bead = 作成したソフトで開いて、保存し直してください

# this is {kind}, which cannot be imported
this-is-kind-which-cannot-be-imported = これは{ $kind }なので、インポートできません

# this is no file that can be imported
this-is-no-file-that-can-be-imported = インポートできるファイルではありません

# this is one level of an LDtk project
this-is-one-level-of-an-ldtk-project = これはLDtkプロジェクト内の1ステージです

# choose the .ldtk file
choose-the-ldtk-file = .ldtk ファイルを選んでください

# this JSON is neither Tiled's nor LDtk's
this-json-is-neither-tiled-s-nor-ldtk-4e35 = このJSONはTiledのものでもLDtkのものでもありません

# this is a tileset or a template, and not a map
this-is-a-tileset-or-a-template-and-1ddc = これはマップではなく、タイルセットかテンプレートです

# choose a map that uses it
choose-a-map-that-uses-it = これを使っているマップを選んでください

# this level's file is missing
this-level-s-file-is-missing = このステージのファイルがありません

# this template is missing
this-template-is-missing = このテンプレートがありません

# this tileset is missing
this-tileset-is-missing = このタイルセットがありません

# copy it along with the file that you import, to the same place beside that
copy-it-along-with-the-file-that-you-f5e3 = インポートするファイルと一緒に、同じ位置関係でコピーしてください

# the file is larger than 64 MiB
the-file-is-larger-than-64-mib = ファイルが64 MiBを超えています

# split it into several
split-it-into-several = いくつかに分けてください

# it has more than 2,000,000 parts
it-has-more-than-2-000-000-parts = 要素が2,000,000個を超えています

# the file is damaged here: {fault}
the-file-is-damaged-here-fault = ファイルのこの部分が壊れています（{ $fault }）

# the corners of a line or polygon of {name}
the-corners-of-a-line-or-polygon-of-3ed2 = { $name }の線や多角形の頂点

# a rotation, which {name} does not have
a-rotation-which-name-does-not-have = { $name }では使えない回転

# a tile that a rule has drawn, since the game draws its own
a-tile-that-a-rule-has-drawn-since-edfd = ルールで描かれたタイル（ゲームが独自に描くため）

# the project has no level
the-project-has-no-level = プロジェクトにステージがありません

# add one in LDtk
add-one-in-ldtk = LDtkで追加してください

# a cell or an entity of the hidden layer "{layer}"
a-cell-or-an-entity-of-the-hidden-bea8 = 非表示レイヤー「{ $layer }」のマスやエンティティ

# the layer "{layer}" has cells of no size
the-layer-layer-has-cells-of-no-size = レイヤー「{ $layer }」のマスの大きさが0です

# the layer "{layer}" has not as many values as cells
the-layer-layer-has-not-as-many-values-8f7a = レイヤー「{ $layer }」の値の数がマスの数と合いません

# open the project in LDtk 1.0 or later, and save it again
open-the-project-in-ldtk-1-0-or-dff3 = プロジェクトをLDtk 1.0以降で開いて、保存し直してください

# a tile of a layer that has no tileset
a-tile-of-a-layer-that-has-no-b0d0 = タイルセットのないレイヤーのタイル

# a tile outside its level
a-tile-outside-its-level = ステージの外にあるタイル

# a tile that another is stacked on
a-tile-that-another-is-stacked-on = 上に別のタイルが重なっているタイル

# the data before this is not a list of tiles
the-data-before-this-is-not-a-list-dea4 = この直前のデータがタイルのリストではありません

# the layer "{layer}" is not valid base64
the-layer-layer-is-not-valid-base64 = レイヤー「{ $layer }」のBase64データが正しくありません

# the layer "{layer}" cannot be unpacked: {fault}
the-layer-layer-cannot-be-unpacked-fault = レイヤー「{ $layer }」を展開できません（{ $fault }）

# the layer "{layer}" has {found} tiles, where its size needs {count}
the-layer-layer-has-found-tiles-where-its-e2c0 = レイヤー「{ $layer }」にはタイルが{ $count }個必要ですが、{ $found }個しかありません

# the layer "{layer}" has more than the {count} tiles of its size
the-layer-layer-has-more-than-the-count-9ae6 = レイヤー「{ $layer }」のタイルが、大きさに見合う{ $count }個より多くあります

# the layer "{layer}" is not valid Zstandard
the-layer-layer-is-not-valid-zstandard = レイヤー「{ $layer }」のZstandardデータが正しくありません

# the layer "{layer}" has a compression other than zlib, gzip and zstd
the-layer-layer-has-a-compression-other-than-5f0a = レイヤー「{ $layer }」の圧縮方式がzlib、gzip、zstdのどれでもありません

# the map is {orientation}, and a field is flat
the-map-is-orientation-and-a-field-is-0628 = マップの向きが { $orientation } ですが、フィールドは平面です

# set its orientation to Orthogonal in Map Properties
set-its-orientation-to-orthogonal-in-map-properties = マップのプロパティで、向きをOrthogonalにしてください

# the map's tiles have no size
the-map-s-tiles-have-no-size = マップのタイルの大きさが0です

# the picture
the-picture = 画像

# a tile
a-tile = タイル

# an object
an-object = オブジェクト

# {what} of the hidden layer "{name}"
what-of-the-hidden-layer-name = 非表示レイヤー「{ $name }」の{ $what }

# an image layer after the first
an-image-layer-after-the-first = 2枚目以降の画像レイヤー

# a tile that is in none of the map's tilesets
a-tile-that-is-in-none-of-the-1b12 = マップのどのタイルセットにもないタイル

# a hidden object
a-hidden-object = 非表示のオブジェクト

# the map uses more than 65,536 different tiles
the-map-uses-more-than-65-536-different-efde = マップで使われているタイルが65,536種類を超えています

# this XML is not a Tiled map
this-xml-is-not-a-tiled-map = このXMLはTiledのマップではありません

# choose a .tmx file
choose-a-tmx-file = .tmx ファイルを選んでください

# the template has no object
the-template-has-no-object = テンプレートにオブジェクトがありません

# the file is damaged: {fault}
the-file-is-damaged-fault = ファイルが壊れています（{ $fault }）

# `{key}` is not a whole number that it can be
key-is-not-a-whole-number-that-it-3054 = `{ $key }` が有効な整数ではありません

# it ends too soon
it-ends-too-soon = 途中で終わっています

# it is nested more than {most} deep
it-is-nested-more-than-most-deep = 入れ子が{ $most }段を超えています

# it has more than 100,000 objects
it-has-more-than-100-000-objects = オブジェクトが100,000個を超えています

# its encoding is neither CSV nor base64
its-encoding-is-neither-csv-nor-base64 = エンコード形式がCSVでもBase64でもありません

# this {name} is part of no boss, so it is left out
this-name-is-part-of-no-boss-so-37a5 = この{ $name }はどのボスにも属していないため、使われません

# choose what it is part of (`of`), or delete it
choose-what-it-is-part-of-of-or-47df = 所属先（`of`）を選ぶか、削除してください

# this phase never begins
this-phase-never-begins = このフェーズは始まることがありません

# have it begin above 0% of the boss's health, and apart from the others
have-it-begin-above-0-of-the-boss-82a0 = ボスの体力が0%より多く、ほかのフェーズと重ならない値で始まるようにしてください
