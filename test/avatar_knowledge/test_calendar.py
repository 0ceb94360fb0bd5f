# ruff: noqa: E501 (a case is easier to read on one line)
from datetime import date, datetime
from zoneinfo import ZoneInfo

import pytest

from support.sample_files import read_units, write_calendar

BERLIN = ZoneInfo("Europe/Berlin")
SERIES = """UID:1
SUMMARY:Yoga
LOCATION:Hall
DTSTART;TZID=Europe/Berlin:20270105T100000
DURATION:PT45M
RRULE:FREQ=WEEKLY;BYDAY=TU,TH;UNTIL=20270630
EXDATE:20270311T090000Z"""


@pytest.fixture
def read(tmp_path):
    def read(*events, name="a.ics"):
        write_calendar(tmp_path / name, events)
        read.units, read.content = read_units(tmp_path / name, nodes={"director": {"time_zone": "Europe/Berlin"}})
        return [unit.text for unit in read.units]

    return read


def test_a_series_keeps_its_rule_and_its_exceptions(read):
    change = "UID:1\nRECURRENCE-ID;TZID=Europe/Berlin:202703{}T100000\nDTSTART:202703{}T110000Z\n{}".format
    assert read(SERIES, change(16, 17, "LOCATION:Roof"), change(18, 18, "STATUS:CANCELLED"), change(23, 23, "CLASS:PRIVATE")) == [
        "Yoga: every week, Tuesday and Thursday, 10:00–10:45, from January 5, 2027, until June 30, 2027, Hall. "
        "Not on March 11, 2027, March 16, 2027, March 18, 2027, March 23, 2027.",
        "Yoga: Wednesday, March 17, 2027, 12:00, Roof.",
        "Yoga (cancelled): Thursday, March 18, 2027, 12:00.",
    ]  # fmt: skip
    event = read.units[0].record
    assert (event.start, event.rule) == (
        datetime(2027, 1, 5, 10, tzinfo=BERLIN),
        "FREQ=WEEKLY;UNTIL=20270630T215959Z;BYDAY=TU,TH",
    )
    assert event.exceptions[0] == datetime(2027, 3, 11, 10, tzinfo=BERLIN) and read.units[2].record.is_cancelled


@pytest.mark.parametrize(
    ("times", "said"),
    [
        ("DTSTART;VALUE=DATE:20271224\nDTEND;VALUE=DATE:20271227", "Friday, December 24, 2027, until December 26, 2027"),
        ("DTSTART:20271224\nDTEND:20271224\nRRULE:", "Friday, December 24, 2027"),
        ("DTSTART;TZID=W. Europe Standard Time:20270709T190000", "Friday, July 9, 2027, 19:00"),
        ("DTSTART;TZID=America/New_York:20270709T190000", "Saturday, July 10, 2027, 01:00"),
        ("DTSTART:20270129T190000\nRRULE:FREQ=MONTHLY;BYDAY=-1FR;COUNT=3", "every month, last Friday, 19:00, from January 29, 2027, 3 times"),
    ],
)  # fmt: skip
def test_times_are_said_in_the_robots_zone(read, times, said):
    assert read(f"SUMMARY:Fair\n{times}") == [f"Fair: {said}."]


def test_an_event_is_worded_in_its_language(read):
    assert read(SERIES, name="a.de.ics")[0].startswith("Yoga: jede Woche, Dienstag und Donnerstag, 10:00–10:45, ab dem 5. Januar")  # fmt: skip


def test_private_events_guests_and_alarms_are_never_read(read):
    public = (
        "SUMMARY:Talk\nDTSTART:20270309\nATTENDEE;CN=secret:mailto:secret@example.org\nDESCRIPTION:<b>Free</b> entry."
    )
    public += "\nBEGIN:VALARM\nDESCRIPTION:secret\nEND:VALARM"
    assert read(public, "SUMMARY:secret\nDTSTART:20270309\nCLASS:CONFIDENTIAL") == [
        "Talk: Tuesday, March 9, 2027. Free entry."
    ]
    assert read.content.omitted == ["attendees", "private events"]
    assert read.units[0].record.end == date(2027, 3, 10)


@pytest.mark.parametrize(
    "times", ["", "DTSTART:soon", "DTSTART;TZID=Nowhere:20270309T100000", "DTSTART:20270309\nRRULE:FREQ=OFTEN"]
)
def test_a_broken_event_is_named_and_the_others_are_read(read, times):
    assert len(read(f"SUMMARY:Broken\n{times}", SERIES)) == 1
    assert read.content.problems[0].startswith("event 1 is left out: ")
