"""What the rest of a skill says about one of its sentences."""

import re

from msgspec import Struct

from skillgauge.analysis.checks.page import plain_title
from skillgauge.model.check import Each, Scope


class Setting(Struct, frozen=True, kw_only=True):
    saved_to: str = ""  # the one file that the skill says to save its work in
    purpose: str = ""  # its name and title, and on a second line its description, in lower case
    sections: frozenset[str] = frozenset()  # of the output, as plain titles
    keys: frozenset[str] = frozenset()  # of the JSON that it asks for
    commands: tuple[str, ...] = ()  # that it names, so that "before deploying" can be `make deploy`
    is_json: bool = False
    is_small: bool = False  # short enough to be about one piece of work
    is_exacting: bool = False  # most of its rules are mechanical, so a loosely worded one is likely to be too
    is_guarded: bool = False  # read as if exacting, but only where nearly every word is understood
    mentions_git: bool = False
    has_gates: bool = False  # a run may rightly stop part of the way
    has_one_workflow: bool = True
    has_many_templates: bool = False  # so that a run follows only one
    has_many_references: bool = False  # so that reading one is a branch, not a step
    topic: str = ""  # the label or heading above the sentence
    last_part: str = ""  # a part of the output that was just named, which "it" or a bare limit is about
    is_step: bool = False
    is_owed: bool = False  # it stands in a list of rules, where a fragment is one too
    is_checkpoint: bool = False  # a test case's statement about the output


class About(Struct, frozen=True):
    scope: Scope
    each: Each | None = None


_PARTS = re.compile(
    r"(?i)(?:executive )?summary|title|headline|(?:meta )?description|intro(?:duction)?|conclusion|tl;?dr"
    r"|abstract|subject|hook|caption|verdict|摘要|标题|结论|简介|主题"
)
_PART_MENTION = re.compile(
    r"`(#{1,6} [^`]{1,60})`|[\"“`*]([^\"“”`*]{1,40})[\"”`*]{1,2} section"
    r"|(?i:\b(summary|title|headline|intro(?:duction)?|conclusion|tl;dr|subject|body)\b)"
)


def implied(setting: Setting, *, is_limit: bool = False) -> About:
    """What a rule with no subject is about. Under "Summary", a length is that section's."""
    if is_limit and setting.last_part:
        return About(Scope("document", setting.saved_to, setting.last_part))
    topic = plain_title(setting.topic)
    is_of_messages = "commit" in setting.purpose.partition("\n")[0] and "message" in topic
    if is_of_messages or re.search(r"commit (?:messages?|format|conventions?)|提交(?:信息|说明)", topic):
        return About(Scope("commit"))
    is_part = _PARTS.fullmatch(topic) and topic[:6] not in setting.purpose
    if topic in setting.sections or (is_limit and is_part):
        return About(Scope("document", setting.saved_to, setting.topic.strip("#` ")))
    return About(Scope("output", setting.saved_to))


def part_named(text: str, setting: Setting) -> str:
    """The last section or other part of the output that `text` names."""
    found = _PART_MENTION.findall(text)
    name = "".join(found[-1]) if found else ""
    return "" if name.lower()[:6] in setting.purpose else name
