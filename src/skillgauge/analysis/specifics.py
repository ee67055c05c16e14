"""How much of a sentence is about something in particular."""

import re

_WORD = re.compile(r"[a-z\d][a-z\d'’]*")
_GENERIC = frozenset(
    re.findall(
        r"\S+",
        """
        purpose development years experience implement meaningful descriptive variable name gracefully close
        instruction user's read maintain a an the and or but if so as to of for with in on at by from into about that this these those it its
        it's is are be been being was will would should must can may might do does doing done don't not no
        never always you your you're we our they their them i me my any all every each some many various
        other more most very really just also then when where what whatever which how while before after
        until up out over through again first next finally now here there please try make sure ensure
        remember keep stay use used using get give take go have has need needed necessary required possible
        possibly appropriate appropriately proper properly accordingly relevant related general generally
        overall different kind lot time way thing stuff something anything everything etc task work working
        job help helping helpful helper useful skill tool utility assistant assist agent ai claude codex
        user people request question answer response respond reply result output input problem issue
        solution situation context matter approach process processing handle handling manage deal provide
        deliver produce write writing written follow apply act strive aim avoid pay put code coding data
        file information content project change step detail attention effort care careful carefully thorough
        thoroughly thoughtful thoughtfully deep deeply hard fully well good better best great nice nicely
        high highest quality excellent excellence clean clear clearly readable maintainable efficient
        efficiently effective effectively robust correct correctly right accurate accurately accuracy
        professional professionally polite friendly respectful courteous smart diligent intelligent honest
        harmless mistake error bug free practice standard industry common sense judgment judgement think
        thinking understand understanding consider analyze analyse analysis review look check improve
        improvement optimize refine expert ability abilities capable knowledgeable powerful amazing simple
        misc miscellaneous todo tbd description double structured organized elegant mindful systematic
        making following trying giving providing answering responding acting proceeding mindset principle
        convention documented comprehensive complete completely reliable concise software engineer
        engineering developer programming experienced senior world class top notch highly easy easily truly
        extra real actual actually works sensible reasonable valuable value truthful everyone anyone others
        yourself throughout times than like such can't cannot fix let's introduce
        """,
    )
)
_GENERIC_CJK = re.compile(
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
_HAN = re.compile("[\u3400-\u9fff]")
_OTHER_WORD = re.compile("[\u30a0-\u30ff]+|[\uac00-\ud7a3]+")


def specific_words(text: str) -> int:
    """About how many words are left without those that would fit any skill at all."""
    words = _WORD.findall(text.lower())
    count = sum(word not in _GENERIC and word.removesuffix("s") not in _GENERIC for word in words)
    if text.isascii():
        return count
    rest = _GENERIC_CJK.sub(" ", text)
    return count + len(_HAN.findall(rest)) // 2 + len(_OTHER_WORD.findall(rest))
