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

# Prints nothing where apt has none.
debian_mirror() {
    have apt-get || return 0
    # shellcheck disable=SC2016  # apt expands these, not the shell.
    apt-get indextargets --format '$(REPO_URI) $(ORIGIN) $(CODENAME)' |
        awk '$2 == "Debian" && $3 !~ /-/ && !seen++ { print $1 }'
}
