"""A token bucket for each client."""

import time
from collections import OrderedDict

_MOST_CLIENTS = 10_000


class RateLimit:
    """For use from one thread."""

    def __init__(self, rate: float, burst_seconds: float) -> None:
        self.rate, self._burst = rate, max(rate * burst_seconds, 1.0)
        self._buckets: OrderedDict[str, tuple[float, float]] = OrderedDict()

    def wait(self, client: str) -> float:
        """Counts a request and returns 0, or else returns the seconds until one is allowed."""
        now = time.monotonic()
        allowance, then = self._buckets.pop(client, (self._burst, now))
        allowance = min(allowance + (now - then) * self.rate, self._burst)
        self._buckets[client] = (allowance - (allowance >= 1), now)
        if len(self._buckets) > _MOST_CLIENTS:
            self._buckets.popitem(last=False)
        return max(1 - allowance, 0.0) / self.rate
