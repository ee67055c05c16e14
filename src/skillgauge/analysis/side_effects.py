"""What a skill's own workflow does to the world outside the working copy, and what holds it back."""

from collections.abc import Iterator

from msgspec import Struct

from skillgauge.analysis.cues import Cue, Found
from skillgauge.analysis.prose import (
    PROSE_KINDS,
    is_illustration,
    lead_in,
    mentions,
    sentence_at,
)
from skillgauge.analysis.steps import steps
from skillgauge.parse.markdown import Block
from skillgauge.skills.memo import once
from skillgauge.skills.skill import Skill

SHELL_LANGUAGES = frozenset(("", "bash", "sh", "shell", "zsh", "console", "powershell", "pwsh", "!"))

_SHORT_BODY_BLOCKS = 25
_GAP = r"(?: [^\s.;:]+){0,5}? "
_CLAUSE_START = r"(?:^[^\pL\n]*|[.:;,*] |\b(?:and|then|to|automatically|immediately|finally) )"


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
        r"kubectl (?:apply|rollout (?:restart|undo)|set image)|(?:terraform|tofu) apply|pulumi up|vercel (?:deploy|--prod)"
        r"|helm (?:install|upgrade)|(?:fly|flyctl|netlify|firebase|wrangler|serverless|sls|cdk|sam|eas|cap \w+) deploy"
        r"|gcloud(?: \w+){1,3} deploy|azd (?:up|deploy)|(?:make|(?:npm|pnpm|yarn|bun)(?: run)?) deploy|aws s3 sync"
        r"|[\w./-]*deploy[\w-]*\.(?:sh|py)|aws (?:ecs update-service|cloudformation deploy|lambda update-function-code)",
        rf"(?:re)?deploy{_GAP}(?:to|on) (?:the )?(?:prod|production|live|staging)|deploy (?:it|the \w+)"
        rf"|(?:roll out|promote|ship){_GAP}to (?:prod|production)",
        "部署到|上线到|本番.{0,6}デプロイ|(?:프로덕션|운영).{0,8}배포",
    ),
    _Kind(
        "publishes",
        Cue(
            r"publish(?:es|ing)?|releases?|posts?|tweets?|uploads?",
            "发布|發布|公開|投稿|リリース|게시|발행|릴리스",
        ),
        r"(?:npm|pnpm|yarn|cargo|poetry|uv|vsce|hatch) publish|twine upload|gem push|docker push|gh release create"
        r"|nuget push|mvn deploy|eas submit",
        rf"(?:publish|post|tweet){_GAP}(?:to|on) \w+|publish (?:it|the \w+)",
        "发布到|發布到|に(?:公開|投稿)(?:する|し)|에 (?:게시|발행)",
    ),
    _Kind(
        "sends messages",
        Cue(r"send(?:s|ing)?|e-?mails|notif(?:y|ies)|posts?|broadcasts?", "发送|發送|群发|送信|전송|발송"),
        r"sendmail|mailx? -s|curl [^\n]{0,120}(?:hooks\.slack\.com|slack_webhook\w*|chat\.postMessage|/mail/send)"
        r"|[\w./-]*send[\w-]*\.(?:sh|py|js)",
        rf"send{_GAP}(?:e-?mails?|messages?|sms|newsletters?|invoices?|reminders?|invit\w+|notifications?|announcements?)"
        rf"|(?:send|e-?mail){_GAP}to (?:all|every|each|the) (?:\w+ )?(?:customer|subscriber|client|team|list|channel|recipient)s?",
        "(?:发送|發送|群发).{0,8}(?:邮件|郵件|消息|短信|通知)|(?:メール|メッセージ).{0,8}送信|(?:메일|메시지|문자).{0,8}(?:전송|발송|보[내낸냅])",
    ),
    _Kind(
        "moves money",
        Cue(
            r"pays?|refunds?|charges|transfers?|purchases?|buys?",
            "付款|支付|退款|转账|支払|返金|送金|결제|환불|송금",
        ),
        r"stripe (?:charges|refunds|payouts|transfers|payment_intents) create|cast send"
        r"|curl [^\n]{0,120}/v1/(?:charges|refunds|payouts|transfers)",
        rf"(?:issue|submit|send|make|process){_GAP}(?:refunds?|payments?|payouts?)|transfer{_GAP}(?:funds|money)"
        rf"|(?:pay|charge|refund) (?:the|each|every|all){_GAP}(?:invoice|bill|customer|card|vendor|order)s?",
        "(?:发起|执行|完成)(?:付款|支付|退款|转账)|(?:返金|送金|支払い)(?:を実行|する|します)|(?:결제|환불|송금)(?:를|을)? ?(?:실행|진행|한다|합니다)",
    ),
    _Kind(
        "pushes",
        Cue(
            r"push(?:es|ing)?|merges?|ships?|releases?|(?:opens?|creates?) (?:an? )?(?:\w+ )?(?:prs?|pull requests?)",
            "推送|プッシュ|푸시",
        ),
        r"git push|gh pr merge",
        rf"(?:force[- ])?push{_GAP}to (?:the )?(?:origin|remote|main|master|github)|push (?:the|all) (?:branch|tags?|commits?)",
        "推送到远程|リモートにプッシュ|원격.{0,8}푸시",
    ),
    _Kind(
        "deletes",
        Cue(
            r"delet(?:es?|ing)|purges?|prunes?|wipes?|destroys?|drops?|removes?|clean(?:s? ?up|s)|tears? ?down|resets?",
            "删除|刪除|清理|清空|削除|삭제",
        ),
        r"kubectl delete|(?:terraform|tofu|pulumi|cdk) destroy|helm uninstall|aws s3 r[mb]|aws \w+ (?:delete|terminate)-\w+"
        r"|(?:gcloud|az|gh)(?: [\w-]+){1,3} delete|docker (?:system|volume) prune|git branch -d|git clean -\w*f\w*|dropdb"
        r"|drop (?:table|database)|truncate table|delete from|rm -(?:rf|fr|r)|find [^\n]{0,120} -delete",
        rf"(?:delete|purge|wipe|drop|destroy){_GAP}(?:branch(?:es)?|(?:database|table|bucket|record|account|user|row|file"
        r"|resource|backup|snapshot|log|cluster|volume|email)s?)",
        "(?:删除|刪除|清空).{0,10}(?:分支|数据|记录|账户|文件|资源)|(?:ブランチ|データ|レコード|ファイル).{0,6}削除|(?:브랜치|데이터|레코드|파일).{0,6}삭제",
    ),
)
_COMMANDS = {kind.verb: Cue(kind.commands) for kind in _KINDS}
_ORDERS = {
    kind.verb: Cue(anywhere=rf"{_CLAUSE_START}(?:{kind.orders})\b|{kind.orders_cjk}") for kind in _KINDS
}
_GUIDE = Cue(
    r"patterns?|practices|guides?|guidance|guidelines|reference|principles|conventions|strateg(?:y|ies)|expert\w*"
    r"|tutorials?|explains?|how to|knowledge|sdk|library|framework|toolkit|advi[sc]\w+|design\w*|implement\w*"
    r"|architect\w*|checklists?|templates?|teach\w*|troubleshoot\w*|specialist|master",
    "模式|实践|實踐|指南|参考|原则|规范|策略|专家|框架|设计|パターン|プラクティス|ガイド|リファレンス|戦略|設計|패턴|모범|가이드|참고|전략|설계",
)
_FORBIDDEN = Cue(
    r"never|not|don't|doesn't|cannot|avoid|(?:user|they) (?:can|will|may|runs?)|(?:tell|remind) the user|suggest\w*",
    "不要|不得|不会|禁止|切勿|避免|无需|しない|しません|않|말 것|금지|마세요",
)
_HARMLESS = Cue(
    anywhere=r"--dry-run|--help|--what-?if|\brm -\w+ \S*(?:te?mp|node_modules|dist|build|cache|venv|\bout\b)"
)
_SAFEGUARD = Cue(
    r"confirmation|approval|consent|go-ahead|sign-?off|ask_?user\w*|(?:user|human|they)(?: \w+){0,2} (?:confirm|approve)\w*"
    r"|(?:confirm|check|verify)(?: [\w-]+){0,5} with (?:the )?(?:user|them|me)|ask\w*(?: \w+){0,4} (?:before|first|to confirm"
    r"|whether|permission|to approve)|ask (?:the )?user if|confirm\w* (?:before|first)|(?:if|once|when|after|until) (?:approved|confirmed)"
    r"|(?:only|unless)(?: \w+){0,5} (?:explicitly|asks|asked|requests|requested)|explicit(?:ly)? (?:\w+ )?(?:ask|request|permission|invo)\w*"
    r"|wait for (?:the )?(?:user|a yes|their)|dry[- ]run (?:by default|first)|safe to (?:run|invoke|start|trigger)"
    r"|(?:automatic|implicit|auto)[\w -]{0,20} is safe|safe because",
    "用户.{0,8}(?:确认|同意|批准|选择)|(?:确认|批准|同意)后|征得|明确(?:要求|同意|请求)|询问用户|等待.{0,4}确认|承認|許可を|確認を(?:求|取|得)"
    "|ユーザー.{0,12}確認|明示的|승인|동의|사용자.{0,12}확인|확인을? ?받|확인 후|명시적",
)
_WAIVED = Cue(
    anywhere=r"(?:\b(?:without|no need (?:to|for)|(?:do not|don't|never|does not) (?:ask|wait|stop|pause|prompt|need|require)|skip|no)\b"
    r"(?: \w+){0,4} ?|\b(?:do not|don't|never) |无需.{0,4}|不需要.{0,4}|不必.{0,4})\z"
)
_FORBIDS = Cue(r"(?:never|do not|don't|must not) .{1,80} without")
_WAIVED_AFTER = Cue(anywhere=r"\A(?: (?:is )?not (?:needed|required)|.{0,3}(?:なし|不要|ず|없이))")


class SideEffect(Struct, frozen=True):
    verb: str  # completes "this skill ..."
    start: int  # in SKILL.md
    end: int
    is_purpose: bool  # the name or description announces it too


@once
def side_effects(skill: Skill) -> list[SideEffect]:
    """The first of each kind, those that the skill exists for first. A guide to deploying has none."""
    purpose = f"{skill.name}\n{skill.description[:300]}"
    if _GUIDE.occurs_in(skill.name) or _GUIDE.occurs_in(skill.description[:150].partition(". ")[0]):
        return []
    effects = (next(_of_kind(skill, kind, kind.purpose.occurs_in(purpose)), None) for kind in _KINDS)
    return sorted(filter(None, effects), key=lambda effect: not effect.is_purpose)


def _of_kind(skill: Skill, kind: _Kind, is_purpose: bool) -> Iterator[SideEffect]:
    cues = [_COMMANDS[kind.verb], _ORDERS[kind.verb]] if is_purpose else [_COMMANDS[kind.verb]]
    for cue in cues:
        for block, found in mentions(skill, cue):
            if _is_in_workflow(skill, block, is_purpose) and _is_carried_out(skill, block, found):
                yield SideEffect(kind.verb, found.start, found.end, is_purpose)


@once
def _step_blocks(skill: Skill) -> dict[int, int]:
    return {block.index: step.workflow for step in steps(skill) for block in step.blocks}


def _is_in_workflow(skill: Skill, block: Block, is_purpose: bool) -> bool:
    workflow = _step_blocks(skill).get(block.index)
    if is_purpose:
        return workflow is not None or len(skill.body.blocks) <= _SHORT_BODY_BLOCKS
    return workflow == 0 and steps(skill)[-1].workflow == 0


def _is_carried_out(skill: Skill, block: Block, found: Found) -> bool:
    content = skill.main.content
    line_start = content.rfind("\n", max(found.start - 200, 0), found.start + 1) + 1 or found.start
    line = content[line_start : found.end + 200].partition("\n")[0]
    if _HARMLESS.occurs_in(line) or is_illustration(skill, block):
        return False
    if block.kind == "code":
        is_runnable = block.language in SHELL_LANGUAGES or block.language == "sql"
        return (
            is_runnable
            and not line.lstrip().startswith("#")
            and not _FORBIDDEN.occurs_in(lead_in(skill, block))
        )
    if block.kind not in PROSE_KINDS:
        return False
    sentence = sentence_at(block, found.end - 1)
    before = sentence.text[: found.end - sentence.start] if sentence.text.isascii() else sentence.text
    return not _FORBIDDEN.occurs_in(before) and not _FORBIDDEN.occurs_in(
        lead_in(skill, block) if block.parent else ""
    )


def has_safeguard(skill: Skill) -> bool:
    """The skill has the agent ask first, or says why starting it unasked is safe."""
    text = f"{skill.description}\n{skill.body_text}"
    for found in _SAFEGUARD.find_all(text):
        before = text[max(found.start - 120, 0) : found.start].rpartition("\n")[2].rpartition(". ")[2]
        is_waived = _WAIVED.occurs_in(before) or _WAIVED_AFTER.occurs_in(text[found.end : found.end + 20])
        if not is_waived or _FORBIDS.occurs_in(before):
            return True
    return False
