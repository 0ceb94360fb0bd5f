from avatar_core.profile.file import Profile
from avatar_director.director import inputs
from support.rehearsal import Rehearsal


def test_new_phrases_and_lines_apply_and_the_conversation_goes_on():
    robot = Rehearsal()
    robot.chat("My name is Ada.", "Hello, Ada.")
    phrase = {"hear": {"en": ["open sesame"]}, "reply": {"en": "It is open."}}
    robot.give(inputs.ProfileEdited(Profile(name="Pip", phrases=[phrase], lines={"en": {"attention": ["Aye?"]}})))
    for text in ("Open sesame", "Pip"):
        robot.say(text)
        robot.play(-1)
    assert robot.spoken[-2:] == ["It is open.", "Aye?"]
    robot.type("What is my name, then?")
    assert ("user", "My name is Ada.") in robot.prompt and not robot.events("conversation")


def test_an_answer_under_way_is_finished():
    robot = Rehearsal()
    robot.type("Why is the sky blue?")
    robot.give(inputs.ProfileEdited(Profile(persona="You whisper.")))
    robot.reply("Air scatters blue light.")
    robot.play(0)
    assert robot.events("turn", reason="done") and not robot.cancelled


def test_it_does_not_undo_what_an_operator_has_set():
    robot = Rehearsal()
    robot.give(inputs.Switched(listening_mode="muted", wizard=True))
    robot.give(inputs.ProfileEdited(Profile(name="Pip")))
    assert (robot.director.status.listening_mode, robot.director.status.wizard) == ("muted", True)
