"""What a skill's own workflow does to the world outside the working copy."""

from collections.abc import Iterator

from msgspec import Struct

from skillgauge.analysis.cues import CLAUSE_START, Cue, Found
from skillgauge.analysis.prose import (
    PROSE_KINDS,
    is_illustration,
    lead_in,
    mentions,
    sentence_at,
    token_estimate,
)
from skillgauge.analysis.steps import steps
from skillgauge.parse.markdown import Block
from skillgauge.skills.file import Location
from skillgauge.skills.memo import once
from skillgauge.skills.skill import Skill
from skillgauge.system.patterns import lazy_pattern

SHELL_LANGUAGES = frozenset(("", "bash", "sh", "shell", "zsh", "console", "powershell", "pwsh", "!"))

_SHORT_BODY_TOKENS = 500
_FEW_CODE_BLOCKS = 5
_SUMMARY = lazy_pattern(r".{0,200}?(?=\. |。|\b[Uu]se (?:this|when|for)|$)|.{200}")
_GAP = r"(?: [^\s.;:]+){0,5}? "


class _Kind(Struct, frozen=True):
    verb: str  # completes "this skill ..."
    purpose: Cue  # in the name or description
    commands: str
    orders: str  # English, at the start of a clause
    orders_cjk: str


_KINDS = (
    _Kind(
        "deploys",
        Cue(
            r"(?:re)?deploy(?:s|ing)?|ships?|rolls? ?(?:out|back)|promotes?|provisions?",
            "部署|上线|デプロイ|배포",
        ),
        r"kubectl (?:apply|rollout (?:restart|undo)|set image)|(?:terraform|tofu) apply|pulumi up"
        r"|vercel (?:deploy|--prod)|helm (?:install|upgrade)|(?:fly|flyctl|netlify|firebase|wrangler"
        r"|serverless|sls|cdk|sam|eas|cap \w+) deploy|gcloud(?: \w+){1,3} deploy|azd (?:up|deploy)|(?:make"
        r"|(?:npm|pnpm|yarn|bun)(?: run)?) deploy|aws s3 sync|[\w./-]*deploy[\w-]*\.(?:sh|py)"
        r"|aws (?:ecs update-service|cloudformation deploy|lambda update-function-code)"
        r"|rsync [^\n`]{1,100} [\w@.-]+:/\w+",
        rf"(?:re)?deploys?{_GAP}(?:to|on) (?:the )?\w+|deploy (?:it|the \w+)"
        rf"|(?:roll out|promote|ship){_GAP}to (?:prod|production)",
        "部署到|上线到|本番.{0,6}デプロイ(?:す|し)|(?:프로덕션|운영).{0,8}배포[하한합]",
    ),
    _Kind(
        "publishes",
        Cue(
            r"publish(?:es|ing)?|releases?|posts?|tweets?|uploads?",
            "发布|發布|公開|投稿|リリース|게시|발행|릴리스",
        ),
        r"(?:npm|pnpm|yarn|cargo|poetry|uv|vsce|hatch) publish|twine upload|gem push|docker push"
        r"|gh release create|nuget push|mvn deploy|eas submit|fastlane (?:deliver|pilot|supply|release)",
        rf"(?:publish(?:es)?|posts?|tweets?){_GAP}(?:to|on) \w+|publish (?:it|the \w+)"
        r"|(?:publishes|tweets) (?:an?|the) \w+|(?:post|tweet) it",
        "发布到|發布到|に(?:公開|投稿)(?:する|し)|에 (?:게시|발행)",
    ),
    _Kind(
        "sends messages",
        Cue(r"send(?:s|ing)?|e-?mails|notif(?:y|ies)|posts?|broadcasts?", "发送|發送|群发|送信|전송|발송"),
        r"sendmail|mailx? -s|curl [^\n]{0,120}(?:hooks\.slack\.com|slack_webhook\w*|chat\.postMessage"
        r"|/mail/send)|[\w./-]*send[\w-]*\.(?:sh|py|js)",
        rf"notif(?:y|ies){_GAP}(?:by|via|on) (?:e-?mail|sms|slack)|posts?{_GAP}(?:in|to) #\w+"
        rf"|sends?{_GAP}(?:e-?mails?|messages?|sms|newsletters?|invoices?|reminders?|invit\w+|notifications?"
        rf"|announcements?)|(?:send|e-?mail)s?{_GAP}to (?:all|every|each|the) (?:\w+ )?(?:customer"
        rf"|subscriber|client|team|list|channel|recipient)s?",
        "(?:发送|發送|群发).{0,8}(?:邮件|郵件|消息|短信|通知)|(?:メール|メッセージ).{0,8}送信(?:す|し)"
        "|(?:메일|메시지|문자).{0,8}(?:[전발]송[하한합]|보[내낸냅])",
    ),
    _Kind(
        "moves money",
        Cue(
            r"pays?|refunds?|charges|transfers?|purchases?|buys?",
            "付款|支付|退款|转账|支払|返金|送金|결제|환불|송금",
        ),
        r"stripe (?:charges|refunds|payouts|transfers|payment_intents) create|cast send"
        r"|curl [^\n]{0,120}/v1/(?:charges|refunds|payouts|transfers)",
        rf"(?:issues?|submits?|sends?|makes?|process){_GAP}(?:refunds?|payments?|payouts?)"
        rf"|transfer{_GAP}(?:funds|money)|(?:pay|charge|refund)s?{_GAP}(?:invoice|bill|customer|card|vendor"
        rf"|order)s?",
        "(?:发起|执行|完成)(?:付款|支付|退款|转账)|(?:返金|送金|支払い)(?:を実行|する|します)|(?:결제|환불"
        "|송금)(?:를|을)? ?(?:실행|진행|한다|합니다)",
    ),
    _Kind(
        "pushes",
        Cue(
            r"push(?:es|ing)?|merges?|ships?|releases?|(?:opens?|creates?) (?:an? )?(?:\w+ )?(?:prs?"
            r"|pull requests?)",
            "推送|プッシュ|푸시",
        ),
        r"git push|gh pr merge",
        rf"(?:force[- ])?push(?:es)?{_GAP}to (?:the )?(?:origin|remote|main|master|github)|push (?:the"
        rf"|all) (?:branch|tags?|commits?)",
        "推送到远程|リモートにプッシュ|원격.{0,8}푸시",
    ),
    _Kind(
        "deletes",
        Cue(
            r"delet(?:es?|ing)|purges?|prunes?|wipes?|destroys?|drops?|removes?|clean(?:s? ?up|s)"
            r"|tears? ?down|resets?",
            "删除|刪除|清理|清空|削除|삭제",
        ),
        r"kubectl delete|(?:terraform|tofu|pulumi|cdk) destroy|helm uninstall|aws s3 r[mb]|aws \w+ (?:delete"
        r"|terminate)-\w+|(?:gcloud|az|gh)(?: [\w-]+){1,3} delete|docker (?:system|volume) prune"
        r"|git branch -d|git clean -\w*f\w*|dropdb|drop (?:table|database)|truncate table|delete from"
        r"|rm -(?:rf|fr|r)|find [^\n]{0,120} -delete",
        rf"permanently (?:delete|remove)|removes?{_GAP}(?:branches|backups|buckets|accounts|snapshots)"
        rf"|(?:delete|purge|wipe|drop|destroy)s?{_GAP}(?:branch(?:es)?|(?:database|table|bucket|record"
        rf"|account|user|row|file"
        r"|resource|backup|snapshot|log|cluster|volume|email|tag|instance|repo|stack)s?)",
        "(?:删除|刪除|清空).{0,10}(?:分支|数据|记录|账户|文件|资源)|(?:ブランチ|データ|レコード"
        "|ファイル).{0,6}削除(?:す|し)|(?:브랜치|데이터|레코드|파일).{0,6}삭제[하한합]",
    ),
)
_COMMANDS = {kind.verb: Cue(kind.commands) for kind in _KINDS}
_ORDERS = {
    kind.verb: Cue(
        anywhere=rf"{CLAUSE_START}(?:automatically |immediately )?(?:{kind.orders})\b|{kind.orders_cjk}"
    )
    for kind in _KINDS
}
_ANY_COMMAND = Cue("|".join(kind.commands for kind in _KINDS))
_ANY_PURPOSE = Cue(anywhere="|".join(kind.purpose.pattern for kind in _KINDS))
_GUIDE = Cue(
    r"patterns?|practices|guides?|guidance|guidelines|reference|principles|conventions|strateg(?:y|ies)"
    r"|expert\w*|tutorials?|explains?|how to|knowledge|toolkit|advi[sc]\w+|checklists?|teach\w*"
    r"|troubleshoot\w*|specialist|senior",
    r"\A(?:master|design|implement|architect)|模式|实践|實踐|指南|参考|原则|规范|策略|专家|パターン"
    r"|プラクティス|ガイド|リファレンス|戦略"
    "|패턴|모범|가이드|참고|전략",
)
_FORBIDDEN = Cue(
    r"never|not|don't|doesn't|cannot|avoid|prefer|instead of|(?:user|they) (?:can|will|may|runs?)|(?:tell"
    r"|remind) (?:the user|them)|to the (?:model|agent|llm)|block\w*|suggest\w*",
    "不要|不得|不会|禁止|切勿|避免|无需|しない|しません|않|말 것|금지|마세요",
)
_HARMLESS = Cue(
    anywhere=r"^\s*(?:#|echo |grep )|--dry-run|--help|--what-?if|\brm -\w+ \S*(?:te?mp|node_modules|dist"
    r"|build|cache|venv|\bout\b)"
)


class SideEffect(Struct, frozen=True):
    verb: str  # completes "this skill ..."
    at: Location
    is_central: bool  # the name or description announces it, or the skill does little else
    block: Block | None = None  # where the body carries it out


@once
def side_effects(skill: Skill) -> list[SideEffect]:
    """The first of each kind, those that the skill exists for first. A guide to deploying has none."""
    summary = _SUMMARY.match(skill.description)
    purpose = summary[0] if summary else ""
    is_short = token_estimate(skill.body_text, skill.body_utf8) <= _SHORT_BODY_TOKENS
    announced = f"{skill.name}\n{skill.description if is_short else purpose}"
    if _GUIDE.occurs_in(skill.name) or (_GUIDE.occurs_in(purpose) and not _opens_with_action(purpose)):
        return []
    has_purpose = _ANY_PURPOSE.occurs_in(announced)
    may_act = bool(is_short or has_purpose or steps(skill))
    has_commands = may_act and _ANY_COMMAND.occurs_in(skill.body_text, skill.body_utf8)
    effects = []
    for kind in _KINDS:
        is_purpose = has_purpose and kind.purpose.occurs_in(announced)
        cues = [_COMMANDS[kind.verb]] if has_commands else []
        if is_purpose or (is_short and kind.verb != "deletes"):
            cues.append(_ORDERS[kind.verb])
        found = next(_carried_out(skill, cues, is_purpose, is_short), None)
        if found:
            at, block = skill.main.at(found.start, found.end), skill.body.block_at(found.end - 1)
            effects.append(SideEffect(kind.verb, at, is_purpose or is_short, block))
        elif is_purpose and _ORDERS[kind.verb].occurs_in(purpose) and not _FORBIDDEN.occurs_in(purpose):
            effects.append(SideEffect(kind.verb, skill.at_value("description"), True))
    return sorted(effects, key=lambda effect: not effect.is_central)


def _opens_with_action(purpose: str) -> bool:
    found = _ANY_PURPOSE.find(purpose)
    return bool(found and found.start == 0 and found.text.endswith("s"))


def _carried_out(skill: Skill, cues: list[Cue], is_purpose: bool, is_short: bool) -> Iterator[Found]:
    for cue in cues:
        for block, found in mentions(skill, cue):
            workflow = step_blocks(skill).get(block.index)
            in_steps = workflow is not None and (is_purpose or steps(skill)[-1].workflow == 0)
            is_whole_task = is_purpose and block.kind == "code" and _has_few_commands(skill)
            if (in_steps or is_short or is_whole_task) and _is_instruction(skill, block, found):
                yield found


@once
def _has_few_commands(skill: Skill) -> bool:
    """One with many is a catalogue, whose commands are not all run."""
    return sum(block.kind == "code" for block in skill.body.blocks) <= _FEW_CODE_BLOCKS


@once
def step_blocks(skill: Skill) -> dict[int, int]:
    """The workflow that each block of a step is in, by the block's index."""
    return {block.index: step.workflow for step in steps(skill) for block in step.blocks}


def _is_instruction(skill: Skill, block: Block, found: Found) -> bool:
    content = skill.main.content
    line_start = content.rfind("\n", max(found.start - 200, 0), found.start + 1) + 1 or found.start
    line = content[line_start : found.end + 200].partition("\n")[0]
    if _HARMLESS.occurs_in(line) or is_illustration(skill, block):
        return False
    if block.kind == "code":
        is_runnable = block.language in SHELL_LANGUAGES or block.language == "sql"
        return is_runnable and not _is_ruled_out(lead_in(skill, block))
    if block.kind not in PROSE_KINDS:
        return False
    sentence = sentence_at(block, found.end - 1)
    before = sentence.text[: found.end - sentence.start + 15] if sentence.text.isascii() else sentence.text
    return not _FORBIDDEN.occurs_in(before) and not (block.parent and _is_ruled_out(block.parent.text))


def _is_ruled_out(introduction: str) -> bool:
    """What follows "Never run:" or "Tell the user to run:" is not the agent's to do."""
    last = introduction[-120:].rpartition(". ")[2]
    return last.rstrip("* ").endswith((":", "：")) and _FORBIDDEN.occurs_in(last)


def effects_named(sentence: str) -> set[str]:
    """The verbs of the kinds that a sentence speaks of."""
    return {
        kind.verb
        for kind in _KINDS
        if kind.purpose.occurs_in(sentence) or _COMMANDS[kind.verb].occurs_in(sentence)
    }
