"""The one-line syntax of checks, read and written. docs/checks.md is its manual."""

import re
from collections.abc import Callable, Collection
from typing import Any, NoReturn, get_args

import re2

from skillgauge.model import check as model
from skillgauge.model.check import Check, Did, Each, Part, Scope, Source, Unit
from skillgauge.model.errors import SkillgaugeError

_LONGEST = 4000
_DEEPEST = 20
_TOKEN = re.compile(r'"(?>[^"]|"")*+"|`[^`]*+`|<=|>=|\.\.|[0-9]{1,9}|[A-Za-z]++|\S')
_VERBS = ("ran", "read", "wrote", "changed", "deleted", "used")
_SHAPES = ("object", "array")


class CheckSyntaxError(SkillgaugeError):
    pass


def parse_check(line: str) -> Check:
    """Raises CheckSyntaxError, which says what was expected and where."""
    if len(line) > _LONGEST:
        raise CheckSyntaxError(f"a check is at most {_LONGEST} characters long")
    parser = _Parser(line)
    check = parser.check()
    if parser.next:
        parser.fail("`and`, `or` or the end")
    return check


def compile_pattern(pattern: str) -> Any:
    """A linear-time regular expression. Raises CheckSyntaxError."""
    options = re2.Options()
    options.log_errors = False
    try:
        return re2.compile(pattern, options)
    except (re2.error, UnicodeError) as error:
        cause = error.args[0].decode("utf-8", "replace") if isinstance(error.args[0], bytes) else error
        raise CheckSyntaxError(f"{_quoted(pattern)} is not an RE2 pattern: {cause}") from error


class _Parser:
    def __init__(self, line: str) -> None:
        self._tokens = _TOKEN.findall(line)[::-1]
        self._depth = 0

    @property
    def next(self) -> str:
        return str(self._tokens[-1]) if self._tokens else ""

    def fail(self, expected: str) -> NoReturn:
        found = f"`{self.next[:40]}`" if self.next else "the end"
        raise CheckSyntaxError(f"expected {expected}, but found {found}")

    def take(self, *words: str) -> bool:
        if [token.lower() for token in self._tokens[: -len(words) - 1 : -1]] != list(words):
            return False
        del self._tokens[-len(words) :]
        return True

    def choice(self, words: Collection[str]) -> Any:
        return self._tokens.pop().lower() if self.next.lower() in words else None

    def need(self, words: Collection[str]) -> Any:
        return self.choice(words) or self.fail(" or ".join(f"`{word}`" for word in words))

    def string(self) -> str:
        token = self.next
        if len(token) < 3 or token[0] not in '"`':
            self.fail("some text in double quotes")
        self._tokens.pop()
        return token[1:-1].replace('""', '"') if token[0] == '"' else token[1:-1]

    def strings(self) -> tuple[str, ...]:
        strings = [self.string()]
        while self.take(","):
            strings.append(self.string())
        return tuple(strings)

    def number(self) -> int:
        return (
            int(self._tokens.pop()) if self.next.isascii() and self.next.isdigit() else self.fail("a number")
        )

    def check(self) -> Check:
        if self.take("if"):
            condition = self._either()
            self.need(["then"])
            return model.When(condition, self._either())
        return self._either()

    def _either(self) -> Check:
        return model.any_of(*self._joined("or", lambda: model.all_of(*self._joined("and", self._unary))))

    def _joined(self, word: str, read: Callable[[], Check]) -> list[Check]:
        parts = [read()]
        while self.take(word):
            parts.append(read())
        return parts

    def _unary(self) -> Check:
        self._depth += 1
        if self._depth > _DEEPEST:
            raise CheckSyntaxError(f"a check nests at most {_DEEPEST} levels deep")
        check: Check
        if self.take("not"):
            check = model.Not(self._unary())
        elif self.take("("):
            check = self.check()
            self.need([")"])
        else:
            check = self._about_acts() or self._about_wording() or self._about_structure()
        self._depth -= 1
        return check

    def _about_acts(self) -> Check | None:
        if self.take("asked"):
            return model.Asked(self.string())
        if self.take("unchecked"):
            return model.Unchecked(self.string())
        if not (verb := self.choice(_VERBS)):
            return None
        act = Did(verb, self.string())
        if verb == "ran" and self.take("without"):
            return Did(verb, act.target, self.string())
        relation = self.choice(("before", "after"))
        return model.Order(act, relation, Did(self.need(_VERBS), self.string())) if relation else act

    def _about_wording(self) -> Check | None:
        if self.take("contains"):
            return model.Contains(self.string(), "anywhere", self._scope())
        if self.take("starts", "with"):
            return model.Contains(self.string(), "start", self._scope())
        if self.take("ends", "with"):
            return model.Contains(self.string(), "end", self._scope())
        if self.take("matches"):
            compile_pattern(pattern := self.string())
            return model.Matches(pattern, self._each(), self._scope())
        if self.take("field"):
            name, _ = self.string(), self.need(["is"])
            return model.Field(name, self.strings(), self._scope())
        return None

    def _about_structure(self) -> Check:
        if place := self.choice(("first", "last")):
            self.need(["heading"])
            return model.Headings((self.string(),), place, False, self._scope())
        if self.take("heading"):
            titles = self.strings()
            is_ordered = self.take("in", "order")
            return model.Headings(
                titles, "ordered" if is_ordered else "anywhere", self.take("only"), self._scope()
            )
        if self.take("table"):
            return model.Table(self.strings(), self._scope())
        if self.take("block"):
            return model.CodeBlock(self.string(), self._scope())
        if self.take("json"):
            shape: Any = self.choice(_SHAPES) or "value"
            alone = self.take("alone")
            keys = self.strings() if self.take("keys") else ()
            return model.Json(keys, shape, alone, bool(keys) and self.take("only"), self._scope())
        if unit := self.choice(get_args(Unit)):
            return model.Count(unit, *self._bounds(), self._each(), self._scope())
        return self.fail('a check, such as `contains "text"`, `words <= 100` or `ran "make test"`')

    def _bounds(self) -> tuple[int, int | None]:
        sign = self.choice(("<=", ">=", "=", "<", ">"))
        number = self.number()
        if not sign:
            self.need([".."])
        bounds: dict[str, tuple[int, int | None]] = {
            "<=": (0, number),
            "<": (0, number - 1),
            ">=": (number, None),
            ">": (number + 1, None),
            "=": (number, number),
        }
        least, most = bounds[sign] if sign else (number, self.number())
        if most is not None and most < least:
            raise CheckSyntaxError("no count lies within these bounds")
        if most is None and not least:
            raise CheckSyntaxError("every count is at least 0, so this check cannot fail")
        return least, most

    def _each(self) -> Any:
        return self.need(get_args(Each)) if self.take("per") else None

    def _scope(self) -> Scope:
        source: Source = "output"
        part: Part = "all"
        path = section = ""
        while self.take("in"):
            word = self.need((*get_args(Source), "section", *get_args(Part)[1:]))
            if word == "section":
                section = self.string()
            elif word in get_args(Part):
                part = word
            else:
                source = word
                is_named = word == "file" or (word in ("output", "document") and self.next[:1] in ('"', "`"))
                path = self.string() if is_named else ""
        return Scope(source, path, section, part)


def format_check(check: Check) -> str:
    """The line that `parse_check` reads back as `check`."""
    match check:
        case model.When(condition, then):
            return f"if {_within(condition, model.When)} then {_within(then, model.When)}"
        case model.AnyOf(parts):
            return " or ".join(_within(part, model.When, model.All) for part in parts)
        case model.All(parts):
            return " and ".join(_within(part, model.When, model.AnyOf) for part in parts)
        case model.Not(inner):
            return f"not {_within(inner, model.When, model.AnyOf, model.All)}"
        case model.Order(act, relation, anchor):
            return f"{format_check(act)} {relation} {format_check(anchor)}"
        case Did(verb, target, without):
            return f"{verb} {_quoted(target)}" + f" without {_quoted(without)}" * bool(without)
        case model.Asked(text) | model.Unchecked(text):
            return f"{type(check).__name__.lower()} {_quoted(text)}"
    return " ".join(filter(None, (*_words_of(check), *_scope_words(check.scope))))


def _words_of(check: model.TextCheck) -> tuple[str, ...]:
    match check:
        case model.Contains(text, at):
            return {"anywhere": "contains", "start": "starts with", "end": "ends with"}[at], _quoted(text)
        case model.Matches(pattern, each):
            return "matches", _quoted(pattern), f"per {each}" if each else ""
        case model.Count(unit, least, most, each):
            return unit, _bounds(least, most), f"per {each}" if each else ""
        case model.Headings(titles, "first" | "last" as place):
            return place, "heading", _quoted(*titles)
        case model.Headings(titles, place, only):
            return "heading", _quoted(*titles), "in order" * (place == "ordered"), "only" * only
        case model.Table(columns):
            return "table", _quoted(*columns)
        case model.CodeBlock(language):
            return "block", _quoted(language)
        case model.Field(name, values):
            return "field", _quoted(name), "is", _quoted(*values)
    keys = f"keys {_quoted(*check.keys)}" if check.keys else ""
    return "json", check.shape * (check.shape in _SHAPES), "alone" * check.alone, keys, "only" * check.only


def _bounds(least: int, most: int | None) -> str:
    if most is None:
        return f">= {least}"
    return f"= {most}" if least == most else f"{least}..{most}" if least else f"<= {most}"


def _scope_words(scope: Scope) -> tuple[str, ...]:
    return (
        f"in {scope.source}" if scope.source != "output" or scope.path else "",
        _quoted(scope.path) if scope.path else "",
        f"in section {_quoted(scope.section)}" if scope.section else "",
        f"in {scope.part}" if scope.part != "all" else "",
    )


def _within(check: Check, *looser: type) -> str:
    return f"({format_check(check)})" if isinstance(check, looser) else format_check(check)


def _quoted(*texts: str) -> str:
    return ", ".join('"{}"'.format(text.replace('"', '""')) for text in texts)
