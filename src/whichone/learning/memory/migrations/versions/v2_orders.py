"""Orders for later, and which dialogs may make room for newer ones."""

from alembic import op
from sqlalchemy import BigInteger, Boolean, Column, Text

revision = "2"
down_revision = "1"


def upgrade() -> None:
    """The dialogs that are stored already are not marked, and so are kept until they are purged."""
    op.create_table(
        "whichone_orders",
        Column("id", Text, primary_key=True),
        Column("site", Text, nullable=False),
        Column("robot", Text, nullable=False),
        Column("revision", BigInteger, nullable=False),
        Column("content", Text, nullable=False),
    )
    op.create_index("ix_whichone_orders_owner", "whichone_orders", ["site", "robot"])
    op.add_column("whichone_dialogs", Column("expires", Boolean))
