#!/bin/sh
# Puts these programs into your desktop's menu, and has them open .tama files. They stay in this
# folder, so run this again if you move it.
#
#   ./add-to-menu [--remove]
set -eu
case $* in
  '' | --remove) ;;
  *) echo "usage: add-to-menu [--remove]" >&2 && exit 2 ;;
esac
here=$(cd "$(dirname "$0")" && pwd)
data=${XDG_DATA_HOME:-$HOME/.local/share}
opener=$(xdg-mime query default @MIME_TYPE@ 2>/dev/null || true)

# A desktop entry is unescaped twice: as a string, and then as a command.
escaped=$(printf '%s\n' "$here" | sed -e 's/[\\"`$]/\\&/g' -e 's/\\/\\\\/g' -e 's/%/%%/g')

cd "$here/share"
if [ "$PWD" -ef "$data" ]; then
  echo "These files are among the desktop's own. Unpack the archive into a folder by itself." >&2
  exit 1
fi
find . -type f | while IFS= read -r file; do
  rm -f "$data/$file"
  [ "$*" != --remove ] || continue
  mkdir -p "$(dirname "$data/$file")"
  case $file in
    *.desktop)
      program=$(sed -n 's/^Exec=\([^ ]*\).*/\1/p' "$file")
      { grep -v '^Exec=' "$file" && printf 'Exec="%s/%s" %%f\n' "$escaped" "$program"; } >"$data/$file"
      ;;
    *) cp "$file" "$data/$file" ;;
  esac
done

# A desktop that lacks one of these tools has no such cache either.
update-mime-database "$data/mime" 2>/dev/null || true
update-desktop-database "$data/applications" 2>/dev/null || true
touch -c "$data/icons/hicolor"

if [ "$*" = --remove ]; then
  echo "The programs are out of the menu."
else
  # A choice that has been made already is left alone.
  if [ -z "$opener" ]; then
    mkdir -p "${XDG_CONFIG_HOME:-$HOME/.config}"
    xdg-mime default @GAME@.desktop @MIME_TYPE@ 2>/dev/null || true
  fi
  echo "The programs are in the menu. To take them out, run this with --remove."
fi
