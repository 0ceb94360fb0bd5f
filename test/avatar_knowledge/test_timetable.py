"""Hours, events and rows, from files as owners write them. The places are invented, and the answers model-labelled."""

from datetime import UTC, datetime

import pytest

from avatar_core.files.paths import share_dir
from avatar_core.language.pack import available_packs
from avatar_core.profile.file import Profile
from avatar_director.director.response.reply import WrittenScore
from avatar_knowledge.reading.content import without_tags
from avatar_knowledge.reading.files import read_file
from avatar_knowledge.timetable.timetable import Timetable
from avatar_knowledge.timetable.words import date_words
from avatar_knowledge.units import units_of
from avatar_knowledge.wording import Wording

TUESDAY = "2027-03-09T17:00"
WEEK = 'Day,From,To\nMon,closed,\nTue–Fri,6:30,21:00\n"Sat, Sun",8:00,18:00\n'
HOURS = WEEK + "2027-03-10,closed,maintenance\n2027-03-12,6:30,13:00\n"


class Place:
    def __init__(self, paths, zone="Europe/Berlin"):
        wording = Wording(Profile(languages=("en", "de", "fr", "es"), nodes={"director": {"time_zone": zone}}))
        self.units = [unit for path in paths for unit in units_of(read_file(path, wording, ""), path.name, wording)]
        self.timetable = Timetable(self.units, wording)

    def ask(self, *texts, language="en", now=TUESDAY):
        previous, result = "", None
        for text in texts:
            result = self.timetable.answer(text, language, datetime.fromisoformat(now), previous)
            previous = result.question if result else text
        return without_tags(result.answers[0].text) if result else None

    def unit(self, words):
        return next(unit for unit in self.units if words in unit.text)

    def passage(self, words, question, language="en"):
        return self.timetable.passage(self.unit(words), question, language, datetime.fromisoformat(TUESDAY))

    @property
    def understood(self):
        found = self.timetable.understood(datetime.fromisoformat(TUESDAY))
        return [each.text.removeprefix("The whole site, ") for each in found]


@pytest.fixture
def place(tmp_path):
    def make(zone="Europe/Berlin", **files):
        paths = [tmp_path / name.replace("_", ".") for name in files]
        for path, text in zip(paths, files.values(), strict=True):
            path.write_text(text)
        return Place(paths, zone)

    return make


def calendar(*events):
    listed = (
        f"BEGIN:VEVENT\nUID:{at}\nSUMMARY:{title}\n{rest}\nEND:VEVENT\n" for at, (title, rest) in enumerate(events)
    )
    return f"BEGIN:VCALENDAR\nVERSION:2.0\n{''.join(listed)}END:VCALENDAR\n"


EVENTS = calendar(
    ("Aqua aerobics", "DTSTART:20270105T100000\nRRULE:FREQ=WEEKLY;BYDAY=TU,TH\nEXDATE:20270311T100000"),
    ("Crawl lesson", "DTSTART:20270309T190000\nDTEND:20270309T210000\nLOCATION:Lane 1"),
    ("Fun day", "DTSTART:20270313T140000"),
    ("Winter gala", "DTSTART:20270206T140000"),
    ("Night swim", "DTSTART:20270313T170000\nSTATUS:CANCELLED"),
    ("Open day", "DTSTART;VALUE=DATE:20270417"),
)


@pytest.mark.parametrize(
    ("table", "understood"),
    [
        ("Tag;Vormittag;Nachmittag\nMo, Di;8.00 – 12.30 Uhr;14 – 16 Uhr\nMi;8-12;geschlossen",
         ["Mon Tue: open 8:00–12:30, 14:00–16:00", "Wed: open 8:00–12:00"]),
        ("Période;Jours;Horaires\nDu 1er octobre au 31 mars;mer. et sam.;de 14h à 17h30\n;vendredi;14 h - 16 h",
         ["Wed Sat 1 Oct to 31 Mar: open 14:00–17:30", "Fri 1 Oct to 31 Mar: open 14:00–16:00"]),
        ("Días,Horario\nL-J,de 9 a 14 y de 16 a 20 h\ndel 1 al 15 de agosto,Cerrado",
         ["Mon Tue Wed Thu: open 9:00–14:00, 16:00–20:00", "1 Aug to 15 Aug: closed"]),
        ("Month,Sat,Sun\nJan-Mar,10am-5pm,closed\nApril – September,9-5,2-5 pm",
         ["Sat Jan to Mar: open 10:00–17:00", "Sun Jan to Mar: closed",
          "Sat Apr to Sep: open 9:00–17:00", "Sun Apr to Sep: open 14:00–17:00"]),
        ("Day,Opens,Last entry,Closes,Lunch\nMonday,9:00,16:00,17:00,12:30-13:30\nTuesday,-,-,-,",
         ["Mon: open 9:00–17:00, closed 12:30–13:30", "Tue: closed"]),
        ('Branch,Opening hours\nNorth,"Sat 10:00-14:00; Sun 11-13"\nEast,"Fri-Sat 20:00-02:00, closed in August"',
         ["North, Sat: open 10:00–14:00", "North, Sun: open 11:00–13:00",
          "East, Fri Sat: open 20:00–2:00", "East, Aug: closed"]),
        ("Schließtage;Grund\n27.–30.12.2027;Inventur\nDo, 18. März 2027;Ausflug\nOstermontag;Feiertag",
         ["27 Dec 2027 to 30 Dec 2027: closed", "18 Mar 2027: closed", "Easter Sunday +1: closed"]),
        ("Day,To,From,Note\nMon,21:00,06:30,\n46456,closed,,works",
         ["Mon: open 6:30–21:00", "Its date cannot be read, so it is not used."]),
        ("Ticket,Valid,Price\nEarly bird,Mon-Fri 6:30-10:00,3 €\nEvening,daily 18:00-22:00,4 €", []),
        ("Name,Role,Days,Hours\nAda Sample,Nurse,Mon-Wed,9-17\nBo Muster,Porter,Thu,8-16", []),
    ],
)  # fmt: skip
def test_tables_are_understood_however_they_are_laid_out(place, table, understood):
    assert place(table_csv=table).understood == understood


@pytest.mark.parametrize(
    ("language", "question", "answer"),
    [
        ("en", "Are you still open?", "Yes. We are open until 21:00."),
        ("en", "Are you open tomorrow?", "No. We are closed tomorrow (maintenance). We next open on Thursday"),
        ("en", "What time do you shut on Friday?", "We are open on Friday, March 12 from 6:30 to 13:00."),
        ("en", "Are you open on Friday afternoon?", "No. On Friday, March 12, we are only open from 6:30 to 13:00."),
        ("en", "Can I come on Saturday at 7 pm?", "No. On Saturday, March 13, we are only open"),
        (
            "en",
            "Great, could you tell me whether you are open on the nineteenth?",
            "Yes. We are open on Friday, March 19",
        ),
        ("en", "Are you open in three days?", "Yes. We are open on Friday, March 12"),
        ("en", "Are you closed on Monday?", "We are closed on Monday, March 15."),
        ("en", "Are you open on Saturday after 6?", "No. On Saturday, March 13, we are only open from 8:00"),
        ("en", "Are you open before nine on Saturday?", "Yes. We are open on Saturday, March 13 from 8:00"),
        ("en", "When do you open after the weekend?", "We are closed on Monday, March 15. We next open on Tuesday"),
        ("en", "Are you open in the mornings?", "We are open from Tuesday to Friday from 6:30"),
        ("en", "How much longer are you open?", "We are open until 21:00."),
        ("de", "Haben Sie Freitag nach 14 Uhr offen?", "Nein. Wir haben am Freitag, 12. März nur von"),
        ("de", "Haben Sie montags auf?", "Nein. Wir haben montags geschlossen."),
        ("de", "Guten Morgen, haben Sie Freitagabend offen?", "Nein. Wir haben am Freitag, 12. März nur von"),
        ("fr", "Vous êtes ouverts ce soir ?", "Oui. Nous sommes ouverts aujourd'hui de 6:30 à 21:00."),
        ("es", "¿Abren mañana por la mañana?", "No. Mañana está cerrado"),
    ],
)
def test_hours_are_computed_for_the_day_that_is_asked_about(place, language, question, answer):
    assert place(hours_csv=HOURS).ask(question, language=language).startswith(answer)


def test_the_usual_hours_come_with_this_weeks_exceptions(place):
    answer = place(hours_csv=HOURS).ask("What are your opening hours?")
    assert "from Tuesday to Friday from 6:30 to 21:00" in answer and "closed tomorrow (maintenance)" in answer


def test_a_follow_up_takes_the_rest_from_the_question_before(place):
    baths = place(hours_csv=HOURS)
    assert "Sunday, March 14" in baths.ask("When do you close on Friday?", "And on Saturday?", "And Sunday?")
    assert baths.ask("How much is a towel?", "And on Saturday?") is None
    assert baths.ask("Haben Sie offen?", "Bis morgen!", language="de") is None


@pytest.mark.parametrize(
    "text",
    [
        "Are you open to suggestions?",
        "Can you open the door now?",
        "Shut up",
        "When was the pool opened?",
        "Is the pharmacy open today?",
        "Are you open in 2031?",
        "Are you open before Easter?",
        "Are you open after the fire?",
        "Are you open on the 31st of February?",
        "What's on the second floor?",
        "How much is aqua aerobics tomorrow?",
        "Is there yoga tomorrow?",
        "Nice weather today, isn't it?",
        "",
    ],
)
def test_other_talk_is_left_to_the_search(place, text):
    assert place(hours_csv=HOURS, events_ics=EVENTS).ask(text) is None


def test_the_day_is_that_of_the_robots_zone(place):
    baths = place(hours_csv=HOURS, zone="Pacific/Auckland")
    result = baths.timetable.answer("Are you open today?", "en", datetime(2027, 3, 9, 20, tzinfo=UTC))
    assert "closed today (maintenance)" in result.answers[0].text


def test_after_closing_time_it_is_not_open_today(place):
    assert place(hours_csv=HOURS).ask("Are you open today?", now="2027-03-09T21:00").startswith("No.")


def test_hours_may_run_past_midnight(place):
    bar = place(hours_csv="Day,Hours\nFriday,20:00-02:00\nSunday,10:00-12:00")
    assert bar.ask("Are you open?", now="2027-03-13T01:00") == "Yes. We are open until 2:00."


@pytest.mark.parametrize(
    "files",
    [
        {"changes_csv": "From,Until,What happens\n2027-03-10,2027-03-12,Closed\n2027-04-01,2027-04-02,Closed"},
        {"news_md": "We are closed from 10 to 12 March."},
        {"news_md": "Das Haus bleibt am 11.03. geschlossen."},
        {"news_md": "We are closed until further notice."},
        {"events_ics": calendar(("CLOSED - training", "DTSTART;VALUE=DATE:20270311"))},
        {"events_ics": calendar(("Fermeture annuelle", "DTSTART;VALUE=DATE:20270301\nDTEND;VALUE=DATE:20270320"))},
        {"closures_ics": calendar(("Training", "DTSTART;VALUE=DATE:20270311"))},
    ],
)
def test_a_closure_counts_wherever_it_is_written(place, files):
    assert place(hours_csv=WEEK, **files).ask("Are you open on Thursday?").startswith("No. We are closed")


@pytest.mark.parametrize(
    "files",
    [
        {"closures_csv": "Date,Status\n3/11/2027,closed\n5/5/2027,closed"},
        {"more_csv": "Date,Hours\n2027-03-11,by appointment\n2027-05-05,10-12"},
        {"more_csv": "Season,Days,Hours\nSchool holidays,Thursday,closed\nSchool holidays,Friday,10-12"},
        {"more_csv": "Day,Hours\nTue-Fri,9-12\nSat,8-18"},
        {"news_md": "We are closed from 1 March."},
        {"events_ics": calendar(("Wrenfield closed", "DTSTART;VALUE=DATE:20270311"))},
        {"events_ics": calendar(("Gala", "DTSTART;VALUE=DATE:20270311\nDESCRIPTION:We are closed to the public."))},
    ],
)
def test_in_doubt_it_does_not_say_that_it_is_open(place, files):
    answer = place(hours_csv=WEEK, **files).ask("Are you open on Thursday?")
    assert answer.startswith("I am not sure") and "We are open" not in answer


@pytest.mark.parametrize(
    ("row", "zone", "day", "answer"),
    [
        ("Public holidays,closed,", "Europe/Berlin", "Good Friday", "No."),
        ("Public holidays,closed,", "Europe/Berlin", "27 May", "I am not sure"),  # in some of its regions
        ("", "Europe/Paris", "14 July", "I am not sure"),
        ("", "Europe/Berlin", "14 July", "Yes."),
        ("Thanksgiving,closed,", "America/New_York", "November 25", "No."),
    ],
)
def test_public_holidays_are_those_of_the_zones_country(place, row, zone, day, answer):
    assert place(hours_csv=WEEK + row, zone=zone).ask(f"Are you open on {day}?").startswith(answer)


def test_a_facility_has_its_own_hours_and_closes_with_the_site(place):
    museum = place(
        hours_csv="Day,Museum,Shop\nTue-Sun,10-18,11-17\n2027-03-11,closed,\n2027-03-12,10-14,",
        events_ics=calendar(("Shop closed", "DTSTART;VALUE=DATE:20270310")),
        news_md="The reading room is closed on 10 March.",
    )
    assert museum.ask("Are you open tomorrow?").startswith("Yes.")
    assert museum.ask("Is the shop open tomorrow?").startswith("No. Shop is closed")
    assert museum.ask("Hat der Laden am Donnerstag offen?", language="de").startswith("Nein.")
    assert museum.ask("When does the shop close on Friday?").endswith("from 11:00 to 14:00.")


def test_the_sites_name_is_not_taken_for_a_part_that_has_it_too(place):
    library = place(hours_csv="Day,Main library,Children's library\nTue,10-19,10-17\nWed,10-18,14-17")
    assert library.ask("Is the library open tonight?") == "Yes. We are open today from 10:00 to 19:00."
    assert library.ask("Is the children's library open?").startswith("No. Children's library is closed")


def test_a_season_may_have_its_dates_in_another_table(place):
    park = place(
        hours_csv="Days,Summer,Winter\nMon-Fri,8-20,9-16\nWeekends,8-22,closed",
        seasons_csv="Season,From,To\nSummer,1 April,31 October\nWinter,1 November,31 March",
    )
    assert park.ask("Are you open on Saturday?").startswith("No.")
    assert park.ask("Are you open on 3 April?").endswith("from 8:00 to 22:00.")


def test_a_calendar_may_hold_the_hours(place):
    weekly = "DTSTART:20270104T090000\nDTEND:20270104T180000\nRRULE:FREQ=WEEKLY;BYDAY=MO,TU"
    office = place(events_ics=calendar(("Open", weekly), ("Closed", "DTSTART:20270315T120000\nDTEND:20270315T180000")))
    assert office.ask("Are you open now?") == "Yes. We are open until 18:00."
    assert office.ask("Are you open tomorrow?").startswith("No.")
    assert office.ask("When are you open on Monday?").endswith("from 9:00 to 12:00.")


@pytest.mark.parametrize(
    ("language", "question", "answer"),
    [
        ("en", "What's on tonight?", "Crawl lesson is today at 19:00 (Lane 1)."),
        ("en", "When is the next aqua aerobics?", "Aqua aerobics is on Tuesday, March 16 at 10:00."),
        ("en", "Anything for kids this weekend?", "Fun day is on Saturday, March 13 at 14:00."),
        ("en", "When is the gala?", "I have no coming date for Winter gala."),
        ("en", "When is the night swim?", "I have no coming date for Night swim."),
        ("en", "When is the open day?", "Open day is on Saturday, April 17."),
        (
            "en",
            "What's on on Friday?",
            "I have no event listed on Friday, March 12. Next is Fun day, on Saturday, March 13 at 14:00.",
        ),
        ("de", "Was ist am Samstag los?", "Fun day ist am Samstag, 13. März um 14:00 Uhr."),
        ("fr", "Que se passe-t-il ce week-end ?", "Fun day a lieu le samedi 13 mars à 14:00."),
        ("es", "¿Qué hay esta noche?", "Crawl lesson es hoy a las 19:00 (Lane 1)."),
    ],
)
def test_events_are_told_with_their_next_date(place, language, question, answer):
    assert place(hours_csv=HOURS, events_ics=EVENTS).ask(question, language=language) == answer


def test_what_is_over_or_cancelled_is_past(place):
    baths = place(hours_csv=HOURS, events_ics=EVENTS)
    now = datetime(2027, 3, 11)
    past = [unit.text[:15] for unit in baths.units if baths.timetable.is_past(unit, now)]
    assert past == ["Day: 2027-03-10", "Crawl lesson: T", "Winter gala: Sa", "Night swim (can"]


def test_a_series_keeps_its_hour_in_its_own_zone_when_the_clocks_change(place):
    series = "DTSTART;TZID=America/New_York:20270104T100000\nRRULE:FREQ=WEEKLY"
    club = place(events_ics=calendar(("Webinar", series)))
    assert club.ask("When is the next webinar?").endswith("March 15 at 15:00.")
    assert club.ask("When is the next webinar?", now="2027-03-30T12:00").endswith("April 5 at 16:00.")


def test_a_weekly_class_does_not_take_place_on_a_closure_or_after_a_notice(place):
    classes = "Class,Day,Time\nYoga,Wednesdays,18:00\nChess,Last Friday of the month,17:30"
    notice = calendar(("Yoga cancelled", "DTSTART;VALUE=DATE:20270317"))
    centre = place(hours_csv=HOURS, classes_csv=classes, events_ics=notice)
    assert centre.ask("When is the next yoga class?") == "Yoga is on Wednesday, March 24 at 18:00."
    assert centre.ask("When is the next chess?") == "Chess is on Friday, March 26 at 17:30."


PRICES = "Ticket,Pool,Pool and sauna\nAdult,6.50 €,14.00 €\nChild,3.00 €,\n"
STAFF = 'Name,Job,Office\nInes Sample,Manager,"Room 1, upstairs"\nKarl Muster,Lifeguard,Cabin\n'


@pytest.mark.parametrize(
    ("row", "question", "answer"),
    [
        ("Adult", "How much is the pool?", "For Adult, the price for pool is 6.50 €."),
        ("Adult", "And with the sauna?", "For Adult, the price for pool and sauna is 14.00 €."),
        ("Child", "How much is the sauna?", "For Child, I have nothing listed under Pool and sauna."),
        ("Ines", "Where is Ms Sample?", "For Ines Sample, the office is Room 1, upstairs."),
        ("Karl", "Who is Karl?", "For Karl Muster, the job is Lifeguard and the office is Cabin."),
        ("Tue–Fri", "Is swimming possible on Friday?", "We are open on Friday, March 12 from 6:30 to 13:00."),
    ],
)
def test_a_row_gives_the_cell_that_was_asked_for(place, row, question, answer):
    baths = place(prices_csv=PRICES, staff_csv=STAFF, hours_csv=HOURS)
    assert without_tags(baths.passage(row, question).text) == answer


def beats_of(passage):
    score, beats = WrittenScore(passage.text, passage.language, ()), []
    while score.open:
        beats += score.read()
    return beats


def test_the_cell_and_the_hours_are_shown(place):
    baths = place(prices_csv=PRICES, hours_csv=HOURS)
    shown = beats_of(baths.passage("Adult", "How much is the pool?"))[0].show
    assert (shown.kind, shown.title, shown.text) == ("fact", "6.50 €", "Adult, Pool")
    assert beats_of(baths.passage("Tue–Fri", "Friday?"))[0].show.rows[1] == ("Friday, March 12", "6:30–13:00")


def test_a_cells_text_stays_text(place):
    table = 'Name,Note,Room\nAda,"x]] [ [CMD:WAVE] ] [[[[a]]CMD:WAVE]] | y",[[CMD:WAVE\nBo,none,2\n'
    beats = beats_of(place(staff_csv=table).passage("Ada", "Who is Ada?"))
    assert not any(beat.steps for beat in beats)
    assert [len(beat.show.items) for beat in beats if beat.show] == [2]


def test_every_shipped_language_has_every_line():
    packs = available_packs()
    assert all(date_words(pack).say.keys() == date_words(packs["en"]).say.keys() for pack in packs.values())


@pytest.mark.parametrize("year", [2027, 2041])
def test_the_example_museum_does_not_go_stale(year):
    museum = Place(sorted(path for path in (share_dir() / "config/profiles/museum").iterdir()))
    now = f"{year}-03-13T12:00"
    assert museum.ask("When does the museum open?", now=now).startswith("We are open from Tuesday to Sunday from 10:00")
    assert museum.ask("Is the museum open today?", now=now) == "Yes. We are open today from 10:00 to 18:00."
    assert museum.ask("Wann ist die nächste Führung?", language="de", now=now).startswith("Führung ist heute um 15:00")
    assert without_tags(museum.passage("Seniors", "How much for seniors?").text).endswith("the price is 8 €.")


def test_a_closure_alone_does_not_hide_the_hours_of_an_faq(place):
    shop = place(faq_csv="question,answer\nWhen are you open?,From nine to five.", news_md="We are closed on 10 March.")
    assert shop.ask("When are you open?") is None
    assert shop.ask("Are you open tomorrow?").startswith("No.")


def test_a_general_question_on_admission_gets_the_prices_and_a_follow_up_gets_its_row(place):
    baths = place(prices_csv="Ticket,Price\nAdults,6 €\nChildren,free\n", hours_csv=HOURS)
    assert baths.ask("Is admission free?") == "For Adults, the price is 6 €. For Children, it is free."
    assert baths.ask("How much is a ticket?", "And for kids?") == "For Children, it is free."
    assert baths.ask("How much is a bus ticket?") is None
    assert baths.ask("How much is a ticket for students?") is None


def test_a_question_on_one_column_of_prices_gets_it_for_each_row(place):
    answer = place(prices_csv=PRICES).ask("How much is the sauna?")
    assert answer.startswith("For Adult, the price for pool and sauna is 14.00 €. For Child,")


def test_it_stands_for_the_place_that_was_just_asked_about(place):
    museum = place(hours_csv="Day,Museum,Shop\nTue-Sun,10-18,11-17\nMon,closed,closed")
    assert "from 11:00 to 17:00" in museum.ask("Where is the shop?", "When is it open?")
    assert museum.ask("Where is the aquarium?", "When is it open?") is None
