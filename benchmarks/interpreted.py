"""Running the source of the compiled modules, as it runs where there is no compiler."""

import shutil
from collections.abc import Iterator
from contextlib import contextmanager
from importlib.util import module_from_spec, spec_from_file_location
from pathlib import Path
from tempfile import TemporaryDirectory
from types import ModuleType

CHECKOUT = Path(__file__).resolve().parents[1]


def interpreted(module: ModuleType) -> ModuleType:
    """A second copy of a module, from its source."""
    name = module.__name__
    source = CHECKOUT.joinpath(*name.split(".")).with_suffix(".py")
    spec = spec_from_file_location(name, source)
    assert spec
    assert spec.loader
    copy = module_from_spec(spec)
    spec.loader.exec_module(copy)
    return copy


@contextmanager
def uncompiled_checkout() -> Iterator[str]:
    """A folder in which `python -m` finds wordstats with nothing compiled."""
    with TemporaryDirectory() as folder:
        compiled = shutil.ignore_patterns("*.so", "*.pyd")
        for part in ("wordstats", "migrations", "benchmarks"):
            shutil.copytree(CHECKOUT / part, Path(folder, part), ignore=compiled)
        yield folder
