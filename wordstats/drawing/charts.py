"""Charts and calendars for a terminal."""

from datetime import timedelta

from wordstats.statistics.sections import Calendar, Chart

_ROWS = 7
_LABEL_WIDTH = 8
_NO_DOTS = "\u2800"
_SHADES = "·░▒▓█"
_LEGEND = "· none  ░ 1  ▒ 2  ▓ 3  █ 4 or more games"


def chart_lines(chart: Chart, width: int) -> list[str]:
    import plotille

    columns = min(width, 100) - _LABEL_WIDTH - 2
    low, high = min(0, *chart.values), max(*chart.values, 1)
    last = len(chart.values) - 1
    # The limits are a hair wider than the data, since a point on the far edge is not drawn.
    canvas = plotille.Canvas(columns, _ROWS, xmin=0, xmax=last * 1.001, ymin=low, ymax=high * 1.001)
    for step in range(last):
        canvas.line(step, chart.values[step], step + 1, chart.values[step + 1])
    labels = {0: high, _ROWS // 2: (low + high) / 2, _ROWS - 1: low}
    lines = [
        f"{f'{labels[row]:,.0f}{chart.unit}' if row in labels else '':>{_LABEL_WIDTH}} │{dots}"
        for row, dots in enumerate(canvas.plot().replace(_NO_DOTS, " ").splitlines())
    ]
    margin, first, latest = " " * (_LABEL_WIDTH + 1), chart.labels[0], chart.labels[-1]
    return [
        *lines,
        f"{margin}└{'─' * columns}",
        f"{margin} {first}{latest:>{columns - len(first)}}",
    ]


def calendar_lines(calendar: Calendar) -> list[str]:
    """A column a week, and a row for each day of the week."""
    months = ""
    for week in range(-(-len(calendar.counts) // 7)):
        monday = calendar.first_day + timedelta(weeks=week)
        if monday.day <= 7:
            months = f"{months:{2 * week}}{monday:%b}"
    days = [
        f"{calendar.first_day + timedelta(day):%a} "
        + " ".join(_SHADES[min(count, len(_SHADES) - 1)] for count in calendar.counts[day::7])
        for day in range(7)
    ]
    return [f"    {months}", *days, f"    {_LEGEND}"]
