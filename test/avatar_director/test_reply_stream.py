"""A model's reply becomes the same beats wherever its stream is cut."""

import math

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from avatar_core.protocol.steps import KINDS, MAX_STEPS_PER_TURN, Step, check
from avatar_director.reply.stream import MAX_BEAT_CHARACTERS, MAX_REJECTIONS, Beat, ReplyStream
from avatar_director.reply.tags import tag_for


def beats_of(*chunks, language="en", **options):
    stream = ReplyStream(language, **options)
    return [beat for chunk in chunks for beat in stream.feed(chunk)] + stream.finish()


def said(beats):
    return [beat.say for beat in beats if beat.say]


def steps(beats, rejected=False):
    return [checked.step for beat in beats for checked in beat.steps if checked.rejected == rejected]


# The reply, its sentences, and the kinds of its steps.
REPLIES = [
    ("Klar! [[CMD:DANCE 2500]] Los.", ["Klar!", "Los."], ["dance"]),
    ("Klar![[cmd:dance]]Los.", ["Klar!", "Los."], ["dance"]),
    ("Well [[CMD:NOD]], yes [[CMD:WINK]].", ["Well, yes."], ["nod", "wink"]),
    ("**[[CMD:WAVE]]** Hi `[[ CMD: nod ]]` (see [[CMD:WINK]] this)", ["Hi (see this)"], ["wave", "nod", "wink"]),
    ("[CMD:WAVE] Hi [[CMD:NOD] you.", ["Hi you."], ["wave", "nod"]),
    ("[[[CMD:WAVE]]] Hi.", ["Hi."], ["wave"]),
    ("Watch. [[CMD:DANCE 25", ["Watch."], []),
    ("Watch. [[CM", ["Watch."], []),
    ("Watch. [CMD", ["Watch."], []),
    ("Watch. [[CMD:PLAY_MUSIC shape of", ["Watch."], []),
    ("Watch. [[CMD:EMOTION anger", ["Watch."], []),
    ("[[CMD:WAVE Hello there. [[CMD:NOD]] Yes.", ["Hello there.", "Yes."], ["nod"]),
    ("Hello CMD:WAVE there.", ["Hello there."], []),
    ("<think>Hm. [[CMD:DANCE]] [[CMD:STOP]]</think>Hello.", ["Hello."], []),
    ("Hi. <THINK>never closed. [[CMD:DANCE]]", ["Hi."], []),
    ("<thinking>a</think>b</thinking>Hi. [THINK]c[/THINK] Bye.", ["Hi.", "Bye."], []),
    ("I should [[CMD:DANCE]] not</think>Hello.", ["Hello."], []),
    ("Hi. <thin", ["Hi."], []),
    ("Here:\n```python\nprint('[[CMD:DANCE]]')\n```\nDone.", ["Here:", "Done."], []),
    ("🎉", [], []),
    ("Hi!🎉 Bye 👨‍👩‍👧 🇩🇪 ❤️ 👍🏽 now :) ok.", ["Hi!", "Bye now ok."], []),
    ("*[grimace]* Ta-da! *waves happily* Hi (laughs) there [sighs].", ["Ta-da!", "Hi there."], []),
    ("*beep boop* Na? *Zwinkert dir zu* Gut. _leise_ Ja. *Vision winks* So.", ["Na?", "Gut.", "Ja.", "So."], []),
    ("It is *very* **big**, _really_ ~~small~~.", ["It is very big, really small."], []),
    ("It comes in *waves* (makes sense).", ["It comes in waves (makes sense)."], []),
    ("*Hamlet* is a play (a long one).", ["Hamlet is a play (a long one)."], []),
    ("# Title\n- one\n* two\n1. three\n2) four\n> five\n---\n", ["Title", "one", "two", "three", "four", "five"], []),
    ("| a | b |\n|---|:-:|\n| 1 | 2 |", ["a, b", "1, 2"], []),
    ("See [the docs](https://a.org/x_(y)) ![cat](c.png) now[1].", ["See the docs now."], []),
    ("Go to https://www.example.org/a/b?c=1. Then rest.", ["Go to example.org.", "Then rest."], []),
    ("<b>Bold</b><br>next &amp; last<|im_end|>", ["Bold", "next & last"], []),
    ("So 2 * 3 < 7, in C# and snake_case.", ["So 2 × 3 < 7, in C# and snake case."], []),
    ("Dr. Weber kommt am 3. Juni zum 17. Versuch. Toll!", ["Dr. Weber kommt am 3. Juni zum 17. Versuch.", "Toll!"], []),
    ("Es sind 22,1 Grad. It is 3.5 metres.", ["Es sind 22,1 Grad.", "It is 3.5 metres."], []),
    ("3. Juni ist gut. Das war 1969. Toll.", ["3. Juni ist gut.", "Das war 1969.", "Toll."], []),
    ("Äpfel, z. B. Boskop, usw. Das ist Nr. 5.", ["Äpfel, z. B. Boskop, usw.", "Das ist Nr. 5."], []),
    ("J. R. R. Tolkien left at 5 p.m. He was late.", ["J. R. R. Tolkien left at 5 p.m.", "He was late."], []),
    ("No. I am 3. You are 4.", ["No.", "I am 3.", "You are 4."], []),
    ('"Really?" she asked. "Yes." Well... maybe.', ['"Really?" she asked.', '"Yes."', "Well... maybe."], []),
    ("It is -5 °C.\r\n\r\nCold?! Yes.", ["It is -5 °C.", "Cold?!", "Yes."], []),
    ("They sing【3†source】. Loudly [1, 2]\ue200cite\ue202turn0search1\ue201.", ["They sing.", "Loudly."], []),
    ("Yes:contentReference[oaicite:0]{index=0}.<sup>2</sup> See[[1]](https://a.org) it.", ["Yes.", "See it."], []),
    ("It is $5 or $6, so $5-$6. Not $7 [[CMD:NOD]] $.", ["It is $5 or $6, so $5-$6.", "Not $7 $."], ["nod"]),
    ("你好。再见！", ["你好。", "再见！"], []),
]


# These depend on one language's abbreviations or stage notes.
ONLY_IN = {
    "*beep boop*": "de",
    "Dr. Weber kommt": "de",
    "3. Juni": "de",
    "Äpfel": "de",
    "J. R. R.": "en",
    "No. I am": "en",
}
CASES = [
    (*case, language)
    for case in REPLIES
    for language in [code for start, code in ONLY_IN.items() if case[0].startswith(start)] or ["en", "de"]
]


def test_one_languages_abbreviations_do_not_change_anothers_sentences():
    assert said(beats_of("Ask Max. 5 people came. I love Art. 2 rooms.", language="en")) == [
        "Ask Max.", "5 people came.", "I love Art.", "2 rooms."
    ]  # fmt: skip


@pytest.mark.parametrize(("reply", "sentences", "kinds", "language"), CASES)
def test_a_reply_gives_its_words_and_steps_when_cut_at_any_position(reply, sentences, kinds, language):
    whole = beats_of(reply, language=language)
    assert said(whole) == sentences
    assert [step.kind for step in steps(whole)] == kinds
    assert beats_of(*reply, language=language) == whole
    for cut in range(len(reply)):
        assert beats_of(reply[:cut], reply[cut:], language=language) == whole


@pytest.mark.parametrize(
    ("reply", "language", "words"),
    [
        (r"The area is \(\pi r^2\).", "en", "The area is pi r squared."),
        (r"Die Fläche ist \(\pi r^{2}\).", "de", "Die Fläche ist pi r Quadrat."),
        (r"So $E = mc^2$ holds.", "en", "So E equals mc squared holds."),
        ("\\[\n\\frac{a+1}{\\sqrt{2}} \\approx 0.7\n\\]", "en", "a plus 1 over the square root of 2 is about 0.7"),
        (r"$$\left(3 \times 10^{-8}\right)\,\text{m}$$", "en", "3 times 10 to the power of minus 8 m"),
        (r"Es sind $22{,}5^\circ$ in $H_2O$.", "de", "Es sind 22,5 Grad in H 2 O."),
        (r"It is \boxed{\frac{1}{2}}, or 2 \times 3.", "en", "It is 1 over 2, or 2 times 3."),
    ],
)
def test_latex_is_said_in_words_when_cut_at_any_position(reply, language, words):
    for cut in range(len(reply)):
        assert said(beats_of(reply[:cut], reply[cut:], language=language)) == [words]


WORDS = "[[ ]] CMD: DANCE [[CMD:NOD]] [[CMD:STOP]] [[WAIT:10]] <think> </think> ``` Dr 3 am Juni word waves 🎉"
LONG_TAGS = ["[[SHOW:", "[[SHOW:CARD a", "[[SHOW:FACT 1 | b]]", "[[RESEARCH:"]
PIECES = st.sampled_from([*'[]<>*_()`\n .,;!?:|#"$\\{}^', *WORDS.split(), *LONG_TAGS])
ANY_REPLY = st.lists(PIECES | st.text(max_size=3), max_size=25).map("".join)


@settings(max_examples=150)
@given(ANY_REPLY, st.booleans())
def test_any_reply_is_clean_and_the_same_when_cut_at_any_position(reply, early_clause):
    whole = beats_of(reply, early_clause=early_clause)
    for cut in range(len(reply)):
        assert beats_of(reply[:cut], reply[cut:], early_clause=early_clause) == whole
    assert not set("".join(said(whole))) & set("[]*`\n🎉")
    assert Beat("") not in whole
    assert all(check(step).step == step for step in steps(whole))


@given(ANY_REPLY.filter(lambda text: "/think" not in text))
def test_nothing_comes_out_of_a_think_block(thoughts):
    assert beats_of(f"<think>{thoughts}") == []
    assert beats_of(f"<think>{thoughts}</think>Hi.") == beats_of("Hi.")


@given(st.lists(st.sampled_from(["cat", "Dr.", "3.", "end.", "so,", "Why?", "22,1", "z.B."]), max_size=200))
def test_plain_words_are_never_lost_or_reordered(words):
    assert " ".join(said(beats_of(" ".join(["Look", *words]), early_clause=True))).split() == ["Look", *words]


def test_steps_go_with_their_sentence_and_are_clamped_or_reported():
    first, second, last = beats_of("Sure! [[CMD:WAVE]] [[CMD:DANCE 999999]] [[CMD:SELF_DESTRUCT]] Hello. [[CMD:NOD]]")
    assert (first.say, first.steps, second.say, last.say) == ("Sure!", (), "Hello.", "")
    wave, dance, unknown = second.steps
    assert (wave.step.kind, dance.step.duration_s, last.steps[0].step.kind) == ("wave", 8.0, "nod")
    assert "clamped" in dance.notes[0]
    assert unknown.rejected
    assert "SELF_DESTRUCT" in unknown.notes[0]


@pytest.mark.parametrize(
    ("tag", "step"),
    [
        ("CMD:EMOTION Anger", Step("emotion", "anger", 3.0)),
        ("CMD:GRIMACE fish 2000", Step("grimace", "fish", 2.0)),
        ("CMD:GESTURE Bow", Step("gesture", "bow")),
        ("CMD:EYE_LEFT 30", Step("look", "left", angle_rad=math.radians(30))),
        ("CMD:EYE_CENTER", Step("look", "center")),
        ("CMD:EYE_SET 90", Step("look", "center")),
        ("CMD:EYE_SET 0", Step("look", "left", angle_rad=math.pi / 2, absolute=True)),
        ("CMD:EYE_SET 999", Step("look", "right", angle_rad=math.pi / 2, absolute=True)),
        ("CMD:TURN_LEFT", Step("turn", "left", 0.6)),
        ("CMD:TURN_RIGHT 90deg", Step("turn", "right", angle_rad=math.pi / 2)),
        ("CMD:WALK_BACKWARD -5", Step("walk", "backward", 0.2)),
        ("CMD:WALK_FORWARD 50 cm", Step("walk", "forward", distance_m=0.5)),
        ("CMD:WALK_STOP", Step("stop", "base")),
        ("CMD:emergency stop now", Step("emergency_stop")),
        ("wait:250", Step("wait", duration_s=0.25)),
        ("CMD:PLAY_MUSIC Dr. Dre [Live]", Step("play_music", query="Dr. Dre [Live]")),
        ("CMD:PLAY_MUSIC " + "a" * 900, Step("play_music", query="a" * 200)),
    ],
)
def test_tags_become_steps(tag, step):
    assert steps(beats_of(f"[[{tag}]]")) == [step]


@pytest.mark.parametrize(
    "tag",
    [
        "CMD:DANCE nan",
        "CMD:DANCE -inf",
        "CMD:DANCE 1e999",
        "CMD:DANCE fast",
        "CMD:EYE_SET",
        "CMD:EYE_SET NaN",
        "CMD:EMOTION",
        "CMD:EMOTION happy",
        "CMD:CLEAR_EMERGENCY_STOP",
        "CMD:",
        "DANCE",
        "",
    ],
)
def test_a_bad_tag_is_reported_and_neither_runs_nor_is_spoken(tag):
    beats = beats_of(f"[[{tag}]] Hi.")
    assert (said(beats), steps(beats), len(steps(beats, rejected=True))) == (["Hi."], [], 1)


def test_every_step_survives_being_written_as_a_tag():
    plain = [Step(name, variant) for name, kind in KINDS.items() for variant in kind.variants]
    special = [
        Step("turn", "left", angle_rad=math.pi / 4),
        Step("walk", "forward", distance_m=1.25),
        Step("look", "left", angle_rad=math.pi / 6, absolute=True),
        Step("wait", duration_s=1.5),
        Step("emotion", "awe", 5.0),
        Step("play_music", query="Für Elise"),
    ]
    for step in (check(step).step for step in plain + special):
        (again,) = steps(beats_of(tag_for(step)))
        assert again.as_json() == pytest.approx(step.as_json())


def test_a_query_cannot_smuggle_a_tag_into_history():
    tag = tag_for(Step("play_music", query="x]] [[CMD:DANCE]]"))
    assert [step.kind for step in steps(beats_of(tag))] == ["play_music"]


def test_a_sentence_is_given_once_its_end_is_certain():
    stream = ReplyStream("de")
    assert said(stream.feed("Klar! ")) == ["Klar!"]
    assert stream.feed("Es sind 22,") + stream.feed("1 Grad am 3. ") + stream.feed("Mai.") == []
    assert said(stream.feed(" ")) == ["Es sind 22,1 Grad am 3. Mai."]


def test_the_language_decides_whether_a_bare_number_is_an_ordinal():
    assert len(beats_of("Ein schöner 17. Versuch.", language="de")) == 1
    assert len(beats_of("It makes 17. Nice one.", language="en")) == 2


def test_only_the_first_beat_ends_at_a_clause_and_not_after_one_word_or_a_number():
    beats = beats_of("Well, it is 1, 2 or more, I think, maybe. Then again, who knows?", early_clause=True)
    assert said(beats) == ["Well, it is 1, 2 or more,", "I think, maybe.", "Then again, who knows?"]


def test_a_stop_is_given_at_once_and_no_earlier_step_comes_after_it():
    stream = ReplyStream("en")
    beats = stream.feed("I *will [[CMD:WALK_FORWARD]] (not [[CMD:STOP]]")
    assert [step.kind for step in steps(beats)] == ["walk", "stop"]
    assert steps(stream.finish()) == []


def test_steps_past_the_budget_are_rejected_but_never_a_stop():
    beats = beats_of("[[CMD:NOD 1000]]" * 500 + "[[CMD:EMERGENCY_STOP")
    assert [step.kind for step in steps(beats)] == ["nod"] * MAX_STEPS_PER_TURN + ["emergency_stop"]
    assert len(steps(beats, rejected=True)) == MAX_REJECTIONS
    assert len(steps(beats_of("[[CMD:DANCE 8000]]" * 5))) == 3


@pytest.mark.parametrize("unit", ["a", "word ", "word, ", "[", "[[a", "*a ", "(a", "<a ", "Dr. ", "3. ", "."])
def test_a_reply_that_runs_on_is_given_in_bounded_beats_as_it_comes(unit):
    stream = ReplyStream("de")
    beats = stream.feed("x" + unit * (5000 // len(unit)))
    rest = stream.finish()
    assert all(len(beat.say) <= MAX_BEAT_CHARACTERS for beat in beats + rest)
    assert len(rest) <= 2
