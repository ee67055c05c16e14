"""Install skillgauge as its users do, outside the checkout, and run an audit with each install.

The wheel is built from the working tree; the git URL and the pre-commit hook use the last commit.
Installing needs a package index. The audits run without a network, where the system allows that.
"""

import json
import os
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

ROOT = Path(__file__).resolve().parents[1]
sys.path.insert(0, str(ROOT))

from dev import without_network  # noqa: E402

MOST_MEGABYTES = 50
PIP = [sys.executable, "-m", "pip", "--quiet", "--disable-pip-version-check"]


def expect(holds: object, claim: str) -> None:
    if not holds:
        sys.exit(f"not so: {claim}")
    print(f"ok: {claim}", flush=True)


def install(requirement: str, folder: Path) -> Path:
    """Into an environment with nothing else in it, not even pip. Returns the command."""
    subprocess.run([sys.executable, "-m", "venv", "--without-pip", folder], check=True)
    programs = folder / ("Scripts" if os.name == "nt" else "bin")
    subprocess.run([*PIP, "--python", str(folder), "install", requirement], check=True)
    return programs / "skillgauge"


def run_offline(
    command: Path, scratch: Path, *arguments: str, **more: str
) -> subprocess.CompletedProcess[str]:
    kept = {name: os.environ[name] for name in ("SYSTEMROOT",) if name in os.environ}
    variables = {
        **kept,
        **more,
        "PATH": os.defpath + ":/sbin",
        "HOME": str(scratch),
        "USERPROFILE": str(scratch),
    }
    return subprocess.run(
        [*without_network(), command, *arguments],
        cwd=scratch,
        env=variables,
        capture_output=True,
        encoding="utf-8",
    )


def check_audit(command: Path, scratch: Path, source: str) -> None:
    audit = run_offline(command, scratch, "audit", "examples/flawed", "--format", "json")
    sys.stderr.write(audit.stderr)
    rules = {found["rule"] for skill in json.loads(audit.stdout)["skills"] for found in skill["findings"]}
    expect(audit.returncode == 1 and "description-cut" in rules, f"{source} finds the flaws in the examples")


def check_wheel(scratch: Path) -> None:
    subprocess.run([*PIP, "wheel", "--no-deps", "--wheel-dir", scratch, ROOT], check=True)
    command = install(str(next(scratch.glob("*.whl"))), scratch / "from-wheel")
    files = [path for path in (scratch / "from-wheel").rglob("*") if path.is_file() and not path.is_symlink()]
    megabytes = sum(path.stat().st_size for path in files) / 1e6
    expect(megabytes < MOST_MEGABYTES, f"the install takes {megabytes:.1f} MB, under {MOST_MEGABYTES}")
    check_audit(command, scratch, "the wheel")
    # Each of these needs data files that a wheel could leave out.
    for arguments in (
        "calibrate",
        "install",
        "audit --format html",
        "trigger examples/sound/changelog-writer",
    ):
        result = run_offline(command, scratch, *arguments.split())
        sys.stderr.write(result.stderr if result.returncode else "")
        expect(result.returncode == 0, f"the wheel runs `skillgauge {arguments}`")


def check_pre_commit(scratch: Path) -> None:
    project = scratch / "examples"
    variables = {**os.environ, "PRE_COMMIT_HOME": str(scratch / "pre-commit")}
    commit = subprocess.check_output(["git", "rev-parse", "HEAD"], cwd=ROOT, encoding="utf-8").strip()
    hooks = [{"id": "skillgauge-audit"}, {"id": "skillgauge-fix"}]
    config = {"repos": [{"repo": str(ROOT), "rev": commit, "hooks": hooks}]}
    (project / ".pre-commit-config.yaml").write_text(json.dumps(config), encoding="utf-8")
    for arguments in (["init", "--quiet"], ["add", "."]):
        subprocess.run(["git", *arguments], cwd=project, check=True)
    subprocess.run(
        [sys.executable, "-m", "pre_commit", "install-hooks"], cwd=project, env=variables, check=True
    )

    def run(hook: str, *files: str) -> subprocess.CompletedProcess[str]:
        arguments = ("-m", "pre_commit", "run", hook, "--files", *files)
        return run_offline(
            Path(sys.executable), project, *arguments, PRE_COMMIT_HOME=variables["PRE_COMMIT_HOME"]
        )

    sound = run("skillgauge-audit", "sound/changelog-writer/scripts/commits.py", "ci/skills.yml")
    expect(sound.returncode == 0 and "Passed" in sound.stdout, "pre-commit passes a sound skill")
    harmful = run("skillgauge-audit", "flawed/env-doctor/scripts/check.sh")
    expect(harmful.returncode == 1 and "credential-leak" in harmful.stdout, "it stops a harmful script")
    expect(
        "Repaired" in run("skillgauge-fix", "flawed/triage/SKILL.md").stdout, "it repairs a cut description"
    )


def main() -> None:
    with tempfile.TemporaryDirectory() as name:
        scratch = Path(name)
        shutil.copytree(ROOT / "examples", scratch / "examples")
        check_wheel(scratch)
        check_audit(install(f"git+{ROOT.as_uri()}", scratch / "from-git"), scratch, "the git URL")
        check_pre_commit(scratch)


if __name__ == "__main__":
    main()
