from datetime import UTC, datetime, timedelta

from wordstats.household.clock import Clock


class FakeClock(Clock):
    def __init__(self):
        self.wall = datetime(2030, 3, 14, 12, tzinfo=UTC)
        self.seconds = 1000.0

    def now(self):
        return self.wall

    def elapsed(self):
        return self.seconds

    def advance(self, seconds):
        self.wall += timedelta(seconds=seconds)
        self.seconds += seconds

    def set_by(self, **change):
        """As someone who sets the system clock: no time passes."""
        self.wall += timedelta(**change)
