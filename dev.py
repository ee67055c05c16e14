#!/usr/bin/env python3
"""Run skillgauge or its checks from a checkout, setting up whatever is missing first.

python3 dev.py test [PYTEST ARGS]    the tests
python3 dev.py lint                  ruff, mypy and import-linter
python3 dev.py check-install         install the wheel, the git URL and the pre-commit hooks elsewhere
python3 dev.py audit examples        anything else goes to skillgauge itself
"""

import hashlib
import os
import shutil
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parent
VENV = ROOT / ".venv"
PROGRAMS = VENV / ("Scripts" if os.name == "nt" else "bin")
HOSTS = ROOT / ".hosts"
HOST_PINS = ROOT / "tests" / "support" / "package.json"


def note(message: str) -> None:
    print(f"dev.py: {message}", file=sys.stderr)


def is_current(stamp: Path, digest: str) -> bool:
    return stamp.exists() and stamp.read_text(encoding="utf-8") == digest


def install_project(*, with_dev_tools: bool) -> None:
    recipe = b"".join((ROOT / name).read_bytes() for name in ("pyproject.toml", "dev.py"))
    digest = hashlib.sha256(recipe + os.fsencode(ROOT)).hexdigest()
    stamp = VENV / ("dev.stamp" if with_dev_tools else "run.stamp")
    if is_current(stamp, digest) or is_current(VENV / "dev.stamp", digest):
        return
    note("installing into .venv")
    if not shutil.which("pip", path=PROGRAMS):
        subprocess.run([sys.executable, "-m", "venv", VENV], check=True)
    target = ".[api,dev,fit]" if with_dev_tools else "."
    pip = [PROGRAMS / "python", "-m", "pip", "install", "--quiet", "--editable", target]
    subprocess.run(pip, cwd=ROOT, check=True, stdout=sys.stderr)
    stamp.write_text(digest, encoding="utf-8")


def install_hosts() -> None:
    """Install the pinned host CLIs. Without them their tests skip, or fail when CI is set."""
    digest = hashlib.sha256(HOST_PINS.read_bytes()).hexdigest()
    if is_current(HOSTS / "stamp", digest):
        return
    npm = shutil.which("npm")
    if not npm:
        note("npm is not on PATH, so the real host CLIs cannot be installed")
        return
    note("installing the pinned Claude Code and Codex CLIs into .hosts")
    HOSTS.mkdir(exist_ok=True)
    shutil.copy(HOST_PINS, HOSTS / "package.json")
    # The tests call the packaged binaries directly, so no install script has to run.
    flags = ["--ignore-scripts", "--no-audit", "--no-fund", "--no-package-lock", "--loglevel=error"]
    if subprocess.run([npm, "install", *flags], cwd=HOSTS, stdout=sys.stderr).returncode == 0:
        (HOSTS / "stamp").write_text(digest, encoding="utf-8")


def without_network() -> list[str]:
    """A command prefix that leaves a process only loopback, where the system allows it."""
    if shutil.which("unshare") and shutil.which("ip"):
        for flags in ("-n", "-rn"):
            prefix = ["unshare", flags, "sh", "-c", 'ip link set lo up && exec "$@"', "sh"]
            if subprocess.run([*prefix, "true"], capture_output=True).returncode == 0:
                return prefix
    return []


def test(arguments: list[str]) -> int:
    install_project(with_dev_tools=True)
    install_hosts()
    pytest = [PROGRAMS / "python", "-m", "pytest", *(arguments or ["-q", "-n", "auto"])]
    return subprocess.run([*without_network(), *pytest], cwd=ROOT).returncode


def lint() -> int:
    install_project(with_dev_tools=True)
    checks = (["ruff", "check"], ["ruff", "format", "--check"], ["mypy"], ["lint-imports", "--no-logo"])
    return max(subprocess.run([PROGRAMS / tool, *rest], cwd=ROOT).returncode for tool, *rest in checks)


def main(arguments: list[str]) -> int:
    if not arguments or sys.version_info < (3, 11):
        note(f"needs Python 3.11 or later and a command.\n\n{__doc__}")
        return 2
    try:
        if arguments[0] == "test":
            return test(arguments[1:])
        if arguments[0] == "lint":
            return lint()
        if arguments[0] == "check-install":
            install_project(with_dev_tools=True)
            return subprocess.run([PROGRAMS / "python", ROOT / "tools" / "check_install.py"]).returncode
        install_project(with_dev_tools=False)
    except subprocess.CalledProcessError as error:
        note(f"set-up failed: {' '.join(map(str, error.cmd))}")
        return 2
    return subprocess.run([PROGRAMS / "skillgauge", *arguments]).returncode


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
