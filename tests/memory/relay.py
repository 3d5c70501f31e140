"""A link to the test server that can be cut, frozen, or made to lose the acknowledgement of a write."""

import contextlib
import select
import socket
import threading

SOCKET = ".s.PGSQL.5432"


class Relay:
    def __init__(self, folder, server_folder, direct_url):
        self.direct_url = direct_url
        self.url = direct_url.replace(str(server_folder), str(folder))
        self.state = "open"
        self._server = str(server_folder / SOCKET)
        self._listener = socket.socket(socket.AF_UNIX)
        self._listener.bind(str(folder / SOCKET))
        self._listener.listen()
        threading.Thread(target=self._accept, daemon=True).start()

    def close(self):
        self.state = "cut"
        self._listener.shutdown(socket.SHUT_RDWR)
        self._listener.close()

    def _accept(self):
        with contextlib.suppress(OSError):
            while True:
                threading.Thread(target=self._carry, args=(self._listener.accept()[0],), daemon=True).start()

    def _carry(self, client):
        has_written = False
        with client, socket.socket(socket.AF_UNIX) as server, contextlib.suppress(OSError):
            server.connect(self._server)
            while self.state != "cut":
                for side in select.select([] if self.state == "frozen" else [client, server], [], [], 0.01)[0]:
                    data = side.recv(65536)
                    has_written |= b"INSERT" in data
                    if self.state == "lose an acknowledgement" and has_written and side is server and b"COMMIT" in data:
                        self.state = "open"
                        return
                    if not data or self.state == "cut":
                        return
                    (server if side is client else client).sendall(data)
