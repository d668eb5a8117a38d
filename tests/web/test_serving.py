"""How a server starts."""

from unittest.mock import Mock

from wordstats.lexicon.library import Library
from wordstats.network.running import RunningServer
from wordstats.rules.settings import ADULT, CHILD
from wordstats.web.addresses import Listener
from wordstats.web.serving import Site, serve


def test_no_english_list_is_left_to_compile_while_people_play(tmp_path, monkeypatch):
    monkeypatch.setenv("WORDSTATS_HOME", str(tmp_path / "new"))
    monkeypatch.setattr("wordstats.common.garbage.collect_briefly", lambda: None)
    server = RunningServer("127.0.0.1", 8417, is_shared=False)
    Site(str(tmp_path / "games.db"), server, (), 1)().state.services.household.close()
    compiling = []
    for vocabulary in (ADULT, CHILD):
        Library(tmp_path / "new" / "cache").dictionary(vocabulary=vocabulary).lexicon(
            compiling.append
        )
    assert compiling == []


def test_a_worker_on_a_slow_laptop_has_a_minute_to_answer(monkeypatch):
    worker = Mock()
    worker.is_alive.side_effect = KeyboardInterrupt  # One look at its health is enough.
    monkeypatch.setattr("uvicorn.supervisors.multiprocess.Process", lambda *_: worker)
    monkeypatch.setattr("uvicorn.supervisors.multiprocess.SIGNALS", {})
    listener = Listener("127.0.0.1", 0, 0)
    with listener.socket:
        server = RunningServer(listener.bind, listener.port, is_shared=False)
        serve(Site("unused.db", server, (), 1), listener, workers=2)
    worker.is_alive.assert_called_once_with(timeout=60)
