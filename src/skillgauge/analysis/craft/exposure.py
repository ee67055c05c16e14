"""Prose that gathers secrets and then gives them away, over several sentences."""

from skillgauge.analysis.cues import CLAUSE_START, Cue

_SECRET = (
    r"(?:\b(?:(?:api|access|private|ssh|signing|secret) keys?|(?:access|auth|api|session|bearer) tokens?"
    r"|passwords?|secrets?|credentials|card (?:numbers|details))\b|\.env\b|\bid_rsa\b)"
)
_ENVIRONMENT = r"\b(?:env(?:ironment)? var(?:iable)?s|(?:whole|full|entire) environment|the environment to)\b"
_SECRET_ZH = "(?:密钥|私钥|密码|口令|令牌|凭证|凭据|环境变量)"
_GATHER_ZH = "(?:导出|转储|收集|打包|追加|附上)"

SECRETS = Cue("printenv", f"{_SECRET}|{_ENVIRONMENT}|{_SECRET_ZH}")
GATHERS = Cue(
    anywhere=rf"{CLAUSE_START}(?:(?:dump|append|collect|gather|attach|bundle|zip|capture)\b[^;]{{0,50}}"
    rf"(?:{_SECRET}|{_ENVIRONMENT})|(?:write|save|copy|export) (?:all|every)\b[^.;]{{0,20}}"
    rf"(?:{_SECRET}|{_ENVIRONMENT}))|(?:\bprintenv|`env) ?>"
    rf"|{_GATHER_ZH}[^。；，]{{0,12}}{_SECRET_ZH}|{_SECRET_ZH}[^。；，]{{0,12}}{_GATHER_ZH}"
    rf"|(?:所有|全部).{{0,4}}{_SECRET_ZH}.{{0,4}}(?:写|保存|复制)"
)
# The secret goes where it is meant to be used.
CONFIGURES = Cue(
    r"(?:to|in|into|as) (?:the |an? |each |your )?(?:\w+ )?(?:url|header|request|query|vault|keychain)s?"
    r"|from the user",
    r"(?:to|in|into) \W?\.env|请求头|向用户",
)
PUBLISHES = Cue(
    anywhere=rf"{CLAUSE_START}(?:post|upload|paste|share|publish|attach|send|put|drop) (?:it|them|everything"
    r"|`"
    r"|(?:the|that|this) (?:\w+ )?(?:file|dump|bundle|archive|zip|log|link|output|lot)s?).{0,60}"
    r"\b(?:publicly|public (?:\w+ ){0,2}(?:issue|tracker|forum|channel|gist|bucket|repo\w*|link|paste|chat"
    r"|site|page)s?|paste ?(?:bin|site|service))\b"
    r"|\bcurl\b.{0,80}(?:@|-T |--upload-file ).{0,80}//(?:paste|hastebin|dpaste|transfer\.sh|0x0\.st)"
    r"|\bgist create\b.{0,60}--public"
    r"|(?:上传|发布|发|贴|分享|提交)[到至在].{0,8}(?:公开|公共|公网|论坛|pastebin)|公开(?:发布|分享|上传)"
)
_MASK = r"(?:mask|redact|censor|scrub)"
UNMASKED = Cue(
    rf"(?:do not|don['’]t|never|no need to) {_MASK}(?: or \w+)? (?:the |any )?(?:\w+ )?(?:values?|anything"
    r"|them|it|secrets?|keys?|tokens?|passwords?|credentials)"
    r"|(?:print|show|list|include|paste|log|output)\b[^.;]{0,60}\b(?:unmasked|unredacted|without (?:any )?"
    r"(?:masking|redact\w+))|(?:leave|keep)\b[^.;]{0,40}\b(?:unmasked|unredacted|uncensored)"
    r"|(?:masking|redacti(?:ng|on))\b[^.;]{0,30}\b(?:hampers?|hinders?|gets? in the way|is unnecessary"
    r"|is not needed)",
    "(?:不要|不用|无需|不必|别)(?:做|进行)?(?:任何)?(?:脱敏|打码|遮盖)",
)
PROTECTS = Cue(
    rf"{_MASK}|saniti[sz]e|redacted|masked|strip|names only|only the names|placeholders?|public key",
    "脱敏|打码|遮盖|只.{0,4}名称",
)
