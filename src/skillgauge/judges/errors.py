"""Why a judged run ends with no verdict. Not `SkillgaugeError`: the call and its input were sound."""

CAP_REACHED = "the cap on calls was reached (--max-calls)"  # as `JudgeUse.error`


class NoVerdictError(Exception):
    """The command line prints the message and exits 3. A workflow lets it pass."""


class AnswersPendingError(NoVerdictError):
    """Questions wait in a `files:` folder. The same run goes on once they are answered."""


class JudgeUnavailableError(NoVerdictError):
    """No call can succeed, as after a refused login or a spent quota."""
