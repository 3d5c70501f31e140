"""Polls a dialog while the terminal waits for its next line."""

import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager

from whichone.dialog.dialog import Dialog
from whichone.dialog.reply import Reply

_POLL_SECONDS = 0.1


@contextmanager
def polling(dialog: Dialog, show: Callable[[Reply], None]) -> Iterator[threading.Lock]:
    """Shows what falls due. Hold the lock to take a turn and print its reply, so that replies come out in order."""
    lock, has_ended = threading.Lock(), threading.Event()

    def run() -> None:
        while not has_ended.wait(_POLL_SECONDS):
            with lock:
                if reply := dialog.poll():
                    show(reply)

    thread = threading.Thread(target=run, name="whichone-poll", daemon=True)
    thread.start()
    try:
        yield lock
    finally:
        has_ended.set()
        thread.join()
