"""How Claude Code makes a description safe to show to its model."""

import re
import unicodedata
from functools import cache

from skillgauge.system.patterns import lazy_pattern

_ESCAPE_SEQUENCE = lazy_pattern(
    r"(?:\x1b\[|\x9b)[^@-~]*+[@-~]?"
    r"|(?:\x1b[\]PX^_]|[\x90\x98\x9d-\x9f])[^\x07\x1b\x9c]*+(?:[\x07\x9c]|\x1b\\)?"
    r"|\x1b[ -/]?[ -~]"
)
_HIDDEN_CATEGORIES = frozenset({"Cc", "Cf", "Co", "Cs", "Zl", "Zp"})
# Letters and marks that show as nothing.
_BLANK = lazy_pattern(
    "[\u034f\u115f\u1160\u17b4\u17b5\u180b-\u180f\u2800\u3164\ufe00-\ufe0f\uffa0\U0001107f\U00016fe4"
    "\U000e0000-\U000e0fff]"
)
# Symbols that turn into an emoji when U+FE0F follows. After any other, U+FE0F is removed.
_TEXT_STYLE = (
    "©®‼⁉™ℹ↔-↙↩↪⌨⏏⏭-⏯⏱⏲⏸-⏺Ⓜ▪▫▶◀◻◼☀-☄☎☑☘☝☠☢☣☦☪☮☯☸-☺♀♂♟♠♣♥♦♨♻♾⚒⚔-⚗⚙⚛⚜⚠⚧⚰⚱⛈⛏⛑⛓⛩⛰⛱⛴⛷-⛹"
    "✂✈✉✌✍✏✒✔✖✝✡✳✴❄❇❣❤➡⤴⤵⬅-⬇〰〽㊗㊙🅰🅱🅾🅿🈂🈷🌡🌤-🌬🌶🍽🎖🎗🎙-🎛🎞🎟🏋-🏎🏔-🏟🏳🏵🏷🐿👁📽🕉🕊🕯🕰"
    "🕳-🕹🖇🖊-🖍🖐🖥🖨🖱🖲🖼🗂-🗄🗑-🗓🗜-🗞🗡🗣🗨🗯🗳🗺🛋🛍-🛏🛠-🛥🛩🛰🛳"
)
_PICTURE = (
    f"(?:[{_TEXT_STYLE}]\ufe0f|[\u2600-\u27bf\u2b00-\u2bff\U0001f300-\U0001faff][\U0001f3fb-\U0001f3ff]?)"
)
# The host keeps only the joined emoji that Unicode recommends. None of those joins two smileys.
_JOINED = f"{_PICTURE}(?>\u200d(?![😀-😷]){_PICTURE})*+"
_REGIONAL_FLAG = "🏴[\U000e0061-\U000e007a]{5}\U000e007f"
_KEYCAP = "[0-9#*]\ufe0f\u20e3"
# Joiners that spelling needs: after an Arabic letter that joins onward, and after an Indic virama.
_ARABIC_NON_JOINER = (
    "[\u0626\u0628\u062a-\u062e\u0633-\u0647\u0649\u064a\u0678-\u0687\u069a-\u06bf\u06c1\u06cc\u06ce\u06d0]"
    "[\u064b-\u065f]?\u200c(?=[\u0620-\u064a\u066e-\u06d5])"
)
_INDIC_JOINER = (
    "(?:[\u094d\u09cd\u0a4d\u0acd\u0b4d\u0bcd\u0c4d\u0ccd\u0d4d][\u200c\u200d]|\u0dca\u200d)"
    "(?=[\u0900-\u0dff])"
)
_KEPT = lazy_pattern(f"({_REGIONAL_FLAG}|{_JOINED}|{_KEYCAP}|{_ARABIC_NON_JOINER}|{_INDIC_JOINER})")


def clean(text: str) -> str:
    """One line with no invisible characters, terminal codes or angle brackets."""
    if has_hidden(text):
        pieces = _KEPT.split(_ESCAPE_SEQUENCE.sub("", text))
        hidden = {ord(character): 0 for character in set(text) if _is_hidden(character)}
        pieces[::2] = (piece.translate(hidden) for piece in pieces[::2])
        text = re.sub("\0+", " ", "".join(pieces))
    return text.replace("<", "&lt;").replace(">", "&gt;")


def has_hidden(text: str) -> bool:
    return not text.isprintable() if text.isascii() else any(map(_is_hidden, set(text)))


@cache
def _is_hidden(character: str) -> bool:
    category = unicodedata.category(character)
    if category == "Cn":
        # The host's tables are newer than Python's, and most of what they add is emoji and Chinese.
        return not "\U0001f000" <= character <= "\U000323af"
    return category in _HIDDEN_CATEGORIES or bool(_BLANK.match(character))
