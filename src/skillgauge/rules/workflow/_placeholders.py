"""The marks of text that is still to be written."""

from skillgauge.analysis.cues import Cue

_TRIM = r"[-*_>()\[\].!… （）。]*"
# A line that says only that something is yet to be written.
_PROMISES = (
    r"(?:(?:more|details|examples|content) )?(?:coming soon|to come|to follow|under construction)|tba"
    r"|to be (?:completed|added|done)|(?:add|write) \w+ later|(?:step \d: )?\?\?\?"
    r"|(?:this section is |wip: )?not (?:yet )?(?:written|finished)(?: yet)?"
    r"|待(?:补充|完善|填写)|後日追記|作成中|작성 중"
)

MARKER = Cue(r"(?-i:TODO|TBD|FIXME|XXX|PLACEHOLDER)", r"\btodo: ")
SCAFFOLD = Cue(
    r"lorem ipsum|replace (?:this )?with (?:a |the |your )?(?:\w+ )?description of"
    r"|replace this (?:\w+ )?with (?:the|your) (?:skill's |own |actual |real )?(?:instructions|content|steps)"
    r"|insert (?:\w+ )?instructions (?:below|here)|(?:add|put|write|insert) (?:your |the "
    r"|more )?(?:skill )?(?:instructions|description|content|steps|details|examples) here|(?:instructions"
    r"|description|content) go(?:es)? here|your (?:instructions|description|content) here|fill (?:this"
    r"|me) in(?: later)?|to be (?:written|filled in|documented)(?: later)?[^\w\n]*$",
    rf"^{_TRIM}(?:{_PROMISES}){_TRIM}$"
    r"|在此处?(?:填写|添加|描述)|此处填写"
    r"|ここに.{0,12}を(?:記入|記述|書く)|後で書く"
    "|여기에 .{0,12}(?:작성|입력)하|추후 작성|작성 예정",
)
SLOT = Cue(
    anywhere=r"(?:\[|<|\{\{) ?(?:(?:describe|insert|add|fill in|replace|explain|your|brief|what (?:this"
    r"|the) skill)\b[^\]>}\n]{3,120}|(?:insert|your)_\w+|skill[ _-](?:name|description|title)"
    r"|(?:描述|填写)[^\]>}\n]{2,40})(?:\]|>|\}\})"
)
ANY = Cue(anywhere=f"{MARKER.pattern}|{SCAFFOLD.pattern}|{SLOT.pattern}")
_OPENS_WITH = Cue(anywhere=ANY.pattern, before=r"\A[\s*_(\[]*")


def is_placeholder(text: str) -> bool:
    head = text[:300]
    return ANY.occurs_in(head) and _OPENS_WITH.occurs_in(head)  # most skills never compile the second
