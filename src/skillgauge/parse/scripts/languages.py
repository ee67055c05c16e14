"""Tells which language a file, a fence or an interpreter stands for."""

from skillgauge.system.patterns import lazy_pattern

SHELL, PYTHON, JAVASCRIPT, TYPESCRIPT, TSX = "shell", "Python", "JavaScript", "TypeScript", "TSX"
POWERSHELL, BATCH = "PowerShell", "batch"
ANALYSED = frozenset((SHELL, PYTHON, JAVASCRIPT, TYPESCRIPT, TSX))


def _table(names: dict[str, str]) -> dict[str, str]:
    return {name: language for language, words in names.items() for name in words.split()}


_SUFFIXES = _table(
    {
        SHELL: ".sh .bash .zsh .ksh .command .bats",
        PYTHON: ".py .pyw",
        JAVASCRIPT: ".js .mjs .cjs .jsx",
        TYPESCRIPT: ".ts .mts .cts",
        TSX: ".tsx",
        POWERSHELL: ".ps1 .psm1",
        BATCH: ".bat .cmd",
        "Ruby": ".rb",
        "Perl": ".pl",
        "PHP": ".php",
        "Lua": ".lua",
        "R": ".r",
        "fish": ".fish",
        "VBScript": ".vbs",
        "AppleScript": ".applescript",
    }
)
# Files in these are more often examples to read than programs to run.
_COMPILED_SUFFIXES = _table(
    {"Go": ".go", "Rust": ".rs", "Swift": ".swift", "C#": ".cs .csx", "Java": ".java", "C": ".c .cpp"}
)
_INTERPRETERS = _table(
    {
        SHELL: "sh bash zsh dash ksh ash",
        PYTHON: "python pypy py uv",
        JAVASCRIPT: "node nodejs zx",
        TYPESCRIPT: "deno bun tsx ts-node",
        POWERSHELL: "pwsh powershell",
        "Ruby": "ruby",
        "Perl": "perl",
        "PHP": "php",
        "fish": "fish",
        "AppleScript": "osascript",
    }
)
_FENCES = _table(
    {
        SHELL: "sh bash zsh shell console terminal shell-session shellscript sh-session",
        PYTHON: "python py python3",
        JAVASCRIPT: "js javascript node mjs cjs",
        TYPESCRIPT: "ts typescript",
        POWERSHELL: "powershell pwsh ps1 ps",
        BATCH: "bat batch cmd",
    }
)
_START_UP_FILES = frozenset((".bashrc", ".zshrc", ".profile", ".bash_profile", ".envrc"))
_SHEBANG = lazy_pattern(rb"(?:\xef\xbb\xbf)?#![ \t]*(/[^\r\n]{1,200}|[a-z][^\r\n]{1,200})")


def interpreter_language(program: str) -> str | None:
    """The language that `python3.12`, `bash` or `pwsh.exe` runs."""
    return _INTERPRETERS.get(program.removesuffix(".exe").rstrip("0123456789."))


def fence_language(label: str) -> str | None:
    return _FENCES.get(label)


def shebang_program(data: bytes) -> str | None:
    shebang = _SHEBANG.match(data)
    words = shebang[1].decode("utf-8", "replace").split() if shebang else []
    names = (word.rpartition("/")[2] for word in words if not word.startswith("-") and "=" not in word)
    return next((name for name in names if name not in ("env", "npx")), None)


def script_language(path: str, suffix: str, data: bytes) -> str | None:
    """None for a file that is no script. The shebang outranks the name, as it does for the system."""
    by_name = SHELL if path.rpartition("/")[2] in _START_UP_FILES else _SUFFIXES.get(suffix)
    program = shebang_program(data)
    if not program:
        return by_name or (_COMPILED_SUFFIXES.get(suffix) if path.startswith(("scripts/", "bin/")) else None)
    by_shebang = interpreter_language(program)
    # A shell shebang on a .py or .js file starts a launcher that runs the rest with another interpreter.
    if by_name in ANALYSED and by_name != SHELL and by_shebang in (SHELL, JAVASCRIPT, None):
        return by_name
    return by_shebang or by_name or program
