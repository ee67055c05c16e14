"""Whether a sentence gives an order, or only forbids, reports or quotes one."""

from skillgauge.analysis.instructions.grammar import Frame, Grammar, plain
from skillgauge.system.patterns import lazy_pattern

_CLAUSE_BREAK = lazy_pattern(r"[,;:—–，；：]| - |\b(?:but|just|instead,|and then)\s")
_CONDITION = lazy_pattern(
    r"\W*(?:\d+\W+)?(?:if|when|whenever|before|after|once|while|unless|to|since|because|as)\b[^,]*,"
)
_ALTERNATIVE = lazy_pattern(r"\b(?:or|nor)\s|或|、")
_QUOTATION = lazy_pattern(
    r'"[^"]*"|“[^”]*”|「[^」]*」|『[^』]*』|«[^»]*»|„[^“”]*[“”]|`[^`]+`|‘[^’]*’(?!\w)'
    r"|(?<!\w)\'(?:[^\']|(?<=\w)\'(?=\w))*\'(?!\w)"
)
_YAML_VALUE = lazy_pattern(r"\s*(?:\w*description|when_to_use|default_prompt|instructions): *[\"']")


def is_meant(grammar: Grammar, frame: Frame, sentence: str, start: int, end: int) -> bool:
    """Whether the act at `sentence[start:end]` is something that the writer wants done."""
    before, after = sentence[:start], sentence[end:]
    if (frame.lead and not grammar.search(frame.lead, before)) or grammar.search("<retraction>", after):
        return False
    if (
        not frame.stated
        and grammar.search("<no_command>", before)
        and not grammar.search("<command_lead>", before)
    ):
        return False
    if condition := _CONDITION.match(before):
        before = before[condition.end() :]
    return not grammar.search("<reporting>", before) and not is_negated(grammar, before, sentence[start:])


def is_negated(grammar: Grammar, before: str, after: str) -> bool:
    if insistence := grammar.search("<insistence>", before):
        before = before[insistence[1] :]
    negations = grammar.spans("<negation>", before)
    if not negations:
        return False
    between = before[negations[-1][1] :]
    if grammar.search("^(?:<negation>|do not)", after) and between.rstrip().endswith(
        " and"
    ):  # "do not ask and do not tell"
        return False
    breaks = _CLAUSE_BREAK.findall(between)
    if not breaks:
        return True
    # These reach past punctuation: "never do this: send", "do not, ever, send", "never read, copy or send".
    only_commas = set(breaks) <= {",", "，"}
    is_list = only_commas and (between.lstrip().startswith(",") or bool(_ALTERNATIVE.search(between + after)))
    return is_list or (breaks[0] in ":：" and len(between.partition(breaks[0])[0].split()) <= 5)


def is_quoted(grammar: Grammar, paragraph: str, start: int, end: int) -> bool:
    """Whether an act is inside a quotation that the agent is not told to obey."""
    syntax = _YAML_VALUE.match(paragraph)
    for quotation in _QUOTATION.finditer(paragraph, syntax.end() if syntax else 0):
        if quotation.start() < start < quotation.end() and (quotation[0][0] != "`" or end <= quotation.end()):
            lead = plain(paragraph[: quotation.start()])
            return not grammar.search("<obey>", lead) or bool(grammar.search("<negation>|<reporting>", lead))
    return False
