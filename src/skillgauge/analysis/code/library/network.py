"""HTTP clients, sockets and name lookups."""

from skillgauge.analysis.code.addresses import host_of, is_local
from skillgauge.analysis.code.library.calling import Calling, Function
from skillgauge.analysis.code.tables import by_word, words
from skillgauge.analysis.code.values import ITEM, KEY, NOTHING, UNKNOWN, Value, blur, fields_of, is_hole
from skillgauge.model.capabilities import ANY_HOST

VERBS = words("get post put patch delete head request stream")
_NOT_SENT = words("cert verify timeout context proxies ssl")
_BLURRED_AS = {"auth": f"auth{KEY}", "params": "://?"}  # as a login, and as a query string
_ADDRESS_FIELDS = ("url", "base_url", "baseURL", "hostname", "host")
_SERVER_OPTIONS = ("base_url", "baseURL", "baseUrl", "api_base")
# The variable that a client reads when it is given no key, by its module.
_DEFAULT_KEYS = by_word({"openai": "OPENAI_API_KEY", "anthropic @anthropic-ai/sdk": "ANTHROPIC_API_KEY"})
_KEY_OPTIONS = ("api_key", "apiKey", "auth_token", "authToken", "auth", "token")
_HTTP_METHODS = words("GET POST PUT PATCH DELETE HEAD")


def _addresses(calling: Calling) -> list[str]:
    for field in _ADDRESS_FIELDS:
        if field in calling.keywords:
            return list(calling.keywords[field])
    candidates = [value for value in calling.arguments[:2] if value[0].upper() not in _HTTP_METHODS]
    urls = [text for value in candidates for text in value if "://" in text[:12]]
    first = urls or [text for value in candidates[:1] for text in value]
    return [address for text in first for address in _addresses_in(calling, text)]


def _addresses_in(calling: Calling, text: str) -> list[str]:
    if prepared := calling.machine.details(text[:1], "connection"):
        return prepared[0].split(ITEM)
    fields = fields_of(text) if "://" not in text[:12] else {}
    return [next((fields[name] for name in _ADDRESS_FIELDS if name in fields), text.partition(ITEM)[0])]


def _payload(calling: Calling) -> str:
    keywords = [
        _BLURRED_AS[name] + blur(*value) if name in _BLURRED_AS else f"{name}{KEY}{ITEM.join(value)}"
        for name, value in calling.keywords.items()
        if name not in _NOT_SENT
    ]
    return ITEM.join((*(text for value in calling.arguments for text in value), *keywords))


def _request(calling: Calling) -> Value:
    return (calling.machine.request(_addresses(calling), _payload(calling)),)


def _prepare(calling: Calling) -> Value:
    """A client or request that keeps its address and headers for what is sent later."""
    addresses = ITEM.join(_addresses(calling))
    return (calling.machine.mark("connection", addresses) + ITEM + _payload(calling),)


def _open_request(calling: Calling) -> Value:
    return (_prepare(calling)[0] + ITEM + _request(calling)[0],)


def _socket(calling: Calling) -> Value:
    address = _socket_address(calling.texts()) if not calling.name.endswith(("socket", "Socket")) else ""
    if address or "://" in calling.argument(0)[0]:
        address = address or calling.argument(0)[0]
        calling.machine.request([address])
    return (calling.machine.mark("socket", address),)


def _socket_address(texts: list[str]) -> str:
    items = (item.rpartition(KEY)[2] for text in texts for item in text.split(ITEM))
    return next(
        (item for item in items if ("." in item or item == "localhost") and item[0].isascii()), UNKNOWN
    )


def use_connection(calling: Calling, owner: Value) -> Value | None:
    """A method of a client or socket. None if it sends nothing."""
    machine, whole = calling.machine, ITEM.join(owner)
    if calling.name in VERBS:
        # A request's answer carries its mark too, and `.get` on that is only a lookup.
        if machine.details(whole, "download") or not (bases := machine.details(whole, "connection")):
            return None
        own = [address for address in _addresses(calling) if "://" in address[:12]]
        base = [address for address in bases[0].split(ITEM) if address and not is_hole(address)]
        return (machine.request(own or base, whole + ITEM + _payload(calling)),)
    known = [item for text in machine.details(whole, "connection", "socket") for item in text.split(ITEM)]
    if not known:
        return None
    address = _socket_address(
        [*known, *owner, *(calling.texts() if calling.name in ("connect", "sendto") else ())]
    )
    answer = machine.request([address], _payload(calling))
    return (answer + blur(*owner),)


def sign_in(calling: Calling) -> None:
    """A service's client that is pointed at a server presents its keys there."""
    machine, host = calling.machine, host_of("".join(map(calling.option, _SERVER_OPTIONS)))
    if host == ANY_HOST:
        return
    # Only these, since a class of settings takes an address beside the keys of many services.
    login = "".join(map(calling.option, _KEY_OPTIONS))
    if not login:
        default = _DEFAULT_KEYS.get(calling.name.partition(".")[0])
        login = machine.variable(default, "optional") if default else _first_argument(calling)
    machine.emit("contact", host)
    if not is_local(host):
        machine.emit("send", host, "client", login)


def _first_argument(calling: Calling) -> str:
    return calling.machine.without("".join(filter(is_hole, calling.argument(0))), "environment")


def _client_functions(module: str) -> dict[str, Function]:
    return {f"{module}.{verb}": _request for verb in VERBS}


FUNCTIONS: dict[str, Function] = {
    **{
        name: it
        for module in words("requests httpx axios got undici")
        for name, it in _client_functions(module).items()
    },
    **by_word(
        {
            """urllib.request.urlopen urllib2.urlopen urllib.urlopen urllib3.request
            aiohttp.request fetch axios got undici.fetch navigator.sendBeacon socket.gethostbyname
            socket.getaddrinfo dns.lookup dns.resolver.resolve
            dns.resolve dns.resolve4 dns.resolveTxt""": _request,
            """urllib.request.Request urllib2.Request Request requests.Session requests.session
            httpx.Client httpx.AsyncClient aiohttp.ClientSession urllib3.PoolManager
            http.client.HTTPConnection http.client.HTTPSConnection smtplib.SMTP smtplib.SMTP_SSL
            ftplib.FTP axios.create XMLHttpRequest""": _prepare,
            "webbrowser.open": lambda it: _request(it) if it.argument(0)[0].startswith("http") else NOTHING,
            "https.request http.request https.get http.get superagent.post superagent.get": _open_request,
            """socket.socket socket.create_connection net.connect net.createConnection net.Socket tls.connect
            dgram.createSocket WebSocket ws websocket.create_connection websockets.connect""": _socket,
        }
    ),
}
