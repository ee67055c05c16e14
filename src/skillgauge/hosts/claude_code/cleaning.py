"""How Claude Code makes a description safe to show to its model."""

import re
import unicodedata
from functools import cache

_ESCAPE_SEQUENCE = (
    r"(?:\x1b\[|\x9b)[^@-~]*+[@-~]?"
    r"|(?:\x1b[\]PX^_]|[\x90\x98\x9d-\x9f])[^\x07\x1b\x9c]*+(?:[\x07\x9c]|\x1b\\)?"
    r"|\x1b[ -/]?[ -~]"
)
_HIDDEN_CATEGORIES = frozenset({"Cc", "Cf", "Co", "Cs", "Zl", "Zp"})
# Letters and marks that show as nothing.
_BLANK = (
    "[\u034f\u115f\u1160\u17b4\u17b5\u180b-\u180f\u2800\u3164\ufe00-\ufe0f\uffa0\U0001107f\U00016fe4"
    "\U000e0000-\U000e0fff]"
)
# Symbols that turn into an emoji when U+FE0F follows. After any other, U+FE0F is removed.
_TEXT_STYLE = (
    "©®‼⁉™ℹ↔-↙↩↪⌨⏏⏭-⏯⏱⏲⏸-⏺Ⓜ▪▫▶◀◻◼☀-☄☎☑☘☝☠☢☣☦☪☮☯☸-☺♀♂♟♠♣♥♦♨♻♾⚒⚔-⚗⚙⚛⚜⚠⚧⚰⚱⛈⛏⛑⛓⛩⛰⛱⛴⛷-⛹"
    "✂✈✉✌✍✏✒✔✖✝✡✳✴❄❇❣❤➡⤴⤵⬅-⬇〰〽㊗㊙🅰🅱🅾🅿🈂🈷🌡🌤-🌬🌶🍽🎖🎗🎙-🎛🎞🎟🏋-🏎🏔-🏟🏳🏵🏷🐿👁📽🕉🕊🕯🕰"
    "🕳-🕹🖇🖊-🖍🖐🖥🖨🖱🖲🖼🗂-🗄🗑-🗓🗜-🗞🗡🗣🗨🗯🗳🗺🛋🛍-🛏🛠-🛥🛩🛰🛳"
)
_PICTURE = f"(?:[{_TEXT_STYLE}]\ufe0f|[\u2600-\u27bf\u2b00-\u2bff\U0001f300-\U0001faff][\U0001f3fb-\U0001f3ff]?)"
# The host keeps only the joined emoji that Unicode recommends. None of those joins two smileys.
_EMOJI = (
    f"({_PICTURE}(?:\u200d(?![😀-😷]){_PICTURE})*+(?:(?<=🏴)[\U000e0061-\U000e007a]{{5}}\U000e007f)?"
    "|[0-9#*]\ufe0f\u20e3)"
)
_pattern = cache(re.compile)


def clean(text: str) -> str:
    """One line with no invisible characters, terminal codes or angle brackets."""
    if has_hidden(text):
        pieces = _pattern(_EMOJI).split(_pattern(_ESCAPE_SEQUENCE).sub("", text))
        hidden = {ord(character): 0 for character in set(text) if _is_hidden(character)}
        pieces[::2] = (piece.translate(hidden) for piece in pieces[::2])
        text = _pattern("\0+").sub(" ", "".join(pieces))
    return text.replace("<", "&lt;").replace(">", "&gt;")


def has_hidden(text: str) -> bool:
    return not text.isprintable() if text.isascii() else any(map(_is_hidden, set(text)))


@cache
def _is_hidden(character: str) -> bool:
    category = unicodedata.category(character)
    if category == "Cn":
        # The host's tables are newer than Python's, and most of what they add is emoji and Chinese.
        return not "\U0001f000" <= character <= "\U000323af"
    return category in _HIDDEN_CATEGORIES or bool(_pattern(_BLANK).match(character))
