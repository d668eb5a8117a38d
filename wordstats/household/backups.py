"""Backups that are made and kept without being asked for."""

from datetime import date

from wordstats.household.household import Household


def last_expiry(household: Household) -> date | None:
    """The day by which every backup that wordstats has made by itself so far will be gone."""
    return None
