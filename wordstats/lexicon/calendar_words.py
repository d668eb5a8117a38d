"""Days and months. The dictionary has no proper names, but every class has to spell these."""

_DAYS = "monday tuesday wednesday thursday friday"
_MONTHS = "january february march april may june july august september october november december"
_PLACES = "first second third fourth fifth sixth seventh eighth ninth tenth eleventh twelfth"

# None names another, since they are often on one list.
CALENDAR_CLUES = {
    **{
        day: f"the {place} day of the school week"
        for day, place in zip(_DAYS.split(), _PLACES.split(), strict=False)
    },
    "saturday": "the first day of the weekend",
    "sunday": "the second day of the weekend",
    **{
        month: f"the {place} month of the year"
        for month, place in zip(_MONTHS.split(), _PLACES.split(), strict=True)
    },
}
