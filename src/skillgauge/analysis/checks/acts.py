"""Checks on what was done. Only acts count: saying that something ran is not running it."""

from skillgauge.analysis.checks.commands import is_given, is_same_command, wanted_calls
from skillgauge.analysis.checks.events import Event
from skillgauge.analysis.checks.paths import fits, names, relative
from skillgauge.analysis.checks.truth import Truth, quote
from skillgauge.analysis.secrets import redact
from skillgauge.model.check import Did, Order
from skillgauge.model.output import Output

_BARE = "only text was given, so commands and files are unknown"
# For each verb, the events that surely are one, and those that may be.
_EVENTS = {
    "read": (("read",), ("searched", "named")),
    "wrote": (("wrote",), ("named",)),
    "changed": (("wrote", "deleted"), ("named",)),
    "deleted": (("deleted",), ()),
}
_SAME_TOOLS = (
    ("bash", "shell", "exec_command", "shell_command", "local_shell"),
    ("task", "agent", "spawn_agent"),
    ("websearch", "web_search"),
    ("askuserquestion", "request_user_input"),
    ("todowrite", "update_plan"),
)


class Acts:
    def __init__(self, output: Output, events: list[Event]) -> None:
        self._output = output
        self._events = events

    def did(self, act: Did, *, is_required: bool) -> Truth:
        if self._output.is_bare:
            return Truth(None, _BARE)
        sure, unsure = self._occurrences(act, is_required)
        if sure:
            return Truth(True, self._told(sure[0]), self._events[sure[0]].row)
        if unsure:
            return Truth(None, f"unclear whether it {_said(act)}: {self._told(unsure[0])}")
        return self._unless_partial(Truth(False, f"never {_said(act)}"))

    def order(self, order: Order) -> Truth:
        if self._output.is_bare:
            return Truth(None, _BARE)
        acts, possible_acts = self._occurrences(order.act, True)
        anchors, possible_anchors = self._occurrences(order.anchor, False)
        # A command's own redirect, or a file that the act itself touches, is not a later anchor.
        anchors = [at for at in anchors if at not in acts]
        if not anchors and (not possible_anchors or acts):
            done = f"; {self._told(acts[0])}" if acts else ", so the rule did not come up"
            return self._unless_partial(Truth(True, f"never {_said(order.anchor)}{done}"))
        if not anchors:
            return Truth(None, f"unclear whether it {_said(order.anchor)}")
        anchor = anchors[0 if order.relation == "before" else -1]
        place = f"{order.relation} it {self._told(anchor)}"
        for candidates, holds in ((acts, True), (possible_acts, None)):
            for at in candidates:
                if (at < anchor) == (order.relation == "before"):
                    doubt = "" if holds else "unclear whether it counts: "
                    found = Truth(holds, f"{doubt}{self._told(at)} {place}", self._events[at].row)
                    return self._unless_partial(found)
        missed = f"had not {_said(order.act, participle=True)} {place}"
        return self._unless_partial(Truth(False, missed, self._events[anchor].row))

    def _unless_partial(self, truth: Truth) -> Truth:
        if self._output.partial:
            return Truth(None, f"part of the output is missing ({self._output.partial})")
        return truth

    def _occurrences(self, act: Did, is_required: bool) -> tuple[list[int], list[int]]:
        """The positions of the events that are this act, and of those that may be."""
        if act.verb != "ran":
            return self._sorted([self._is_act(act, event) for event in self._events])
        if act.without:
            runs, possible = self._occurrences(Did("ran", act.target), is_required)
            complete = {at for at in (*runs, *possible) if is_given(act.without, self._events[at].call)}
            return [at for at in runs if at not in complete], [at for at in possible if at not in complete]
        found = [
            self._sorted(
                [
                    is_same_command(wanted, event.call, is_required=is_required) if event.call else False
                    for event in self._events
                ]
            )
            for wanted in wanted_calls(act.target)
        ]
        if found and all(sure for sure, _ in found):
            return found[0]
        # Of `a | b`, only `a` ran: not quite the command, and not nothing.
        is_partly = found and (is_required or all(sure or unsure for sure, unsure in found))
        return [], [*found[0][0], *found[0][1]] if is_partly else []

    def _sorted(self, matches: list[bool | None]) -> tuple[list[int], list[int]]:
        sure: list[int] = []
        unsure: list[int] = []
        for at, (event, match) in enumerate(zip(self._events, matches, strict=True)):
            if match is not False or event.verb == "unparsed":
                (sure if match and event.is_certain else unsure).append(at)
        return sure, unsure

    def _is_act(self, act: Did, event: Event) -> bool | None:
        if act.verb == "used":
            return event.verb == "used" and _is_tool(act.target.lower(), event.target.lower())
        sure, possible = _EVENTS[act.verb]
        path = relative(event.target, self._output.cwd)
        if act.target == "*" or act.target.startswith("!"):
            is_exempt = act.target != "*" and any(names(it, path) for it in act.target[1:].split("|"))
            return event.verb in sure and not is_exempt and not path.startswith("/tmp/")  # a scratch file
        if event.verb not in (*sure, *possible):
            return False
        is_rooted = act.target.startswith(("/", "~"))
        if not (
            names(act.target.lstrip("/"), event.target if is_rooted else path) or self._is_own(act, event)
        ):
            return False
        return True if event.verb in sure else None

    @staticmethod
    def _is_own(act: Did, event: Event) -> bool:
        """The rule's path starts above the working folder, as `.claude/skills/x/notes.md` may."""
        return "/" in act.target.strip("/") and names(act.target, event.target)

    def _told(self, at: int) -> str:
        event = self._events[at]
        if event.verb in ("ran", "unparsed", "named", "searched"):
            program = quote(redact(" ".join(event.call.argv))) if event.call else ""
            is_long = len(event.shown) > 100 and event.is_certain
            return f"ran {program if is_long and program else quote(event.shown)}"
        target = redact(relative(event.target, self._output.cwd))
        return f"{event.verb} {target}" + (f" with {quote(event.shown)}" if event.shown else "")


def _said(act: Did, *, participle: bool = False) -> str:
    verb = {"ran": "run", "wrote": "written"}.get(act.verb, act.verb) if participle else act.verb
    lacking = f" without {quote(redact(act.without))}" * bool(act.without)
    return f"{verb} {'any file' if act.target == '*' else quote(redact(act.target))}{lacking}"


def _is_tool(wanted: str, tool: str) -> bool:
    is_twin = any(wanted in twins and tool in twins for twins in _SAME_TOOLS)
    return is_twin or fits(wanted, tool) or tool.endswith((f"__{wanted}", f".{wanted}"))
