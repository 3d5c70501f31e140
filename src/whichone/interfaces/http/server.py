"""Listens on a socket, and runs the app there."""

import socket

import uvicorn
from fastapi import FastAPI

from whichone.errors import SettingsError
from whichone.interfaces.http.access import Access

_KEEP_ALIVE_SECONDS = 75


def listen(host: str, port: int) -> socket.socket:
    """A listening socket. Port 0 takes any that is free."""
    try:
        family, kind, protocol, _, address = socket.getaddrinfo(host, port, proto=socket.IPPROTO_TCP)[0]
        listener = socket.create_server(address, family=family, backlog=1024)
    except (OSError, UnicodeError) as error:
        raise SettingsError(f"cannot listen on {host}, port {port}: {getattr(error, 'strerror', error)}") from None
    # asyncio turns off Nagle's algorithm, which delays each reply by 40 ms, only on sockets that name their protocol.
    return socket.socket(family, kind, protocol, listener.detach())


def address_of(listener: socket.socket) -> str:
    """The URL at which this machine reaches the socket."""
    host, port = listener.getsockname()[:2]
    host = {"0.0.0.0": "127.0.0.1", "::": "::1"}.get(host, host)
    return f"http://[{host}]:{port}" if ":" in host else f"http://{host}:{port}"


def make_server(app: FastAPI, access: Access) -> uvicorn.Server:
    """Call its `run` with the socket. It keeps no access log, since URLs hold dialogs' keys."""
    config = uvicorn.Config(
        app,
        log_level="warning",
        access_log=False,
        server_header=False,
        proxy_headers=bool(access.names),
        ws="none",
        lifespan="off",
        timeout_keep_alive=_KEEP_ALIVE_SECONDS,
        timeout_graceful_shutdown=5,
    )
    server = uvicorn.Server(config)
    app.state.service.is_closing = lambda: server.should_exit
    return server
