# Makes Rust able to build for another platform. The other scripts source this, after packages.sh.
#
#   use_target wasm32-unknown-unknown    # or x86_64-pc-windows-gnu
#
# Where rustup cannot add the target, this puts conda-forge's Rust first on the PATH, so call it in a
# subshell if the usual Rust is wanted afterwards. TAMA_CROSS_DIR says where that Rust is kept.

CROSS_RUST=1.96.0

has_target() {
  compgen -G "$(rustc --print target-libdir --target "$1" | tr '\\' /)/libstd-*" >/dev/null
}

use_target() {
  has_target "$1" && return
  command -v rustup >/dev/null && rustup target add "$1" >&2 && has_target "$1" && return

  local folder=${TAMA_CROSS_DIR:-${XDG_CACHE_HOME:-$HOME/.cache}/tama/rust-$CROSS_RUST}
  if [ ! -x "$folder/bin/cargo" ]; then
    if ! command -v micromamba >/dev/null; then
      echo "Rust cannot build for $1. Install Rust with rustup (https://rustup.rs), or install" \
        "micromamba, and try again." >&2
      return 1
    fi
    echo "Installing Rust $CROSS_RUST from conda-forge into $folder" >&2
    micromamba create -q -y -p "$folder" -c conda-forge rust=$CROSS_RUST rust-src=$CROSS_RUST \
      rust-std-wasm32-unknown-unknown=$CROSS_RUST >&2 || return 1
  fi
  export PATH=$folder/bin:$PATH
  has_target "$1" && return

  # conda-forge has no standard library for MinGW, so cargo builds one. That leaves out two objects.
  export RUSTC_BOOTSTRAP=1 CARGO_UNSTABLE_BUILD_STD=std,panic_unwind
  local library=$folder/lib/rustlib/$1/lib object
  mkdir -p "$library"
  for object in rsbegin rsend; do
    [ -f "$library/$object.o" ] || rustc --emit=obj --target "$1" -o "$library/$object.o" \
      "$folder/lib/rustlib/src/rust/library/rtstartup/$object.rs" || return 1
  done
}
