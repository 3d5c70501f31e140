"""Who may use the server: the names that it answers to, the pages that may call it, and its token."""

import ipaddress
import re
import secrets
from dataclasses import dataclass

from starlette.datastructures import Headers

from whichone.errors import SettingsError
from whichone.interfaces.http.refusals import Refusal

SHORTEST_TOKEN = 16
_HOST = re.compile(r"(?:\[(?P<address>[0-9a-f:.]+)\]|(?P<name>[a-z0-9._-]+))(?::\d{1,5})?")
_TOKEN = re.compile(r"[A-Za-z0-9._~+/=-]+")


@dataclass(frozen=True)
class Access:
    """Raises `SettingsError` if other machines could reach the server without a token."""

    host: str = "127.0.0.1"
    """The address that the server listens on."""
    token: str | None = None
    names: tuple[str, ...] = ()
    """Host names that it answers to besides its own, such as a reverse proxy's."""

    def __post_init__(self) -> None:
        if self.token is None and (self.names or not is_loopback(self.host)):
            raise SettingsError(
                f"serving at {(*self.names, self.host)[0]!r} lets other machines command the robot, so it needs a"
                f" token: set WHICHONE_TOKEN or --token to a secret of at least {SHORTEST_TOKEN} characters"
            )
        if self.token is not None and not (len(self.token) >= SHORTEST_TOKEN and _TOKEN.fullmatch(self.token)):
            raise SettingsError(f"the token should be at least {SHORTEST_TOKEN} letters, digits or any of -._~+/=")

    def check_host(self, headers: Headers) -> None:
        """Refuses a name that another site could have pointed at this machine (DNS rebinding)."""
        found = _HOST.fullmatch(headers.get("host", "").lower())
        name = (found["address"] or found["name"]) if found else ""
        is_own = name in map(str.lower, (self.host, *self.names)) or is_loopback(name)
        if not (name and (is_own or (_address(name) and not is_loopback(self.host)))):
            raise Refusal(403, f"this server does not answer to the host {name[:80]!r}; see --allow-host")

    def check_origin(self, headers: Headers) -> None:
        """Refuses what a browser sends on behalf of any page but the server's own."""
        own = [f"{scheme}://{headers['host']}".lower() for scheme in ("http", "https")]
        is_own_site = headers.get("sec-fetch-site", "none") in ("same-origin", "none")
        if not is_own_site or headers.get("origin", own[0]).lower() not in own:
            raise Refusal(403, "requests from other web pages are refused")

    def admits(self, headers: Headers) -> bool:
        """Whether the request has the token, or none is needed."""
        scheme, _, given = headers.get("authorization", "").partition(" ")
        return self.token is None or (
            scheme.lower() == "bearer" and secrets.compare_digest(given.encode(), self.token.encode())
        )


def is_loopback(host: str) -> bool:
    """Whether only this machine can reach the address."""
    address = _address(host)
    return address.is_loopback if address else host == "localhost"


def _address(host: str) -> ipaddress.IPv4Address | ipaddress.IPv6Address | None:
    try:
        return ipaddress.ip_address(host)
    except ValueError:
        return None
