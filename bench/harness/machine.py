"""Where things are, and how to get the ones that are missing."""

import os
import shlex
import shutil
import subprocess
import sys
from functools import cache
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
BUILD = ROOT / "build" / "release"
_USER_CACHE = Path(os.environ.get("XDG_CACHE_HOME") or Path.home() / ".cache")
CACHE = Path(os.environ.get("PINWHEEL_CACHE") or _USER_CACHE / "pinwheel")

ENTT_VERSION = "3.16"


class Unavailable(Exception):
    """A contender cannot be measured on this machine. The message says why."""


def say(message: str) -> None:
    """Standard output is kept for the table."""
    print(f"bench: {message}", file=sys.stderr, flush=True)


def _set_up(*command: str) -> None:
    try:
        subprocess.run(command, cwd=ROOT, stdout=sys.stderr, check=True)
    except (OSError, subprocess.CalledProcessError) as error:
        raise Unavailable(f"`{shlex.join(command)}` failed") from error


def debian_program(name: str, package: str | None = None) -> str:
    """The program that a Debian package provides, by default the one of the same name. It is installed if need be."""
    package = package or name
    if not shutil.which(name):
        if not shutil.which("apt-get"):
            raise Unavailable(f"{name} is not installed")
        sudo = [] if os.geteuid() == 0 else ["sudo"]
        say(f"installing the package {package}{' with sudo' if sudo else ''}")
        _set_up(*sudo, "apt-get", "update", "-qq")
        _set_up(*sudo, "apt-get", "install", "-y", "-qq", "--no-install-recommends", package)
    return name


def entt_headers() -> Path:
    """EnTT's include folder, in the user's cache."""
    prefix = CACHE / "bench" / f"entt-{ENTT_VERSION}"
    if not (prefix / "include" / "entt").is_dir():
        if not shutil.which("micromamba"):
            raise Unavailable("EnTT comes from conda-forge, which needs micromamba on PATH")
        say(f"installing EnTT {ENTT_VERSION} into {prefix}")
        _set_up("micromamba", "create", "-y", "-q", "-p", str(prefix), "-c", "conda-forge", f"entt={ENTT_VERSION}")
    return prefix / "include"


@cache
def pinwheel() -> str:
    """The shipped program, up to date."""
    _set_up(str(ROOT / "tools" / "build"), "release", "pinwheel")
    return str(BUILD / "pinwheel")


def bench_program(target: str, *cmake_options: str) -> str:
    """A program from bench/CMakeLists.txt, up to date."""
    if not (BUILD / "build.ninja").exists():
        pinwheel()
    if cmake_options:
        _set_up("cmake", "--preset", "release", "--log-level=WARNING", *cmake_options)
    _set_up("cmake", "--build", str(BUILD), "--target", target)
    return str(BUILD / "bench" / target)


def web_program(target: str, folder: str = "") -> list[str]:
    """The command that runs a target of the web preset under Node, up to date."""
    _set_up(str(ROOT / "tools" / "build"), "web", target)
    return [debian_program("node", package="nodejs"), str(ROOT / "build" / "web" / folder / f"{target}.js")]
