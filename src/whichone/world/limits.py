"""The largest input that is read. Anything past a limit is refused with an error that names it."""

FILE_BYTES = 64 * 2**20
NESTING = 64
"""Levels of YAML or XML, and links in a chain of SDF frames."""
VALUES = 1_000_000
"""The elements of an SDF file and its includes, or the values of a YAML file with its aliases written out."""
ENTITIES = 250_000
POLYGON_CORNERS = 10_000
WAYPOINTS = 100_000
LABELS = 256
"""Tags, names, attributes, or items of a list attribute: each, for one entity."""
NAME_CHARACTERS = 256
TEXT_CHARACTERS = 4096
METRES = 1e8
"""Far enough for UTM and earth-centred coordinates."""
GRID_CELLS = 64_000_000
"""The pixels of an occupancy map."""
TABLE_CELLS = 5_000_000
"""The rows times the columns of a workbook's sheet."""
SKILLS = 1000
SAYS_LINES = 100
ROLES = 16
