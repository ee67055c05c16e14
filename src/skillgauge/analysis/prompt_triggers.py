"""Keywords and intent patterns for a prompt hook, from a skill's name and description.

Such a hook lower-cases the prompt, looks for each keyword as a bare substring, and then runs each pattern
as a JavaScript regex. So a word that hides in other words may only go in a pattern, which can bound it.
"""

import re
from collections import Counter
from collections.abc import Collection, Iterable, Iterator, Sequence
from functools import cache
from itertools import pairwise

from msgspec import Struct

from skillgauge.analysis.description import vocabulary
from skillgauge.analysis.description.clauses import claimed_text, clauses_of
from skillgauge.analysis.description.terms import Kind, Term, is_unspaced, stem, synonyms, terms_of
from skillgauge.analysis.estimator.model import TermStatistics, load_model
from skillgauge.analysis.secrets import redact
from skillgauge.analysis.statistics import summarise
from skillgauge.model.case import Case
from skillgauge.model.trigger import QueryResult, Summary
from skillgauge.model.vet import PromptTriggers

_MOST_KEYWORDS = 12
_MOST_SUBJECTS = 3
_MOST_COMPANIONS = 16
_SHORTEST_WORD = 6
_SHORTEST_PHRASE = 8
_UNSPACED_KEYWORD = range(4, 7)  # characters
_TERM_LENGTHS = range(2, 41)
_RARE = 0.95
_TOPICAL = 0.9
_GAP = r"[\s\S]{0,80}"  # the only repeat, and bounded, so matching takes linear time
_ENDINGS = "(?:e|s|es|ed|ing)?"
_ENDING = re.compile(r"(?<=[a-z]{4})(?:ing|e[sd]?)$|(?<=[a-z]{2}[^su])s$")
_PLURAL = re.compile("(?<=[a-z]{2}[^sui])(?<!ie)s$", re.IGNORECASE)
_INFLECTED = re.compile("[a-z]{4,}")
# Most words in Chinese characters have two. Katakana and Hangul mark their own ends.
_UNSPACED_WORD = re.compile(
    "[\u3400-\u9fff]{2}(?:[\u3400-\u9fff](?![\u3400-\u9fff]))?|[^\u3400-\u9fff]{2,12}"
)
_SPECIAL = re.compile(r"[\\^$.*+?()[\]{}|/]")


class _Word(Struct, frozen=True):
    text: str  # lower-case, as it is first written
    stem: str
    weight: float  # how well it picks this skill out
    is_name: bool  # the skill's whole name, or the name of a product or format


def extract_triggers(name: str, description: str) -> PromptTriggers:
    """Nothing comes from the clauses that say what the skill is not for, and nothing from its cases."""
    name = redact(name.rpartition(":")[2])
    claims = claimed_text(clauses_of(redact(description)))
    terms = terms_of(claims)
    words = _ranked_words(_key_terms(name, terms_of(name)), _key_terms(claims, terms), claims)
    subjects = [word for word in words if word.stem not in _actions()][:_MOST_SUBJECTS]
    stems = {word.stem for word in subjects}
    spoken = re.sub(r"[-_]", " ", name.lower())
    keywords = (
        *((name.lower(), spoken) if " " in spoken and len(spoken) >= _SHORTEST_PHRASE else ()),
        *(word.text for word in subjects if _stands_alone(word)),
        *(_phrases(claims, terms, stems, ["key"]) or _phrases(claims, terms, stems, ["key", "broad"])),
        *(run for _, run in _unspaced_runs(claims, terms) if len(run) in _UNSPACED_KEYWORD),
    )
    return PromptTriggers(_without_redundant(keywords)[:_MOST_KEYWORDS], tuple(_patterns(subjects, words)))


def matches(triggers: PromptTriggers, prompt: str) -> bool:
    """As the hook decides. Only for patterns from `extract_triggers`, which mean the same in Python."""
    lowered = prompt.lower()
    return any(keyword in lowered for keyword in triggers.keywords) or any(
        re.search(pattern, lowered, re.ASCII) for pattern in triggers.intent_patterns
    )


def score_triggers(triggers: PromptTriggers, cases: Iterable[Case]) -> Summary:
    def result(case: Case) -> QueryResult:
        fired = matches(triggers, case.query)
        return QueryResult(
            query=case.query,
            should_trigger=case.should_trigger,
            trigger_rate=float(fired),
            passed=fired == case.should_trigger,
            file=case.file,
            line=case.line,
        )

    return summarise(list(map(result, cases)))


def _ranked_words(in_name: list[Term], in_claims: list[Term], claims: str) -> list[_Word]:
    keys = [*in_name, *in_claims]
    uses = Counter(term.stem for term in keys)
    named = {term.stem for term in in_name}
    proper = {term.stem for term in in_claims if _is_proper_name(term, claims)}
    names = proper | named if len(named) == 1 else proper
    statistics, words = _statistics(), {}
    for term in reversed(keys):
        emphasis = min(uses[term.stem], 3) + 2 * (term.stem in named) + (term.stem in proper) / 2
        weight = statistics.rarity(term.stem) * emphasis
        words[term.stem] = _Word(term.text.lower(), term.stem, weight, term.stem in names)
    return sorted((words[root] for root in uses), key=lambda word: -word.weight)


def _is_key(term: Term) -> bool:
    return term.kind == "key" and len(term.text) in _TERM_LENGTHS


def _is_proper_name(term: Term, text: str) -> bool:
    before = text[max(term.start - 2, 0) : term.start].strip()
    return any(map(str.isupper, term.text[1:])) or (
        term.text[0].isupper() and before not in ("", ".", ":", '"')
    )


def _stands_alone(word: _Word) -> bool:
    """Whether the word names the subject by itself, and no other known word contains it."""
    statistics = _statistics()
    is_specific = statistics.rarity(word.stem) >= _RARE or statistics.topicality(word.stem) >= _TOPICAL
    if not (word.is_name and is_specific and len(word.text) >= _SHORTEST_WORD):
        return False
    return not any(word.text in other and stem(other) != word.stem for other in _known_words())


def _phrases(claims: str, terms: Sequence[Term], subjects: set[str], kinds: Collection[Kind]) -> list[str]:
    """Two words of these kinds in a row, of which one is a subject, and neither is half of another word."""
    phrases = (
        _phrase(first, claims[first.end], second)
        for first, second in pairwise(terms)
        if subjects & {first.stem, second.stem}
        and claims[first.end : second.start] in (" ", "-")
        and "-" not in (claims[first.start - 1 : first.start], claims[second.end : second.end + 1])
        and all(term.kind in kinds and len(term.text) in _TERM_LENGTHS for term in (first, second))
    )
    return [phrase for phrase in phrases if len(phrase) >= _SHORTEST_PHRASE]


def _phrase(first: Term, joint: str, second: Term) -> str:
    """As a user would type it: `convert export` for `Converts exports`, since it matches the plural too."""
    opening = _PLURAL.sub("", first.text) if first.stem in _actions() else first.text
    closing = second.text if second.text.istitle() else _PLURAL.sub("", second.text)
    return f"{opening}{joint}{closing}".lower()


def _unspaced_runs(text: str, terms: Sequence[Term]) -> list[tuple[int, str]]:
    """In scripts written without spaces, what stands between the words that say nothing, with its offset."""
    spans: list[tuple[int, int]] = []
    for term in terms:
        if _is_key(term) and is_unspaced(term.text):
            start = spans.pop()[0] if spans and term.start < spans[-1][1] else term.start
            spans.append((start, term.end))
    return [(start, text[start:end]) for start, end in spans]


def _key_terms(text: str, terms: Sequence[Term]) -> list[Term]:
    """With whole words in place of the overlapping pairs of characters in a script without spaces."""
    keys = [term for term in terms if _is_key(term) and not is_unspaced(term.text)]
    for start, run in _unspaced_runs(text, terms):
        keys += (Term(word[0], word[0], "key", start + word.start()) for word in _UNSPACED_WORD.finditer(run))
    return sorted(keys, key=lambda term: term.start)


def _without_redundant(keywords: Iterable[str]) -> tuple[str, ...]:
    unique = list(dict.fromkeys(keywords))
    return tuple(word for word in unique if not any(other in word for other in unique if other != word))


def _patterns(subjects: list[_Word], words: list[_Word]) -> Iterator[str]:
    """A subject near any other key word, in either order."""
    for position, subject in enumerate(subjects):
        if others := [word for word in words if word not in subjects[: position + 1]][:_MOST_COMPANIONS]:
            one, other = _any_of([subject]), _any_of(others)
            yield f"{one}{_GAP}{other}|{other}{_GAP}{one}"
        elif len(words) == 1:
            yield _any_of([subject])


def _any_of(words: Sequence[_Word]) -> str:
    texts = [word.text for word in words]
    roots = [_ENDING.sub("", text) for text in texts if _INFLECTED.fullmatch(text)]
    others = [_bounded(text) for text in texts if not _INFLECTED.fullmatch(text)]
    return _either([rf"\b{_either(roots)}{_ENDINGS}\b", *others] if roots else others)


def _either(options: Sequence[str]) -> str:
    return f"(?:{'|'.join(dict.fromkeys(options))})" if len(options) > 1 else options[0]


def _bounded(text: str) -> str:
    """JavaScript's word boundary knows only ASCII, so it is put only beside ASCII letters and digits."""
    opening, closing = (r"\b" if edge.isascii() and edge.isalnum() else "" for edge in (text[0], text[-1]))
    plural = "s?" if len(text) == 3 and text.isascii() and text.isalpha() and text[-1] != "s" else ""
    return opening + _SPECIAL.sub(r"\\\g<0>", text) + plural + closing


@cache
def _statistics() -> TermStatistics:
    model = load_model()
    return TermStatistics(model.skills, model.terms)


@cache
def _known_words() -> frozenset[str]:
    lists = (*load_model().terms.values(), vocabulary.GRAMMAR, vocabulary.FILLER, vocabulary.BROAD)
    return frozenset(word for words in lists for word in words.split())


@cache
def _actions() -> frozenset[str]:
    """Verbs that go with any subject."""
    verbs = {stem(verb) for verb in ("create", "fix", "check", "edit", "delete", "find", "fetch", "convert")}
    return frozenset(word for word, group in synonyms().items() if group in verbs)
