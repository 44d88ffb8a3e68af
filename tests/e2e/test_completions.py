"""The completions, as bash, zsh and fish themselves offer them, against what `--help` lists."""

import os
import re
import subprocess

from command_line import ProjectTest, pinwheel

# Each prints what is offered at the end of the lines in its arguments, with a line of == after each.
BASH = r"""
source ../pinwheel
compopt() { :; }
for line; do
    read -ra COMP_WORDS <<<"$line"
    [[ $line != *' ' ]] || COMP_WORDS+=('')
    COMP_CWORD=$((${#COMP_WORDS[@]} - 1))
    _pinwheel pinwheel "${COMP_WORDS[-1]}" "${COMP_WORDS[-2]}"
    printf '%s\n' "${COMPREPLY[@]}" ==
done
"""
FISH = "source ../pinwheel; for line in $argv; complete -C $line | cut -f 1; echo ==; end"
# zsh completes only in a terminal, and tells of its matches only through compadd.
ZSH = r"""
cp ../pinwheel ../_pinwheel
cat >../.zshrc <<'END'
fpath=($PWD/.. $fpath)
autoload compinit && compinit -u -D
compadd() {
    local -a found
    [[ ${@[1,(i)(-|--)]} == *-[OAD]\ * ]] || builtin compadd -O found "$@"
    print -l -- $found >>../offers
    builtin compadd "$@"
}
offer() { zle complete-word; print '==' >>../offers; BUFFER=; print OFFERED }
zle -N offer
bindkey -e '^I' offer
unsetopt autolist
print READY
END
zmodload zsh/zpty
zpty shell ZDOTDIR=.. zsh --no-globalrcs -i
zpty -r shell seen '*READY*'
for line; do
    zpty -w -n shell "$line"$'\t'
    zpty -r shell seen '*OFFERED*'
done
zpty -d shell
cat ../offers
"""


class CompletionsTest(ProjectTest):
    maxDiff = None

    def check(self, shell: str, *command: str) -> None:
        (self.scratch / "pinwheel").write_text(pinwheel("--completions", shell).stdout)
        overview = pinwheel("--help").stdout
        commands = re.findall(r"^  (\w+)", overview.split("Subcommands:")[1], re.MULTILINE)
        self.assertIn("export", commands)
        wanted = {
            "pinwheel ": {*commands, "tests"},
            "pinwheel new game --template emp": {"empty", "empty-3d"},
            "pinwheel export tests --target ": {"web", "linux"},
            "pinwheel export tests --out ": {"tests"},
            "pinwheel run tests --tape proj": {"project.json"},
            "pinwheel run tests --frames ": set(),
            "pinwheel run tests --probe a --prob": {"--probe"},
            "pinwheel check proj": {"project.json"},
            "pinwheel import a.png proj": {"project.json"},
            "pinwheel docs inst": {"install"},
        }
        for words in ([], *([name] for name in commands)):
            listed = re.findall(r"^  (?:-h,)?(--[\w-]+)", pinwheel(*words, "--help").stdout, re.MULTILINE)
            wanted[" ".join(["pinwheel", *words, "--"])] = set(listed)
        environment = {"PATH": os.environ["PATH"], "HOME": str(self.scratch), "TERM": "xterm", "LANG": "C.UTF-8"}
        result = subprocess.run([shell, *command, *wanted], cwd=self.project, capture_output=True, text=True,
                                timeout=120, env=environment)
        self.assertEqual(result.stderr, "")
        offers = [{word.rstrip("/") for word in part.split() if not word.startswith(".")}
                  for part in result.stdout.split("==\n")[:-1]]
        self.assertEqual(dict(zip(wanted, offers, strict=True)), wanted)

    def test_bash(self) -> None:
        self.check("bash", "-c", BASH, "bash")

    def test_zsh(self) -> None:
        self.check("zsh", "-c", ZSH, "zsh")

    def test_fish(self) -> None:
        self.check("fish", "-c", FISH)
