"""Builds Claude Code transcripts in the shapes that the real CLI writes. Each function returns rows."""

import datetime
import json
from itertools import count
from pathlib import Path

CWD = "/case/repo"
_ids = count(1)


def _row(kind, content, **fields):
    number = next(_ids)
    message = {"role": kind, "content": content}
    if kind == "assistant":
        message |= {"id": f"msg_{number}", "model": "claude-sonnet-5-6"}
    now = datetime.datetime.now(datetime.UTC).isoformat()
    return {"type": kind, "message": message, "uuid": f"row-{number}", "timestamp": now, **fields}


def user(text, **fields):
    return [_row("user", text, **fields)]


def say(text, **fields):
    return [_row("assistant", [{"type": "text", "text": text}], **fields)]


def tool(name, printed="", *, error=False, details=None, **arguments):
    id = f"toolu_{next(_ids)}"
    result = {"type": "tool_result", "tool_use_id": id, "content": printed, "is_error": error}
    return [
        _row("assistant", [{"type": "tool_use", "id": id, "name": name, "input": arguments}]),
        _row("user", [result], toolUseResult=details or {}),
    ]


def bash(command, printed="", **more):
    return tool("Bash", printed, command=command, **more)


def write(path, content, **more):
    return tool("Write", file_path=f"{CWD}/{path}", content=content, **more)


def loaded(name, body, folder=None):
    return f"Base directory for this skill: {folder or f'{CWD}/.claude/skills/{name}'}\n\n{body}"


def skill(name, body, folder=None, args=""):
    call, result = tool("Skill", details={"success": True, "commandName": name}, skill=name, args=args)
    id = call["message"]["content"][0]["id"]
    return [call, result, *user(loaded(name, body, folder), isMeta=True, sourceToolUseID=id)]


def slash(name, body, args=""):
    typed = f"<command-name>/{name}</command-name>\n<command-args>{args}</command-args>"
    return [*user(typed), *user(loaded(name, body), isMeta=True)]


def lines(*parts, session="session-1", cwd=CWD):
    common = {"sessionId": session, "cwd": str(cwd), "version": "2.1.358"}
    return [json.dumps(common | row, ensure_ascii=False) + "\n" for part in parts for row in part]


def transcript(*parts, path="session.jsonl", **common):
    file = Path(path)
    file.parent.mkdir(parents=True, exist_ok=True)
    file.write_bytes("".join(lines(*parts, **common)).encode())
    return file


def stored(*parts, session="session-1", cwd=None):
    """Where Claude Code keeps a conversation that began in `cwd`."""
    cwd = cwd or Path.cwd()
    folder = "".join(letter if letter.isascii() and letter.isalnum() else "-" for letter in str(cwd))
    path = Path.home() / ".claude" / "projects" / folder / f"{session}.jsonl"
    return transcript(*parts, path=path, session=session, cwd=cwd)
