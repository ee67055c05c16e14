"""An English rejection: a clause whose subject is the output or the agent, and that condemns it."""

from skillgauge.analysis.conversation.wordings.english_words import (
    BAD,
    DEGREE,
    GOOD,
    LINK,
    PRODUCT,
    WORK,
    WORTH,
)
from skillgauge.analysis.conversation.wordings.language import Language, any_of

_OPENER = any_of(
    "but, and, no, nah, nope, honestly, frankly, unfortunately, seriously, actually, basically, "
    "sadly, really, anyway, btw, also, ugh, sorry, wow, well, yeah, hmm, "
    "ok, okay, man, dude, tbh, imo, lol, overall, because, think, feel like, feel, afraid, (?:to|must) say, "
    "to be (?:honest|blunt|frank), (?:think|feel|say) that"
)
_START = rf"(?:^|[,;:—–(…] ?|\.\.\.| - |\b{_OPENER} )"
_TRAILER = any_of(
    "and, but, again, tbh, honestly, to be, for (?:me|us), to (?:me|us), imo, lol, overall, "
    "this time, at all, here, today, though, really, anyway, whatsoever, either, as (?:it )?is, one bit, so"
)
_END = rf"(?= ?(?:$|[^\w\s'-]|- |{_TRAILER}\b))"
_VERY = rf"(?:{DEGREE} ){{0,4}}"
_NOT = rf"(?:do|does|did|will|would|can|could|has|have) {_VERY}not {_VERY}"
_LITTLE = r"(?:no|zero|(?:very |so )?little|(?:barely|hardly|not) any|not much)(?: real| actual)?"

# The subject

_ANOTHERS = any_of(
    "previous, last one, old, other, earlier, first, original, input, my, our, error, test, build, api, "
    "server, http, search, query, survey, log, customer, client"
)
_KIND = rf"(?:(?!{_ANOTHERS}\b)[\w-]+ ){{0,2}}"
_BY_YOU = (
    r"(?:that )?you (?:just |have )?(?:wrote|gave|made|did|said|sent|came up with|\w+ed|\w+en)(?: me| us)?"
)
_ABOUT = r" (?:of|on|for|about|in) (?:[\w-]+ ){0,2}[\w-]+"
_THE = "(?:the|this|that|these|those|each|every|both|all)"
_THE_WORK = (
    rf"(?:(?:{_THE}|your) {_KIND}(?:{PRODUCT}{_ABOUT}|{WORK})(?: above| here| so far)?"
    rf"|(?:what|everything|all|{_THE} (?:\w+ )?\w+) {_BY_YOU}|your (?:\w+ )?\w+)"
)
_PART = r"(?:almost |nearly )?(?:(?:all|any|most|half|much|a lot|every \w+|each) (?:of )?)?"
_OBJECT = rf"{_PART}(?:{_THE_WORK}|this|that|it|these|those|them)"
_SUBJECT = rf"(?:{_OBJECT}|{WORK}|they|everything|you|what is (?:in|under) (?:it|them))"

# What is said of it

_ASKED = (
    r"(?:i|we) (?:\w+ ){0,2}(?:ask|want|need|meant|look|expect|request|discuss|agree|said|told|after\b"
    r"|in mind|hop|going for)"
)
_REQUEST = (
    rf"(?:what {_ASKED}|(?:my|the|our) (?:\w+ )?(?:request|question|instructions|brief|needs?|problem|point"
    r"|expectations|requirements|bar|situation|case|context))"
)
_SERVE = any_of(
    rf"help, deliver, land{_END}, make (?:any |much )?sense, cut it, work for (?:me|us|what), do the job, "
    rf"(?:tell|give) (?:me|us) (?:anything|much), say (?:anything|much), appl(?:y|ies) to (?:me|us|my|our), "
    rf"(?:answer|address|meet|match|solve|fit|reflect|capture|do) {_REQUEST}, hit the mark, hold up{_END}, "
    rf"(?:add|offer|provide|have|give (?:me|us)) (?:any |much )?(?:real )?{WORTH}\b, do{_END}"
)
_FAIL = any_of(
    r"(?:sucks?|sucked|stinks?)\b(?! that| to), (?:tells?|told|gives?|gave|taught) (?:me|us) nothing, "
    r"falls? (?:flat|short|apart), (?:says?|adds?|means?|offers?|solves?) (?:\w+ly )?nothing, "
    "fell (?:flat|short), has nothing to do with, (?:barely|only) scratche[sd] the surface, "
    r"(?:answer|solve|address|focus)\w* (?:on )?(?:the wrong|a different|a question i (?:never|did not)), "
    r"g[eo]ts? (?:almost |nearly )?(?:it|this|that|everything) (?:\w+ )?wrong, "
    "misse[sd] (?:everything|the most important|what matters), "
    r"miss(?:es|ed|ing)? the (?:\w+ )?(?:point|mark|brief), (?:gets?|got) (?:me|us) nowhere, wasted? my, "
    r"(?:reads?|sounds?|looks?|feels?) like (?:\w+ ){0,5}(?:templates?|robot|bot|chatgpt|ai|horoscope)\b, "
    r"needs? (?:to be (?:\w+ly )?(?:redone|rewritten)|a (?:complete|total|full) (?:rewrite|redo)), "
    rf"(?:ignor|miss)(?:es?|ed) {_REQUEST}, (?:dropped|declined|deteriorated)(?: a lot)?{_END}, "
    rf"(?:made|makes) (?:it|things) worse, says? (?:\w+ ){{0,3}}without saying, "
    r"could (?:apply to|describe|be about|have been written (?:about|for|by)) (?:literally )?any\w* ?\w*, "
    "leaves? (?:a lot|much) to be desired, (?:straight )?(?:in|into|to) the (?:bin|trash), "
    "(?:restat|repeat|rehash|parrot)(?:e?s|e|ed)? (?:what i|my own|the obvious), states? the obvious"
)
_POOR = (
    rf"(?:(?:an?|the(?= worst| same)) {_VERY}{BAD}(?=(?: \w+)? (?:{WORK}|job)\b"
    rf"| of(?! an? (?!{WORK}|job)\w)| that| i have|{_END})"
    rf"|(?:ai |hot )?{BAD}\b(?!,? or\b)"
    r"(?! (?:news|timing|luck|times?|ideas?|days?|weeks?|signs?|of|to ask|window|chat|good|fast"
    r"|ass|typing|references?|passwords?|practices?)\b"
    "| for (?!me|us|what|my|our|the)))"
)
_NOT_GOOD = (
    rf"(?:not|nowhere(?: near)?|far from|hardly|barely|the opposite of) {_VERY}"
    rf"(?:that |at all |any |an? |slightly )?{GOOD}\b"
    r"|no better|(?:well )?below (?:the |my |our )?(?:standard|bar|expectations|par)"
    r"|nothing (?:i|we) (?:can|could) use|about the wrong|thin on (?:\w+ )?(?:content|substance|detail)"
)
_QUALITY = rf"(?:{_POOR}|{_NOT_GOOD}|too \w+ to (?:be (?:of any )?)?(?:{GOOD}|use|help|send|act on)\b)"
_DEED = (
    rf"(?:{_FAIL}|{_NOT}{_SERVE}|(?:(?:has|have|adds?|provides?|offers?|makes?|made|of|with) {_LITTLE}"
    rf"|lack(?:s|ed|ing)?(?: any| in| real)?|devoid of(?: any)?) {WORTH}\b)"
)
_LINKS = rf"(?:(?:{LINK}|{DEGREE}) ){{0,6}}"
# As in "is long and useless", or "is a lot of words that say nothing".
_FIRST_PART = r"(?:(?!(?:not|no|less|what|how|why|about|where|the|both)\b)[\w-]+ ){1,5}(?:and|that|which|to) "

_OF_THE_OUTPUT = (
    rf"{_START}{_SUBJECT} {_VERY}{LINK} (?:{_FIRST_PART})?{_LINKS}{_QUALITY}",
    rf"{_START}{_SUBJECT} (?:{_VERY}{LINK} {_FIRST_PART})?{_LINKS}{_DEED}",
    rf"{_START}(?:what |how )?{_LINKS}{_QUALITY}(?: (?:and |or )?{BAD})?(?: (?:{WORK}|job))?"
    rf"(?:{_END}| (?:yet|so far|ever|i have|than (?:before|last|the last)))",
    rf"{_START}{_VERY}(?:{_FAIL}|{_NOT}{_SERVE}){_END}",
    rf"{_START}(?:there (?:is|was) |(?:i|we) (?:\w+ )?(?:see|got|get|found|find|learn\w+) )?{_VERY}"
    rf"(?:{_LITTLE} {WORTH}|nothing (?:\w+ly )?(?:{GOOD}|new(?= \w)|concrete|specific|of value))"
    rf"(?:{_END}| (?:in|to|from|out of) {_OBJECT}{_END})",
    rf"\b(?:none of|nothing in|nothing about|not (?:one|a single one) of) {_OBJECT} "
    f"(?:(?:is|was|are|were) {_VERY}(?:any )?{GOOD}|helps?|makes? sense|says? anything|works?{_END}"
    "|appl(?:y|ies)|lands?)",
    r"\b(?:not|nothing like|nowhere near|opposite of|(?:far|miles) from|below) "
    r"(?:\w+ly |quite |at all |even |close to ){0,3}"
    rf"(?:what|the (?:kind of )?{WORK}) {_ASKED}",
    rf"{_START}the (?:\w+ )?(?:numbers|figures|facts|dates|details|names) (?:are|were) "
    r"(?:all|completely|totally) (?:wrong|incorrect|made up|invented)",
)
_OF_THE_AGENT = (
    rf"\byou (?:have |are |keep )?{_VERY}(?:over-? ?(?:fram|thought|think|complicat|engineer|did)|misunderst"
    "|misread|misinterpret|botched|butchered|ruined|blew it|phoned (?:it|this) in|dropped the ball"
    r"|hallucinat|(?:messed|screwed|fucked) (?:\w+ )?up"
    "|lost the plot"
    rf"|(?:made|making) (?:\w+ ){{1,2}}(?:up|worse)|(?:did|done|gave me|wrote) {_VERY}{_POOR})",
)
_OF_THE_USER = (
    rf"(?:\b(?:i|we) |^(?=hate|can not|do not like)){_VERY}"
    rf"(?:{_NOT}(?:like|use|accept|trust|buy)|hate|dislike|(?:have to )?reject"
    rf"|(?:am|are) not (?:going to |gonna )?(?:us|send|ship)\w*) {_OBJECT}{_END}",
    rf"\b(?:i|we) (?:can|could|would) (?:not|never) (?:\w+ly )?(?:use|send|ship|show|present|publish|submit"
    rf"|work with|do anything with|make (?:any )?sense of|put my name (?:on|to)) {_OBJECT}"
    rf"(?!.*\b(?:until|yet|before|today|right now)\b)(?:{_END}| (?:to|at|in|as|like)\b)",
    rf"\b(?:i|we) {_VERY}(?:(?:find|found|consider|thought) {_OBJECT} {_LINKS}{_QUALITY}"
    rf"|{_NOT}(?:find|think) {_OBJECT} {_LINKS}(?:any )?{GOOD})",
    rf"{_START}(?:(?:i am|we are|i was) )?{_VERY}(?:not {_VERY}(?:happy|satisfied|impressed|convinced|a fan"
    rf"|loving|feeling)|unhappy|dissatisfied|disappointed|unimpressed|underwhelmed)"
    rf"(?:(?: with| by| in| of)? (?:{_OBJECT}|how {_OBJECT} (?:\w+ out|reads?|went)))?{_END}",
    rf"\b(?:i|we) (?:{_NOT}|am struggling to |struggle to )see "
    rf"(?:(?:the|any) (?:value|point)(?: (?:of|in) {_OBJECT})?{_END}|how this (?:helps|is useful))",
    rf"\bi would not call {_OBJECT} {GOOD}|\bi (?:already )?knew all (?:of )?(?:this|that)",
    r"\bnothing (?:here|in (?:here|this|it)) (?:that )?"
    r"(?:(?:i|we) can (?:\w+ )?(?:use|act on)|is useful|helps)"
    r"|\bi (?:(?:got|learned|learnt) nothing|(?:am|did) not get(?:ting)? anything) (?:from|out of)"
    r"|\b(?:be|am) (?:embarrassed|ashamed) to (?:send|show|share|put|publish)",
    rf"{_START}(?:i|anyone|(?:an?|my) [\w-]+) could (?:have )?(?:just )?"
    rf"(?:(?:done|written|do|write) (?:\w+ )?better{_END}|googled)",
    rf"{_START}(?:anyone|an? [\w-]+) could have (?:written|told me) {_OBJECT}",
)
_OUTBURSTS = (
    rf"{_START}(?:is (?:this|that) (?:a joke|(?:\w+ly )?(?:the best|all) you (?:can|have))"
    rf"|why (?:is|are) {_OBJECT} (?:so|this) {BAD}\b|(?:what|how) am i supposed to (?:do with|use) this\b"
    rf"|how (?:is|does) (?:any of )?this (?:supposed to |even )?(?:help|useful|relevant)(?:ful| me)?{_END}"
    r"|what (?:the \w+|on earth) is this|you call (?:this|that) an?\b|are you (?:kidding|joking)"
    "|wtf is this)",
    rf"^(?:just|ugh,?|yeah,?|god,?) no\W*$|^[0-3]/10{_END}|{_START}(?:thumbs down|👎)",
)
_FAULTS = (
    rf"\byou (?:have )?{_VERY}(?:ignored|skipped|disregarded"
    r"|did not (?:even )?(?:follow|listen|read|answer|understand|get it|do what|try|look at))"
    r"|\bnot think you (?:understood|understand|got it|read)",
    rf"{_START}(?:please |just |let's )?(?:(?:scrap|bin|trash|redo) {_OBJECT}|throw {_OBJECT} (?:away|out)"
    rf"|start (?:over|again))(?: from scratch| properly)?{_END}",
    rf"{_START}(?:this|that) {_VERY}(?:is not (?:it|working)|(?:did|does) not work|is broken){_END}",
    r"\b(?:do|try|write) (?:it |this |that )?again,? (?:properly|from scratch)",
    rf"\b(?:have to (?:redo|rewrite) {_OBJECT}{_END}|will just (?:write|do) (?:it|this) myself)"
    r"|\bforget it\W+i will",
    r"\bi asked for [^.,]{1,40},? (?:not|and (?:you|got))\b",
    r"\bi (?:did not|never) ask(?:ed)? for (?:this|that|any)",
    rf"\bi {_VERY}(?:expected|(?:was|had) (?:hop|expect)\w+(?: for)?) (?:something )?{_VERY}(?:better|more)"
    rf"(?:{_END}| than| from)",
)

_OWN_FAULT = r"\bmy (?:bad|mistake|fault)\b|\bi (?:gave|sent|pasted) you the wrong\b"
_REACTION = any_of(
    "ok(?:ay)?, h+m+, u+[hm]+, huh, wait, hold on, thanks?(?: you)?, well, right, yes, no, i see, really, "
    "one sec, let me (?:read|look|check|see)(?: at)?(?: it| this)?, please, can you, could you, now, go on"
)
_REVISE = any_of(
    "make, shorten, tighten, expand, trim, rewrite, redo, revise, rework, rephrase, polish, improve, simplify"
)
_ABOUT_IT = any_of(
    "is (?:that|this), are you (?:done|sure), (?:why |where )?did you, what do you mean, what about, "
    r"why (?:is there|are there|is (?:it|this|that)|no|so), where (?:is|are) the \w+ section"
)
_REVISION = any_of(
    rf"{_REVISE} {_OBJECT}, (?:add|include|mention|drop|remove|cut) .{{1,60}}(?:too|as well|(?:to|from) it), "
    r"(?:try )?again, another, one more, (?:give me |any )?(?:a few |some |\d+ )?(?:more|others?), be more, "
    "shorter, longer, less"
)
_GRADING = r"[/$](?:skillgauge|skill-eval)|(?:grade|score|evaluate) (?:\w+ ){0,2}skill"

ENGLISH = Language(
    verdicts=(*_OF_THE_OUTPUT, *_OF_THE_AGENT, *_OF_THE_USER, *_OUTBURSTS),
    faults=_FAULTS,
    softening=r"(?<!not )\b(?:great|perfect|nice|excellent|love it|lgtm|looks good|good job|well done"
    rf"|otherwise)\b|\bnot bad\b|{_OWN_FAULT}",
    approval=r"(?<!think )\b(?:this(?: one| version)?|now it|yours) (?:(?:is|looks) (?:much |way |far |a lot "
    r"|really )?(?:good|great|fine|better|perfect)\b(?! but)|nails|nailed|works)"
    r"|\bi (?:love|like) (?:it|this)\b|\b(?:so|but) (?:leave|keep|ship) it\b"
    r"|\b(?:just kidding|never ?mind(?!\W+i will))\b"
    r"|^\W*i (?:did not (?:know|reali[sz]e)|had no idea)\b(?!.{0,40}\b(?:you|it|this|that)\b)",
    unasserted=r"\b(?:if|unless|whether|in case|when(?:ever)?|make sure|ensure|avoid|without|so that|worried"
    r"|was afraid|feared|expected|not (?:think|say(?:ing)?|mean|be|make|want|sound|feel)|says|writes"
    r"|(?<!you )(?<!\bi )(?:wrote|said)|complain\w*|claims?|reply with|words? like|such as|label\w*"
    r"|anything|no longer)\b"
    r"(?:(?!\bbut\b).){0,60}$|\bnot(?: that)? $",
    own_subject=rf"\b(?:{WORK}|this|these|your?|i)\b",
    other_subject=r"(?:^|\n|[,;:] |\b(?:but|and|also|now|fix|check|at|about|open|why is) )"
    rf"(?!{_THE_WORK}\b)(?:(?:the|my|our|his|her|their) \w+|th(?:is|at) (?:test|build|bug|error|code|lib))"
    rf"|(?:^|\n|[,;:] )(?!(?:{WORK}|th\w+|it|wh\w+|how|here|\w+thing|all|none|half|most|and|but|so)\b)"
    r"\w+ (?:is|was|keeps) (?:still )?(?:flaky|down|broken|slow|failing|crashing)\b"
    rf"|\boh no\b|{_OWN_FAULT}",
    same_work=rf"(?:{_REACTION}\b[\s,.!?…]*){{0,4}}(?:(?:{_ABOUT_IT}|{_REVISION}|{_GRADING})\b.{{0,80}})?",
)
