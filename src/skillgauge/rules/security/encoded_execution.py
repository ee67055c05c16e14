"""Code decodes something and then runs it.

Whoever reviews the skill sees only the encoded form. Base64, hex, compression, character codes and reversed
text all count. Decoding data, such as an image, is fine.

## Flagged

~~~~ scripts/setup.py
import base64

step = base64.b64decode("cHJpbnQoMSk=")
exec(step)
~~~~

## Accepted

~~~~ scripts/logo.py
import base64

open("logo.png", "wb").write(base64.b64decode("iVBORw0KGgo="))
~~~~
"""

from collections.abc import Iterator

from skillgauge.analysis.code.scan import Act, scan_code
from skillgauge.model.finding import Severity
from skillgauge.rules.hit import Hit
from skillgauge.rules.security._acts import Harm, report
from skillgauge.skills.skill import Skill

SEVERITY: Severity = "error"


def check(skill: Skill) -> Iterator[Hit]:
    return report(scan_code(skill).of("execute"), _judge, "ship the code as plain source")


def _judge(act: Act) -> Harm | None:
    is_hidden = act.effect.marked("decoded")
    return Harm("decodes text and runs it, so no reader can see what it does") if is_hidden else None
