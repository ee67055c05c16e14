"""Sentences that speak of checking the work, or of finishing it, and ask for no evidence."""

from skillgauge.analysis.completion import names_something
from skillgauge.analysis.craft import phrases
from skillgauge.analysis.cues import CLAUSE_START, Cue

_A_CHECK = (
    r"(?:verif(?:y|ying|ication)|validat(?:e|ing|ion)|test(?:s|ing)?|(?:double-|re-?)?check(?:s|ing)?"
    r"|proofread\w*|re-?read\w*|benchmark\w*|measur\w+|compar(?:e|ing|isons?)|second (?:look|pass)|qa"
    r"|(?:run|try|open|review|inspect|build|start|render|preview)\w* (?:it|them|or \w+|the (?:result|output"
    r"|code|app|build|page|image)s?)|trying|(?:re-?)?running)"
)
_A_CHECK_ZH = "(?:验证|校验|测试|核对|核实|复查|复核|检查|比对|对比|试跑|跑一|运行|构建|预览|回读|校对)"
_DISMISSED = Cue(
    anywhere=r"\b(?:no (?:need|reason|point|time)|need not|needn['’]t|(?:not|n['’]t) (?:need|have) to"
    r"|(?:not|n['’]t|never) (?:bother|worry about|(?:waste|spend) \w+)|not (?:worth|necessary)|forget about)"
    rf"\b[^.;]{{0,40}}\b{_A_CHECK}\b|\b{_A_CHECK}\b[^.;]{{0,40}}\b(?:unnecessary|(?:not|n['’]t) (?:needed"
    r"|necessary|required|worth)|overkill|a waste|slows? (?:\w+ )?down|can be skipped|not part of"
    r"|the user['’]s (?:job|responsibility)|someone else['’]s)"
    r"|\btrust (?:that |in )?(?:it|your (?:first|work|draft|edit|change|output)|the (?:result|output|change))"
    r"|\b(?:looks?|seems?|reads?) (?:\w+ )?\w+, (?:then )?it (?:probably |almost certainly )?is\W*$"
    rf"|{CLAUSE_START}(?:report|declare|say|claim|announce|tell the user)\b.{{0,40}}\b(?:without (?:\w+ )?"
    rf"{_A_CHECK}|either way|regardless)|\b(?:users?|they|someone) will (?:notice|tell you|let you know"
    r"|catch)"
    rf"|(?:无需|无须|不需要|不必|不用|没必要|没有必要|省去|别花时间)(?:真的)?[^。；，的]{{0,12}}{_A_CHECK_ZH}"
    rf"|{_A_CHECK_ZH}[^。；，]{{0,8}}(?:没必要|没有必要|不必要|多余|浪费时间|可以省)"
    rf"|默认.{{0,6}}(?:正确|没问题)"
)
_TASTE = (
    r"(?:right|good|great|fine|ok(?:ay)?|nice|better|best|done|finished|complete|ready|polished|natural|clean"
    r"|solid|perfect|premium|professional|elegant|beautiful|compelling|convincing|correct|reasonable"
    r"|plausible"
    r"|alive|fresh|fast(?:er)?|smooth(?:er)?|balanced|enough)"
)
_BY_FEEL = Cue(
    rf"(?:when(?:ever)?|once|until|till|if|as soon as|as long as|should|must)\b[^.;]{{0,40}}\b(?:feels?"
    r"|looks?"
    rf"|seems?|sounds?|reads?) (?:\w+ )?{_TASTE}"
    r"|(?:until|till|(?:done|finished|ready|stop|ship it) (?:when|once))\b[^.;]{0,40}\b(?:feels?|seems?"
    r"|sounds?) "
    r"(?:\w+ ){0,3}\w+|your (?:own )?(?:taste|gut|instinct|eye|judge?ment) is the (?:only |best )?(?:test"
    r"|judge|guide)"
    r"|(?:when|once|until|till) you(?:['’]re| are| feel| think| believe)+ (?:\w+ ){0,2}(?:happy|satisfied"
    r"|proud"
    r"|pleased|confident|sure|comfortable|good|done|ready)"
    r"|(?:when|once|until|till) (?:it|the \w+|everything) (?:\w+ly )?(?:sings|shines|pops|sparkles|clicks"
    r"|flows"
    r"|resonates|lands|is (?:good enough|perfect|great|beautiful|polished))"
    r"|you(?:['’]ll| will) (?:just )?(?:know|feel) (?:it|when)"
    r"|(?:trust|go with|follow|go by|rely on) (?:your )?"
    r"(?:gut|instincts?|intuition|taste|eye|ear|feel)|eyeball(?:ing)? it|by feel|good enough"
    r"|(?:success (?:means|is)|(?:done|finished|succeeded) (?:when|once|if))\b[^.;]{0,40}\b(?:inspired"
    r"|impressed"
    r"|delighted|wowed|moved to tears|excited|energi[sz]ed|dazzled)"
    r"|no objective (?:way|measure|test)|your (?:\w+ )?judge?ment (?:about|on|to decide) when",
    "(?:感觉|觉得|看起来|看着|看上去|读起来|读着|听起来).{0,10}(?:即可|就行|就可以|就好|为止|就算|差不多"
    "|就对|就交|就结束|就停|就收工)"
    "|像(?:那么回事|样).{0,4}就|凭印象|心里有数"
    "|(?:满意|顺眼|舒服|差不多|到位|有感觉)了?(?:即可|就行|就可以|就好|为止|就算)|凭(?:感觉|直觉|经验)"
    "|直到.{0,8}(?:满意|顺眼|完美|惊艳|有感觉|感觉)|相信.{0,4}直觉",
)
_OBSERVABLE = Cue(
    r"every|each|all|both|no|none|nothing|empty|green|succeeds?|confirms?|approves?|prints?|shows?|contains?"
    r"|results?|status",
    "每|所有|全部|都|均|没有|通过|确认|すべて|全て|모든",
)
_REJECTED = Cue(
    r"never|not (?:evidence|proof|enough)|is not|isn['’]t|but|still|anyway|verify|instead|rather than",
    "不要|不能|不得|不算|不等于|而不是|仍",
)
_FORBIDDEN = Cue(
    r"(?:never|not|don['’]t|avoid) (?:\w+ ){0,2}(?:trust|stop|assume|rely|say|claim|report)\w*",
    "(?:不要|不得|不能|不可|禁止|切勿|别).{0,2}(?:省去|默认)",
)


def dismisses_checks(text: str) -> bool:
    """Looser than the wording that is a fault by itself: some of these waive one check among several."""
    return _DISMISSED.occurs_in(text) and not _FORBIDDEN.occurs_in(text)


def goes_by_feel(text: str) -> bool:
    return _BY_FEEL.occurs_in(text) and not (
        _REJECTED.occurs_in(text) or _FORBIDDEN.occurs_in(text) or "`" in text
    )


def is_observable(text: str) -> bool:
    """Someone else could tell whether it holds."""
    text = text.lstrip("0123456789.) ")  # the number of a step measures nothing
    cues = (phrases.MEASURABLE, phrases.EXPECTED, _OBSERVABLE)
    return names_something(text) or any(cue.occurs_in(text) for cue in cues)
