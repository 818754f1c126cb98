# Installs the system packages that a task lacks. The other scripts source this.
#
#   need build test    # any of: build, dialogs, test, node, web, linker, mingw, wine, bench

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
build    | library libdecor-0      | libdecor-0-dev  | libdecor-devel     | libdecor         | -
build    | files /usr/lib*/{,*/}libdecor/plugins-1/* | libdecor-0-plugin-1-cairo | libdecor | libdecor | -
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
test     | command script          | bsdutils        | util-linux-script  | util-linux       | -
test     | command xdotool         | xdotool         | xdotool            | xdotool          | -
test     | command xprop           | x11-utils       | xprop              | xorg-xprop       | -
test     | command xwininfo        | x11-utils       | xwininfo           | xorg-xwininfo    | -
test     | command setxkbmap       | x11-xkb-utils   | setxkbmap          | xorg-setxkbmap   | -
test     | command import          | imagemagick     | ImageMagick        | imagemagick      | -
test     | command appstreamcli    | appstream       | appstream          | appstream        | -
test     | command desktop-file-validate | desktop-file-utils | desktop-file-utils | desktop-file-utils | -
test     | command update-mime-database | shared-mime-info | shared-mime-info | shared-mime-info | -
test     | command xdg-mime        | xdg-utils       | xdg-utils          | xdg-utils        | -
test     | command gio             | libglib2.0-bin  | glib2              | glib2            | -
test     | command zenity          | zenity          | zenity             | zenity           | -
test     | files /usr/lib*/{,*/}dri/swrast_dri.so | libgl1-mesa-dri | mesa-dri-drivers | mesa | -
test     | files /usr/share/games/lbreakouthd/levels | lbreakouthd-data | - | -                | -
test     | files /usr/share/fonts/{*,*/*}/NotoSansCJK* | fonts-noto-cjk | google-noto-sans-cjk-fonts | noto-fonts-cjk | -
node     | command node            | nodejs          | nodejs             | nodejs           | node
node     | command npm             | npm             | nodejs-npm         | npm              | node
web      | command chromium        | chromium        | chromium           | chromium         | -
linker   | command cc              | build-essential | gcc                | base-devel       | -
mingw    | command make            | make            | make               | make             | -
mingw    | command cmake           | cmake           | cmake              | cmake            | cmake
mingw    | command x86_64-w64-mingw32-g++ | g++-mingw-w64-x86-64 | mingw64-gcc-c++ | mingw-w64-gcc | mingw-w64
wine     | command wine            | wine            | wine               | wine             | -
wine     | command wrestool        | icoutils        | icoutils           | icoutils         | -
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
  local manager='' column=1 candidate task check names missing=()
  case $(uname -s) in
    Darwin)
      column=4
      # Without these tools there is still a `cc`, which only offers to install them.
      xcode-select -p >/dev/null 2>&1 ||
        { echo "Run 'xcode-select --install' for Apple's compiler, and try again." >&2 && return 1; }
      if command -v brew >/dev/null; then manager=brew; fi
      ;;
    MINGW* | MSYS* | CYGWIN*)
      # Rust's installer has seen to the compiler, and Windows has all the rest.
      command -v cmake >/dev/null && return
      echo "Install CMake, with 'winget install Kitware.CMake' or from https://cmake.org/download, and try again." >&2
      return 1
      ;;
    *)
      for candidate in apt-get:1 dnf:2 pacman:3; do
        if command -v "${candidate%:*}" >/dev/null; then
          manager=${candidate%:*} column=${candidate#*:}
          break
        fi
      done
      ;;
  esac
  while IFS='|' read -r task check names; do
    [[ " $* " == *" ${task// /} "* && -n $task ]] || continue
    read -r check candidate <<<"$check"
    is_there "$check" "$candidate" && continue
    candidate=$(cut -d'|' -f"$column" <<<"$names" | tr -d ' ')
    [[ $candidate == - || " ${missing[*]-} " == *" $candidate "* ]] || missing+=("$candidate")
  done <<<"$PACKAGES"
  [ ${#missing[@]} -gt 0 ] || return 0

  if [ -z "$manager" ] && [ "$(uname -s)" = Darwin ]; then
    echo "Install Homebrew (https://brew.sh), or else these from their makers, and try again: ${missing[*]}" >&2
    return 1
  elif [ -z "$manager" ]; then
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
    for profile in dev release play; do cargo clean -q --profile $profile -p sdl2-sys; done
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

if [ "$(uname -s)" = Darwin ]; then
  # Neither Homebrew's installer nor CMake's adds itself.
  PATH=$PATH:/opt/homebrew/bin:/usr/local/bin:/Applications/CMake.app/Contents/bin
  # .cargo/config.toml asks for macOS 14. An older one builds for itself, which links only without LTO.
  macos=$(sw_vers -productVersion)
  if [ "${macos%%.*}" -lt 14 ]; then export MACOSX_DEPLOYMENT_TARGET=$macos CARGO_PROFILE_RELEASE_LTO=off; fi
fi
command -v cargo >/dev/null || PATH=$PATH:$HOME/.cargo/bin
command -v cargo >/dev/null || { echo "Install Rust first: https://rustup.rs" >&2 && exit 1; }
