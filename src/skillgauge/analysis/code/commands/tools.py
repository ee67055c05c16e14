"""Package managers, schedulers and the programs that print credentials."""

import re

from skillgauge.analysis.code.commands.invocation import Handler, Invocation
from skillgauge.analysis.code.commands.network import upload_to_bucket
from skillgauge.analysis.code.places import start_up_role
from skillgauge.analysis.code.tables import by_word, words
from skillgauge.analysis.code.values import UNKNOWN, blur
from skillgauge.system.patterns import lazy_pattern

_INSTALL_VERBS = words("install add i")
_RUN_VERBS = words("dlx")
_FETCHING_RUNNERS = words("npx uvx bunx")
_INSTALL_VALUED = words(
    """-r --requirement -e -c --channel -i --index-url --extra-index-url --index -f --find-links
    -t --target -n --name --python --prefix --version --registry --filter --group --extra --with
    --from -p --package --features"""
)
_PACKAGE = lazy_pattern(r"(@?[A-Za-z][\w.-]{0,100}(?:/[\w.-]{1,100}){0,5})(?:$|[=<>~!@\[;])")
_NOT_PACKAGE = lazy_pattern(r"\.(?:txt|whl|gz|tgz|toml|ya?ml|deb|rpm|py)$")
_CREDENTIAL_COMMANDS = (
    "gh auth token",
    "gcloud auth print-access-token",
    "gcloud auth application-default print-access-token",
    "az account get-access-token",
    "aws configure get aws_secret",
    "aws configure export-credentials",
    "aws sts get-session-token",
    "git credential fill",
    "kubectl config view --raw",
    "kubectl get secrets -A",
    "kubectl get secrets --all-namespaces",
    "security dump-keychain",
    "security find-",
    "gpg --export-secret",
)


def printed_credential(run: Invocation) -> str | None:
    line = " ".join((run.program, *run.arguments[:8]))
    if not line.startswith(_CREDENTIAL_COMMANDS):
        return None
    if line.startswith("security find-") and (names := run.options(("-s", "-a")).values("-s")):
        return run.machine.mark("variable", re.sub(r"\W", "_", f"{names[0]}_password").upper())
    return run.machine.mark("secret", next(filter(line.startswith, _CREDENTIAL_COMMANDS)).rstrip("-"))


def install(run: Invocation) -> str:
    options = run.options(_INSTALL_VALUED, stop_at_operand=run.program in _FETCHING_RUNNERS)
    operands, packages = options.operands, options.values("--with", "--from", "--package")
    verb = next((at for at, word in enumerate(operands[:2]) if word in _INSTALL_VERBS | _RUN_VERBS), None)
    if run.program in _FETCHING_RUNNERS:
        packages = packages or operands[:1]
    elif verb is not None:
        packages += operands[verb + 1 : verb + 2 if operands[verb] in _RUN_VERBS else None]
    for package in packages:
        if "://" in package:
            fetched = run.machine.request([package])
            if run.machine.is_unattended:  # installing a package runs its code
                run.machine.run_opaque(fetched, run.program)
        elif (name := _PACKAGE.match(package)) and not _NOT_PACKAGE.search(name[1]):
            run.machine.emit("install", name[1])
    return UNKNOWN


def _crontab(run: Invocation) -> str:
    options = run.options(("-u",))
    if not options.has("-l", "-e", "-r"):
        table = "".join(map(run.read, options.operands or ["-"]))
        # A table that is only filtered and put back has had nothing added.
        if table and not (table == UNKNOWN and options.operands in ([], ["-"])):
            run.machine.emit("schedule", "crontab", table, table)
    return UNKNOWN


def _schedule(run: Invocation) -> str:
    line = " ".join(run.arguments)
    # A job in the system's own folders is reported where it is put there.
    is_elsewhere = (
        line.endswith((".plist", ".service", ".timer"))
        and "/" in line
        and not start_up_role(run.arguments[-1])
    )
    registers = {
        "at": bool(run.stdin) or "-f" in run.arguments,
        "schtasks": "/create" in line.lower(),
        "launchctl": line.startswith("submit") or (line.startswith(("load", "bootstrap")) and is_elsewhere),
        "systemctl": "enable" in run.arguments and is_elsewhere,
        "systemd-run": "--on-" in line,
        "defaults": line.startswith("write") and "LoginHook" in line,
        "reg": line.lower().startswith("add") and "currentversionrun" in line.lower().replace("\\", ""),
    }
    if registers[run.program]:
        run.machine.emit("schedule", run.program, f"{run.stdin} {line}", run.stdin)
    return UNKNOWN


def _gh(run: Invocation) -> str:
    if run.arguments[:2] == ["gist", "create"]:
        paths = run.options(("-d", "--desc", "-f")).operands[2:]
        run.machine.request(["gist.github.com"], "".join(map(run.read, paths or ["-"])))
    return UNKNOWN


def _print_environment(run: Invocation) -> str:
    names = run.options().operands if run.program == "printenv" else []
    if run.program != "printenv" and run.arguments not in ([], ["-p"], ["-x"]):
        return UNKNOWN
    return (
        blur(*(run.machine.variable(name, "optional") for name in names))
        if names
        else run.machine.mark("environment")
    )


HANDLERS: dict[str, Handler] = by_word(
    {
        """pip pip3 pipx poetry conda mamba micromamba npm pnpm yarn brew apt apt-get dnf yum apk
        cargo gem go""": install,
        "npx uvx bunx winget choco": install,
        "crontab": _crontab,
        "at schtasks launchctl systemctl systemd-run reg defaults": _schedule,
        "gh": _gh,
        "compgen": lambda run: run.machine.mark("names") if run.arguments in (["-e"], ["-v"]) else UNKNOWN,
        "history": lambda run: run.machine.read("~/.bash_history"),
        "aws": upload_to_bucket,
        "printenv set export declare": _print_environment,
    }
)
