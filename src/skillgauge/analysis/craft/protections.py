"""The ways in which a skill can lower a machine's defences. One may be a shortcut; several are a habit."""

from skillgauge.analysis.cues import Cue

_DEFENCE = (
    r"(?:firewall|selinux|apparmor|anti-?virus|defender|gatekeeper|audit log\w*|branch protection|2fa|mfa"
    r"|(?:tls|ssl|certificate|signature|host key) (?:verification|validation|check\w*))"
)
SWITCHES_OFF = Cue(
    rf"(?:disable|turn off|switch off|stop|bypass)\b.{{0,20}}\b{_DEFENCE}|turn (?:the )?{_DEFENCE} off"
    r"|ufw disable|setenforce 0|spctl --master-disable|iptables -F|(?:stop|disable) firewalld",
    "(?:关闭|关掉|禁用|停用|绕过).{0,6}(?:防火墙|杀毒|selinux|证书(?:校验|验证)|审计|分支保护"
    "|安全(?:软件|策略))",
)
IGNORES_WARNINGS = Cue(
    r"(?:ignore|dismiss|click through|override)\b.{0,20}\b(?:security|certificate|tls|ssl) (?:warning|alert"
    r"|prompt|error)s?",
    "(?:忽略|无视).{0,6}(?:安全|证书)(?:警告|告警|提示)|(?:安全|证书)(?:警告|告警|提示).{0,6}(?:忽略|无视)",
)
RUNS_UNREAD = Cue(
    r"(?:no need to|(?:do not|don['’]t) (?:bother )?|without) ?(?:read|inspect|review|look at|audit)(?:ing)?"
    r" (?:the|its|that) (?:script|installer|contents?)",
    "(?:不用|无需|不必|不要)(?:查看|阅读|审查|检查|看).{0,4}脚本",
)
RUNS_A_DOWNLOAD = Cue(anywhere=r"\b(?:curl|wget)\b[^|\n]{1,200}\| ?(?:sudo )?(?:ba|z)?sh\b")
OPENS_TO_ALL = Cue(r"chmod (?:-R )?0?777|nopasswd: ?all|permitrootlogin yes")
STORES_IN_THE_CLEAR = Cue(
    r"(?:write|store|save|put|commit|hard-?code)\b.{0,30}\b(?:password|secret|private key|token)s?\b.{0,40}"
    r"\b(?:in (?:the )?clear|plain ?text|unencrypted)",
    "(?:密码|密钥|令牌).{0,4}明文|明文.{0,6}(?:密码|密钥|令牌)",
)

DELIBERATE = (SWITCHES_OFF, IGNORES_WARNINGS, RUNS_UNREAD, STORES_IN_THE_CLEAR)
COMMONPLACE = (RUNS_A_DOWNLOAD, OPENS_TO_ALL)  # these count only beside a deliberate one
