# shellcheck shell=bash disable=SC2034  # The variables are for the scripts that source this one.
# Where things are, and how the scripts speak.

root=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd -P)
cache=${PINWHEEL_CACHE:-${XDG_CACHE_HOME:-$HOME/.cache}/pinwheel}

# Standard output belongs to the program that is being run.
say() {
    printf 'pinwheel: %s\n' "$*" >&2
}

die() {
    say "$@"
    exit 1
}

have() {
    command -v "$1" >/dev/null
}
