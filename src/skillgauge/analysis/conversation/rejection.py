"""Finds the words in which a user rejects an output. It is an estimate, and errs towards finding none."""

import re
from collections.abc import Iterable, Iterator, Sequence
from itertools import islice

from msgspec.structs import replace

from skillgauge.analysis.conversation.wordings.chinese import CHINESE, SIMPLIFIED
from skillgauge.analysis.conversation.wordings.english import ENGLISH
from skillgauge.analysis.conversation.wordings.english_words import RESPELLINGS
from skillgauge.analysis.conversation.wordings.language import Language
from skillgauge.analysis.conversation.wordings.others import OTHERS
from skillgauge.model.transcript import Reply

LONGEST_QUOTED = 600  # characters

_LANGUAGES = (ENGLISH, CHINESE, OTHERS)
_MOST_TRIED = 5  # matches of one wording in a sentence
_MOST_SENTENCES = 200
_READ = 4_000  # characters of a message
_NOT_THEIR_WORDS = re.compile(
    r"(?ms)^ {0,3}```.*?(?:^ {0,3}```|\Z)|^ {0,3}>[^\n]*|`[^`\n]{1,300}`|\"[^\"\n]{1,400}\"|“[^”\n]{1,400}”"
    r"|「[^」\n]{1,400}」|«[^»\n]{1,400}»|(?<!\w)['‘][^'’\n]{2,200}['’](?!\w)"
)
_SENTENCE_END = re.compile(r"(?<=[.!?])\s+|(?<=[。！？])|\n")
# A command's name, and the host's marks for attachments.
_MARKS = re.compile(r"\A[/$][\w:-]+|\[(?:Image|Pasted (?:text|Content)) [^]\n]{1,40}]")
_OWN_NOUN = "output"  # stands in for the names by which this output is known
_OWN_MARK = "\u2060"  # follows it there, to tell it from the plain word


def rejecting(replies: Sequence[Reply], names: Iterable[str] = ()) -> Reply | None:
    """The first reply that rejects the output. `names` are those of the skill and the files it wrote.

    After other work, a complaint counts only if it names this output. A long reply is cut to the complaint.
    """
    own = _own_names(names)
    for reply in replies:
        complaints = _complaints_in(reply.text, own)
        if any(not reply.follows_other_work or _OWN_MARK in sentence for sentence in complaints):
            return _to_the_point(reply, own)
    return None


def _to_the_point(reply: Reply, own: re.Pattern[str]) -> Reply:
    if len(reply.text) > LONGEST_QUOTED:
        for sentence in _SENTENCE_END.split(reply.text)[:_MOST_SENTENCES]:
            if any(_complaints_in(sentence, own)):
                return replace(reply, text=sentence)
    return reply


def asks_for_new_work(message: str) -> bool:
    """Anything but a short reaction, a question about what was just done, or a request to revise it."""
    text = _spoken(message[:_READ]).strip()
    return not any(re.fullmatch(language.same_work, text) for language in _LANGUAGES)


def _own_names(names: Iterable[str]) -> re.Pattern[str]:
    spellings = sorted({name[:80] for name in names if len(name) > 3}, key=len, reverse=True)
    patterns = ["[-_ ]".join(map(re.escape, re.split("[-_ ]", name))) for name in spellings]
    return re.compile(rf"`?(?<![a-z])(?:{'|'.join(patterns) or '(?!)'})(?![a-z])`?", re.IGNORECASE)


def _spoken(message: str) -> str:
    """Lower case, with contractions spelled out, and without what the user quotes or pastes."""
    text = _NOT_THEIR_WORDS.sub(" … ", message).lower().replace("’", "'").replace("*", "")
    for pattern, words in RESPELLINGS:
        text = re.sub(pattern, words, text)
    return re.sub(r"[^\S\n]+", " ", text.translate(SIMPLIFIED))


def _complaints_in(message: str, own: re.Pattern[str]) -> Iterator[str]:
    text = _spoken(own.sub(_OWN_NOUN + _OWN_MARK, _MARKS.sub("", message[:_READ])))
    sentences = [sentence.strip() for sentence in _SENTENCE_END.split(text) if sentence.strip()]
    for language in _LANGUAGES:
        yield from _complaints(sentences, language)


def _complaints(sentences: Sequence[str], language: Language) -> Iterator[str]:
    plain = [sentence.replace(_OWN_MARK, "") for sentence in sentences]
    is_softened = re.search(language.softening, " ".join(plain))
    patterns = language.verdicts if is_softened else (*language.verdicts, *language.faults)
    for index, sentence in enumerate(plain):
        for pattern in patterns:
            matches = islice(re.finditer(pattern, sentence), _MOST_TRIED)
            if any(_stands(found, plain[:index], plain[index + 1 :], language) for found in matches):
                yield sentences[index]


def _stands(complaint: re.Match[str], earlier: list[str], later: list[str], language: Language) -> bool:
    """Whether the user asserts it, of this output, and does not take it back."""
    before, after = complaint.string[: complaint.start()], complaint.string[complaint.end() :]
    is_elsewhere = not re.search(language.own_subject, complaint[0]) and re.search(
        language.other_subject, "\n".join((*earlier[-1:], before))
    )
    is_withdrawn = re.search(language.approval, " ".join((after, *later)))
    return not (is_elsewhere or is_withdrawn or re.search(language.unasserted, before))
