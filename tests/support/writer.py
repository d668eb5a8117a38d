"""A worker, as a process: `python -m tests.support.writer DATABASE`.

For each line `GAME WORD` it plays the word, and says whether it was accepted. After a line `stall`,
it stops at the worst moment of its next move, just short of the commit, until another line comes.
"""

import sys

from sqlalchemy import event

from wordstats import Household, WordGame
from wordstats.household.actor import OWNER
from wordstats.play.word_game.timers import UtcTimer
from wordstats.store import connections


def main(place):
    # On a slow machine, neither limit may be what decides a test.
    connections.WRITERS_SILENCE_SECONDS = connections.LOCK_WAIT_SECONDS = 120
    household, stalls = Household.open(place), []

    @event.listens_for(household.db.engine, "commit")
    def stall_if_asked(_connection=None):
        if stalls:
            print(stalls.pop(), flush=True)
            sys.stdin.readline()

    @event.listens_for(household.db.engine, "before_cursor_execute")
    def see_statement(_connection, _cursor, statement, *_):
        if statement.endswith("COMMIT"):
            stall_if_asked()

    print("ready", flush=True)
    while line := sys.stdin.readline().strip():
        if line == "stall":
            stalls.append("stalled")
        else:
            game_id, word = line.split()
            game = WordGame(household, OWNER, int(game_id), UtcTimer(household.clock))
            print("accepted" if game.submit(word).accepted else "refused", flush=True)


if __name__ == "__main__":
    main(sys.argv[1])
