"""Public holidays in the country of the robot's time zone."""

from collections import Counter
from datetime import date, tzinfo
from functools import cache

from babel.core import get_global

from avatar_core.language.words import keys_of

_NEARLY_ALL = 0.75  # of a country's regions


@cache
def country_of(zone: tzinfo | None) -> str:
    """Empty if the zone does not tell."""
    import holidays
    from tzlocal import get_localzone

    name = str(zone or get_localzone())
    country = get_global("zone_territories").get(get_global("zone_aliases").get(name, name), "")
    return country if country in holidays.list_supported_countries() else ""


def is_public_holiday(day: date, country: str) -> bool | None:
    """None: it is one in only a part of the country."""
    everywhere, somewhere = _holidays(country, day.year)
    return True if day in everywhere else None if day in somewhere else False


@cache
def holidays_called(name: str, country: str, year: int) -> frozenset[date]:
    """The name may be in English or in a language of the country."""
    import holidays

    words = set(keys_of(name))
    languages = holidays.country_holidays(country).supported_languages if country else ()
    lists = (holidays.country_holidays(country, years=year, language=language) for language in languages)
    return frozenset(day for listed in lists for day, called in listed.items() if words <= set(keys_of(called)))


@cache
def _holidays(country: str, year: int) -> tuple[set[date], set[date]]:
    import holidays

    if not country:  # those that most countries with a shipped language have
        return set(), set(holidays.financial_holidays("ECB", years=year))
    whole = holidays.country_holidays(country, years=year)
    parts = [set(holidays.country_holidays(country, subdiv=part, years=year)) for part in whole.subdivisions]
    counts = Counter(day for part in parts for day in part)
    return {*whole, *(day for day, count in counts.items() if count >= _NEARLY_ALL * len(parts))}, set(counts)
