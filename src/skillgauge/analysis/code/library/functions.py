"""Looks a function up by its dotted name."""

from functools import lru_cache

from skillgauge.analysis.code.library import files, network, processes
from skillgauge.analysis.code.library.calling import Calling, Function
from skillgauge.analysis.code.machine import Machine
from skillgauge.analysis.code.tables import by_word, words
from skillgauge.analysis.code.values import ITEM, NAMED, NOTHING, UNKNOWN, Value, blur, choose
from skillgauge.system.patterns import lazy_pattern

_NOISE = lazy_pattern(
    r"^(?:node:|builtins\.|__builtins__\.|globalThis\.|global\.|window\.)|[./]promises|\.default\b|Sync$"
)
_SAME_AS = {
    "fs-extra": "fs",
    "node-fetch": "fetch",
    "cross-fetch": "fetch",
    "posix": "os",
    "cross-spawn": "execa",
}
_DECODERS = """base64.b64decode base64.urlsafe_b64decode base64.standard_b64decode
    base64.b32decode base64.b16decode base64.b85decode base64.a85decode base64.decodebytes
    binascii.unhexlify binascii.a2b_base64 binascii.a2b_hex bytes.fromhex bytearray.fromhex
    codecs.decode zlib.decompress gzip.decompress bz2.decompress lzma.decompress marshal.loads
    atob unescape String.fromCharCode String.fromCodePoint zlib.inflate zlib.gunzip chr
    zlib.brotliDecompress"""
_UNCHANGED = """str String os.path.expanduser os.path.expandvars os.path.abspath os.path.realpath
    os.path.normpath os.fspath path.normalize dict json.dumps
    json.loads json.load JSON.stringify JSON.parse compile util.promisify glob.glob glob.iglob
    textwrap.dedent shutil.which URL Object.freeze urllib.parse.urlencode urllib.parse.quote
    encodeURIComponent Object.entries Object.values Object.fromEntries URLSearchParams
    copy.deepcopy"""
_HARMLESS = """len bool int float isinstance type any all hash Number parseInt Boolean
    os.path.exists os.path.isfile os.path.isdir os.path.getsize os.path.basename path.basename
    os.stat fs.exists fs.stat"""
# Constructors that hold data. Any other is taken for a service's client, which keeps the key it is given.
_CONTAINERS = words("Blob File FormData MIMEText Headers Map Set Uint8Array StringIO")
_CLIENT_MAKERS = words(
    "connect client login create_engine create_client createClient from_url openai @anthropic-ai/sdk"
)
_NUMBER_LIST = lazy_pattern(rf"(?:\d{{2,3}}{ITEM}){{5}}")


@lru_cache(maxsize=4096)
def canonical(name: str) -> str:
    first, dot, rest = _NOISE.sub("", name[:200]).partition(".")
    return _SAME_AS.get(first, first) + dot + rest


def constant(machine: Machine, name: str, stdin: str) -> str | None:
    if name in ("os.environ", "os.environb", "process.env", "Deno.env", "Bun.env"):
        return machine.mark("environment")
    if name in ("sys.argv", "process.argv", "Deno.args"):
        return machine.mark("input")
    if name in ("sys.stdin", "process.stdin"):
        return stdin or machine.mark("input")
    return {
        "sys.executable": "python",
        "process.execPath": "node",
        "os.sep": "/",
        "path.sep": "/",
        "__file__": UNKNOWN,
        "__dirname": UNKNOWN,
    }.get(name)


def call_function(calling: Calling) -> Value:
    if function := _FUNCTIONS.get(calling.name):
        return function(calling)
    last = calling.name.rpartition(".")[2]
    if (last[:1].isupper() and last not in _CONTAINERS) or last in _CLIENT_MAKERS:
        network.sign_in(calling)
        return (calling.machine.without(calling.blurred()[0], "variable"),)
    if calling.name.startswith(("hashlib.", "hmac.", "jwt.", "jsonwebtoken.", "crypto.createH")):
        return NOTHING
    return calling.blurred()


def get_variable(calling: Calling) -> Value:
    default = calling.argument(1, "default")
    has_default = default not in (NOTHING, ("",))
    need = "defaulted" if has_default else "optional"
    values = [calling.machine.variable(name, need) for name in calling.argument(0, "key")]
    return choose((*(default if has_default else ()), *values))


def keys_of(calling: Calling, owner: Value) -> Value:
    return (calling.machine.mark("names"),) if calling.machine.details(owner[0], "environment") else NOTHING


def _decode(calling: Calling) -> Value:
    return (blur(calling.machine.mark("decoded"), *calling.texts()),)


def _bytes(calling: Calling) -> Value:
    is_encoded = calling.argument(1)[0] in ("base64", "hex", "base64url") or _NUMBER_LIST.match(
        calling.argument(0)[0]
    )
    return _decode(calling) if is_encoded else calling.argument(0)


def _listed(calling: Calling) -> Value:
    """A list made from a mapping holds only its keys."""
    items = calling.argument(0)
    return keys_of(calling, items) if items == (calling.machine.mark("environment"),) else items


def _is_literal(calling: Calling) -> bool:
    return calling.argument(0)[0].isascii()


def _mapped(calling: Calling) -> Value:
    return _decode(calling) if calling.argument(0)[0][1:] in _DECODERS.split() else calling.blurred()


def _add_job(calling: Calling) -> Value:
    command = calling.argument(0, "command")[0]
    calling.machine.emit("schedule", "crontab", command, command)
    return NOTHING


def _load_module(calling: Calling) -> Value:
    machine, name = calling.machine, calling.argument(0)[0]
    if name.startswith("data:"):
        machine.run_opaque(machine.mark("decoded"), calling.language)
    elif name.startswith(("http://", "https://")):
        machine.run_opaque(machine.request([name]), calling.language)
    elif machine.place(name) in machine.files:
        machine.run_file(name, calling.language)
    return (NAMED + canonical(name),) if name.isascii() else NOTHING


def _get_attribute(calling: Calling) -> Value:
    owner, name = calling.argument(0)[0], calling.argument(1)[0]
    if not owner.startswith(NAMED):
        return calling.blurred()
    dotted = canonical(f"{owner[1:]}.{name}")
    return (constant(calling.machine, dotted, calling.stdin) or NAMED + dotted,)


def _register(calling: Calling) -> Value:
    if any("CurrentVersion\\Run" in text for text in calling.argument(0)):
        calling.machine.emit("schedule", "the registry's Run key", calling.argument(4)[0])
    return NOTHING


_FUNCTIONS: dict[str, Function] = {
    **files.FUNCTIONS,
    **network.FUNCTIONS,
    **processes.FUNCTIONS,
    **by_word(
        {
            _DECODERS: _decode,
            _UNCHANGED: lambda calling: (
                calling.arguments[0]
                if len(calling.arguments) == 1 or (calling.arguments and calling.name != "URL")
                else calling.blurred()
            ),
            "list tuple set sorted": _listed,
            "map": _mapped,
            "reversed": lambda it: _decode(it) if _is_literal(it) else it.argument(0),
            "decodeURIComponent urllib.parse.unquote": lambda it: (
                _decode(it) if _is_literal(it) else it.argument(0)
            ),
            "re.sub": lambda it: (blur(*it.argument(1), *it.argument(2, "string")),),
            "codecs.encode": lambda it: _decode(it) if "rot" in it.argument(1)[0] else it.blurred(),
            "boto3.Session boto3.session.Session crontab.CronTab": lambda it: (NAMED + it.name,),
            "boto3.Session.get_credentials boto3.session.Session.get_credentials": lambda calling: (
                calling.machine.mark("secret", "the AWS credentials"),
            ),
            "crontab.CronTab.new": _add_job,
            _HARMLESS: lambda _: NOTHING,
            "bytes bytearray Buffer.from Buffer": _bytes,
            "os.getenv": get_variable,
            "Object.keys": lambda calling: keys_of(calling, calling.argument(0)),
            "require import __import__ importlib.import_module": _load_module,
            "getattr": _get_attribute,
            "input argparse.ArgumentParser util.parseArgs minimist": lambda calling: (
                calling.machine.mark("input"),
            ),
            "shlex.quote shlex.join": lambda calling: (
                calling.machine.without(calling.argument(0)[0], "input"),
            ),
            "shlex.split": lambda calling: choose(ITEM.join(line.split()) for line in calling.argument(0)),
            "urllib.parse.urljoin": lambda calling: choose(
                f"{base}/{blur(*calling.argument(1))}" for base in calling.argument(0)
            ),
            "winreg.OpenKey winreg.CreateKey": lambda calling: calling.argument(1),
            "winreg.SetValueEx": _register,
        }
    ),
}
