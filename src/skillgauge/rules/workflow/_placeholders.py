"""The marks of text that is still to be written."""

from skillgauge.analysis.cues import Cue

MARKER = Cue(r"(?-i:TODO|TBD|FIXME|XXX|PLACEHOLDER)", r"\btodo: ")
SCAFFOLD = Cue(
    r"lorem ipsum|replace (?:this )?with (?:a |the |your )?(?:\w+ )?description of"
    r"|insert (?:\w+ )?instructions (?:below|here)|(?:add|put|write|insert) (?:your |the "
    r"|more )?(?:skill )?(?:instructions|description|content|steps|details|examples) here|(?:instructions"
    r"|description|content) go(?:es)? here|your (?:instructions|description|content) here|fill (?:this"
    r"|me) in(?: later)?|to be (?:written|filled in|documented)(?: later)?\W*$",
    r"^\W*coming soon\W*$|在此处?(?:填写|添加|描述)|此处填写|^[-*（( ]*待(?:补充|完善)[）)。*]*$"
    r"|ここに.{0,12}を(?:記入|記述|書く)|後で書く"
    "|여기에 .{0,12}(?:작성|입력)하|추후 작성|작성 예정",
)
SLOT = Cue(
    anywhere=r"(?:\[|<|\{\{) ?(?:(?:describe|insert|add|fill in|replace|explain|your|brief|what (?:this"
    r"|the) skill)\b[^\]>}\n]{3,120}|skill[ _-](?:name|description|title)|(?:描述|填写)[^\]>}\n]{2,40})(?:\]"
    r"|>|\}\})"
)
_OPENS_WITH = Cue(anywhere=f"{MARKER.pattern}|{SCAFFOLD.pattern}|{SLOT.pattern}", before=r"\A[\s*_(\[]*")


def is_placeholder(text: str) -> bool:
    return _OPENS_WITH.occurs_in(text[:300])
