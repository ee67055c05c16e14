"""Runs the real Claude Code in a scratch folder, and reads back the listing that it sent."""

import json
import os
import subprocess
from dataclasses import dataclass
from pathlib import Path

from tests.support.claude_api import MessagesApi, call, sent_text

# One built-in plugin lists a skill even when bundled skills are disabled.
NO_BUNDLED_SKILLS = {
    "disableBundledSkills": True,
    "enabledPlugins": {"cc-plugin-plugin-authoring@builtin": False},
}


@dataclass
class Observation:
    listed: list  # of {"name", "description"}, with "alias" where one is shown
    listed_later: list
    init: dict  # the stream's first event
    requests: list


def claude_variables(home, api_url):
    """What the CLI needs to run with no account, against the API at `api_url`."""
    return {
        "HOME": str(home),
        "USERPROFILE": str(home),
        "ANTHROPIC_API_KEY": "dummy",
        "ANTHROPIC_BASE_URL": api_url,
        "CLAUDE_CODE_DISABLE_NONESSENTIAL_TRAFFIC": "1",
        "CLAUDE_CODE_MAX_RETRIES": "0",
    }


def run_claude(cli, arguments, *, home, cwd, api, variables=None):
    inherited = {name: os.environ[name] for name in ("PATH", "SYSTEMROOT") if name in os.environ}
    scratch = Path(home, "tmp")
    scratch.mkdir(parents=True, exist_ok=True)
    return subprocess.run(
        [cli, *arguments],
        cwd=cwd,
        env={**inherited, "TMPDIR": str(scratch), **claude_variables(home, api.url), **(variables or {})},
        stdin=subprocess.DEVNULL,
        capture_output=True,
        encoding="utf-8",
        timeout=120,
    )


def observe(cli, *, home, cwd, arguments=(), variables=None, reads=(), bundled=False):
    """One session, in which the model reads the files in `reads` and then stops."""
    command = ["-p", "hello", "--output-format", "stream-json", "--verbose"]
    if not bundled:
        command += ["--tools", "Skill,Read", "--settings", json.dumps(NO_BUNDLED_SKILLS)]
    with MessagesApi([call("Read", file_path=str(path)) for path in reads]) as api:
        session = run_claude(cli, [*command, *arguments], home=home, cwd=cwd, api=api, variables=variables)
    assert session.returncode == 0, session.stderr or session.stdout[-400:]
    init = next(event for event in json_lines(session.stdout) if event.get("subtype") == "init")
    config = Path((variables or {}).get("CLAUDE_CONFIG_DIR", Path(home, ".claude")))
    transcript = next(config.glob(f"projects/*/{init['session_id']}.jsonl"))
    first, later, replied = [], [], False
    for row in json_lines(transcript.read_text(encoding="utf-8")):
        replied = replied or row["type"] == "assistant"
        listing = row.get("attachment", {})
        if listing.get("type") == "skill_listing":
            sent = sent_text(api.requests[-1 if replied else 0])
            assert listing["content"].strip() in sent, "the transcript's listing is not the one that was sent"
            (later if replied else first).extend(_entries(listing["content"], listing["names"]))
    return Observation(first, later, init, api.requests)


def json_lines(text):
    # splitlines() would also split at U+2028 and U+0085, which JSON strings may hold.
    return [json.loads(line) for line in text.split("\n") if line.startswith("{")]


def _entries(content, names):
    """Splits at the known names, because a bundled description may hold lines that look like entries."""
    entries, rest = [], f"\n{content}"
    for name in reversed(names):
        head = f"\n- {name}"
        start = max(f"{rest}\n".rfind(head + follower) for follower in (": ", " (", "\n"))
        assert start >= 0, f"the listing has no entry for {name!r}"
        rest, tail = rest[:start], rest[start + len(head) :]
        entry = {"name": name}
        if tail.startswith(" ("):
            entry["alias"], _, tail = tail[2:].partition(")")
        entries.append({**entry, "description": tail[2:] if tail else None})
    return entries[::-1]
