"""What one worker's requests share."""

from wordstats.household.household import Household
from wordstats.play.match.reading import SharedReadings
from wordstats.play.word_game.desk import WordDesk
from wordstats.web.broadcasts import Broadcasts
from wordstats.web.lanes import Lanes
from wordstats.web.waiting_words import WaitingWords


class Hub:
    def __init__(self, household: Household) -> None:
        self.lanes = Lanes(household.db)
        self.desk = WordDesk(household)
        self.readings = SharedReadings(household)
        self.words = WaitingWords(self.desk, self.lanes)
        self.broadcasts = Broadcasts(self.readings, self.desk, self.lanes, household.clock)
