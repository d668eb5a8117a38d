import pkgutil
import subprocess
import sys

import pytest

from wordstats import model

pytestmark = pytest.mark.slow

RESOLVE = """
import wordstats.model.{module}
from wordstats.model.base import Base

assert [key.column for table in Base.metadata.tables.values() for key in table.foreign_keys]
Base.registry.configure()
"""


@pytest.mark.parametrize("module", [found.name for found in pkgutil.iter_modules(model.__path__)])
def test_a_model_imported_alone_finds_the_tables_and_classes_that_it_names(module):
    command = [sys.executable, "-c", RESOLVE.format(module=module)]
    result = subprocess.run(command, capture_output=True, text=True)
    assert result.returncode == 0, result.stderr
