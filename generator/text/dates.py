"""Dates as slots, on their real weekdays."""

from datetime import date, timedelta

from ..chance import Chance
from .slots import prefixed

# Spelled out, because `strftime` would answer in the language of the machine.
MONTHS = (
    *("January", "February", "March", "April", "May", "June", "July"),
    *("August", "September", "October", "November", "December"),
)
WEEKDAYS = ("Monday", "Tuesday", "Wednesday", "Thursday", "Friday", "Saturday", "Sunday")
HOLIDAYS = {(5, 30), (7, 3), (7, 4), (11, 11)}
SEASON = 290  # days
# A series starts at ten cases a year and gets busier, so that a long one still fits in its years.
TURNS_BY_YEAR = (10, 10, 20, 20, 36, 36)
WEEK = 7
LEAST_CHOICE = 8  # Any eight days running hold an ordinary one, whenever the deed was.


def deal_dates(
    years: range, days_ago: int, chance: Chance, year_of_deed: int | None = None, turn: int = 0
) -> tuple[date, date]:
    """The night of the deed and the day the case opens: both ordinary working days.

    The cases of a series, whose `turn` counts from 1, open in order. Once the years have run out,
    they all open in the last week.
    """
    while True:
        today = _in_turn(years, turn, chance) if turn else _day_in(chance.pick(years), chance)
        night = _day_in(year_of_deed, chance) if year_of_deed else today - timedelta(days=days_ago)
        ordinary = all((day.month, day.day) not in HOLIDAYS for day in (night, today))
        if ordinary and night.weekday() <= 4 and today.weekday() <= 5:
            return night, today


def date_slots(night: date, today: date, with_year: bool = True) -> dict[str, str]:
    days = {"night": night, "morning": night + timedelta(days=1), "today": today}
    return {
        name: form
        for prefix, day in days.items()
        for name, form in _forms(prefix, day, with_year).items()
    }


def _day_in(year: int, chance: Chance) -> date:
    """Between February and mid-November, clear of the winter holidays."""
    return date(year, 2, 1) + timedelta(days=chance.below(SEASON))


def _in_turn(years: range, turn: int, chance: Chance) -> date:
    spans = [
        (date(year, 2, 1) + timedelta(days=place * (SEASON // turns)), SEASON // turns)
        for year, turns in zip(years, TURNS_BY_YEAR, strict=True)
        for place in range(turns)
    ]
    start, days = spans[min(turn, len(spans)) - 1]
    # The end of each span is left free, to work the case in.
    return start + timedelta(days=chance.below(max(days - WEEK, LEAST_CHOICE)))


def _forms(prefix: str, day: date, with_year: bool) -> dict[str, str]:
    month_and_day = f"{MONTHS[day.month - 1]} {day.day}"
    forms = {
        "date": f"{month_and_day}, {day.year}",
        "day": month_and_day,
        "weekday": WEEKDAYS[day.weekday()],
        "short": f"{day.month}-{day.day}-{day.year % 100:02}",
        "year": str(day.year),
    }
    if not with_year:
        forms |= {"date": month_and_day, "short": f"{MONTHS[day.month - 1][:3]} {day.day}"}
    return prefixed(prefix, forms)
