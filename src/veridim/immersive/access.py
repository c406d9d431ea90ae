"""Where a server listens, and whose requests it answers."""

import ipaddress
import os
import secrets
import socket
from dataclasses import dataclass, field
from os import PathLike
from urllib.parse import quote, urlencode

import psutil
from aiohttp import hdrs, web
from yarl import URL

from veridim.errors import InputError

_LOOPBACK_NAMES = ("127.0.0.1", "localhost", "::1")
_SHORTEST_TOKEN = 16


@dataclass(frozen=True)
class Listening:
    """Where a server listens. Another `host` than loopback, or any of `names`, turns on the token.

    Args:
        host: The address to listen on.
        port: The port; 0 takes any free one.
        names: Other names by which browsers reach this machine.
        https: Whether to use HTTPS. By default yes with another `host`, any of `names`, or a `certificate`.
        certificate: A PEM file to use in place of a self-signed certificate.
        key: Its private key, if that is in a file of its own.
        token: In place of a new random one. It is then asked for on loopback too. The default is the
            environment's `VERIDIM_TOKEN`.
    """

    host: str = "127.0.0.1"
    port: int = 8750
    names: tuple[str, ...] = ()
    https: bool | None = None
    certificate: str | PathLike[str] | None = None
    key: str | PathLike[str] | None = None
    # Not an option of the commands, because other users of a machine can read its command lines.
    token: str | None = field(default_factory=lambda: os.environ.get("VERIDIM_TOKEN") or None, repr=False)


@dataclass(frozen=True)
class Access:
    names: tuple[str, ...]
    """What a request's Host may be. The first is the one to print."""
    token: str | None
    https: bool

    @classmethod
    def of(cls, listening: Listening, address: str) -> "Access":
        """The rules for a socket that `listening` has bound to `address`."""
        bound = ipaddress.ip_address(address)
        names = [_host_name(name) for name in listening.names]
        wide = bool(names) or not bound.is_loopback
        names += _own_addresses(bound.version) if bound.is_unspecified else [address, listening.host]
        if wide:
            names += [socket.gethostname(), f"{socket.gethostname().removesuffix('.local')}.local"]
        if listening.token is not None and len(listening.token) < _SHORTEST_TOKEN:
            raise InputError(f"A token needs at least {_SHORTEST_TOKEN} characters.")
        if listening.https is False and listening.certificate:
            raise InputError("A certificate is for HTTPS. Leave out either it or --no-https.")
        return cls(
            names=tuple(dict.fromkeys(name.lower() for name in (*names, *_LOOPBACK_NAMES))),
            token=listening.token or (secrets.token_urlsafe(16) if wide else None),
            https=wide or bool(listening.certificate) if listening.https is None else listening.https,
        )

    def url(self, port: int, path: str) -> str:
        origin = URL.build(scheme="https" if self.https else "http", host=self.names[0], port=port)
        return f"{origin}{quote(path)}" + (f"?{urlencode({'token': self.token})}" if self.token else "")

    def refusal(self, request: web.BaseRequest) -> str | None:
        host, origin = request.headers.get(hdrs.HOST, "").lower(), request.headers.get(hdrs.ORIGIN)
        # The name is checked against DNS rebinding, where another site points its own name at this machine.
        # Any port will do, so that an SSH tunnel works.
        name, _, port = host.rpartition(":")
        if (name if port.isdigit() else host).strip("[]") not in self.names:
            return "This server does not go by that name. Use the printed address, or start it with --name."
        # Behind a proxy, a page may have come over HTTPS although this request has not.
        if origin is not None and origin.lower() not in (f"https://{host}", f"{request.scheme}://{host}"):
            return "Pages from other sites may not use this server."
        given = request.query.get("token", "").encode(errors="replace")
        if self.token and not secrets.compare_digest(given, self.token.encode(errors="replace")):
            return "Use the whole printed address, with its token."
        return None


def bound_socket(host: str, port: int, kind: socket.SocketKind, *, option: str) -> socket.socket:
    if not 0 <= port <= 65535:
        raise InputError(f"{option} is a number from 0 to 65535, not {port}.")
    try:
        # For a name with both kinds of address, IPv4 sorts first.
        family, _, _, _, address = min(socket.getaddrinfo(host, port, type=kind))
    except (OSError, UnicodeError) as error:
        raise InputError(f"{host!r} is not an address of this machine.") from error
    bound = socket.socket(family, kind)
    # For TCP on POSIX, this lets a restarted server take its port at once. Elsewhere it would share the port.
    if kind == socket.SOCK_STREAM and os.name == "posix":
        bound.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR, 1)
    try:
        bound.bind(address)
    except OSError as error:
        bound.close()
        raise InputError(
            f"Cannot listen on {host}, port {port}: {error.strerror}. {option} 0 takes any free port."
        ) from error
    return bound


def _host_name(name: str) -> str:
    """As a browser sends it."""
    try:
        return URL.build(scheme="https", host=name).raw_host or ""
    except ValueError as error:
        raise InputError(f"{name!r} is not a host name. Give it without a scheme or a port.") from error


def _own_addresses(version: int) -> list[str]:
    """Those that other machines can most likely reach come first."""
    family = socket.AF_INET if version == 4 else socket.AF_INET6
    listed = [entry for entries in psutil.net_if_addrs().values() for entry in entries]
    found = [ipaddress.ip_address(entry.address.split("%")[0]) for entry in listed if entry.family == family]
    return [str(address) for address in sorted(found, key=lambda at: (at.is_loopback, at.is_link_local))]
