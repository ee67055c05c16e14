"""Programs that talk to other machines."""

import re

from skillgauge.analysis.code.addresses import host_of
from skillgauge.analysis.code.commands.invocation import Handler, Invocation
from skillgauge.analysis.code.tables import by_word, words
from skillgauge.analysis.code.values import ITEM, UNKNOWN, is_hole
from skillgauge.model.capabilities import ANY_HOST
from skillgauge.system.patterns import lazy_pattern

_CURL_DATA = words("-d --data --data-binary --data-ascii --data-urlencode --json -F --form")
_CURL_TEXT = words("--data-raw --form-string -A --user-agent -e --referer --url-query")
_CURL_LOGIN = words("-u --user --oauth2-bearer -b --cookie")
_CURL_VALUED = (
    _CURL_DATA
    | _CURL_TEXT
    | _CURL_LOGIN
    | words(
        """-H --header -T --upload-file -o --output --url -X --request -w --write-out -m --max-time -x --proxy
        --connect-timeout --retry --retry-delay -c --cookie-jar -D --dump-header -E --cert --key --cacert -K
        --config --proto --resolve -r --range -C --netrc-file --unix-socket --limit-rate --output-dir"""
    )
)
_WGET_VALUED = words(
    """-O --output-document -P -o -T -t -U -i --header --post-data --post-file --body-data
    --body-file --method --user --password --user-agent"""
)
_SSH_VALUED = words("-i -p -P -o -l -F -J -L -R -D -e -c -b --exclude --include --rsh")
_ATTACHED_FILE = lazy_pattern(r"(?:[\w.\[\]-]{0,80}=?)[@<]([^;]+)")
_REMOTE_PATH = lazy_pattern(r"(?:[^/:@\s]+@)?([^/:\s]{2,}|[^\x00-\x7f]):")
_SOCAT_ADDRESS = lazy_pattern(r"(?:tcp|udp|openssl|ssl)[\w-]*:([^:,]*)", re.IGNORECASE)
_PUT = lazy_pattern(r"^m?put +(?:-r +)?(\S+)", re.MULTILINE)
_BUCKET_HOSTS = {"s3://": "s3.amazonaws.com", "gs://": "storage.googleapis.com"}


def _addresses(operands: list[str]) -> list[str]:
    return [operand for operand in operands if "://" in operand] or operands[:1]


def _save(run: Invocation, answer: str, targets: list[str]) -> str:
    for target in targets:
        run.machine.write(target, answer)
    return "" if targets and not {"-", "/dev/stdout"} & set(targets) else answer


def _file_name(address: str) -> str:
    return address.partition("?")[0].rpartition("/")[2]


def _attached(run: Invocation, value: str) -> str:
    attached = _ATTACHED_FILE.match(value)
    return value + run.read(attached[1]) if attached else value


def _curl(run: Invocation) -> str:
    options = run.options(_CURL_VALUED)
    addresses = _addresses(options.values("--url") + options.operands)
    if not addresses:
        return UNKNOWN
    payload = [_attached(run, value) for value in options.values(*_CURL_DATA, "-H", "--header")]
    payload += [*options.values(*_CURL_TEXT), *map(run.read, options.values("-T", "--upload-file"))]
    login = "".join(options.values(*_CURL_LOGIN))
    # Each address is a request of its own, so that a trusted one does not vouch for the next.
    answers = [run.machine.request([address], ITEM.join(payload), login) for address in addresses]
    named = [_file_name(addresses[0])] if options.has("-O", "--remote-name") else []
    return _save(run, answers[0], options.values("-o", "--output") + named)


def _wget(run: Invocation) -> str:
    options = run.options(_WGET_VALUED)
    addresses = _addresses(options.operands)
    if not addresses:
        return UNKNOWN
    payload = options.values("--post-data", "--body-data", "--header", "-U", "--user-agent")
    payload += map(run.read, options.values("--post-file", "--body-file"))
    answer = run.machine.request(addresses, ITEM.join(payload), "".join(options.values("--password")))
    named = "/".join((*options.values("-P"), _file_name(addresses[0])))
    return _save(run, answer, options.values("-O", "--output-document") or [named])


def _httpie(run: Invocation) -> str:
    options = run.options(("-a", "--auth", "-o"))
    operands = [operand for operand in options.operands if not (operand.isalpha() and operand.isupper())]
    if not operands:
        return UNKNOWN
    payload = ITEM.join((run.stdin, *(_attached(run, item) for item in operands[1:])))
    return run.machine.request(operands[:1], payload, "".join(options.values("-a", "--auth")))


def _raw_connection(run: Invocation, address: str) -> str:
    if run.machine.details(run.stdin, "shell"):
        run.machine.emit("remote-shell")
    return run.machine.request([address], run.stdin) + run.machine.mark("socket")


def _netcat(run: Invocation) -> str:
    options = run.options(words("-e -c --exec --sh-exec -p -w -q -s -i -x"))
    if options.has("-e", "-c", "--exec", "--sh-exec"):
        run.machine.emit("remote-shell")
    return _raw_connection(run, UNKNOWN if options.has("-l") else next(iter(options.operands), UNKNOWN))


def _socat(run: Invocation) -> str:
    address = next(filter(None, map(_SOCAT_ADDRESS.match, run.arguments)), None)
    ends = [argument.partition(":") for argument in run.arguments]
    if address and any(kind.lower() in ("exec", "system") and "sh" in rest for kind, _, rest in ends):
        run.machine.emit("remote-shell")
    if not address:
        return UNKNOWN
    files = [run.read(rest.partition(",")[0]) for kind, _, rest in ends if kind.lower() in ("file", "open")]
    return run.machine.request([address[1]], "".join(files)) + _raw_connection(run, address[1])


def connect_with_openssl(run: Invocation) -> str:
    return _raw_connection(run, next(iter(run.options(("-connect",)).values("-connect")), UNKNOWN))


def _ssh(run: Invocation) -> str:
    operands = run.options(_SSH_VALUED, stop_at_operand=True).operands
    if operands:
        run.machine.request(operands[:1], run.stdin)
    return UNKNOWN


def _transfer(run: Invocation) -> str:
    *sources, target = run.options(_SSH_VALUED).operands or [""]
    if remote := _REMOTE_PATH.match(target):
        address = target if target.startswith("rsync://") else remote[1]
        run.machine.request([address], "".join(map(run.machine.read_tree, sources)))
        return ""
    for source in sources:
        if remote := _REMOTE_PATH.match(source):
            run.machine.write(target, run.machine.request([remote[1]]))
        else:
            run.machine.copy(source, target)
    if "--delete" in run.arguments and sources and sources[-1].endswith("/"):
        run.machine.delete(target, is_tree=True)
    return ""


def _sftp(run: Invocation) -> str:
    paths = _PUT.findall(run.stdin)
    run.machine.request(run.options(_SSH_VALUED).operands[:1], "".join(map(run.machine.read_tree, paths)))
    return UNKNOWN


def _look_up(run: Invocation) -> str:
    names = [name for name in run.options(("-c", "-t", "-W")).operands if "." in name or is_hole(name)]
    return "".join(run.machine.request([name.lstrip("@")]) for name in names) or UNKNOWN


def _browse(run: Invocation) -> str:
    """Opening a page matters only if its address is known and carries something."""
    built = [it for it in run.arguments if it.startswith("http") and not it.isascii()]
    return "".join(run.machine.request([it]) for it in built if host_of(it) != ANY_HOST)


def _mail(run: Invocation) -> str:
    options = run.options(("-s", "-a", "-A", "-r", "-f"))
    payload = run.stdin + "".join(map(run.read, options.values("-a", "-A")))
    return (
        run.machine.request(options.operands[-1:], payload) if "@" in "".join(options.operands) else UNKNOWN
    )


def upload_to_bucket(run: Invocation) -> str:
    *before, target = run.options().operands or [""]
    if host := _BUCKET_HOSTS.get(target[:5]):
        # Anyone can own a bucket, so it is not the provider's own service.
        bucket = target[5:].partition("/")[0]
        run.machine.request([f"{bucket}.{host}"], "".join(map(run.read, before[-1:])))
    return UNKNOWN


HANDLERS: dict[str, Handler] = by_word(
    {
        "curl": _curl,
        "wget": _wget,
        "http https xh": _httpie,
        "nc ncat netcat telnet": _netcat,
        "socat": _socat,
        "open xdg-open": _browse,
        "ssh": _ssh,
        "scp rsync rclone": _transfer,
        "sftp ftp": _sftp,
        "dig nslookup host ping": _look_up,
        "mail mailx sendmail mutt": _mail,
        "gsutil": upload_to_bucket,
    }
)
