"""Finds the words in which a user rejects an output. It is an estimate, and errs towards finding none."""

import re
from collections.abc import Iterable, Iterator, Sequence
from itertools import islice

from skillgauge.analysis.conversation import rejection_cues as cues
from skillgauge.model.transcript import Reply

_MOST_TRIED = 5  # matches of one wording in a sentence
_READ = 4_000  # characters of a message
_NOT_THEIR_WORDS = re.compile(
    r"(?ms)^ {0,3}```.*?(?:^ {0,3}```|\Z)|^ {0,3}>[^\n]*|`[^`\n]{1,300}`|\"[^\"\n]{1,400}\"|“[^”\n]{1,400}”"
    r"|「[^」\n]{1,400}」|«[^»\n]{1,400}»|(?<!\w)['‘][^'’\n]{2,200}['’](?!\w)"
)
_SENTENCE_END = re.compile(r"(?<=[.!?])\s+|(?<=[。！？])|\n")
_COMMAND = re.compile(r"\A[/$][\w:-]+")
_OWN_NOUN = "output"  # stands in for the names by which this output is known
_OWN_MARK = "\u2060"  # follows it there, to tell it from the plain word


def rejecting(replies: Sequence[Reply], names: Iterable[str] = ()) -> Reply | None:
    """The first reply that rejects the output. `names` are those of the skill and the files it wrote.

    After other work, a complaint counts only if it names this output.
    """
    own = _own_names(names)
    for reply in replies:
        text = _spoken(own.sub(_OWN_NOUN + _OWN_MARK, _COMMAND.sub("", reply.text[:_READ])))
        sentences = [sentence.strip() for sentence in _SENTENCE_END.split(text) if sentence.strip()]
        for sentence in _complaints(sentences):
            if not reply.follows_other_work or _OWN_MARK in sentence:
                return reply
    return None


def asks_for_new_work(message: str) -> bool:
    """Anything but a short reaction, or a question about what was just done."""
    return not cues.REACTION.fullmatch(_spoken(message[:_READ]).strip())


def _own_names(names: Iterable[str]) -> re.Pattern[str]:
    spellings = sorted({name[:80] for name in names if len(name) > 3}, key=len, reverse=True)
    patterns = ["[-_ ]".join(map(re.escape, re.split("[-_ ]", name))) for name in spellings]
    return re.compile(rf"`?(?<![a-z])(?:{'|'.join(patterns) or '(?!)'})(?![a-z])`?", re.IGNORECASE)


def _spoken(message: str) -> str:
    """Lower case, with contractions spelled out, and without what the user quotes or pastes."""
    text = _NOT_THEIR_WORDS.sub(" … ", message).lower().replace("’", "'").replace("*", "")
    for contraction, words in cues.CONTRACTIONS:
        text = contraction.sub(words, text)
    return re.sub(r"[^\S\n]+", " ", text)


def _complaints(sentences: Sequence[str]) -> Iterator[str]:
    plain = [sentence.replace(_OWN_MARK, "") for sentence in sentences]
    message = " ".join(plain)
    is_softened = bool(cues.PRAISE.search(message) or cues.OWN_FAULT.search(message))
    patterns = cues.VERDICTS if is_softened else (*cues.VERDICTS, *cues.FAULTS)
    for index, sentence in enumerate(plain):
        for found in (
            found for pattern in patterns for found in islice(pattern.finditer(sentence), _MOST_TRIED)
        ):
            before, after = (
                sentence[: found.start()],
                " ".join((sentence[found.end() :], *plain[index + 1 :])),
            )
            context = "\n".join((*plain[max(index - 1, 0) : index], before))
            is_elsewhere = cues.VAGUE_SUBJECT.match(found[0]) and cues.OTHER_SUBJECT.search(context)
            if not (is_elsewhere or cues.NOT_ASSERTED.search(before) or cues.APPROVAL.search(after)):
                yield sentences[index]
