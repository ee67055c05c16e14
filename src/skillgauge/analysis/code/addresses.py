"""Host names, parsed from the addresses that code builds."""

import ipaddress
from urllib.parse import urlsplit

from skillgauge.analysis.code.values import readable
from skillgauge.model.capabilities import ANY_HOST
from skillgauge.system.patterns import lazy_pattern

_NAME = lazy_pattern(r"(?:\*\.)?(?:[\w-]+\.)+[^\W_][\w-]*|localhost|[0-9a-f]*:[0-9a-f:]+")
_EXAMPLE_DOMAINS = (".example.com", ".example.org", ".example.net", ".example")
_SHARED_SUFFIXES = frozenset(("co", "com", "org", "net", "ac", "gov", "edu"))


def host_of(address: str) -> str:
    """The host of a URL or of `user@host:path`. An unknown first label becomes `*`."""
    text = readable(address[:2000]).strip().replace("\\", "/")
    try:
        host = (urlsplit(text if "://" in text else f"//{text}").hostname or "").rstrip(".")
    except ValueError:
        return ANY_HOST
    # What follows a complete name is taken for the path, as in f"https://example.org{path}".
    host = host.rstrip("…")
    if "…" in host:
        known = host.rpartition("…")[2].partition(".")[2]
        host = f"*.{known}" if "." in known else ""
    return host if len(host) < 254 and _NAME.fullmatch(host) else ANY_HOST


def is_local(host: str) -> bool:
    try:
        address = ipaddress.ip_address(host)
    except ValueError:
        return host == "localhost" or host.endswith(".localhost")
    return address.is_loopback or address.is_unspecified


def is_stand_in(host: str) -> bool:
    """In a document: a name that the reader is meant to replace."""
    return host == ANY_HOST or f".{host}".endswith(_EXAMPLE_DOMAINS)


def owner_label(host: str) -> str:
    """The label that its owner registered: `github` in `api.github.com`."""
    labels = host.split(".")[:-1]
    if len(labels) > 1 and labels[-1] in _SHARED_SUFFIXES and len(host.rpartition(".")[2]) == 2:
        labels.pop()
    return labels[-1] if labels else host
