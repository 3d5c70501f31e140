"""Words, dialogs and their worlds."""

from uuid import uuid4

from alembic import op
from sqlalchemy import BigInteger, Column, Double, ForeignKey, Integer, Text

revision = "1"
down_revision = None


def upgrade() -> None:
    """Creates the tables in an empty database."""
    clock = op.create_table(
        "whichone_clock",
        Column("identity", Text, primary_key=True),
        Column("revision", BigInteger, nullable=False),
    )
    op.bulk_insert(clock, [{"identity": uuid4().hex, "revision": 0}])
    op.create_table(
        "whichone_words",
        Column("site", Text, primary_key=True),
        Column("phrase", Text, primary_key=True),
        Column("revision", BigInteger, nullable=False, index=True),
        Column("entries", Text, nullable=False),
        Column("checksum", BigInteger, nullable=False),
    )
    op.create_table(
        "whichone_receipts",
        Column("writer", Text, primary_key=True),
        Column("number", BigInteger, nullable=False),
    )
    op.create_table(
        "whichone_worlds",
        Column("digest", Text, primary_key=True),
        Column("content", Text, nullable=False),
    )
    op.create_table(
        "whichone_dialogs",
        Column("id", BigInteger().with_variant(Integer, "sqlite"), primary_key=True),
        Column("site", Text, nullable=False),
        Column("time", Double, nullable=False),
        Column("world", Text, ForeignKey("whichone_worlds.digest"), nullable=False, index=True),
        Column("content", Text, nullable=False),
    )
