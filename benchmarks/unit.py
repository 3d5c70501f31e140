"""The unit of time: a template look-up by hassil, which is the least that reading a command can cost."""

from hassil import Intents, recognize

from benchmarks.timing import median_over
from benchmarks.warehouse import VERBS, orders, warehouse

_SIZE = 1000


def unit_ms() -> float:
    """The median time of matching a named command, and finding its two names, in a warehouse."""
    site = warehouse(_SIZE)
    slots, loads = (
        {"values": [{"in": entity["names"][0], "out": entity["id"]} for entity in site["entities"][first::2]]}
        for first in (0, 1)
    )
    sentence = f"[please] ({'|'.join(VERBS)}) [the] {{load}} [over] to [the] {{slot}}"
    intents = Intents.from_dict(
        {
            "language": "en",
            "intents": {"put": {"data": [{"sentences": [sentence]}]}},
            "lists": {"slot": slots, "load": loads},
        }
    )
    jobs = orders(site, _SIZE // 2)
    ms, matches = median_over(lambda text: recognize(text, intents), [order.named() for order in jobs])
    if [match and match.entities["load"].value for match in matches] != [order.load["id"] for order in jobs]:
        raise RuntimeError("hassil did not match the named commands")
    return ms
