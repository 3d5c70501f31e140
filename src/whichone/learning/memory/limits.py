"""The bounds on the memory's size."""

PHRASES = 50_000
"""Over all sites. Past it, new phrases are refused and known ones still gain evidence."""
SENSES = 8
"""Of one phrase. Past it, the weakest is dropped."""
PHRASE_CHARACTERS = 200
TEXT_CHARACTERS = 400
"""Of a site, a value, a frame or a meaning."""
WEIGHT = 1e9

HELD_DIALOGS = 1000
"""The latest dialogs that a memory with no database keeps."""
HELD_CHARACTERS = 32 * 2**20
"""The JSON of the dialogs and worlds that are held in the process, for good or until they can be saved."""
UNSAVED_WRITES = 10_000
"""The writes that wait for a database that cannot take them."""
STORED_DIALOGS = 20_000
"""The latest dialogs that a database keeps, over all sites."""
