# shellcheck shell=bash
# Usage: bash bare_machine_steps.sh FUNCTION [ARGUMENT...]
# What the user of a bare machine types, in their home. tests/long/bare_machine calls it there.
set -euo pipefail

fail() {
    echo "FAILED: $*" >&2
    exit 1
}
trap 'fail "line $LINENO: $BASH_COMMAND"' ERR
set -o errtrace

apt_install() {
    sudo apt-get -qq update
    sudo DEBIAN_FRONTEND=noninteractive apt-get -qq install --no-install-recommends "$@" >/dev/null
}

lacks() {
    local program
    for program; do
        ! command -v "$program" || fail "this machine is not bare: it has $program"
    done
}

# A picture of one colour would pack into less.
is_picture() {
    [[ $(head -c 4 "$1" | tail -c 3) == PNG && $(stat -c %s "$1") -gt 10000 ]] || fail "$1 is no picture of a game"
}

# Usage: make_a_game PINWHEEL
make_a_game() {
    rm -rf game game.png game-linux game-web
    "$1" --version | grep '^Pinwheel [0-9]'
    "$1" new game --template jump-and-run
    "$1" test game
    "$1" run game --shot game.png
    is_picture game.png
    exported=$("$1" export game --target linux --out game-linux)
    "$exported" --licenses | grep '== SDL =='
}

# Usage: web_export_asks_for_emscripten PINWHEEL
web_export_asks_for_emscripten() {
    local status=0
    "$1" export game --target web --out game-web 2>refusal.txt || status=$?
    cat refusal.txt
    ((status == 1))
    grep -q 'Emscripten 4' refusal.txt
    ! grep 'not found' refusal.txt || fail "the refusal shows a shell's error"
}

# Usage: opens_a_window COMMAND...
# The X server is the only thing that is added, and it brings libraries of its own.
opens_a_window() {
    command -v Xvfb >/dev/null || apt_install xvfb xauth xdotool
    # shellcheck disable=SC2016  # The inner shell expands these.
    xvfb-run --auto-servernum bash -ec '
        "$@" &
        timeout 120 xdotool search --sync --all --onlyvisible --pid $! --name . getwindowname
        sleep 3
        kill $!
        wait $!' - "$@"
}

use_the_package() {
    apt_install "./$1"
    lacks cc c++ cmake git python3
    make_a_game pinwheel
    pinwheel export game --target web --out game-web
    [[ $(head -c 4 game-web/player.wasm | tail -c 3) == asm ]]
    # Before an X server can bring them: all that SDL loads to open a window and to sound.
    for library in X11.so.6 Xcursor.so.1 Xext.so.6 Xfixes.so.3 Xi.so.6 Xrandr.so.2 Xss.so.1 EGL.so.1 GL.so.1 \
        GLESv2.so.2 wayland-client.so.0 wayland-cursor.so.0 wayland-egl.so.1 xkbcommon.so.0 asound.so.2 udev.so.1; do
        /sbin/ldconfig -p | grep -F "lib$library" >/dev/null || fail "the package does not depend on lib$library"
    done
    opens_a_window pinwheel game
    sudo apt-get -qq purge pinwheel >/dev/null
    [[ -z $(find /usr -iname '*pinwheel*') ]] || fail "removing the package leaves files"
    opens_a_window "$exported"
}

get_the_source() {
    command -v git >/dev/null || apt_install git
    [[ ! -d moved ]] || mv moved pinwheel
    if [[ -d pinwheel ]]; then
        git -C pinwheel fetch --quiet origin HEAD
        git -C pinwheel checkout --quiet FETCH_HEAD
    else
        lacks cc c++ cmake python3 emcc micromamba
        git -c advice.detachedHead=false clone --quiet pinwheel.bundle pinwheel
    fi
}

use_the_clone() {
    make_a_game pinwheel/pinwheel
    web_export_asks_for_emscripten pinwheel/pinwheel
    rm -rf .local
    (cd pinwheel && tools/build release pinwheel pinwheel_shared && cmake --install build/release --prefix ~/.local >/dev/null)
    mv pinwheel moved
    make_a_game .local/bin/pinwheel
    web_export_asks_for_emscripten .local/bin/pinwheel
    opens_a_window "$exported"
    mv moved pinwheel
    opens_a_window pinwheel/pinwheel
}

test_the_clone() {
    pinwheel/test "$@"
}

((EUID != 0)) || fail "this is to run as an ordinary user"
"$@"
