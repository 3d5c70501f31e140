"""How much the server takes on. Past a limit it refuses with a 4xx reply that names it."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Limits:
    """The defaults are those of `whichone serve`."""

    body_bytes: int = 2**18
    world_bytes: int = 2**25
    """The body of a request that sets or changes a world."""
    sound_bytes: int = 2**23
    """The body of a request with a recording."""
    rate: float = 300.0
    """Requests a second from one address."""
    public_rate: float = 30.0
    """The same, for requests without the token."""
    burst_seconds: float = 5.0
    """How many seconds' worth of requests may come at once."""
    worlds: int = 64
    entities: int = 1_000_000
    """In all named worlds together; and again, in all dialogs' own copies together."""
    places: int = 1000
    """Named on the map of one world."""
    dialogs: int = 1000
    idle_seconds: float = 1800.0
    """A dialog that is unused for this long expires."""
    robots: int = 256
    """Pairs of a site and a robot whose orders for later a database keeps. Each takes a thread."""
    retries: int = 64
    """How many of a dialog's latest idempotency keys are remembered."""
