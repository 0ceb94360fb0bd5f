"""What a model is told."""

import re

import pytest

from avatar_core.profile.file import Profile
from avatar_core.protocol.steps import KINDS
from avatar_core.protocol.visuals import VISUALS
from avatar_director.llm.chat import ModelQuestion, PromptMessage
from avatar_director.llm.prompts import MAX_INPUT_CHARACTERS, server_prompt, why_refused
from avatar_director.llm.texts import TEXTS
from avatar_director.reply.stream import ReplyStream

PROFILE = Profile(name="Robbi", persona="You cost $5 and love {braces}.")
HELLO = (PromptMessage("user", "Hello"),)


def system(role="talk", **fields):
    return server_prompt(PROFILE, ModelQuestion(role, HELLO, **fields)).messages[0].content


def test_the_persona_comes_first_and_this_turn_s_facts_last():
    static = system(kinds=("nod",))
    assert static.startswith("Your name is Robbi. You cost $5 and love {braces}.")
    assert (
        system(kinds=("nod",), context="It is noon.", language="de") == f"{static}\n\nIt is noon.\n\nAnswer in German."
    )


def test_only_the_goal_s_kinds_are_offered_and_only_for_talk():
    assert re.findall(r"\[\[.*?\]\]", system(kinds=("wave", "nod", "fly"))) == ["[[CMD:NOD]]", "[[CMD:WAVE]]"]
    assert "[[" not in system() + system("lightweight", kinds=("nod",)) + system("judge", kinds=("nod",))


@pytest.mark.parametrize("kind", sorted(set(KINDS) - {"emergency_stop"}))
def test_every_tag_that_a_prompt_teaches_runs(kind):
    stream = ReplyStream("en")
    beats = (
        stream.feed(TEXTS.tags[kind].replace("EMOTION name", "EMOTION awe").replace(" name]", " fish]"))
        + stream.finish()
    )
    assert {(checked.step.kind, checked.notes) for beat in beats for checked in beat.steps} == {(kind, ())}


def test_the_profile_s_gestures_are_named_and_denied_variants_are_not():
    still = {"pose": {"neck_pitch": 0.2}}
    own = Profile(gestures={"bow": {"description": "to thank", **still}, "salute": still, "kick": still})
    kinds = ("gesture", "gesture:bow", "gesture:salute", "emotion", "emotion:awe", "emotion:hope")
    prompt = server_prompt(own, ModelQuestion("talk", HELLO, kinds=kinds))
    assert "bow (to thank), salute\n" in prompt.messages[0].content
    assert prompt.kinds == {"emotion": ("hope", "awe"), "gesture": ("bow", "salute")}
    assert not re.search("kick|lust", prompt.messages[0].content)
    assert "GESTURE" not in system(kinds=("gesture", "nod"))


def test_visuals_and_research_are_only_offered_where_they_can_work(tmp_path):
    def offered(**profile):
        text = (
            server_prompt(Profile(**profile), ModelQuestion("talk", HELLO, visuals=tuple(VISUALS))).messages[0].content
        )
        stream = ReplyStream("en")
        beats = stream.feed(text) + stream.finish()
        assert not any(beat.notes for beat in beats)
        return {beat.show.kind for beat in beats if beat.show}, text

    assert not re.search("SHOW|RESEARCH", system(kinds=tuple(KINDS)))
    assert "[[RESEARCH:" in system(may_research=True)
    assert offered()[0] == {"card", "fact", "bullets", "bars", "table"}
    (tmp_path / "whale.JPG").touch()
    kinds, text = offered(media={"folder": str(tmp_path)})
    assert ("image" in kinds, "clip" in kinds, "whale.JPG" in text) == (True, False, True)
    assert offered(media={"hosts": ["example.org"]}, painter={"url": "http://127.0.0.1:1/v1"})[0] == set(VISUALS)


def test_a_long_or_uneven_history_keeps_its_newest_part_and_takes_turns():
    history = [PromptMessage(role, "x" * 1000) for role in ["assistant", "user"] * 100]
    history += [PromptMessage("assistant", " "), PromptMessage("system", "Be brief."), PromptMessage("user", "Hello")]
    first, *rest = server_prompt(PROFILE, ModelQuestion("talk", tuple(history))).messages
    assert first.content.endswith("Be brief.")
    assert [message.role for message in rest] == ["user", "assistant"] * (len(rest) // 2) + ["user"]
    assert rest[-1].content.endswith("x\nHello")
    assert sum(len(message.content) for message in rest) <= MAX_INPUT_CHARACTERS


@pytest.mark.parametrize(
    ("question", "reason"),
    [
        (ModelQuestion("sing", HELLO), "not a role"),
        (ModelQuestion("talk", ()), "must end with"),
        (ModelQuestion("talk", (PromptMessage("tool", "x"), *HELLO)), "system, user or assistant"),
        (ModelQuestion("talk", HELLO, "x" * MAX_INPUT_CHARACTERS), "32,000"),
        (ModelQuestion("talk", (PromptMessage("system", "x" * MAX_INPUT_CHARACTERS), *HELLO)), "32,000"),
    ],
)
def test_a_bad_question_is_refused_with_its_reason(question, reason):
    assert reason in why_refused(PROFILE, question)
