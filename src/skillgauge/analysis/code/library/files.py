"""Functions that read, write and delete files."""

from skillgauge.analysis.code.library.calling import Calling, Function
from skillgauge.analysis.code.library.text import join_paths
from skillgauge.analysis.code.tables import by_word
from skillgauge.analysis.code.values import ITEM, NOTHING, UNKNOWN, MarkKind, Value, blur, choose, is_hole


def read(calling: Calling) -> Value:
    return choose(map(calling.machine.read, calling.argument(0, "file", "path")))


def open_file(calling: Calling) -> Value:
    mode = calling.argument(1, "mode")[0]
    if not (calling.name == "fs.createWriteStream" or {"w", "a", "x"} & set(mode[:3])):
        return read(calling)
    kind: MarkKind = "archive" if calling.name in ("tarfile.open", "zipfile.ZipFile") else "handle"
    paths = calling.argument(0, "file", "name", "fileobj")
    machine = calling.machine
    for path in paths:
        machine.write(path, "", appends=True)
    return choose(
        machine.mark(kind, machine.place(next(iter(machine.details(path, "handle")), path))) for path in paths
    )


def write(calling: Calling) -> Value:
    for path in calling.argument(0):
        calling.machine.write(path, ITEM.join(calling.argument(1)), appends="append" in calling.name)
    return NOTHING


def write_to_handle(calling: Calling, handles: Value, content: Value) -> None:
    machine = calling.machine
    for path in dict.fromkeys(machine.details("".join(handle[:1] for handle in handles), "handle")):
        machine.write(path, "\n".join(content), appends=True)
    for path in dict.fromkeys(machine.details("".join(handles), "archive")):
        machine.write(path, blur(*content, *map(machine.read_tree, content)), appends=True)


def _dump(calling: Calling) -> Value:
    write_to_handle(calling, calling.argument(1, "fp", "stream"), calling.argument(0))
    return calling.argument(0)


def _print(calling: Calling) -> Value:
    write_to_handle(calling, calling.keywords.get("file", ()), calling.argument(0))
    calling.printed.extend(calling.texts())
    return NOTHING


def _copy(calling: Calling) -> Value:
    for source in calling.argument(0, "src")[:4]:
        for target in calling.argument(1, "dst"):
            calling.machine.copy(source, target)
    return calling.argument(1, "dst")


def _retrieve(calling: Calling) -> Value:
    answer = calling.machine.request(calling.argument(0, "url"))
    path = calling.argument(1, "filename")[0]
    path = _temporary(calling)[0] if path == UNKNOWN else path
    calling.machine.write(path, answer)
    return (path,)


def _make_archive(calling: Calling) -> Value:
    content = blur(*map(calling.machine.read_tree, calling.argument(2, "root_dir")))
    path = f"{calling.argument(0)[0]}.{calling.argument(1, 'format')[0].replace('gztar', 'tar.gz')}"
    calling.machine.write(path, content)
    return (path,)


def delete(calling: Calling) -> Value:
    is_tree = (
        calling.name.endswith(("rmtree", "rimraf", "sync", "fs.remove", "emptyDir"))
        or calling.option("recursive") == "true"
    )
    for path in calling.argument(0, "path"):
        calling.machine.delete(path, is_tree=is_tree)
    return NOTHING


def list_folder(calling: Calling) -> Value:
    return choose(UNKNOWN if is_hole(path) else f"{path}/*" for path in calling.argument(0))


def _walk(calling: Calling) -> Value:
    return choose(f"{path}{ITEM}*" for path in calling.argument(0))


def _temporary(calling: Calling) -> Value:
    return ("/tmp/temporary",)


def _temporary_file(calling: Calling) -> Value:
    return (calling.machine.mark("handle", _temporary(calling)[0]),)


def parent_of(paths: Value) -> Value:
    return choose(path.rpartition("/")[0] or (UNKNOWN if path != "~" else "/home") for path in paths)


FUNCTIONS: dict[str, Function] = by_word(
    {
        """open io.open codecs.open gzip.open tarfile.open zipfile.ZipFile fs.open
        fs.createWriteStream""": open_file,
        """fs.readFile fs.createReadStream Deno.readTextFile Bun.file
        sqlite3.connect""": read,
        "fs.writeFile fs.appendFile fs.outputFile Deno.writeTextFile Bun.write": write,
        "json.dump yaml.dump yaml.safe_dump toml.dump tomli_w.dump plistlib.dump": _dump,
        "print console.log sys.stdout.write process.stdout.write": _print,
        """shutil.copy shutil.copy2 shutil.copyfile shutil.copytree shutil.move os.symlink
        fs.copyFile fs.cp fs.copy fs.symlink""": _copy,
        "urllib.request.urlretrieve": _retrieve,
        "shutil.make_archive": _make_archive,
        """shutil.rmtree os.remove os.unlink fs.rm fs.rmdir fs.unlink fs.remove fs.emptyDir rimraf
        rimraf.rimraf rimraf.sync Deno.remove""": delete,
        "dotenv.dotenv_values dotenv.load_dotenv": lambda it: read(
            it.with_arguments(it.arguments or [(".env",)])
        ),
        "os.scandir": list_folder,
        "os.listdir fs.readdir": lambda _: ("*",),
        "os.walk": _walk,
        "os.path.join path.join path.resolve pathlib.Path pathlib.PurePath": lambda it: join_paths(
            it.arguments or [(".",)]
        ),
        "os.path.dirname path.dirname": lambda calling: parent_of(calling.argument(0)),
        "pathlib.Path.home os.homedir": lambda _: ("~",),
        "site.getsitepackages site.getusersitepackages": lambda _: (f"{UNKNOWN}/site-packages",),
        "tempfile.gettempdir os.tmpdir": lambda _: ("/tmp",),
        """tempfile.mkdtemp tempfile.mktemp tempfile.mkstemp tempfile.TemporaryDirectory
        fs.mkdtemp""": _temporary,
        "tempfile.NamedTemporaryFile io.BytesIO": lambda it: (
            it.argument(0) if it.name == "io.BytesIO" and it.arguments else _temporary_file(it)
        ),
    }
)
