# Installs the system packages that a task lacks. The other scripts source this.
#
#   need build test    # any of: build, dialogs, test, bench

# One line each: the task, how to tell that it is there, and the package for apt, dnf, pacman and
# Homebrew. A dash means that the system needs none.
PACKAGES='
build    | command cc              | build-essential | gcc                | base-devel       | -
build    | command c++             | build-essential | gcc-c++            | base-devel       | -
build    | command make            | make            | make               | make             | -
build    | command cmake           | cmake           | cmake              | cmake            | cmake
build    | command pkg-config      | pkg-config      | pkgconf-pkg-config | pkgconf          | -
build    | library x11             | libx11-dev      | libX11-devel       | libx11           | -
build    | library xext            | libxext-dev     | libXext-devel      | libxext          | -
build    | library xcursor         | libxcursor-dev  | libXcursor-devel   | libxcursor       | -
build    | library xi              | libxi-dev       | libXi-devel        | libxi            | -
build    | library xrandr          | libxrandr-dev   | libXrandr-devel    | libxrandr        | -
build    | library xfixes          | libxfixes-dev   | libXfixes-devel    | libxfixes        | -
build    | library xscrnsaver      | libxss-dev      | libXScrnSaver-devel | libxss          | -
build    | library wayland-client  | libwayland-dev  | wayland-devel      | wayland          | -
build    | library xkbcommon       | libxkbcommon-dev | libxkbcommon-devel | libxkbcommon    | -
build    | library gl              | libgl-dev       | libglvnd-devel     | libglvnd         | -
build    | library egl             | libegl-dev      | libglvnd-devel     | libglvnd         | -
build    | library alsa            | libasound2-dev  | alsa-lib-devel     | alsa-lib         | -
build    | library libpulse        | libpulse-dev    | pulseaudio-libs-devel | libpulse      | -
build    | library libudev         | libudev-dev     | systemd-devel      | systemd-libs     | -
build    | library dbus-1          | libdbus-1-dev   | dbus-devel         | dbus             | -
build    | library ibus-1.0        | libibus-1.0-dev | ibus-devel         | libibus          | -
dialogs  | dialogs                 | zenity          | zenity             | zenity           | -
test     | command Xvfb            | xvfb            | xorg-x11-server-Xvfb | xorg-server-xvfb | -
test     | command openbox         | openbox         | openbox            | openbox          | -
test     | command xdotool         | xdotool         | xdotool            | xdotool          | -
test     | command xprop           | x11-utils       | xprop              | xorg-xprop       | -
test     | command setxkbmap       | x11-xkb-utils   | setxkbmap          | xorg-setxkbmap   | -
test     | command import          | imagemagick     | ImageMagick        | imagemagick      | -
test     | command zenity          | zenity          | zenity             | zenity           | -
test     | files /usr/lib*/{,*/}dri/swrast_dri.so | libgl1-mesa-dri | mesa-dri-drivers | mesa | -
test     | files /usr/share/games/lbreakouthd/levels | lbreakouthd-data | - | -                | -
test     | files /usr/share/fonts/{*,*/*}/NotoSansCJK* | fonts-noto-cjk | google-noto-sans-cjk-fonts | noto-fonts-cjk | -
bench    | command love            | love            | love               | love             | -
'

is_there() {
  case $1 in
    command) command -v "$2" >/dev/null || [ -x "/usr/games/$2" ] ;;
    library) pkg-config --exists "$2" 2>/dev/null ;;
    files) [ -n "$(eval "ls -d $2" 2>/dev/null)" ] ;;
    dialogs) command -v zenity >/dev/null || [ -d /usr/share/xdg-desktop-portal/portals ] ;;
  esac
}

need() {
  local manager='' column=0 candidate task check names missing=()
  for candidate in apt-get dnf pacman brew; do
    column=$((column + 1))
    if command -v $candidate >/dev/null; then manager=$candidate && break; fi
  done
  while IFS='|' read -r task check names; do
    [[ " $* " == *" ${task// /} "* && -n $task ]] || continue
    read -r check candidate <<<"$check"
    is_there "$check" "$candidate" && continue
    # With no manager that is known, Debian's names are the best hint.
    candidate=$(cut -d'|' -f"$([ -n "$manager" ] && echo $column || echo 1)" <<<"$names" | tr -d ' ')
    [[ $candidate == - || " ${missing[*]-} " == *" $candidate "* ]] || missing+=("$candidate")
  done <<<"$PACKAGES"
  [ ${#missing[@]} -gt 0 ] || return 0

  if [ -z "$manager" ]; then
    echo "Install your system's form of these Debian packages, and try again: ${missing[*]}" >&2
    return 1
  fi
  echo "Installing with $manager: ${missing[*]}" >&2
  local root=(env)
  if [ $manager != brew ] && [ "$(id -u)" != 0 ]; then
    command -v sudo >/dev/null || { echo "That needs root, and there is no sudo." >&2 && return 1; }
    root=(sudo env)
  fi
  case $manager in
    apt-get)
      # One stale source fails the update, and may not matter.
      "${root[@]}" apt-get update -qq || true
      "${root[@]}" DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends "${missing[@]}"
      ;;
    dnf) "${root[@]}" dnf install -y "${missing[@]}" ;;
    pacman) "${root[@]}" pacman -S --needed --noconfirm "${missing[@]}" ;;
    brew) brew install "${missing[@]}" ;;
  esac >&2

  # An SDL that was built without the headers has no window and no sound, and cargo cannot tell.
  if [[ " ${missing[*]} " =~ -dev|\ lib ]] && compgen -G "${CARGO_TARGET_DIR:-target}/*/build/sdl2-sys-*" >/dev/null; then
    cargo clean -q -p sdl2-sys && cargo clean -q --release -p sdl2-sys
  fi
}

# Runs a command on a screen of its own, which nobody sees.
unseen() {
  local number server status=0
  number=$(mktemp)
  Xvfb -displayfd 3 -screen 0 1400x900x24 -nolisten tcp 3>"$number" 2>/dev/null &
  server=$!
  until [ -s "$number" ]; do kill -0 $server && sleep 0.1 || return 1; done
  DISPLAY=:$(cat "$number") SDL_VIDEODRIVER=x11 "$@" || status=$?
  kill $server && rm "$number"
  return $status
}

command -v cargo >/dev/null || PATH=$PATH:$HOME/.cargo/bin
command -v cargo >/dev/null || { echo "Install Rust first: https://rustup.rs" >&2 && exit 1; }
