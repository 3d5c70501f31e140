"""The script that Alembic runs for `upgrade`."""

from alembic import context

from whichone.learning.memory import schema

context.configure(connection=context.config.attributes["connection"], version_table=schema.version.name)
context.run_migrations()
