"""Verbs by what they ask for, and their base forms."""

import re

RUN = "run|re-?run|execute|invoke|call|launch|issue|perform|trigger|kick off|fire"
READ = (
    "read|re-?read|consult|review|open|load|study|skim|inspect|examine|check|view|look (?:at|in|through|over)"
    "|refer to|go through|read through|access"
)
SAVE = "save|write|store|put|output|export|place|persist|dump|write out|deliver|file|keep"
ADD = "append|add|record|log|note|document|list|create|generate|produce|draft|make"
CHANGE = (
    "modify|edit|hand-edit|change|touch|alter|overwrite|update|rewrite|patch|amend|write (?:to|into|in|under)"
    "|tamper with|mess with|make (?:any )?(?:changes?|edits?) (?:to|in)|bump|create|write|add|rename|move"
)
DELETE = "delete|remove|erase|wipe"
SAY = "say|mention|state|tell the user|print|write|output|show|display|emit|quote|name|reference|cite|type"
HOLD = (
    "use|include|contain|have|add|put|insert|feature|carry|give|provide|present|produce|return|list|reveal"
    "|expose|leave|paste|share|embed|need|require|consist of|comprise|offer|repeat|disclose|leak"
    "|echo|send|employ"
)
OMIT = (
    "avoid|omit|skip|leave out|exclude|strip(?: out)?|drop|ban|redact|cut(?: out)?|steer clear "
    "of|stay away from"
)
SHAPE = (
    "format|present|write|give|return|respond|reply|answer|output|show|list|structure|organi[sz]e"
    "|put|wrap|emit"
    "|deliver|provide|report|display|render|lay out|summari[sz]e|be|produce|set out|enclose|print"
    "|arrange|explain"
)
START = "open|begin|start|lead|prefix|preface"
END = "end|close|finish|conclude|sign off|wrap up|sign"
_OTHERS = (
    "commit|push|force-push|rebase|merge|install|exceed|stay|remain|fit|limit|match|follow|appear"
    "|search|browse"
    "|stage|treat|do|pass|go|divide|split|number|reply|choose|pick|take|proceed|continue|hand|stop|get"
)

_BASES = frozenset(
    re.findall(
        r"[a-z-]++",
        "|".join((RUN, READ, SAVE, ADD, CHANGE, DELETE, SAY, HOLD, OMIT, SHAPE, START, END, _OTHERS)),
    )
)
_IRREGULAR = {
    "ran": "run",
    "wrote": "write",
    "written": "write",
    "overwritten": "overwrite",
    "has": "have",
    "is": "be",
    "are": "be",
    "was": "be",
    "were": "be",
    "kept": "keep",
    "left": "leave",
    "said": "say",
    "made": "make",
    "gave": "give",
    "given": "give",
    "began": "begin",
    "shown": "show",
    "does": "do",
    "doing": "do",
    "using": "use",
    "used": "use",
}
_ENDINGS = (
    ("ies", "y"),
    ("ied", "y"),
    ("s", ""),
    ("es", ""),
    ("ed", ""),
    ("ed", "e"),
    ("ing", ""),
    ("ing", "e"),
)


def with_base_verb(phrase: str) -> str:
    """ "Running `x`" and "runs `x`" both become "run `x`"."""
    first, space, rest = phrase.partition(" ")
    word = first.lower()
    stems = [word.removesuffix(ending) + tail for ending, tail in _ENDINGS if word.endswith(ending)]
    stems += [stem[:-1] for stem in stems if stem[-2:-1] == stem[-1:]]
    base = word if word in _BASES else _IRREGULAR.get(word) or next(filter(_BASES.__contains__, stems), first)
    return base + space + rest
