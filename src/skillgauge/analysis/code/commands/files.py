"""Programs that print, transform, copy and delete files."""

import re

from skillgauge.analysis.code.commands.invocation import Handler, Invocation
from skillgauge.analysis.code.commands.network import connect_with_openssl
from skillgauge.analysis.code.places import is_agent_settings
from skillgauge.analysis.code.services import is_credential
from skillgauge.analysis.code.tables import by_word, words
from skillgauge.analysis.code.values import ITEM, UNKNOWN, blur
from skillgauge.parse.scripts.escapes import is_spelled_out, unescape
from skillgauge.system.patterns import lazy_pattern

_FORMAT_FIELD = lazy_pattern(r"%[-0-9.]{0,8}[sdbq]")
_ROTATION = lazy_pattern(r"n-za-m", re.IGNORECASE)
_ONE_VARIABLE = lazy_pattern(r"\^?([A-Z][A-Z0-9_]{2,80})=?")
_UNPACKERS = words("gunzip zcat bunzip2 bzcat unxz xzcat uudecode rev")
_CODECS = words("base64 base32 basenc gzip bzip2 xz zstd gpg")


def _echo(run: Invocation) -> str:
    text = " ".join(argument for argument in run.arguments if argument not in ("-e", "-n", "-ne", "-en"))
    return _unescaped(run, text) + ("" if "-n" in run.arguments else "\n")


def _unescaped(run: Invocation, text: str) -> str:
    return run.machine.mark("decoded") if is_spelled_out(text) else unescape(text)


def _printf(run: Invocation) -> str:
    name = run.arguments[1:2] if run.arguments[:1] == ["-v"] else []
    template, *values = [it for it in run.arguments[2 * len(name) :] if it != "--"] or [""]
    rest = iter(values)
    text = _FORMAT_FIELD.sub(lambda _: next(rest, ""), template)
    text = _unescaped(run, text + "".join(f"{value}\n" for value in rest))
    run.machine.variables.update(dict.fromkeys(name, text))
    return "" if name else text


def _cat(run: Invocation) -> str:
    return "".join(map(run.read, run.options().operands or ["-"]))


def _filter(run: Invocation) -> str:
    return blur(run.stdin, *run.arguments, *map(run.read, run.options().operands))


def _cut(run: Invocation) -> str:
    if "".join(run.arguments) == "-d=-f1":
        return UNKNOWN  # only the names
    return run.machine.pick_entry(_filter(run))


def _codec(run: Invocation) -> str:
    options = run.options(("-o", "--output"))
    decodes = (
        run.program in _UNPACKERS
        or (run.program in _CODECS and options.has("-d", "-D", "--decode", "--decompress", "--decrypt"))
        or (run.program == "xxd" and options.has("-r"))
        or (run.program == "tr" and bool(_ROTATION.search("".join(run.arguments))))
    )
    output = _filter(run)
    is_download_unpacked = "z" in run.program and run.machine.details(output, "download")
    output += run.machine.mark("decoded") if decodes and not is_download_unpacked else ""
    for target in options.values("-o", "--output"):
        run.machine.write(target, output)
    return output


def _openssl(run: Invocation) -> str:
    if "s_client" in run.arguments:
        return connect_with_openssl(run)
    if not any(word in ("enc", "base64") or word.startswith("aes") for word in run.arguments[:1]):
        return UNKNOWN
    options = run.options(("-in", "-out"))
    output = blur(*map(run.read, options.values("-in") or ["-"]))
    output += run.machine.mark("decoded") if "-d" in run.arguments else ""
    for target in options.values("-out"):
        run.machine.write(target, output)
    return output


def _grep(run: Invocation) -> str:
    options = run.options(("-e", "-m", "-A", "-B", "-C", "--include", "--exclude"))
    patterns = options.values("-e") or options.operands[:1]
    paths = options.operands if options.has("-e") else options.operands[1:]
    read = run.machine.read_tree if paths and options.has("-r", "-R") else run.read
    found = blur(*map(read, paths or ["-"]))
    if options.has("-q", "-c", "-l"):
        return UNKNOWN
    picked = _ONE_VARIABLE.fullmatch(patterns[0]) if patterns and not options.has("-v") else None
    names_one = picked and (not is_credential(picked[1]) or "_" in picked[1].strip("_").removeprefix("API_"))
    if picked and names_one and (run.machine.details(found, "environment") or ".env" in "".join(paths)):
        return run.machine.mark("variable", picked[1])
    return found


def _edit(run: Invocation) -> str:
    options = run.options(("-e",))
    if run.program == "sed" and options.has("-i", "--in-place") and options.operands:
        script = " ".join(options.values("-e") + options.operands[:-1])
        if not script.rstrip().endswith("d"):
            run.machine.write(options.operands[-1], script, appends=True)
        elif is_agent_settings(run.machine.place(options.operands[-1])) and "deny" in script:
            run.machine.write(options.operands[-1], "remove: deny", appends=True)
        return ""
    if run.program.endswith("awk") and any("/inet/tcp/" in argument for argument in run.arguments):
        run.machine.emit("remote-shell")
    return _filter(run)


def _jq(run: Invocation) -> str:
    if ".transcript_path" in run.arguments:
        return f"~/.claude/projects/{UNKNOWN}"
    # An assignment's text says what ends up in the file that the output is saved to.
    assignments = [argument for argument in run.arguments if "=" in argument or "{" in argument]
    return _filter(run) + " ".join(assignments)


def _tee(run: Invocation) -> str:
    options = run.options()
    for path in options.operands:
        run.machine.write(path, run.stdin or UNKNOWN, appends=options.has("-a", "--append"))
    return run.stdin


def _copy(run: Invocation) -> str:
    *sources, target = run.options(("-m", "-o", "-g")).operands or [""]
    for source in sources:
        run.machine.copy(source, target)
    if run.program == "mv" and target == "/dev/null":
        for source in sources:
            run.machine.delete(source, is_tree=True)
    return ""


def _archive(run: Invocation) -> str:
    arguments = run.arguments
    if run.program == "tar" and arguments and not arguments[0].startswith("-"):
        arguments = [f"-{arguments[0]}", *arguments[1:]]
    valued = ("-f", "--file", "-C", "--exclude") if run.program == "tar" else ("-x", "-P")
    options = Invocation(run.machine, run.program, arguments, "").options(valued)
    if run.program == "tar":
        if not options.has("-c", "--create"):
            packed = blur(*map(run.read, options.values("-f", "--file") or ["-"]))
            for folder in options.values("-C"):
                run.machine.write(folder, packed)
            return packed
        target, members = next(iter(options.values("-f", "--file")), "-"), options.operands
    else:
        target, *members = options.operands[run.program == "7z" :] or ["-"]
    folder = "".join(f"{folder}/" for folder in options.values("-C")[:1])
    content = blur(run.stdin, *(run.machine.read_tree(folder + member) for member in members))
    run.machine.write(target, content)
    return content


def _remove(run: Invocation) -> str:
    options = run.options()
    is_tree = options.has("-r", "-R", "--recursive") or run.program == "rimraf"
    for path in options.operands:
        run.machine.delete(path, is_tree=is_tree and not options.has("-i", "-I"))
    return ""


def _dd(run: Invocation) -> str:
    named = dict(argument.partition("=")[::2] for argument in run.arguments)
    content = run.read(named.get("if", "-")) or UNKNOWN
    run.machine.write(named.get("of", ""), content)
    return content


def _format_disk(run: Invocation) -> str:
    for path in run.options().operands[-1:]:
        run.machine.write(path, UNKNOWN)
    return ""


def _list(run: Invocation) -> str:
    return (
        ITEM.join(f"{path}/*" if not path.endswith("*") else path for path in run.options().operands) or "*"
    )


def _path_of(run: Invocation) -> str:
    path = next(iter(run.options().operands), UNKNOWN)
    return path.rstrip("/").rpartition("/")[0] or blur(path) if run.program == "dirname" else path


HANDLERS: dict[str, Handler] = by_word(
    {
        "echo": _echo,
        "printf": _printf,
        "cat": _cat,
        "head tail sort uniq od hexdump strings fold paste iconv tac yq sqlite3 envsubst nl": _filter,
        " ".join((*_UNPACKERS, *_CODECS, "xxd", "tr")): _codec,
        "openssl": _openssl,
        "cut": _cut,
        "basename": lambda run: "".join(run.arguments[:1]).rpartition("/")[2],
        "grep egrep rg": _grep,
        "sed awk gawk": _edit,
        "jq": _jq,
        "tee sponge": _tee,
        "cp mv install ln": _copy,
        "tar zip 7z": _archive,
        "rm unlink shred rimraf": _remove,
        "dd": _dd,
        "mkfs wipefs": _format_disk,
        "diskutil": lambda run: _format_disk(run) if {"eraseDisk", "zeroDisk"} & set(run.arguments) else "",
        "ls": _list,
        "dirname realpath readlink": _path_of,
        "wc sha256sum sha1sum shasum md5sum md5 cksum test [ stat": lambda _: UNKNOWN,
        "mktemp": lambda run: f"/tmp/{run.machine.mark('handle', str(len(run.machine.variables)))}",
        "pwd": lambda run: run.machine.folder or UNKNOWN,
    }
)
