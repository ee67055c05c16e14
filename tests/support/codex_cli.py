"""Runs the real Codex in a scratch folder, and reads back the listing that it sent."""

import os
import re
import subprocess
from dataclasses import dataclass
from pathlib import Path

from tests.support.codex_api import KEY_VARIABLE, ResponsesApi, sent_texts

EXEC = ("exec", "--json", "--ephemeral", "--skip-git-repo-check")
_ROOT_LINE = re.compile(r"- `(r\d+)` = `(.*)`")
_SKILL_LINE = re.compile(r"- (.+?): (?:(.*) )?\(file: (.*)\)")


@dataclass
class Seen:
    name: str
    description: str | None
    path: Path
    line: str

    @property
    def is_system(self):
        return ".system" in self.path.parts


def codex_variables(home, api_url):
    """What the CLI needs to run with no account. Any other request goes to the mock, which refuses it."""
    return {
        "HOME": str(home),
        "USERPROFILE": str(home),
        "CODEX_HOME": str(Path(home, ".codex")),
        KEY_VARIABLE: "dummy",
        **dict.fromkeys(("HTTPS_PROXY", "HTTP_PROXY", "https_proxy", "http_proxy"), api_url),
        **dict.fromkeys(("NO_PROXY", "no_proxy"), "127.0.0.1"),
    }


def run_codex(cli, arguments, *, home, cwd, api, variables=None):
    """`arguments` starts with a subcommand; the mock's settings are added after it."""
    scratch = Path(home, "tmp")
    environment = {name: os.environ[name] for name in ("PATH", "SYSTEMROOT") if name in os.environ}
    environment |= {"TMPDIR": str(scratch), **codex_variables(home, api.url), **(variables or {})}
    for folder in (scratch, Path(environment["CODEX_HOME"])):
        folder.mkdir(parents=True, exist_ok=True)
    settings = [part for setting in api.settings for part in ("-c", setting)]
    return subprocess.run(
        [cli, *arguments, *settings],
        cwd=cwd,
        env=environment,
        stdin=subprocess.DEVNULL,
        capture_output=True,
        encoding="utf-8",
        errors="replace",
        timeout=120,
    )


def observe(cli, *, home, cwd, arguments=(), variables=None):
    """The skills in the first request of one session, in order."""
    with ResponsesApi() as api:
        session = run_codex(
            cli, [*EXEC, *arguments, "hello"], home=home, cwd=cwd, api=api, variables=variables
        )
    assert session.returncode == 0, session.stderr[-600:] or session.stdout[-600:]
    return listed_skills(api.requests[0])


def listed_skills(request):
    block = next((text for text in sent_texts(request) if text.startswith("<skills_instructions>")), "")
    roots, skills = {}, []
    for line in block.split("\n"):
        if root := _ROOT_LINE.fullmatch(line):
            roots[root[1]] = root[2]
        elif skill := _SKILL_LINE.fullmatch(line):
            alias, slash, rest = skill[3].partition("/")
            skills.append(Seen(skill[1], skill[2], Path(roots.get(alias, alias) + slash + rest), line))
    return skills
