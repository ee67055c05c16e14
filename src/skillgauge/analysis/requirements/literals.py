"""A sentence with each quotation, code span and path reduced to one character, so its grammar shows."""

import re
from collections.abc import Sequence

from msgspec import Struct

from skillgauge.analysis.code.tables import words

_FIRST = 0xE000
_MOST = 200
L = "[\ue000-\ue0ff]"  # the pattern of one literal
_JOINT = (
    r"(?:,? (?:and|or|nor|&) |, ?| ?/ ?| ?(?:→|->) ?|,? (?:and )?then | ?[、，] ?| ?(?:以及|或者"
    r"|[和与及或]) ?| )"
)
LIST = rf"{L}(?:{_JOINT}?{L}){{0,40}}"

_SUFFIXES = (
    "md|txt|json|jsonl|ya?ml|toml|csv|tsv|html|xml|py|sh|js|ts|tsx|sql|lock|log|pdf|docx|xlsx|pptx|ini|cfg"
)
QUOTED = re.compile(
    r"``(?P<code2>.{1,300}?)``|`(?P<code>[^`]{1,300})`"
    r"|\"(?P<a>[^\"]{1,300})\"|“(?P<b>[^”]{1,300})”|[「『](?P<c>[^」』]{1,300})[」』]|‘(?P<d>[^’]{1,100})’"
    r"|(?<!\w)'(?P<e>(?>[^'\n]|(?<=\w)'(?=\w)){1,100})'(?!\w)"
    r"|\[[^\[\]]{1,200}\]\((?P<link>[^()\s]{1,300})\)"
    r"|(?<![A-Za-z0-9_./<>{}-])(?<!http:)(?<!https:)(?!(?:Node|Next|Vue|Three|D3|Express)\.js)"
    rf"(?P<path>[A-Za-z0-9_.~/<>{{}}$-]{{1,200}}\.(?:{_SUFFIXES})|[a-z0-9_.-]{{2,40}}/(?![^\s.,]))"
    r"(?![A-Za-z0-9_/])"
)
_PATH = re.compile(r"[\w.~/*<>{}\[\]$@:\\-]{1,200}")
_RATIO = re.compile(r"[\d.]++(?:/[\d.]++)++|(?i:and/or|n/a|w/o?|s/he|he/she|[kmc]?[mg]/\w{1,2})")
_FILE_NAME = re.compile(
    rf"(?:\.(?:{_SUFFIXES}|mdx|rst|jsx|mjs|css|go|rs|rb|java|env|tf|conf|png|svg|ics|tex|eml|ipynb|mod"
    r"|sum|db|proto|tfvars|tfstate|pem|key|jpg|mp[34]|srt|po|bib|zip|gz|vue|scss|c|h|cpp|kt|php|properties"
    r"|parquet|cls|sty|gd|tscn|zone|plist|gradle|swift|cs|lua|bin|hex|ld|crt|vtt|wav|gif|bak|dat|tpl|j2)"
    r"|^\.[a-z][a-z\d_.-]{1,30}|^[A-Z][a-z]{2,10}file|^LICENSE|^README|^CHANGELOG|^CODEOWNERS|^VERSION)$"
)
_PROGRAMS = words(
    "git gh npm npx pnpm yarn bun bunx node deno python python3 pip pip3 uv uvx poetry pytest tox ruff black "
    "mypy make just cargo go rustc mvn gradle dotnet docker docker-compose podman kubectl helm terraform aws "
    "gcloud az curl wget ssh scp rsync sudo rm mv cp chmod chown mkdir bash sh zsh sed awk grep rg jq cat ls "
    "find tar kill pkill psql mysql sqlite3 redis-cli brew apt apt-get eslint prettier tsc jest "
    "vitest bundle "
    "rake rails php composer swift xcodebuild flutter systemctl ffmpeg pandoc alembic pre-commit shellcheck "
    "vercel flyctl heroku ansible-playbook flake8 pylint wc head tail diff dd gofmt golangci-lint hadolint "
    "journalctl pg_dump pg_restore mysqldump mongosh mkdocs hugo sphinx-build isort rubocop rspec phpunit "
    "cmake gcc clang rustfmt yamllint markdownlint vale codespell aspell sqlfluff dbt tflint ansible pulumi "
    "nginx certbot openssl gpg ping dig nslookup nmap tcpdump df du ps sort uniq zip unzip gzip crontab "
    "sendmail killall reboot shutdown ffprobe magick exiftool pdftotext pdflatex latexmk xmllint yq protoc "
    "buf createdb dropdb k6 lighthouse playwright cypress conda twine bandit semgrep trivy gitleaks "
    "stylelint mocha netlify wrangler tee touch ln vim nano Rscript"
)
_ALSO_WORDS = words(
    "just make go find black head tail diff bundle swift node cat kill python rails sort touch zip ping "
    "dig vale"
)
_TOOLS = words(
    "Bash Read Write Edit Glob Grep WebFetch WebSearch Task Agent AskUserQuestion TodoWrite NotebookEdit"
)
PLAIN_PROGRAMS = _PROGRAMS - _ALSO_WORDS
_SCRIPT = re.compile(r"\.(?:py|sh|js|mjs|ts|rb|ps1)$|^\./[\w/-]++$|^(?:scripts|bin|tools)/[\w-]++$")
_MAY_BE_A_SKILL = re.compile(r"-(?!(?:lint|fmt|cli|ctl|smi|format|tidy)$)")
_PROGRAM_NAME = re.compile(r"[a-z][a-z0-9_-]{0,40}")


class Literal(Struct, frozen=True):
    text: str
    is_code: bool = True  # not in quotation marks

    @property
    def is_path(self) -> bool:
        if (
            not _PATH.fullmatch(self.text)
            or "://" in self.text
            or "</" in self.text
            or self.text.startswith(("@", "-", "console."))
        ):
            return False
        is_route = self.text.startswith("/") and not self.text.startswith(
            ("/tmp/", "/etc/", "/var/", "/mnt/")
        )
        is_a_ratio = _RATIO.fullmatch(self.text)
        return bool(_FILE_NAME.search(self.text)) or ("/" in self.text and not (is_route or is_a_ratio))

    @property
    def is_suffix(self) -> bool:
        """A kind of file, such as `.svg`, and not a hidden one, such as `.env`."""
        return (
            self.text != ".env"
            and self.text.startswith(".")
            and bool(_FILE_NAME.search(f"x{self.text}"))
            and self.text.count(".") == 1
        )

    @property
    def is_heading(self) -> bool:
        return bool(re.match(r"#{1,6} \S", self.text))

    @property
    def is_flag(self) -> bool:
        return bool(re.match(r"--?[A-Za-z]", self.text))

    @property
    def is_tool(self) -> bool:
        return self.text in _TOOLS or (self.text.startswith("mcp__") and " " not in self.text)

    @property
    def is_command(self) -> bool:
        """Surely a command, whatever the sentence does with it."""
        first, _, rest = self.text.removeprefix("$ ").partition(" ")
        if first in _PROGRAMS:
            return self.is_code and (bool(rest) or first not in _ALSO_WORDS)
        if _SCRIPT.search(first.strip('"')):
            return bool(rest) or first.startswith(("./", "scripts/", "bin/"))
        return self.is_code and bool(_PROGRAM_NAME.fullmatch(first) and re.search(r" --?[a-z]", self.text))

    @property
    def is_program(self) -> bool:
        return self.is_code and self.text in _PROGRAMS

    @property
    def could_be_run(self) -> bool:
        """A command, given that the sentence says to run it. A slash command or a function is not."""
        first = self.text.removeprefix("$ ").partition(" ")[0].strip('"')
        is_program = _PROGRAM_NAME.fullmatch(first) and "_" not in first and "(" not in self.text
        is_named = is_program and self.is_code and (" " in self.text or not _MAY_BE_A_SKILL.search(first))
        return self.is_command or first in _PROGRAMS or bool(_SCRIPT.search(first) or is_named)


class Masked:
    def __init__(self, sentence: str, following: Sequence[Literal] = ()) -> None:
        """`following` is the list or code block that the sentence leads into."""
        self._literals: list[Literal] = []
        line = re.sub(L, "", " ".join(sentence.split()))
        line = re.sub(r"(?<!`)```(\w{1,12})(?:```)?(?!\w)", r"`\1`", line)  # a fence named by its opening
        text = QUOTED.sub(self._mask, line).replace("**", "").replace("’", "'")
        self.text = re.sub(r"(?<!\w)[*_]++|[*_]++(?!\w)", "", text).strip(" .。!！;；")
        if following:
            self.text = f"{self.text.rstrip(':： ')}: {', '.join(map(self.add, following))}"

    def add(self, literal: Literal) -> str:
        self._literals.append(literal)
        return chr(_FIRST + len(self._literals) - 1) if len(self._literals) <= _MOST else "?"

    def _mask(self, match: re.Match[str]) -> str:
        group = match.lastgroup or ""
        is_code = group in ("code", "code2", "link", "path")
        text = match[group].strip() or match[group]
        if group == "link":
            text = text.partition("#")[0] or text
        elif not is_code:  # American punctuation puts the list's comma inside the marks
            text = text.rstrip(",") or text
        return self.add(Literal(text, is_code))

    def literals(self, part: str) -> list[Literal]:
        return [self._literals[ord(mark) - _FIRST] for mark in re.findall(L, part)]

    def restored(self, part: str) -> str:
        return re.sub(L, lambda mark: f"`{self.literals(mark[0])[0].text}`", part).strip(" ,，:：") or "…"


def is_choice(part: str) -> bool:
    """The members of this list are alternatives."""
    return bool(re.search(r"\bor\b|或|/", part))
