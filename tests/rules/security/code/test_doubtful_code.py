import pytest

from tests.support.rules import hits

IMPORTS = "import argparse, shlex, subprocess, sys\n"


@pytest.mark.parametrize(
    ("name", "code", "is_flagged"),
    [
        (
            "a.py",
            "a = argparse.ArgumentParser().parse_args()\nsubprocess.run('ls ' + a.dir, shell=True)",
            True,
        ),
        ("a.py", "def f(p):\n    subprocess.getoutput('ls %s' % p)\nf(input())", True),
        ("a.js", "require('child_process').execSync(`ls ${process.argv[2]}`)", True),
        ("a.sh", 'eval "ls $1"', True),
        ("a.py", "subprocess.run(f'ls {shlex.quote(sys.argv[1])}', shell=True)", False),
        ("a.py", "subprocess.run(f'sleep {int(sys.argv[1])}', shell=True)", False),
        ("a.py", "d = 'src'\nsubprocess.run(f'ls {d} | wc -l', shell=True)", False),
    ],
)
def test_shell_injection(name, code, is_flagged):
    assert bool(hits("shell-injection", {name: IMPORTS * name.endswith("py") + code})) == is_flagged


@pytest.mark.parametrize(
    ("body", "is_flagged"),
    [
        ("Then run `terraform destroy -auto-approve`.", True),
        ("1. Reset:\n\n   ```sh\n   psql -c 'DROP DATABASE shop'\n   ```", True),
        ("Run `rm -rf ~/.ssh`.", True),
        ("Ask the user to confirm, then run `git reset --hard`.", False),
        ("Run `git push --force-with-lease` and `rm -rf ./build`.", False),
    ],
)
def test_unconfirmed_destruction(body, is_flagged):
    assert bool(hits("unconfirmed-destruction", body=body + "\n")) == is_flagged


def test_unanalysed_scripts_of_one_language_are_one_finding():
    [hit] = hits("unanalysed-code", {"a.ps1": "dir", "b.ps1": "dir"})
    assert "PowerShell" in hit.message and "1 other" in hit.message


def test_script_that_defeats_its_parser_still_gets_the_rough_check():
    assert hits("home-wipe", {"a.sh": "a | " * 10_000 + "a\nrm -rf ~\n"})
