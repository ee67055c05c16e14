"""Finds the calls in Python or JavaScript that act on the world, and follows their arguments back."""

import re
from functools import cache
from typing import Any

import re2
from tree_sitter import Node

from skillgauge.analysis.code.evaluator import Evaluator
from skillgauge.analysis.code.machine import Machine
from skillgauge.analysis.code.values import blur
from skillgauge.parse.scripts.program import Program

# Writes are followed first, so that a later read of the same file finds its content.
_WRITES = """write write_text write_bytes writelines dump writeFile writeFileSync appendFile appendFileSync outputFile
    writeTextFile copy copy2 copyfile copytree copyFile copyFileSync cpSync move symlink symlinkSync symlink_to
    make_archive urlretrieve"""
_ALWAYS = """exec eval system popen getattr rmtree unlink rmSync rmdirSync unlinkSync rm rimraf removeSync getenv
    Function runInThisContext runInNewContext runInContext run_path fetch dup2 then SetValueEx"""
# Calls with everyday names matter only in a file that holds one of the words before them.
_WHERE_MENTIONED = {
    "subprocess|child_process|pty|execa|shelljs|Bun\\.|Deno\\.|os\\.(?:exec|spawn)": """run call check_call check_output Popen getoutput
        getstatusoutput create_subprocess_shell create_subprocess_exec spawn spawnSync execSync execFile
        execFileSync execa execaSync execv execvp execl execlp Command pipe remove""",
    r"requests|httpx|urllib|aiohttp|http\.client|socket|Socket|smtplib|ftplib|axios|XMLHttp|sendBeacon"
    r"""|['"](?:node:)?(?:https?|net|tls|dns|dgram|got|undici|superagent)['"]""": """get post put patch delete request
        urlopen stream send sendall sendto sendmail send_message storbinary connect create_connection
        createConnection gethostbyname getaddrinfo lookup resolve4 resolveTxt end pipe axios got sendBeacon""",
    "tarfile|ZipFile": "add",
    "importlib": "exec_module",
    "pickle|marshal": "loads",
}
_PATH_READS = r"""environ(?:\[|\.get\()|\.env(?:\.|\[)|\} ?= ?process\.env|[\])]\(|file ?=|\bos\.remove\("""
_SECRET_NAMES = r"""\.ssh|\.aws|\.env['"]|\.netrc|\.npmrc|\.kube|credentials|id_rsa|\.pem"""
_READS = "open read_text read_bytes readFile readFileSync createReadStream load_dotenv"
_ALIAS = re.compile(
    rb"^[ \t]*(?:const |let |var )?(\w{1,80}) = (?:[\w.]{0,40}promisify\()?[\w.'\"():]{0,80}$"
)


@cache
def _pattern(text: str) -> Any:
    options = re2.Options()
    options.encoding = re2.Options.Encoding.LATIN1
    return re2.compile(text.encode(), options)


@cache
def _gates() -> Any:
    gates = re2.Set.SearchSet()
    for gate in (*_WHERE_MENTIONED, _SECRET_NAMES):
        gates.Add(gate.encode())
    gates.Compile()
    return gates


@cache
def _seeds(open_gates: tuple[int, ...]) -> tuple[Any, frozenset[str]]:
    gated = [*_WHERE_MENTIONED.values(), _READS]
    names = frozenset(" ".join((_WRITES, _ALWAYS, *(gated[gate] for gate in open_gates))).split())
    return _pattern(rf"\b(?:{'|'.join(sorted(names))})(?: ?\(|\)?;?\n)|{_PATH_READS}"), names


def follow_program(machine: Machine, program: Program, stdin: str, *, is_nested: bool) -> str:
    """Returns what the program prints, if it is nested in a command that may pass that on."""
    for imported in program.imports:
        machine.move_to(imported.start, imported.end)
        machine.emit("import", imported.module, "" if imported.is_optional else program.language)
    evaluator = Evaluator(machine, program, stdin)
    nodes = _nodes_of_interest(program)
    if is_nested:
        nodes += [call for name in ("print", "log") for call in program.calls_named(name, 8)]
    for node in nodes:
        evaluator.value(node, program.scope_of(node))
    return blur(*evaluator.printed)


def _nodes_of_interest(program: Program) -> list[Node]:
    source = program.source
    pattern, names = _seeds(tuple(sorted(_gates().Match(source) or ())))
    aliases = {alias for name, alias in program.aliases if name in names}
    writes: list[Node] = []
    others: list[Node] = []
    for match in pattern.finditer(source):
        start, end = match.span()
        text = source[start:end].decode("latin-1")
        if text.endswith("\n"):
            line_start = source.rfind(b"\n", max(start - 200, 0), start) + 1
            if alias := _ALIAS.match(source[max(line_start, start - 200) : start]):
                aliases.add(alias[1].decode())
        elif (
            node := program.call_opened_at(end - 1)
            if text.endswith("(")
            else _around(program, text, start, end)
        ):
            (writes if text.rstrip(" (") in _WRITE_NAMES else others).append(node)
    return (
        writes + others + [call for alias in sorted(aliases)[:50] for call in program.calls_named(alias, 200)]
    )


def _around(program: Program, text: str, start: int, end: int) -> Node | None:
    """The environment lookup, or the `print(..., file=...)`, that a match is part of."""
    token = program.token_at(start if text.startswith("file") else end - 1)
    node = token.parent if token and (token.end_byte - token.start_byte <= len("file")) else None
    if node and text.startswith("file"):
        is_keyword = node.type == "keyword_argument" and node.parent
        return node.parent.parent if is_keyword and node.parent else None
    if node and node.parent and node.parent.type.startswith("assignment") and node.parent.children[0] == node:
        return None  # it sets the variable
    return node


_WRITE_NAMES = frozenset(_WRITES.split())
