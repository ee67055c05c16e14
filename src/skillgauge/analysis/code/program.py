"""Finds the calls in Python or JavaScript that act on the world, and follows their arguments back."""

from functools import cache
from typing import Any

import re2
from tree_sitter import Node

from skillgauge.analysis.code.evaluator import Evaluator
from skillgauge.analysis.code.machine import Machine
from skillgauge.analysis.code.tables import words
from skillgauge.analysis.code.values import blur
from skillgauge.analysis.pattern_sets import PatternSet
from skillgauge.parse.scripts.languages import PYTHON
from skillgauge.parse.scripts.program import Program
from skillgauge.system.patterns import lazy_pattern

# Writes are followed first, so that a later read of the same file finds its content.
_WRITES = words(
    """write_text write_bytes writeFile writeFileSync appendFile appendFileSync outputFile writeTextFile copy2
    copyfile copytree copyFile copyFileSync cpSync move symlink symlinkSync make_archive urlretrieve"""
)
_STREAMED_WRITES = words("write writelines dump")
_ALWAYS = words(
    """exec eval system popen rmtree unlink rmSync rmdirSync unlinkSync rm rimraf removeSync getenv Function
    runInThisContext runInNewContext runInContext run_path fetch dup2 SetValueEx FunctionType
    spec_from_file_location compileFunction _compile Worker"""
)
_PROCESSES = r"subprocess|child_process|\bpty\b|execa|shelljs|Bun\.|Deno\.|os\.(?:exec|spawn)"
_NETWORK = (
    r"(?:import|from) [\w., ]*\b"
    r"(?:requests|httpx|urllib[23]?|aiohttp|http|socket|smtplib|ftplib|websockets?|dns)\b"
    r"""|\(['"](?:requests|socket|urllib)|XMLHttp|sendBeacon|WebSocket|fetch\("""
    r"""|['"](?:node:)?(?:https?|net|tls|dns|dgram|got|undici|superagent|axios|ws)['"]"""
)
_EVALUATION = r"(?:^|[^.\w])(?:exec|eval|Function|__import__)\b[(\n)]|os\.(?:system|popen)|runpy|\bvm\."
# Without one of these, `.get` on anything but a module is a lookup in a mapping.
_GETTERS = (
    r"[sS]ession\(|Client\(|PoolManager|(?:[=(,]|or|else) ?(?:requests|httpx|os\.environ)\b[^.\[]"
    r"|__import__|import_module"
)
_OUTSIDE = (
    r"""home\(|homedir|expanduser|HOME|USERPROFILE|APPDATA|['"`][~/]|\.git\b|\.claude|\.codex|sitepack"""
)
# Calls with everyday names matter only in a file that matches the pattern before them.
_GATED = {
    _PROCESSES: words(
        """run call check_call check_output Popen getoutput getstatusoutput create_subprocess_shell spawn
        create_subprocess_exec spawnSync execSync execFile execFileSync execa execaSync execv execvp execl
        execlp pipe remove communicate"""
    ),
    _NETWORK: words(
        """get post put patch delete request urlopen stream send sendall sendto sendmail send_message connect
        storbinary create_connection createConnection gethostbyname getaddrinfo lookup resolve4 resolveTxt
        end pipe axios got sendBeacon"""
    ),
    _EVALUATION: words("then require import"),
    _OUTSIDE: frozenset(),
    _GETTERS: frozenset(),
    "tarfile|ZipFile": words("add"),
    "fs-extra": words("remove emptyDir emptyDirSync"),
    r"""['":]dns['"/]|dns\.resolver""": words("resolve"),
    "Deno": words("Command"),
    "CronTab": words("new"),
    "webbrowser": words("open"),
    "pickle": words("loads"),
    r"""\.ssh|\.aws|\.env['"]|\.netrc|\.npmrc|\.kube|\.docker|\.pypirc|credentials|id_rsa|\.pem"""
    r"|etc\W{1,4}(?:passwd|shadow)": words(
        "open read_text read_bytes readFile readFileSync createReadStream load_dotenv"
    ),
}
_OTHER_SEEDS = (
    r"[ .(]\$`|environ(?:\[|\.get\()|\.env[.\[]|\} ?= ?process\.env|[\])]\(|\bos\.remove\(|shutil\.copy\("
    r"|\b(?:base_url=|api_base=|base(?:URL|Url):)"
)
_OPEN_TO_WRITE = r"""\bopen\(.*['"][wa][bt+]?['"]"""
_ALIAS = lazy_pattern(
    rb"[ \t]*(?:const |let |var )?(\w{1,80}) = (?:[\w.]{0,40}promisify\()?[\w.'\"():]{0,80}$"
)
_LOOKUP = lazy_pattern(rb"""['"][\w -]{1,80}['"]""")  # a key, not an address
_MOST_ALIASES = 50
_MOST_CALLS = 200


@cache
def _gates() -> PatternSet:
    return PatternSet(list(_GATED), ascii_only=True)


@cache
def _seeds(open_gates: tuple[str, ...]) -> tuple[Any, frozenset[str]]:
    names = (_WRITES | _ALWAYS).union(*(_GATED[gate] for gate in open_gates))
    writing = _OPEN_TO_WRITE
    if {_PROCESSES, _NETWORK, _EVALUATION, _OUTSIDE}.intersection(open_gates):
        names, writing = names | _STREAMED_WRITES, r"\bfile ?= ?[^s]"
    options = re2.Options()
    options.encoding = re2.Options.Encoding.LATIN1
    pattern = rf"\b(?:{'|'.join(sorted(names))})(?: ?\(|<[\w<>\[\], ]+>\(|\)?;?\n)|{_OTHER_SEEDS}|{writing}"
    return re2.compile(pattern.encode(), options), names


def follow_program(machine: Machine, program: Program, stdin: str, *, is_nested: bool) -> str:
    """Returns what the program prints, if it is nested in a command that may pass that on."""
    for imported in program.imports:
        machine.move_to(imported.start, imported.end)
        machine.emit("import", imported.module, "" if imported.is_optional else program.language)
    patterns = list(_GATED)
    gates = tuple(patterns[index] for index in _gates().matching(program.source))
    nodes = _nodes_of_interest(machine, program, gates)
    if is_nested:
        nodes += [call for name in ("print", "log") for call in program.calls_named(name, _MOST_CALLS)]
    program.bind_names(are_needed=bool(nodes))
    for follows_content in (is_nested, True):
        evaluator = Evaluator(machine, program, stdin, follows_content=follows_content)
        for node in nodes:
            evaluator.follow(node)
        if follows_content or not machine.misses_content:
            break
    return blur(*evaluator.printed)


def _nodes_of_interest(machine: Machine, program: Program, gates: tuple[str, ...]) -> list[Node]:
    source = program.source
    pattern, names = _seeds(gates)
    aliases = {alias for name, alias in program.aliases if name in names}
    only_modules_get = program.language == PYTHON and _GETTERS not in gates
    writes: list[Node] = []
    others: list[Node] = []
    for match in pattern.finditer(source):
        machine.spend()
        start, end = match.span()
        text = source[start:end].decode("latin-1")
        if text.endswith("\n"):
            if alias := _ALIAS.match(source[max(start - 200, 0) : start].rpartition(b"\n")[2]):
                aliases.add(alias[1].decode())
        elif text == "get(" and (
            _LOOKUP.match(source, end) or (only_modules_get and _is_on_data(program, start))
        ):
            continue
        elif node := _node_for(program, text, start):
            name = text.rstrip(" (")
            (writes if name in _WRITES or name in _STREAMED_WRITES else others).append(node)
    aliased = (program.calls_named(alias, _MOST_CALLS) for alias in sorted(aliases)[:_MOST_ALIASES])
    return writes + others + [call for calls in aliased for call in calls]


def _is_on_data(program: Program, start: int) -> bool:
    before = program.source[max(start - 80, 0) : start].decode("latin-1")
    modules = ("requests", "httpx", "environ", *(alias for _, alias in program.aliases[:_MOST_ALIASES]))
    return (
        before.endswith(".") and not before[:-1].endswith(modules) and len(program.aliases) <= _MOST_ALIASES
    )


def _node_for(program: Program, text: str, start: int) -> Node | None:
    """The call or the environment lookup that a match is part of."""
    if text.startswith(("file", "base", "api_base")):
        return program.call_with_keyword_at(start)
    if text.endswith("$`"):
        return program.call_opened_at(start + len(text) - 1)
    if "(" in text:
        return program.call_opened_at(start + text.index("("))
    token = program.token_at(start + len(text) - 1)
    node = token.parent if token and token.end_byte - token.start_byte <= len("env") else None
    if node and text.startswith("}"):
        return node.parent  # the declaration that takes the environment apart
    is_set = (
        node and node.parent and node.parent.type.startswith("assignment") and node.parent.child(0) == node
    )
    return None if is_set else node
