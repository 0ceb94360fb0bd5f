"""What may begin in the pause, before the full silence has shown that the person is done."""

from avatar_core.protocol.utterances import Ending
from avatar_director.director import effects, inputs
from avatar_speech.listener.turn_end import ending_of_question
from support.rehearsal import Rehearsal


def paused(text, ending=None, **settings):
    robot = Rehearsal(**settings)
    robot.begin()
    robot.go_on("paused", text, ending=ending_of_question(text) if ending is None else ending)
    return robot


def test_a_question_is_answered_in_the_pause_and_its_tags_wait_for_the_full_silence():
    robot = paused("How big is a whale?")
    robot.reply("[[CMD:WALK_FORWARD]] Huge.")
    robot.play(0, words=0)
    assert robot.spoken == ["Huge."] and not robot.steps and not robot.all(effects.Duck)
    robot.go_on("final", "How big is a whale?")
    assert robot.steps == ["walk:forward"] and not robot.cancelled
    assert len(robot.events("heard")) == len(robot.all(effects.Generate)) == 1


def test_a_question_that_goes_on_drops_the_early_reply_and_leaves_no_trace():
    robot = paused("What is the capital?")
    robot.reply("[[CMD:DANCE]] Of what?")
    robot.go_on("resumed")
    assert robot.all(effects.Speak)[0].info.id in robot.cancelled
    robot.go_on("final", "What is the capital of France?")
    assert robot.prompt == [("user", "What is the capital of France?")] and not robot.steps
    assert "interrupted" not in robot.request.context


def test_the_first_words_for_a_statement_are_prepared_in_the_pause_and_spoken_after_the_full_silence():
    robot = paused("My sister is visiting.")
    robot.reply("[[CMD:NOD]] How nice. When?")
    assert [early.text for early in robot.all(effects.Prepare)] == ["How nice."]
    assert not robot.spoken and not robot.steps
    robot.go_on("final", "My sister is visiting.")
    assert robot.spoken == ["How nice.", "When?"]
    assert robot.all(effects.Speak)[0].info.turn == robot.all(effects.Prepare)[0].turn


def test_a_face_begins_in_the_pause_and_runs_once():
    robot = paused("Vision, make a goofy face")
    assert robot.steps == ["grimace:goofy"]
    robot.go_on("final", "Vision, make a goofy face")
    assert robot.steps == ["grimace:goofy"] and not robot.cancelled


def test_a_face_with_a_walk_waits_as_a_whole():
    assert not paused("Vision, wink and walk forward").steps


def test_it_can_be_switched_off():
    assert not paused("Vision, wink", early_end=False).steps


def test_a_question_in_three_pieces_is_joined():
    robot = Rehearsal()
    robot.say("Tell me")
    robot.begin()
    robot.go_on("paused", "what is the capital?")
    robot.go_on("resumed")
    robot.go_on("final", "what is the capital of France?")
    assert robot.prompt == [("user", "Tell me what is the capital of France?")]


def test_a_statement_that_sounds_complete_is_answered_in_the_pause_but_no_drive_begins():
    robot = paused("My sister is visiting.", Ending.COMPLETE)
    robot.reply("[[CMD:WALK_FORWARD]] How nice.")
    assert robot.spoken == ["How nice."] and not robot.steps
    assert not paused("Walk forward.", Ending.COMPLETE).steps


def test_nothing_begins_in_a_pause_that_sounds_unfinished():
    robot = paused("But who cares about that?", Ending.UNFINISHED)
    robot.reply("I do.")
    assert not robot.spoken and not paused("Look angry", Ending.UNFINISHED).steps


def test_a_question_mark_does_not_overrule_the_listener():
    robot = paused("And who would have thought that?", Ending.UNSURE)
    robot.reply("Nobody.")
    assert not robot.spoken


def on_board(**settings):
    robot = Rehearsal(**settings)
    robot.give(inputs.TalkModel("embedded", ("en",)))
    return robot


def test_an_on_board_model_reads_the_start_of_the_question_while_it_is_spoken():
    robot = on_board()
    robot.say("What is krill?")
    robot.reply("A small animal.")
    robot.play(0)
    robot.begin()
    robot.go_on("partial", "How big is a wha")
    started, partial = robot.all(effects.ReadAhead)[-2:]
    robot.go_on("final", "How big is a whale?")
    assert (started.messages[-1].content, partial.messages[-1].content) == ("", "How big is a")
    asked = robot.request
    assert (partial.messages[:-1], partial.context, partial.kinds) == (asked.messages[:-1], asked.context, asked.kinds)


def test_an_on_board_model_reads_a_finished_exchange_before_the_next_question():
    robot = on_board()
    robot.say("What is krill?")
    robot.reply("A small animal.")
    robot.play(0)
    assert [it.content for it in robot.all(effects.ReadAhead)[-1].messages] == ["What is krill?", "A small animal.", ""]


def test_nothing_is_read_ahead_for_a_server_or_when_that_is_switched_off():
    for robot in (Rehearsal(), on_board(early_model=False)):
        robot.begin()
        robot.go_on("partial", "How big is a wha")
        assert not robot.all(effects.ReadAhead)


def test_an_on_board_model_is_not_asked_to_comment_on_a_face():
    robot = on_board()
    robot.type("Look angry")
    assert robot.steps == ["emotion:anger"] and not robot.all(effects.Generate)
