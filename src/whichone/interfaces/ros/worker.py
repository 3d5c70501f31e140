"""A thread that does slow work, so that the executor's thread is always free to hear "stop"."""

import threading
import traceback
from collections.abc import Callable
from contextlib import suppress
from queue import Empty, Full, Queue

Job = Callable[[], None]

MOST_WAITING = 32
_TICK = 0.1


class Worker:
    """Runs jobs in order, and `tick` before each of them and ten times a second. A failure is reported, not fatal."""

    def __init__(self, report: Callable[[str], None], tick: Job = lambda: None) -> None:
        self._tick, self._report = tick, report
        self._jobs: Queue[Job] = Queue(MOST_WAITING)
        self._closing, self._has_dropped = threading.Event(), threading.Event()
        self._thread = threading.Thread(target=self._run, name="whichone", daemon=True)

    @property
    def has_backlog(self) -> bool:
        """Whether a job waits."""
        return not self._jobs.empty()

    def start(self) -> None:
        """Starts the thread."""
        self._thread.start()

    def submit(self, job: Job) -> None:
        """Adds a job, unless too many wait."""
        try:
            self._jobs.put_nowait(job)
        except Full:
            # rclpy's logger inspects the stack, which beside a busy turn takes seconds and would hold up a stop.
            self._has_dropped.set()

    def clear(self) -> None:
        """Drops the jobs that have not begun."""
        with suppress(Empty):
            while True:
                self._jobs.get_nowait()

    def close(self) -> None:
        """Ends the thread, after the job that it is doing."""
        self._closing.set()
        self._thread.join()

    def _run(self) -> None:
        while not self._closing.is_set():
            if self._has_dropped.is_set():
                self._has_dropped.clear()
                self._report(f"{MOST_WAITING} utterances waited for a reply already, so later ones were dropped")
            try:
                work = [self._tick, self._jobs.get(timeout=_TICK)]
            except Empty:
                work = [self._tick]
            for job in work:
                try:
                    job()
                except Exception:
                    self._report(traceback.format_exc())
