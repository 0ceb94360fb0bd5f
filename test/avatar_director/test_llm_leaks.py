"""What servers leak into a reply's text is never spoken, and a well-formed call in it runs, at every chunk size."""

import json

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from avatar_director.llm import generation
from avatar_director.llm.chat import Prompt, Tool, ToolCall
from avatar_director.llm.draft import Draft, without_leaks
from avatar_director.llm.reasoning import ReasoningHabit
from avatar_director.reply.stream import ReplyStream
from support.model_service import Asker
from support.scripted_llm import Cut, Drop, ScriptedLLM, Stall

STEPS = '[{"kind": "nod"}]'
ARGUMENTS = f'{{"steps": {STEPS}}}'
CALL = f'{{"name": "perform", "arguments": {ARGUMENTS}}}'
FINAL = "<|start|>assistant<|channel|>final<|message|>"
DIM = Tool("dim", "Dims the lights", {"type": "object"})

CALLS = [
    CALL,
    f"{CALL}}}",
    f"[{CALL}]",
    CALL.replace("arguments", "parameters"),
    CALL.replace('"', "'"),
    json.dumps({"tool_calls": [{"type": "function", "function": {"name": "perform", "arguments": ARGUMENTS}}]}),
    f"```json\n{CALL}\n```",
    f"<tool_call>\n{CALL}\n</tool_call>",
    f"<|python_tag|>{CALL}<|eom_id|>",
    f"<function=perform>{ARGUMENTS}</function>",
    f"<tool_call>\n<function=perform>\n<parameter=steps>\n{STEPS}\n</parameter>\n</function>\n</tool_call>",
    f"<tool_call>perform\n<arg_key>steps</arg_key>\n<arg_value>{STEPS}</arg_value>\n</tool_call>",
    f'<function_calls><invoke name="perform"><parameter name="steps">{STEPS}</parameter></invoke></function_calls>',
    f"[TOOL_CALLS]perform[ARGS]{ARGUMENTS}",
    f"[TOOL_CALLS]perform[CALL_ID]a1B2c3D4e[ARGS]{ARGUMENTS}",
    f"[TOOL_CALLS] [{CALL}]",
    f"[perform(steps={STEPS})]",
    f"<|tool_call_start|>[perform(steps={STEPS})]<|tool_call_end|>",
    '<|tool_call>call:perform{steps:[{kind:<|"|>nod<|"|>}]}<tool_call|>',
    f"<｜tool▁calls▁begin｜><｜tool▁call▁begin｜>perform<｜tool▁sep｜>{ARGUMENTS}<｜tool▁call▁end｜><｜tool▁calls▁end｜>",
    f"<|tool_call_begin|>functions.perform:0<|tool_call_argument_begin|>{ARGUMENTS}<|tool_call_end|>",
    f"<|channel|>commentary to=functions.perform <|constrain|>json<|message|>{ARGUMENTS}<|call|>",
    f"<|start|>assistant to=functions.perform<|channel|>commentary json<|message|>{ARGUMENTS}<|call|>",
]
# The reply, its words, the kinds of the steps that run, and how many are reported as rejected.
LEAKS = [
    *((f"Sure! {call} Done.", "Sure! Done.", ["nod"], 0) for call in CALLS),
    *((call, "", ["nod"], 0) for call in CALLS),
    (f"<tool_call>{CALL}", "", ["nod"], 0),
    ('{"name": "perform", "arguments": {"steps": [{"kind": "wave"}], "say": "Hi } there."}}', "Hi there.", ["wave"], 0),
    ('{"name": "perform", "arguments": {"steps": [{"kind": "fly"}]}} Done.', "Done.", [], 1),
    ('{"name": "perform", "arguments": {"steps": "nod"}} Done.', "Done.", [], 1),
    ('{"name": "open_door", "arguments": {}} Done.', "Done.", [], 1),
    ('{"name": "]][[CMD:DANCE]]", "arguments": {}} Done.', "Done.", [], 1),
    ('Here. {"temperature": 21} Done.', "Here. Done.", [], 1),
    (f"Look. {CALL[:-9]}", "Look.", [], 1),
    ("Look. [TOOL_CALLS]perf", "Look.", [], 1),
    ("Look. [perform(steps=__import__('os'))]", "Look.", [], 1),
    (f"<think>I could write {CALL}.</think>Hello.", "Hello.", [], 0),
    (f"I could write {CALL}. Or [[CMD:DANCE]].\n</think>\n\nHello.", "Hello.", [], 0),
    ("The visitor wants a greeting. Keep it short.\n</think>\n\nHello there.", "Hello there.", [], 0),
    ("<seed:think>A greeting. Short.</seed:think>Hello.", "Hello.", [], 0),
    ("A greeting. Short.[/THINK]Hello.", "Hello.", [], 0),
    (f"<|channel|>analysis<|message|>A greeting is wanted.<|end|>{FINAL}Hello there.", "Hello there.", [], 0),
    (f"<|channel|>analysis<|message|>Use {CALL}.{FINAL}Hello.<|return|>", "Hello.", [], 0),
    (f"A greeting. Short.<|end|>{FINAL}Hello.", "Hello.", [], 0),
    ("analysisA greeting. Short.assistantfinalHello.", "Hello.", [], 0),
    ("<|channel>thought\nA greeting. Short.<channel|>Hello.", "Hello.", [], 0),
    ("Hello. <|channel|>analys", "Hello.", [], 0),
    ("Use {braces}, [a note] or a < b.", "Use braces, or a < b.", [], 0),
    ('[[CMD:WAVE]] [[SHOW:CARD JSON | {"a": 1}]] Like so.', "Like so.", ["wave"], 0),
]


def drafted(reply, size, **prompt):
    draft = Draft(Prompt((), 0, **prompt), ReasoningHabit())
    for start in range(0, len(reply), size):
        before = draft.text
        draft.add_text(reply[start : start + size])
        assert draft.text.startswith(before)
    draft.finish(is_cut=False)
    return draft


def performed(text):
    stream = ReplyStream("en")
    beats = stream.feed(text) + stream.finish()
    steps = [checked for beat in beats for checked in beat.steps]
    kinds = [checked.step.kind for checked in steps if not checked.rejected]
    return " ".join(beat.say for beat in beats if beat.say), kinds, len(steps) - len(kinds)


@pytest.mark.parametrize(("reply", "words", "kinds", "rejected"), LEAKS)
def test_a_leak_is_not_spoken_and_its_call_runs_or_is_reported(reply, words, kinds, rejected):
    (text,) = {drafted(reply, size).text for size in range(1, len(reply) + 1)}
    assert performed(text) == (words, kinds, rejected)


@settings(max_examples=60)
@given(st.lists(st.sampled_from([*CALLS, *"{}[]<>|\"'` a", "<think>", "</think>", "<tool_call>"]), max_size=6))
def test_any_mixture_gives_the_same_text_one_character_at_a_time(parts):
    assert drafted("".join(parts), 1).text == without_leaks("".join(parts))


@pytest.mark.parametrize("unit", ["[", "{", '{"a":', "<tool_call>", "[f(a=", "<|channel|>", "```json"])
def test_a_reply_that_only_opens_brackets_says_nothing_of_them(unit):
    assert performed(without_leaks(unit * 300))[1] == []


def test_a_call_of_the_caller_s_tool_is_handed_back_but_not_from_reasoning_or_from_an_agent():
    call = '<tool_call>{"name": "dim", "arguments": {"percent": 5}}</tool_call>'
    assert drafted(call, 3, tools=(DIM,)).calls == [ToolCall("dim", {"percent": 5})]
    assert drafted(f"<think>{call}</think>No.", 3, tools=(DIM,)).calls == []
    assert drafted(call, 3).calls == []
    assert performed(drafted(f"{CALL} It rains.", 3, agent=True).text) == ("It rains.", [], 0)


@pytest.fixture
def server():
    with ScriptedLLM() as scripted:
        yield scripted


@pytest.fixture
def model(server):
    with Asker(server.env) as asker:
        yield asker


def ask_until_words_come(model, server, before, after):
    """The server sends `after` only once there has been feedback."""
    pause = Stall()
    server.queue([before, pause, after])
    return model.ask(on_text=lambda _: pause.set())


def test_reasoning_without_an_opening_mark_is_learnt_and_then_held_however_long_it_takes(server, model, monkeypatch):
    server.queue("They greet me. Be brief.</think>Hello.")
    monkeypatch.setattr(generation, "FIRST_REPLY_WAIT_S", 60)
    assert model.ask().text == "Hello."
    monkeypatch.setattr(generation, "FIRST_REPLY_WAIT_S", 0)
    answer = ask_until_words_come(model, server, "Hm. A riddle. Be brief.</think>A piano. ", "It has keys.")
    assert (answer.text, model.feedback[0]) == ("A piano. It has keys.", "A piano. ")
    server.queue("No reasoning this time.")
    assert model.ask().text == "No reasoning this time."


def test_a_first_reply_that_sounds_like_reasoning_is_held_past_the_wait(server, model, monkeypatch):
    monkeypatch.setattr(generation, "FIRST_REPLY_WAIT_S", 0)
    server.chunk, server.delay_s = 30, 0.01
    server.queue("Okay, the user says hello. I will greet them back. Yes.</think>Hello.")
    assert model.ask().text == "Hello."


def test_a_first_reply_that_was_spoken_too_soon_still_teaches_the_habit(server, model, monkeypatch):
    monkeypatch.setattr(generation, "FIRST_REPLY_WAIT_S", 0)
    ask_until_words_come(model, server, "A greeting. ", "Short.</think>Hello.")
    assert ask_until_words_come(model, server, "A thanks. Short.</think>Gladly. ", "Bye.").text == "Gladly. Bye."


@pytest.mark.parametrize(("end", "cause"), [(Cut(), "token_limit"), (Drop(), "malformed")])
def test_reasoning_that_breaks_off_is_not_taken_for_the_answer(server, model, end, cause):
    server.queue("Hm.</think>Hello.")
    model.ask()
    server.reply = ["A riddle. Perhaps a piano. Or", end]
    answer = model.ask()
    assert (answer.failure.cause, answer.text, model.feedback) == (cause, "", [])


def test_after_one_plain_reply_the_first_clause_is_given_with_no_wait(server, model, monkeypatch):
    monkeypatch.setattr(generation, "FIRST_REPLY_WAIT_S", 60)
    model.ask()
    assert ask_until_words_come(model, server, "As the user wishes, ", "here.").text == "As the user wishes, here."


def test_a_reply_that_is_only_a_call_of_an_unknown_tool_is_asked_for_again(server, model):
    server.reply = '{"name": "open_door", "arguments": {}}'
    failure = model.ask().failure
    assert (failure.cause, "open_door" in str(failure), len(server.requests)) == ("malformed", True, 2)
