import os
import subprocess
import sys

from alembic import command
from alembic.autogenerate import compare_metadata
from alembic.migration import MigrationContext
from alembic.script import ScriptDirectory
from sqlalchemy import inspect

from tests.support.shared import ROOT
from wordstats.model.metadata import METADATA
from wordstats.store.database import Database
from wordstats.store.migrating import alembic_config, migration_transaction
from wordstats.store.schema import REVISIONS


def test_the_migrations_and_the_models_agree(household):
    with household.db.engine.connect() as connection:
        context = MigrationContext.configure(connection, opts={"compare_type": True})
        assert compare_metadata(context, METADATA) == []


def test_the_list_of_revisions_is_whole():
    scripts = ScriptDirectory.from_config(alembic_config()).walk_revisions()
    assert tuple(reversed([script.revision for script in scripts])) == REVISIONS


def test_the_migrations_can_be_undone(household):
    db = household.db
    with migration_transaction(db.engine, db.location) as connection:
        command.downgrade(alembic_config(connection), "base")
        assert inspect(connection).get_table_names() == ["alembic_version"]


def test_alembic_upgrade_head_works_in_a_checkout(tmp_path):
    path = tmp_path / "new folder" / "100%.db"
    upgrade = [sys.executable, "-m", "alembic", "upgrade", "head"]
    subprocess.run(upgrade, cwd=ROOT, env={**os.environ, "WORDSTATS_DB": str(path)}, check=True)
    before = path.stat().st_size
    Database(path).close()
    assert path.stat().st_size == before > 0
