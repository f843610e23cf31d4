"""A player keeps the names of the doubles that were merged into them."""

import sqlalchemy as sa
from alembic import op

revision = "0002"
down_revision = None


def upgrade() -> None:
    op.add_column("player", sa.Column("spellings", sa.String, nullable=False, server_default=""))
