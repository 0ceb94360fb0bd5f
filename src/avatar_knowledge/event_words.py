"""An event of a calendar as a passage, in the words of a language."""

from datetime import date, datetime, timedelta, tzinfo

from babel.dates import format_date, get_day_names, get_month_names, get_timezone_location
from babel.lists import format_list

from avatar_knowledge.reading.content import CalendarEvent, as_speech
from avatar_knowledge.wording import Wording

_WEEKDAYS = ("MO", "TU", "WE", "TH", "FR", "SA", "SU")
_MOST_DATES = 12
_NUMBERED = ("1", "2", "3", "4", "5", "-1")


def event_text(event: CalendarEvent, language: str, wording: Wording) -> str:
    """Without its description."""
    language = wording.spelling_language(language)
    words = wording.of(language).events
    zone = _zone(event, wording.time_zone)
    start, end = (_in_zone(moment, zone) for moment in (event.start, event.end))

    def day(moment: date, length: str = "long") -> str:
        moment = _in_zone(moment, zone)
        return str(format_date(moment, length, locale=language))

    def days(moments: tuple[date, ...]) -> str:
        return ", ".join(map(day, moments[-_MOST_DATES:]))

    rule = dict(part.split("=") for part in event.rule.split(";") if part)
    when = [_repetition(rule, start, language, wording) if rule else day(start, "full")]
    if not isinstance(start, datetime):
        last = end - timedelta(days=1)
        when += [words.until.format(date=day(last))] * (last > start and not rule)
    elif end - start >= timedelta(days=1):
        when += [f"{start:%H:%M}", *[f"{words.until.format(date=day(end))}, {end:%H:%M}"] * (not rule)]
    else:
        when.append(f"{start:%H:%M}" + f"–{end:%H:%M}" * (end > start))
    if (
        isinstance(start, datetime)
        and start.tzinfo
        and wording.time_zone
        and start.utcoffset() != start.astimezone(wording.time_zone).utcoffset()
    ):
        when[-1] += f" ({get_timezone_location(start, locale=language, return_city=True)})"
    if rule:
        when.append(words.since.format(date=day(start)))
    if until := rule.get("UNTIL"):
        when.append(words.until.format(date=day(datetime.fromisoformat(until))))
    if "COUNT" in rule:
        when.append(words.times.format(count=rule["COUNT"]))
    title = f"{event.title} ({words.cancelled})" if event.is_cancelled else event.title
    lines = [": ".join(filter(None, [title, ", ".join(filter(None, [*when, event.location]))]))]
    lines += [words.also.format(dates=days(event.extra_starts))] * bool(event.extra_starts)
    lines += [words.but_not.format(dates=days(event.exceptions))] * bool(event.exceptions)
    return as_speech("\n".join(lines)).rstrip(".") + "."


def _zone(event: CalendarEvent, robots: tzinfo | None) -> tzinfo | None:
    """A series keeps its own zone, in which alone its weekday and its hour are always the same."""
    if not isinstance(event.start, datetime) or not event.start.tzinfo:
        return None
    if event.rule or (robots is None and event.start.tzname() != "UTC"):
        return event.start.tzinfo
    return robots or event.start.astimezone().tzinfo


def _in_zone(moment: date, zone: tzinfo | None) -> date:
    return moment.astimezone(zone) if zone and isinstance(moment, datetime) and moment.tzinfo else moment


def _repetition(rule: dict[str, str], start: date, language: str, wording: Wording) -> str:
    words = wording.of(language).events
    frequency, count = rule["FREQ"].lower(), int(rule.get("INTERVAL", 1))
    every = (words.every if count == 1 else words.every_few).get(frequency, "").format(count=count)
    given = {name: rule[name].replace("+", "").split(",") for name in rule if name.startswith("BY")}
    weekdays = given.pop("BYDAY", [_WEEKDAYS[start.weekday()]] * (frequency == "weekly"))
    positions = given.pop("BYSETPOS") if "BYSETPOS" in given and len(weekdays) == 1 else [""]
    weekdays = [position + weekday for position in positions for weekday in weekdays]
    numbers = given.pop("BYMONTHDAY", [str(start.day)] * (frequency in ("monthly", "yearly") and not weekdays))
    months = given.pop("BYMONTH", [str(start.month)] * (frequency == "yearly"))
    if given or not every or any(day[:-2] not in ("", *_NUMBERED) for day in weekdays) or "-" in "".join(numbers):
        return words.irregular
    ordinals = dict(zip(_NUMBERED, words.ordinals, strict=True))
    names = get_day_names(locale=language)
    days = [f"{ordinals.get(day[:-2], '')} {names[_WEEKDAYS.index(day[-2:])]}".strip() for day in weekdays]
    days += [words.day_of_month.format(number=number) for number in numbers]
    lists = (days, [get_month_names(locale=language)[int(month)] for month in months])
    return ", ".join([every, *(format_list(items, locale=language) for items in lists if items)])
