"""Whether a sentence tells the agent to do something."""

from skillgauge.system.patterns import lazy_pattern

# Verbs whose result someone else could see.
OUTCOME_VERBS = (
    "run|rerun|execute|invoke|call|install|build|compile|commit|push|open|create|write|save|generate|produce"
    "|output|return|print|report|list|record|note|log|document|summarize|summarise|present|show|tell|ask|send"
    "|post|draft|add|remove|delete|copy|move|rename|replace|edit|update|export|fetch|download|extract|choose"
    "|pick|select|decide|classify|categorize|rank|score|rate|count|measure|calculate|compute|flag|mark|label"
    "|confirm|verify|validate|search|query|grep|identify|determine|define|map|find|locate|propose|recommend"
    "|suggest|provide|give|state|explain|set|capture|compare|collect|gather|outline|cite|estimate|prioritize"
    "|group|sort|test|reproduce|assign|offer|convert|include|detect|name|deploy|publish|store|quote|fix|read"
)
_VERBS = frozenset(
    f"{OUTCOME_VERBS}|first|then|next|finally|check|understand|analyze|analyse|review|load|get|think"
    f"|consider"
    "|look|make|do|apply|start|explore|improve|implement|parse|use|keep|prefer|put|format|follow|limit|wrap"
    "|end"
    "|handle|optimize|investigate|reflect|figure|refine|finish|familiarize|assess|evaluate|ensure|avoid".split(
        "|"
    )
)
_FIRST_WORD = lazy_pattern(r"[\W\d_]{0,12}([A-Za-z]{2,12})\b")
_CHINESE = lazy_pattern(
    r"[\W\d_]{0,12}(?:请|先|首先|然后|最后|运行|执行|读取|阅读|打开|创建|编写|检查|询问|识别|理解|了解|分析"
    r"|添加|安装|构建|生成|使用|获取|收集|列出|验证|确认|保存|更新|设置|确定|定义|提取|搜索|提交|发送|调用"
    r"|选择|删除|输出|思考|考虑|保持|优先|优化|改进|审查)"
)
_ENDINGS = ("する", "します", "ください", "える", "한다", "합니다", "세요", "시오")


def is_order(text: str) -> bool:
    if (word := _FIRST_WORD.match(text)) and word[1].lower() in _VERBS:
        return True
    return not text.isascii() and bool(_CHINESE.match(text) or text.rstrip("。.* ").endswith(_ENDINGS))
