"""SHOW and RESEARCH tags in a reply."""

import pytest

from avatar_core.protocol.visuals import MAX_CELL, MAX_COLUMNS, MAX_ROWS, MAX_TITLE, Bar, Visual, bounded
from avatar_director.reply.notes import BeatNote
from avatar_director.reply.show import tag_for_visual
from avatar_director.reply.stream import Beat, ReplyStream

TABLE = Visual("table", "Days", rows=(("Day", "High"), ("Mon", "9 °C")))
BULLETS = Visual("bullets", "Food", items=("Krill", "Fish"))
BARS = (Bar("Whale", 30.0, "30 m"), Bar("Bus", 12.0, "about 12 m"))


def beats_of(*chunks, language="en", **options):
    stream = ReplyStream(language, **options)
    return [beat for chunk in chunks for beat in stream.feed(chunk)] + stream.finish()


@pytest.mark.parametrize(
    ("tag", "visual"),
    [
        ("[[SHOW:CARD Whale | Dr. Big. Very big!]]", Visual("card", "Whale", "Dr. Big. Very big!")),
        ("[[ show: fact: 30 m|long ]]", Visual("fact", "30 m", "long")),
        ("[SHOW:FACT 30 m | long [1]]", Visual("fact", "30 m", "long [1]")),
        ("[[CMD:SHOW_CARD Whale]]", Visual("card", "Whale")),
        ("[[SHOW:BULLETS Food | Krill | Fish |]]", BULLETS),
        ("[[SHOW:BULLETS Food\r\n- Krill\r\n- Fish\r\n]]\r\n", BULLETS),
        ("[[SHOW:BARS Length | Whale: 30 m | Bus = about 12 m]]", Visual("bars", "Length", bars=BARS)),
        ("[[SHOW:BARS Whale: 30 m | Bus: about 12 m]]", Visual("bars", bars=BARS)),
        ("[[SHOW:TABLE Days | Day; High | Mon; 9 °C]]", TABLE),
        ("[[SHOW:TABLE Days\n| Day | High |\n|---|---|\n| Mon | 9 °C |]]", TABLE),
        ("[[SHOW:TABLE a; b]]", Visual("table", rows=(("a", "b"),))),
        ("[[SHOW:TABLE T | a | b; c]]", Visual("table", "T", rows=(("a", ""), ("b", "c")))),
        ("[[SHOW:IMAGE https://a.org/b_(c).png | B]]", Visual("image", text="B", address="https://a.org/b_(c).png")),
        ("[[SHOW:CLIP my clip.webm]]", Visual("clip", address="my clip.webm")),
        ("[[SHOW:PICTURE a whale | Ein Wal]]", Visual("picture", text="Ein Wal", prompt="a whale")),
        ("[[SHOW:NOTHING]]", Visual()),
    ],
)
def test_a_visual_goes_with_its_sentence_wherever_the_stream_is_cut(tag, visual):
    reply = f"First. {tag} Second. Third."
    expected = [Beat("First."), Beat("Second.", show=visual), Beat("Third.")]
    assert all(beats_of(reply[:cut], reply[cut:]) == expected for cut in range(len(reply)))
    assert beats_of(tag_for_visual(visual)) == [Beat("", show=visual)]
    assert bounded(visual) == (visual, [])


@pytest.mark.parametrize(
    ("tag", "why"),
    [
        ("[[SHOW:PIE a | b]]", '"pie" is not one of'),
        ("[[SHOW:]]", "no kind"),
        ("[[SHOW:CARD ]]", "no title"),
        ("[[SHOW:TABLE Title]]", "no rows"),
        ("[[SHOW:IMAGE | caption]]", "no address"),
        ("[[SHOW:BARS T | Whale: long]]", "not a label and a number"),
        ("[[SHOW:BARS T | a: 1e999]]", "finite"),
        ("[[SHOW:BARS T | Car: 2 t | Cow: 700 kg]]", "different units"),
        ("[[SHOW:BARS T | a: 2 m | b: 7 mm]]", "different units"),
        ("[[SHOW:CARD Whale | big\n", "not closed"),
        ("[[SHOW:CARD Whale | big\n\n", "not closed"),
        ("[[SHOW:CARD Whale | big [[CMD:NOD]]", "not closed"),
        ("[[SHOW:CARD Whale |", "not closed"),
        ("[[RESEARCH:]]", "no question"),
    ],
)
def test_a_broken_visual_is_dropped_with_a_note_and_its_words_are_spoken(tag, why):
    (beat,) = beats_of(*f"{tag} Whales are big.")
    assert (beat.say, beat.show) == ("Whales are big.", None)
    assert why in beat.notes[0].text


def test_a_tag_that_the_reply_s_end_cuts_off_is_not_spoken():
    assert [beat.say for beat in beats_of("Look. [[SHOW:BARS T | a: 1.5 m | b: 2.")] == ["Look.", ""]


@pytest.mark.parametrize(
    ("written", "english", "german"),
    [
        ("1,500", 1500, 1.5),
        ("1.500", 1.5, 1500),
        ("0,125", 0.125, 0.125),
        ("2,5 m", 2.5, 2.5),
        ("1.234.567", 1234567, 1234567),
        ("1,234.5", 1234.5, 1234.5),
        ("12 000 km", 12000, 12000),
        ("−3 °C", -3, -3),
        ("-$4", -4, -4),
    ],
)
def test_a_bar_s_number_is_read_as_its_language_writes_it(written, english, german):
    values = [beats_of(f"[[SHOW:BARS T | a: {written}]]", language=code)[0].show.bars[0].value for code in ("en", "de")]
    assert values == [english, german]


def test_a_table_of_10_000_rows_is_cut_to_size_and_says_so():
    rows = " | ".join(f"{number}; {'x' * (50 if number == 1 else 1)}; c; d; e; f" for number in range(10_000))
    (beat,) = beats_of(f"[[SHOW:TABLE {'T' * 500} | {rows}]] Many rows.")
    table = beat.show
    assert (beat.say, len(table.rows), table.left_out) == ("Many rows.", MAX_ROWS, 10_000 - MAX_ROWS)
    assert (len(table.title), len(table.rows[1]), len(table.rows[1][1])) == (MAX_TITLE, MAX_COLUMNS, MAX_CELL)
    assert BeatNote("table: only 8 of 10,000 rows are shown", "cut") in beat.notes


def test_a_second_visual_begins_a_new_beat():
    beats = beats_of("[[SHOW:CARD a]] [[SHOW:CARD b]] This, [[SHOW:CARD c]] and that.")
    assert [(beat.show.title, beat.say) for beat in beats] == [("a", ""), ("b", "This,"), ("c", "and that.")]


def test_a_question_is_given_at_once_and_nothing_comes_out_of_reasoning():
    stream = ReplyStream("en")
    assert stream.feed("<think>[[SHOW:CARD a]] [[RESEARCH: b]]</think><!-- [[SHOW:CARD c]] -->") == []
    assert stream.feed("[[RESEARCH: Will it\nrain?]]") == [Beat("", question="Will it rain?")]


def test_in_a_written_score_each_beat_has_a_turn_s_limits():
    beats = beats_of("[[SCORE:1]]\n" + "[[CMD:NOD]] Yes. " * 20 + "[[CMD:NOD]]" * 20, written=True)
    assert [sum(not checked.rejected for checked in beat.steps) for beat in beats] == [1] * 20 + [12]
