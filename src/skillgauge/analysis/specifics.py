"""How much of a sentence is about something in particular."""

import re

from skillgauge.analysis.language import may_be_asian
from skillgauge.system.patterns import lazy_pattern

_WORD = lazy_pattern(r"[a-z\d][a-z\d'’]*")
_GENERIC = frozenset(
    re.findall(
        r"\S+",
        """
        a abilities ability about accordingly accuracy accurate accurately act acting actual actually after
        again agent ai aim all also always amazing an analyse analysis analyze and answer answering any
        anyone anything apply approach appropriate appropriately are as assist assistant at attention avoid
        be been before being best better bug but by can can't cannot capable care careful carefully change
        check class claude clean clear clearly close code codex coding common complete completely
        comprehensive concise consider content context convention correct correctly courteous data deal deep
        deeply deliver description descriptive detail developer development different diligent do documented
        does doing don't done double each easily easy effective effectively efficient efficiently effort
        elegant engineer engineering ensure error etc every everyone everything excellence excellent
        experience experienced expert extra file finally first fix follow following for free friendly from
        fully general generally get give giving go good gracefully great handle handling hard harmless has
        have help helper helpful helping here high highest highly honest how i if implement improve
        improvement in industry information input instruction intelligent into introduce is issue it it's
        its job judgement judgment just keep kind knowledgeable let's like look lot maintain maintainable
        make making manage many matter may me meaningful might mindful mindset misc miscellaneous mistake
        more most must my name necessary need needed never next nice nicely no not notch now of on optimize
        or organized other others our out output over overall pay people please polite possible possibly
        powerful practice principle problem proceeding process processing produce professional
        professionally programming project proper properly provide providing purpose put quality question
        read readable real really reasonable refine related relevant reliable remember reply request
        required respectful respond responding response result review right robust senior sense sensible
        should simple situation skill smart so software solution some something standard stay step strive
        structured stuff such sure systematic take task tbd than that the their them then there these they
        thing think thinking this thorough thoroughly those thoughtful thoughtfully through throughout time
        times to todo tool top truly truthful try trying understand understanding until up use used useful
        user user's using utility valuable value variable various very was way we well what whatever when
        where which while will with work working works world would write writing written years you you're
        your yourself
        """,
    )
)
_GENERIC_CJK = lazy_pattern(
    "最佳实践|高质量|尽最大努力|各种各样|可维护|一步一步|一步步|有帮助|乐于助人|需要|必要|适当|酌情|妥善"
    "|确保|保证|务必|始终|总是|一定|尽量|尽力|尽可能|认真|仔细|深入|充分|全面|细心|谨慎|思考|考虑|理解|了解"
    "|分析|检查|审查|改进|优化|处理|进行|提供|帮助|遵循|遵守|编写|使用|保持|避免|代码|数据|文件|信息|内容"
    "|任务|工作|事情|东西|问题|用户|请求|回答|答案|结果|输出|错误|技能|工具|助手|各种|一些|所有|相关|干净"
    "|整洁|清晰|易读|可读|准确|正确|专业|友好|礼貌|质量|良好|有用|一个|情况"
    "|[的地得了和与且并要请你是在把做写出好更最不犯]|ベストプラクティス|コード|クリーン|ユーザー|タスク"
    "|スキル|ツール|データ|ファイル|アシスタント|ミス|高品質|適切|適宜|注意深|慎重|丁寧|正確|問題|作業|処理"
    "|改善|最適化|検討|回答|結果|状況|色々|様々|最善|役|立|[常良考書読従尽手伝応行]|[\u3040-\u309f]"
    "|모범 사례|(?:코드|사용자|작업|문제|스킬|도구|도움|도와|데이터|파일|결과|답변|상황|품질|고품질|최선"
    "|신중|주의|깊이|충분|적절|정확|깔끔|깨끗|친절|항상|반드시|다양|여러|필요|생각|이해|파악|고려|분석|검토"
    "|개선|처리|작성|제공|따르|따라|되세|되어|되도록|하세|다하|좋|잘)[가-힣]{0,5}"
)
_HAN = lazy_pattern("[\u3400-\u9fff]")
_OTHER_WORD = lazy_pattern("[\u30a0-\u30ff]+|[\uac00-\ud7a3]+")


def specific_words(text: str) -> int:
    """About how many words are left without those that would fit any skill at all."""
    words = _WORD.findall(text.lower())
    count = sum(word not in _GENERIC and word.removesuffix("s") not in _GENERIC for word in words)
    if not may_be_asian(text):
        return count
    rest = _GENERIC_CJK.sub(" ", text)
    return count + len(_HAN.findall(rest)) // 2 + len(_OTHER_WORD.findall(rest))
