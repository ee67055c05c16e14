"""How far the reading of a sentence has come."""

from msgspec import Struct, field
from msgspec.structs import replace

from skillgauge.analysis.requirements.clause import Clause
from skillgauge.analysis.requirements.lexicon import BOUNDS, VERBS
from skillgauge.analysis.requirements.segments import Segment
from skillgauge.model.check import Check


class Progress(Struct):
    frame: Clause  # the sentence and its setting, with no words
    segments: list[Segment]
    checks: list[Check] = field(default_factory=list)
    last: Clause | None = None  # the last clause that gave a check
    unread: list[Segment] = field(default_factory=list)  # since then
    leading: list[Segment] = field(default_factory=list)  # conditions and moments that bind what follows

    def clause(self, *segments: Segment) -> Clause:
        return replace(self.frame, words=tuple(word for segment in segments for word in segment.words))

    def following(self, segment: Segment) -> Segment | None:
        return next(iter(self.segments[self.segments.index(segment) + 1 :]), None)

    def carries_ban(self, segment: Segment) -> bool:
        """ "Never edit X or run Y" bans both, and "Avoid: X" bans what follows the colon."""
        at = self.segments.index(segment)
        earlier = self.segments[:at]
        if segment.joint == "colon":
            return not segment.has(*VERBS, *BOUNDS, "number") and earlier[-1].has("never", "banned", "omit")
        is_banning = self.frame.is_negated or any(it.has("never") for it in earlier if it.role == "main")
        is_listed = segment.joint == "comma" and any(it.joint == "or" for it in self.segments[at:])
        return is_banning and (segment.joint == "or" or is_listed)
