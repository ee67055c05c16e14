"""The commonest rejections in Japanese, Korean, Spanish, Portuguese, French, German and Russian."""

from skillgauge.analysis.conversation.wordings.language import Language

OTHERS = Language(
    verdicts=(
        "全然(?:ダメ|だめ|違)|的外れ|使い物にな(?:らない|りません)"
        "|役に立(?:たない|ちません)|期待外れ|ありきたりすぎ"
        "|(?:求めて|頼んで?|欲しかっ)い?[ただ](?:もの|の|こと)(?:と|では|じゃ)",
        "쓸모(?:가 )?없|별로(?:예요|네요|야|다|입니다)|원(?:한|하던|하는) (?:게|것이) 아니|엉망"
        "|형편없|너무 뻔",
        r"\bno es lo que (?:te )?(?:pedí|quería|necesit)|\b(?:esto|eso) (?:no (?:me )?sirve|está mal"
        r"|es inútil)|(?<!no )\bes (?:demasiado|muy) genéric",
        r"\bnão é o que (?:eu )?(?:pedi|queria)|\b(?:isso|isto) (?:não serve|está errado|é inútil)"
        r"|(?<!não )\b(?:ficou|está|é) (?:muito genéric|péssim)",
        r"\bpas (?:du tout )?ce que (?:j'ai demandé|je voulais)|\bc'est "
        r"(?:vraiment )?(?:nul|inutile|faux|trop générique)\b",
        r"\bnicht,? (?:das,? )?was ich (?:wollte|verlangt|brauche)"
        r"|\bdas ist (?:viel |völlig |total )?(?:unbrauchbar|nutzlos|falsch|zu allgemein|müll)",
        r"\bне то,? что я (?:просил|хотел)|\bэто (?:совсем )?(?:бесполезно|ерунда|никуда не годится"
        "|неправильно)",
    )
)
