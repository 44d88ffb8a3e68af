# shellcheck shell=bash disable=SC2154  # common.sh is sourced first, and sets `cache`.

# Usage: conda_package NAME VERSION
conda_package() {
    local prefix=$cache/$1-$2
    [[ -e $prefix/installed ]] && return
    say "installing $1 $2 from conda-forge into $prefix"
    rm -rf "$prefix"
    micromamba create --quiet --yes --prefix "$prefix" --channel conda-forge "$1=$2" >&2 && touch "$prefix/installed"
}

# An older one, such as Debian 12's, has no #embed.
have_emcc() {
    have emcc && [[ $(emcc -dumpversion) != [0-3].* ]]
}

can_get_emscripten() {
    have_emcc || have micromamba || [[ -e $cache/emscripten-4.0.9/installed ]]
}

# Prepares the environment for the web preset, with the emcc on PATH or else conda-forge's.
use_emscripten() {
    can_get_emscripten || die "building for the web needs Emscripten 4 or newer; Debian 12's is too old." \
        "Put its emcc on PATH, or micromamba, which then fetches it. See docs/install.md"
    if ! have_emcc; then
        mkdir -p "$cache"
        (
            flock 9
            # The binaryen that this Emscripten comes with is too old for its optimised links.
            conda_package emscripten 4.0.9 && conda_package binaryen 121
        ) 9>"$cache/emscripten.lock" || die "could not install Emscripten"
        export PATH=$cache/emscripten-4.0.9/bin:$PATH
        export EM_BINARYEN_ROOT=$cache/binaryen-121
    fi
    EMSCRIPTEN_ROOT=$(em-config EMSCRIPTEN_ROOT)
    export EMSCRIPTEN_ROOT
}
