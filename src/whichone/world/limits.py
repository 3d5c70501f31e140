"""The largest input that is read. Anything past a limit is refused with an error that names it."""

FILE_BYTES = 128 * 2**20
YAML_BYTES = 16 * 2**20
"""YAML costs far more time and memory a byte than the other formats."""
NESTING = 64
YAML_ALIASED_VALUES = 1_000_000
"""How many values the aliases of one YAML file may stand for, in all."""
ENTITIES = 250_000
POLYGON_CORNERS = 10_000
WAYPOINTS = 100_000
LABELS = 256
"""Tags, names, attributes, or items of a list attribute: each, for one entity."""
NAME_CHARACTERS = 256
TEXT_CHARACTERS = 4096
METRES = 1e8
"""Far enough for UTM and earth-centred coordinates."""
SKILLS = 1000
SAYS_LINES = 100
ROLES = 16
