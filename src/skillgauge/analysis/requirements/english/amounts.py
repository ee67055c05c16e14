"""Phrases such as "at most five bullets" and "100 to 200 words"."""

import re

from skillgauge.analysis.requirements.clause import Clause, Grammar
from skillgauge.analysis.requirements.things import NUMBER, limit, number
from skillgauge.model.check import Check

AMOUNTS = Grammar()

_AT_MOST = (
    r"at most|not? (?:more|longer) than|up to|within|(?:a )?(?:hard )?(?:max(?:imum|\.)?|limit|cap)"
    r"(?: length)?(?: of| is|:)?"
    r"|<=|≤|not (?:exceeding|over|to exceed)|(?:capped|limited) (?:at|to)|at or (?:under|below)"
)
_UNDER = r"under|below|(?:fewer|less|shorter) than|<"
_AT_LEAST = r"at least|not? (?:fewer|less|shorter) than|(?:a )?min(?:imum|\.)?(?: of|:)?|>=|≥"
_OVER = r"over|above|beyond|past|(?:more|longer) than|exceed|>"
_THEN_AT_MOST = r"or (?:fewer|less|under|shorter|below)|max(?:imum)?|at (?:the )?most|tops|limit|cap"
_THEN_AT_LEAST = r"or (?:more|longer)|min(?:imum)?|at least"
_NOUN = (
    r"(?:short |concise |brief |plain )?(?P<noun>(?:key |next )?[a-z]++(?:[ -](?:points?|blocks?"
    r"|items?|steps?|marks?|addresses))?)"
    r"(?: long| in length)?"
)
_REST = (
    r"(?:,? (?:in )?total| overall| altogether)?(?: (?P<each>(?:per|in each|for each) [a-z ]{4,20}|each))?"
)


@AMOUNTS.rule(
    rf"(?:(?P<most>{_AT_MOST})|(?P<under>{_UNDER})|(?P<least>{_AT_LEAST})|(?P<over>{_OVER})"
    rf"|(?P<exactly>exactly|precisely|just|only)|between|from|an?)? ?(?P<first>{NUMBER})(?P<plus>\+)?"
    rf"(?:(?: ?[-–—~] ?| to | and | or )(?P<second>{NUMBER}))?(?: or (?P<infix>fewer|less|more))?[ -]{_NOUN}"
    rf"(?:,? (?:(?P<then_most>{_THEN_AT_MOST})|(?P<then_least>{_THEN_AT_LEAST})))?{_REST}"
)
def _amount(match: re.Match[str], clause: Clause) -> Check | None:
    bounds, each = _bounds(match), None
    if match["each"] and match["each"].lower() != "each":
        part = clause.concerning(re.sub(r"(?i)^(?:in|for) ", "", match["each"]))
        if not part or not part.about:
            return None
        each = part.about.each
        clause = clause if each else part
    elif match["each"] and not (clause.about and clause.about.each):
        return None
    is_target = (
        bounds and bounds[0] == bounds[1] and re.match("(?i)word|char", match["noun"]) and bounds[0] > 9
    )
    return (
        limit(match["noun"], *bounds, clause, each)
        if bounds and (match["exactly"] or not is_target)
        else None
    )


def _bounds(match: re.Match[str]) -> tuple[int, int | None] | None:
    first, last = number(match["first"]), number(match["second"] or match["first"])
    if match["most"] or match["then_most"] or match["infix"] in ("fewer", "less"):
        return 0, last
    if match["under"]:
        return 0, last - 1
    if match["least"] or match["then_least"] or match["plus"] or match["infix"]:
        return first, None
    return (last + 1, None) if match["over"] else (first, last)
