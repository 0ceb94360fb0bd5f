"""The last seven days at a glance."""

from collections import Counter
from collections.abc import Iterable
from datetime import date, datetime, timedelta
from typing import Any, get_args

from avatar_director.questions.store import Counted


def week_until(today: date, counts: Iterable[tuple[datetime, Counted, int]]) -> dict[str, Any]:
    """The total of each kind, and under `days` the conversations of each hour."""
    days = {today - timedelta(days=ago): [0] * 24 for ago in reversed(range(7))}
    totals = Counter(dict.fromkeys(get_args(Counted), 0))
    for hour, kind, count in counts:
        if hour.date() in days:
            totals[kind] += count
            days[hour.date()][hour.hour] += count if kind == "conversations" else 0
    return {**totals, "days": [{"date": day.isoformat(), "hours": hours} for day, hours in days.items()]}
