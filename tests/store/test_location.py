from types import SimpleNamespace

import pytest

from wordstats.common.errors import InputError
from wordstats.store import location


@pytest.mark.parametrize("place", ["nul", "a?b.db", "sqlite:///con.db"])
def test_on_windows_a_name_that_is_no_file_is_refused_as_such(place, monkeypatch):
    monkeypatch.setattr(location, "sys", SimpleNamespace(platform="win32"))
    with pytest.raises(InputError, match=r"Cannot keep the database at .*: Windows"):
        location.Location.parse(place)
    assert location.Location.parse("games.db").file.name == "games.db"
