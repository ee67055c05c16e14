import pytest

from skillgauge.analysis.effort import infer_effort
from tests.support.rules import make_skill


@pytest.mark.parametrize(
    ("description", "body", "level"),
    [
        ("Formats JSON files.", "Run `jq .` on each file.", "low"),
        ("Formats JSON files.", "Run `jq .` with ultracode on.", "low"),
        ("Scaffolds a component from the design system's template.", "Copy `button.tsx`.", "low"),
        ("Triages new issues into a table.", "Label each issue.", "medium"),
        ("Reviews one diff.", "Mention any vulnerability.", "medium"),
        ("Runs a security audit of a service.", "Read the handlers.", "high"),
        ("Reviews a branch.", "Spawn four subagents, one for each concern.", "high"),
        ("Reviews a service.", "Map the attack surface, build a threat model and weigh trade-offs.", "high"),
        ("Surveys the company's code.", "Launch 12 parallel agents and merge their notes.", "xhigh"),
        ("Audits licences across all our repositories.", "Read each manifest.", "xhigh"),
        ("把表格转换为文本文件。", "运行脚本。", "low"),
        ("对服务进行安全审计。", "阅读所有处理函数。", "high"),
        ("差分をレビューします。", "差分を読みます。", "medium"),
        ("서비스의 보안 감사를 수행합니다.", "핸들러를 읽습니다.", "high"),
        ("Prüft die Sicherheit.", "Lies die Dateien und schreibe einen Bericht für das Team.", None),
    ],
)
def test_level(description, body, level):
    effort = infer_effort(make_skill(description=description, body=body))
    assert effort.level == level, effort.reason
