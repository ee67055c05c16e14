"""What the user typed, in the text of one of Claude Code's user rows."""

import re

INJECTED = ("<local-command-", "<bash-", "<task-notification>", "Stop hook feedback:", "<teammate-message")
INTERRUPTED = "[Request interrupted by user"
_CONTEXT_TAGS = ("system-reminder", "ide_opened_file", "ide_selection")
_PLAIN_SLASH = re.compile(r"/([^\s/]+)(?:\s+|$)")


def typed_in(text: str) -> tuple[str, str, str]:
    """The user's words and, if they are a command, its name and its arguments."""
    if text.lstrip().startswith("<command-"):
        name, arguments = _tagged(text, "command-name"), _tagged(text, "command-args")
        return f"{name} {arguments}".strip(), name, arguments
    words = _without_context(text)
    plain = _PLAIN_SLASH.match(words)
    return (words, plain[1], words[plain.end() :]) if plain else (words, "", "")


def _tagged(text: str, tag: str) -> str:
    return text.partition(f"<{tag}>")[2].partition(f"</{tag}>")[0].strip()


def _without_context(text: str) -> str:
    """A message without the notes that the host or an editor adds to it."""
    for tag in _CONTEXT_TAGS:
        first, *rest = text.split(f"<{tag}>")
        text = first + "".join(part.partition(f"</{tag}>")[2] for part in rest)
    return text.strip()
