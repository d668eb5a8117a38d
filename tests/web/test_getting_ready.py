"""What a server does before it opens."""

from wordstats.lexicon.library import Library
from wordstats.network.running import RunningServer
from wordstats.rules.settings import ADULT, CHILD
from wordstats.web.serving import Site


def test_no_english_list_is_left_to_compile_while_people_play(tmp_path, monkeypatch):
    monkeypatch.setenv("WORDSTATS_HOME", str(tmp_path / "new"))
    monkeypatch.setattr("wordstats.common.garbage.collect_briefly", lambda: None)
    server = RunningServer("127.0.0.1", 8417, is_shared=False)
    Site(str(tmp_path / "games.db"), server, (), 1)().state.household.close()
    compiling = []
    for vocabulary in (ADULT, CHILD):
        Library(tmp_path / "new" / "cache").dictionary(vocabulary=vocabulary).lexicon(
            compiling.append
        )
    assert compiling == []
