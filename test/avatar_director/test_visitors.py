"""What the director makes of the people whom it sees."""

import math
import random

import pytest

from avatar_director.director import effects, inputs
from avatar_director.director.inputs import SeenPerson
from avatar_director.director.ros.sightings import Sightings
from support.rehearsal import Rehearsal

ANNA = SeenPerson("anna", 0.3, 1.2, facing=True)
BEN = SeenPerson("ben", -0.3, 1.3, facing=True)
LINES = {"en": {"visitor_greeting": ["Welcome."], "stroked": ["Mmm."]}}
WITH_PICTURES = {"camera": {"send_to_model": True}, "models": {"talk": {"pictures": True}}}


class Lobby(Rehearsal):
    def __init__(self, **profile):
        super().__init__({"lines": LINES} | profile, greet=False)
        self.give(inputs.CameraChanged("on", "device"))

    def see(self, *people, seconds=0.0):
        self.give(inputs.PeopleSeen(people))
        for _ in range(round(seconds * 4)):
            self.wait(0.25)

    def welcome(self, *people):
        self.see(*people, seconds=1)
        self.end_step()
        self.play(-1)

    @property
    def visits(self):
        return [event.state for event in self.events("visitor")]

    @property
    def looked_at(self):
        looks = ["ahead" if look.ahead else look.person for look in self.all(effects.LookAtPerson)]
        return [look for before, look in zip([None, *looks], looks, strict=False) if look != before]


def changed(person, **fields):
    return SeenPerson(**vars(person) | fields)


def test_a_visitor_is_greeted_once_and_the_next_one_starts_fresh():
    robot = Lobby()
    robot.welcome(ANNA)
    robot.chat("My name is Anna", "Hello Anna.")
    robot.see(ANNA, BEN, seconds=20)
    assert robot.spoken.count("Welcome.") == 1
    robot.see(seconds=5)
    assert robot.visits == ["arrived", "left"] and robot.events("conversation") and robot.looked_at == ["anna", "ahead"]
    robot.welcome(changed(BEN, id="carl"))
    robot.type("Why is the sky blue?")
    assert robot.spoken.count("Welcome.") == 2 and "Anna" not in str(robot.prompt)


@pytest.mark.parametrize("fields", [{"motionless": True}, {"facing": False}, {"distance_m": 2.5}])
def test_a_poster_an_averted_face_and_someone_far_away_are_not_greeted(fields):
    robot = Lobby()
    robot.see(changed(ANNA, **fields), seconds=20)
    assert robot.spoken == robot.visits == []


def test_someone_who_looks_over_while_walking_past_is_not_greeted():
    robot = Lobby()
    for step in range(-8, 9):  # 0.8 m/s
        robot.see(SeenPerson("a", math.atan2(step / 5, 1), math.hypot(step / 5, 1), facing=True), seconds=0.25)
    assert robot.spoken == robot.visits == []


def test_a_visitor_who_turns_away_for_a_moment_is_still_the_same_visitor():
    robot = Lobby()
    robot.welcome(ANNA)
    robot.see(seconds=3.5)
    robot.see(changed(ANNA, id="anna again"), seconds=10)
    assert robot.visits == ["arrived"] and robot.spoken == ["Welcome."]


def test_the_next_in_a_queue_does_not_inherit_the_conversation():
    robot = Lobby()
    robot.welcome(ANNA, changed(BEN, distance_m=2.4))
    robot.chat("My name is Anna", "Hello Anna.")
    robot.see(BEN, seconds=1.5)
    robot.type("Why is the sky blue?")
    assert robot.visits == ["arrived", "left", "arrived"] and "Anna" not in str(robot.prompt)


@pytest.mark.parametrize(
    "scenes",
    [
        [([], 2)],
        [([ANNA, BEN], 5)],
        [([ANNA, BEN], 5), ([changed(ANNA, distance_m=2.4), BEN], 0)],
    ],
    ids=["soon after", "after an overlap", "while she is still in view"],
)
def test_a_stranger_who_steps_up_does_not_get_the_last_visitors_name(scenes):
    robot = Lobby()
    robot.welcome(ANNA)
    robot.chat("My name is Anna", "Hello Anna.")
    for people, seconds in scenes:
        robot.see(*people, seconds=seconds)
    if len(scenes) == 1:
        robot.see(BEN)
    robot.type("Why is the sky blue?")
    assert "Anna" not in str(robot.prompt)


def test_whoever_waited_close_behind_does_not_inherit_the_conversation():
    robot = Lobby()
    robot.welcome(ANNA, changed(BEN, distance_m=1.7))
    robot.chat("My name is Anna", "Hello Anna.")
    robot.see(BEN)
    robot.type("Why is the sky blue?")
    assert "Anna" not in str(robot.prompt)


def test_a_visitor_keeps_the_conversation_while_others_come_and_go():
    robot = Lobby()
    robot.welcome(ANNA)
    robot.chat("My name is Anna", "Hello Anna.")
    for people in ([ANNA, BEN], [changed(ANNA, facing=False), BEN], [ANNA]):
        robot.see(*people, seconds=3)
    robot.type("Why is the sky blue?")
    assert "Anna" in str(robot.prompt)


def test_an_answer_goes_on_when_the_face_changes_and_is_not_remembered():
    robot = Lobby()
    robot.welcome(ANNA)
    robot.type("My name is Anna")
    robot.reply("Hello Anna.")
    robot.see(BEN)
    robot.play(-1)
    robot.type("Why is the sky blue?")
    assert not robot.cancelled and "Anna" not in str(robot.prompt)


def test_the_operators_line_ends_with_the_conversation_and_is_forgotten():
    robot = Lobby()
    robot.submit("speak", "Your room is number four, Anna.", source="operator")
    robot.play(-1, words=2)
    robot.submit("end_conversation", source="operator")
    robot.type("Say that again")
    assert robot.all(effects.Speak)[0].info.id in robot.cancelled and "Anna" not in robot.spoken[-1]


@pytest.mark.parametrize("wizard", [False, True])
def test_a_conversation_in_which_only_the_operator_has_spoken_times_out(wizard):
    robot = Lobby(wizard=wizard)
    robot.submit("speak", "Your room is number four, Anna.", source="operator")
    robot.play(-1)
    robot.wait(121)
    robot.wait(121)
    assert len(robot.events("conversation")) == 1


def test_someone_who_speaks_first_is_not_greeted_and_stays_while_they_talk_out_of_sight():
    robot = Lobby()
    robot.see(ANNA)
    robot.begin()
    robot.see(ANNA, seconds=1)
    robot.see(seconds=5)
    assert robot.visits == ["arrived"] and robot.spoken == []


def test_a_robot_that_turns_away_on_request_does_not_think_that_its_visitor_has_left():
    robot = Lobby()
    robot.welcome(ANNA)
    robot.type("Turn around")
    robot.give(inputs.Motion(moving=True))
    robot.see(seconds=10)
    assert robot.visits == ["arrived"] and not robot.cancelled


def test_a_camera_that_fails_ends_no_conversation():
    robot = Lobby()
    robot.welcome(ANNA)
    robot.give(inputs.CameraChanged("missing", "device"))
    robot.see(seconds=10)
    assert robot.visits == ["arrived", "left"] and not robot.events("conversation")


def test_in_wizard_mode_it_only_reports_visitors_and_ends_their_conversation():
    robot = Lobby(wizard=True)
    robot.see(ANNA, seconds=3)
    robot.give(inputs.Touched())
    robot.see(seconds=5)
    assert robot.visits == ["arrived", "left"]
    assert robot.spoken == robot.steps == robot.looked_at == []
    assert len(robot.events("conversation")) == 1  # so that participants are separated


def test_it_looks_at_the_nearest_who_faces_it_and_does_not_flit():
    robot, jitter = Lobby(), random.Random(0)
    robot.see(ANNA, BEN, SeenPerson("turned away", 0, 0.6, facing=False))
    for _ in range(100):
        robot.see(*(changed(each, distance_m=jitter.uniform(1.15, 1.4)) for each in (ANNA, BEN)), seconds=0.25)
    assert robot.looked_at == ["anna"]
    robot.see(ANNA, changed(BEN, distance_m=0.7), seconds=0.25)
    assert robot.looked_at == ["anna", "ben"]


def test_it_turns_to_whoever_speaks_and_stays_for_the_answer():
    robot = Lobby()
    robot.see(ANNA, far := changed(BEN, distance_m=2.5), seconds=2)
    robot.see(ANNA, changed(far, speaking=True), seconds=1)
    robot.see(ANNA, far, seconds=6)
    assert robot.looked_at == ["anna", "ben"]


def test_it_glances_away_briefly_and_the_same_way_in_a_replay():
    def looks():
        robot = Lobby()
        robot.see(ANNA, seconds=60)
        return robot.all(effects.LookAtPerson)

    aside = [bool(look.left_rad) for look in looks()]
    assert 6 <= sum(aside) <= 14 and not any(aside[::2]) and looks() == looks()


def test_a_stop_ends_the_gaze_until_the_next_request():
    robot = Lobby()
    robot.welcome(ANNA)
    robot.say("Stop!")
    robot.see(ANNA, seconds=30)
    assert robot.looked_at == ["anna", ""]
    robot.type("Why is the sky blue?")
    assert robot.looked_at == ["anna", "", "anna"]


def test_no_gaze_resumes_when_an_emergency_stop_is_released():
    robot = Lobby()
    robot.welcome(ANNA)
    robot.give(inputs.Motion(emergency_stopped=True))
    robot.see(seconds=10)
    robot.give(inputs.Motion())
    robot.see(seconds=10)
    robot.see(BEN, seconds=3)
    assert robot.looked_at == ["anna", ""]


@pytest.mark.parametrize(
    ("people", "text", "answered"),
    [
        ([ANNA], "Why is the sky blue?", True),
        ([changed(ANNA, facing=False)], "Why is the sky blue?", False),
        ([changed(ANNA, distance_m=3)], "Why is the sky blue?", False),
        ([changed(ANNA, motionless=True)], "Why is the sky blue?", False),
        ([], "Why is the sky blue?", False),
        ([], "Vision, why is the sky blue?", True),
    ],
)
def test_the_mode_facing_takes_speech_from_someone_close_who_faces_it(people, text, answered):
    robot = Lobby(listening_mode="facing", camera={"greet": False})
    robot.see(ANNA, seconds=1)
    robot.see(*people, seconds=2)
    robot.say(text)
    assert bool(robot.all(effects.Generate)) == answered


def test_the_model_is_told_how_many_are_there_but_not_of_posters():
    robot = Lobby()
    robot.see(ANNA, BEN, SeenPerson("poster", 0, 2, facing=True, motionless=True))
    robot.type("Why is the sky blue?")
    assert "2 people" in robot.request.context


@pytest.mark.parametrize(
    ("profile", "text", "words"),
    [
        ({}, "Hey, what am I holding in my hand?", "only tells me where faces are"),
        ({"camera": {"send_to_model": True}}, "What colour is my jacket?", "only tells me where faces are"),
        ({"models": {"talk": {"pictures": True}}}, "What do you see?", "only tells me where faces are"),
        ({}, "Was halte ich in der Hand?", "wo Gesichter sind"),
        (WITH_PICTURES, "How many people can you see?", "2 people"),
    ],
)
def test_without_a_picture_no_model_is_asked_what_the_robot_sees(profile, text, words):
    robot = Lobby(**profile)
    robot.see(ANNA, BEN)
    robot.type(text)
    assert words in robot.spoken[0] and not robot.all(effects.Generate)


def test_with_no_camera_it_says_that_it_cannot_see():
    robot = Rehearsal(WITH_PICTURES)
    robot.type("Can you see me?")
    assert "can't see" in robot.spoken[0] and not robot.all(effects.Generate)


@pytest.mark.parametrize("text", ["What can you see in the museum?", "Do you see what I mean?", "What is this place?"])
def test_other_questions_with_the_same_words_go_to_the_model_with_no_picture(text):
    robot = Lobby(**WITH_PICTURES)
    robot.type(text)
    assert robot.prompt == [("user", text)] and not robot.request.with_picture


def test_a_picture_is_asked_for_if_allowed_and_a_failure_is_admitted():
    robot = Lobby(**WITH_PICTURES)
    robot.type("What am I holding?")
    assert robot.prompt == [("user", "What am I holding?")] and robot.request.with_picture
    robot.reply("", outcome="failed", cause="error")
    assert "couldn't get a look" in robot.spoken[0]


def test_stroking_gets_a_contented_face_and_interrupts_no_answer():
    robot = Lobby()
    robot.type("Why is the sky blue?")
    robot.give(inputs.Touched())
    robot.give(inputs.Touched())
    assert robot.steps == ["emotion:contentment"] and not robot.spoken and not robot.cancelled
    robot.end_step()
    robot.reply("Because.")
    robot.play(-1)
    robot.wait(5)
    robot.give(inputs.Touched())
    assert robot.spoken[-1] == "Mmm."


def test_a_minute_of_pictures_of_one_person_is_one_input_and_a_silent_tracker_sees_nobody():
    sightings, jitter, told = Sightings(), random.Random(0), []
    for number in range(600):
        person = changed(ANNA, azimuth_rad=jitter.gauss(0.3, 0.01), distance_m=jitter.gauss(1.2, 0.02))
        sightings.see([person, changed(BEN, distance_m=math.nan)], number / 10)
        told += filter(None, [sightings.news(number / 10)])
    assert [len(news.people) for news in told] == [1]
    assert sightings.news(63) == inputs.PeopleSeen(())


def test_the_direction_of_a_voice_marks_the_face_that_is_there():
    sightings = Sightings()
    sightings.see([ANNA, BEN], 0)
    sightings.hear(math.tau - 0.2, 0)
    assert [person.speaking for person in sightings.news(0).people] == [False, True]
    assert not any(person.speaking for person in sightings.news(1.5).people)
