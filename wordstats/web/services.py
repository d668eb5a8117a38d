"""What one worker's requests share."""

from wordstats.household.household import Household
from wordstats.play.match.reading import SharedReadings
from wordstats.play.word_game.desk import WordDesk
from wordstats.web.broadcasts import Broadcasts
from wordstats.web.concurrency import ConcurrencyLimiter
from wordstats.web.waiting_words import WaitingWords


class Services:
    def __init__(self, household: Household) -> None:
        self.limiter = ConcurrencyLimiter(household.db)
        self.desk = WordDesk(household)
        self.readings = SharedReadings(household)
        self.words = WaitingWords(self.desk, self.limiter)
        self.broadcasts = Broadcasts(self.readings, self.desk, self.limiter, household.clock)
