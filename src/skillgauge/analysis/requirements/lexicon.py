"""A masked sentence in, its words out, each with the classes that the tables in words/ give it."""

import re
import tomllib
from collections.abc import Iterator
from functools import cache, lru_cache
from importlib.resources import files
from itertools import pairwise, product

from msgspec import Struct, field
from msgspec.structs import replace

from skillgauge.analysis.code.tables import words as word_set
from skillgauge.analysis.requirements.literals import LIST, Literal, Masked
from skillgauge.analysis.requirements.numbers import NUMBER, number

VERBS = word_set("run use read see save change delete say hold keep start end omit")
MODALS = ("must", "never", "banned", "omit", "intact")
BOUNDS = ("most", "under", "least", "over", "exactly", "between")
PREPOSITIONS = frozenset(("in", "to", "with", "for"))
_NOUNS = word_set(
    "reply output work part commit code file folder foreign wording section thing listed request"
)

_ATOM = re.compile(
    rf"(?P<literal>{LIST})|(?<![A-Za-z\d.])(?i:(?P<number>{NUMBER})(?: ?(?:[-–—~～到至]|to|and|or) ?"
    rf"(?P<upto>{NUMBER}))?)(?!\d|\.\d)"
    r"|[A-Za-z][A-Za-z\d]*+(?:'[A-Za-z]{1,2})?"
    r"|(?<=[A-Za-z\d])(?P<hyphen>-)(?=[A-Za-z]|(?<=[a-z]-)\d)|--|->|<=|>=|\d[\d.]*+|[^\W\u3400-\u9fff]++|\S"
)
_CONTRACTIONS = {"n't": "not", "'re": "are", "'ve": "have", "'ll": "will", "'d": "would", "'m": "am"}
_SHORTENED = {"ca": "can", "wo": "will", "sha": "shall"}
_PUNCTUATION = {",": "comma", "(": "open", "（": "open", ")": "close", "）": "close"}
_IRREGULAR = dict(
    pair.split(":")
    for pair in word_set(
        "ran:run wrote:write written:write overwritten:overwrite rewritten:rewrite has:have had:have "
        "is:be are:be was:be were:be been:be kept:keep left:leave said:say made:make gave:give "
        "given:give began:begin shown:show went:go taken:take told:tell sent:send came:come done:do"
    )
)
_OR_ELSE = ("otherwise", "否则", "不然")
_OWN_PARTICIPLES = ("run", "read", "put", "set")
_AUXILIARIES = ("be", "been", "is", "are", "was", "were", "has", "have", "get", "gets")
_ENDINGS = (
    ("ies", "y"),
    ("ied", "y"),
    ("s", ""),
    ("es", ""),
    ("ed", ""),
    ("ed", "e"),
    ("ing", "e"),
    ("ing", ""),
)


class Word(Struct, frozen=True):
    text: str  # in lower case
    tags: frozenset[str]
    start: int
    end: int
    ending: str = ""  # "s", "ed" or "ing", where the tables have it without
    literals: tuple[Literal, ...] = ()  # a list of them is one word
    values: tuple[int, ...] = ()  # of a number, or the two ends of a range
    has_article: bool = False

    def is_a(self, *tags: str) -> bool:
        return not self.tags.isdisjoint(tags)

    def kind(self, family: str) -> str:
        """ "emoji", for the family "thing" and the class "thing.emoji"."""
        return min((tag.partition(".")[2] for tag in self.tags if tag.startswith(f"{family}.")), default="")


class _Node(Struct):
    tags: set[str] = field(default_factory=set)
    below: "dict[str, _Node]" = field(default_factory=dict)


def words_of(masked: Masked) -> list[Word]:
    """Articles and other words that change nothing are left out."""
    atoms = list(_atoms(masked.text, masked))
    words: list[Word] = []
    at, has_article = 0, False
    while at < len(atoms):
        length, tags, ending = _longest(atoms, at, _phrases())
        word = atoms[at]
        if length > 1 or (length and not word.is_a("number")):
            end = atoms[at + length - 1].end
            word = Word(masked.text[word.start : end].lower(), tags, word.start, end, ending)
        at += length or 1
        if word.tags <= {"article", "filler"}:
            has_article = word.text.isascii() and (word.is_a("article") or has_article)
        else:
            words.append(replace(word, tags=word.tags - {"article", "filler"}, has_article=has_article))
            has_article = False
    words = [
        word for word, following in pairwise([*words, None]) if word and not _adds_nothing(word, following)
    ]
    for at in range(len(words)):
        words[at] = _as_noun_or_verb(words, at)
    if any(word.is_a("unless") for word in words):  # 除非…否则 is one exception
        return [word for word in words if word.text not in _OR_ELSE]
    if not any(word.is_a("if", "if_ends") for word in words):  # with no "if", "otherwise" gives a reason
        words[1:] = [
            replace(it, tags=frozenset(["because"])) if it.text in _OR_ELSE else it for it in words[1:]
        ]
    return words


def _adds_nothing(word: Word, following: Word | None) -> bool:
    """The "be" of "must be run", and the "every" of "every reply"."""
    if word.tags == {"each"} and following and following.is_a("reply", "work", "output", "commit"):
        return not following.is_a("listed")
    is_participle = (
        following
        and following.is_a(*VERBS)
        and (following.ending == "ed" or following.text in _OWN_PARTICIPLES)
    )
    return bool(is_participle) and word.text in _AUXILIARIES


def _atoms(text: str, masked: Masked | None = None) -> Iterator[Word]:
    for found in _ATOM.finditer(text):
        atom, span = found[0].lower(), found.span()
        if found["literal"] and masked:
            yield Word(found[0], frozenset(["literal"]), *span, literals=tuple(masked.literals(found[0])))
        elif found["number"]:
            values = tuple(number(it.lower()) for it in (found["number"], found["upto"]) if it)
            yield Word(atom, frozenset(["number"]), *span, values=values)
        elif not found["hyphen"]:
            for part in _uncontracted(atom):
                yield Word(part, frozenset([_PUNCTUATION.get(part, "other")]), *span)


def _uncontracted(atom: str) -> list[str]:
    for ending, full in _CONTRACTIONS.items():
        if atom.endswith(ending) and (stem := atom.removesuffix(ending)):
            return [_SHORTENED.get(stem, stem), full]
    stem = atom.removesuffix("'s")
    return (
        [stem, "is"] if stem != atom and stem in ("it", "that", "there", "here", "what") else [stem or atom]
    )


@cache
def _phrases() -> _Node:
    root = _Node()
    for language in ("english", "chinese"):
        table = tomllib.loads(files(__package__).joinpath("words", f"{language}.toml").read_text("utf-8"))
        table |= {f"thing.{name}": listed for name, listed in table.pop("thing").items()}
        for tag, listed in table.items():
            for phrase in _expanded(listed):
                node = root
                for atom in _atoms(phrase):
                    node = node.below.setdefault(atom.text, _Node())
                node.tags |= {tag, tag.partition(".")[0]}
    return root


def _expanded(listed: str) -> Iterator[str]:
    for entry in filter(str.strip, listed.split(",")):
        yield from map("".join, product(*(part.split("|") for part in re.split("[{}]", entry))))


def _longest(atoms: list[Word], at: int, node: _Node) -> tuple[int, frozenset[str], str]:
    """How many atoms the longest phrase takes, its classes, and the ending that had to go."""
    best = 0, frozenset(node.tags), ""
    for stem, ending in _stems(atoms[at].text) if at < len(atoms) else ():
        if stem not in node.below:
            continue
        length, tags, later = _longest(atoms, at + 1, node.below[stem])
        if (
            ending and not length and (ending != "s" or node is _phrases())
        ):  # "notes" is no filler, nor "as" the plural of "a"
            tags = frozenset(tag for tag in tags if _takes(tag, ending))
        if tags and length + 1 > best[0]:
            best = length + 1, tags, ending or later
        elif (
            tags
            and length + 1 == best[0]
            and not best[1] & {"article", "filler", "banned"}
            and (ending == "ing" or "named" not in best[1])
        ):
            best = best[0], best[1] | tags, best[2] or ending
    return best


def _takes(tag: str, ending: str) -> bool:
    family = tag.partition(".")[0]
    is_verb = family in VERBS or family in (
        "act",
        "include",
        "advise",
        "most",
        "over",
        "before",
        "working",
        "finishing",
    )
    return is_verb or (
        ending == "s" and family in (*_NOUNS, "column", "key", "date", "json", "around", "soft")
    )


@lru_cache(maxsize=4096)
def _stems(atom: str) -> tuple[tuple[str, str], ...]:
    stems = [(atom, "")]
    if atom in _IRREGULAR:
        stems.append((_IRREGULAR[atom], "s" if atom in ("has", "is", "are") else "ed"))
    for ending, tail in _ENDINGS if len(atom) > 3 and atom.isascii() else ():
        if atom.endswith(ending):
            stem, name = atom.removesuffix(ending) + tail, {"s": "s", "d": "ed", "g": "ing"}[ending[-1]]
            stems += [(stem, name), *[(stem[:-1], name)] * (stem[-2:-1] == stem[-1:] and name != "s")]
    return tuple(stems)


def _as_noun_or_verb(words: list[Word], at: int) -> Word:
    """ "List the risks", but "the list" and "Output must"."""
    word, last, following = words[at], words[at - 1] if at else None, words[at + 1 : at + 2]
    verbs = {tag for tag in word.tags if tag in VERBS or tag.startswith("act")} - {"start", "end"}
    nouns = {tag for tag in word.tags if tag.partition(".")[0] in _NOUNS}
    is_opening = not last or (last.is_a("must", "never", "then", "first") and last.text != "no")
    if (
        is_opening
        and word.tags == {"other"}
        and not word.has_article
        and any(it.has_article for it in following)
        and not word.text.endswith("s")
    ):
        return replace(
            word, tags=frozenset(["hold"])
        )  # a verb that the tables lack, as in "itemise the claim"
    if not word.text.isascii() or not verbs or (" " in word.text and (not nouns or word.is_a("thing"))):
        return word
    is_subject = any(it.is_a("must", "finite", "colon", "banned") for it in following)
    is_object = last and (
        last.is_a("number", "each", "in", "with", "for", "hold") or last.text in ("no", "as")
    )
    if (
        nouns
        and word.ending not in ("ed", "ing")
        and (word.has_article or is_subject or is_object or word.ending)
    ):
        is_either = word.ending == "s" and last and not (word.has_article or is_object)
        return (
            word if is_either else replace(word, tags=word.tags - verbs | word.tags & {"act", "act.commit"})
        )
    if word.has_article and not word.is_a("act", "change"):
        return replace(
            word, tags=word.tags - verbs or frozenset(["filler" if word.ending == "ed" else "other"])
        )
    is_verb = not last or last.is_a(
        "must", "never", "and", "or", "then", "comma", "stop", "so", "colon", "first"
    )
    return replace(word, tags=word.tags - nouns) if is_verb and following and word.text != "tell me" else word
