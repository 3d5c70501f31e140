"""The database's tables. A change here needs a new migration and one more of `VERSIONS`."""

from sqlalchemy import BigInteger, Boolean, Column, Double, ForeignKey, Index, Integer, MetaData, Table, Text

VERSIONS = ("1", "2")
"""The migrations. They are repeated here so that opening a database need not import Alembic."""

metadata = MetaData()

version = Table("whichone_version", MetaData(), Column("version_num", Text))
"""Alembic's own table."""

clock = Table(
    "whichone_clock",
    metadata,
    Column("identity", Text, primary_key=True),
    Column("revision", BigInteger, nullable=False),
)
"""One row. Each write raises `revision`, and stamps its words with it, so that readers can ask for what is new."""

words = Table(
    "whichone_words",
    metadata,
    Column("site", Text, primary_key=True),
    Column("phrase", Text, primary_key=True),
    Column("revision", BigInteger, nullable=False, index=True),
    Column("entries", Text, nullable=False),
    Column("checksum", BigInteger, nullable=False),
)
"""A forgotten word stays, with no entries, so that other processes hear of it."""

receipts = Table(
    "whichone_receipts",
    metadata,
    Column("writer", Text, primary_key=True),
    Column("number", BigInteger, nullable=False),
)
"""Each writer's last write. One that is sent again, after its acknowledgement was lost, does not count twice."""

worlds = Table(
    "whichone_worlds",
    metadata,
    Column("digest", Text, primary_key=True),
    Column("content", Text, nullable=False),
)

dialogs = Table(
    "whichone_dialogs",
    metadata,
    Column("id", BigInteger().with_variant(Integer, "sqlite"), primary_key=True),
    Column("site", Text, nullable=False),
    Column("time", Double, nullable=False),
    Column("world", Text, ForeignKey(worlds.c.digest), nullable=False, index=True),
    Column("content", Text, nullable=False),
    Column("expires", Boolean),
)
"""Of those that expire, only the latest `limits.STORED_DIALOGS` are kept."""

orders = Table(
    "whichone_orders",
    metadata,
    Column("id", Text, primary_key=True),
    Column("site", Text, nullable=False),
    Column("robot", Text, nullable=False),
    Column("revision", BigInteger, nullable=False),
    Column("content", Text, nullable=False),
    Index("ix_whichone_orders_owner", "site", "robot"),
)
"""An entry's `revision` rises with each change, so that readers can tell which to read again."""
