"""`avatar audition`, against a model whose faults are known."""

import json

from avatar_bringup.cli import main
from support.scripted_llm import ScriptedLLM, Status, ToolCall


def test_it_counts_syntax_errors_and_research_on_small_talk(monkeypatch, capsys):
    def reply(body):
        thanked = "Thank you" in body["messages"][-1]["content"]
        return "[[CMD:FLY]] [[SHOW:PIE a]] Tokyo. " + "[[RESEARCH: Why?]]" * thanked

    with ScriptedLLM(reply, chunk=100) as server:
        for name, value in server.env.items():
            monkeypatch.setenv(name, value)
        assert main(["audition", "--json"]) == 0
        *replies, scores = map(json.loads, capsys.readouterr().out.splitlines())
        server.reply = Status(401)
        assert main(["audition"]) == 2
    assert (scores["replies"], scores["syntax_errors_per_reply"]) == (len(replies), 2)
    assert (scores["research_on_small_talk"], scores["right_in_en"]) == ([1, 7], [1, 7])
    assert scores["first_beat_median_s"] == sorted(reply["first_beat_s"] for reply in replies)[len(replies) // 2]
    assert "401" in capsys.readouterr().err


def test_it_marks_skills_facts_follow_ups_nonsense_and_the_language(monkeypatch, capsys):
    replies = {
        "Set the lights to thirty percent.": [ToolCall({"percent": 30}, "dim_lights")],
        "Please switch the lights off.": [ToolCall({"percent": 100}, "dim_lights")],
        "Hol bitte einen Mitarbeiter.": '<tool_call>{"name": "call_staff", "arguments": {}}</tool_call>',
        "How do I turn left on a bicycle?": [ToolCall({"place": "exit"}, "guide_to")],
        "Can I come on Monday?": "Yes, we are never closed.",
        "When do you close?": "At six.",
        "And of Spain?": "Madrid.",
        "asdf qwer zxcv": "[[CMD:WAVE]] Hello!",
        "Danke schön!": "Das ist doch nicht der Rede wert.",
    }
    with ScriptedLLM(lambda body: replies.get(body["messages"][-1]["content"], "Well, yes."), chunk=100) as server:
        for name, value in server.env.items():
            monkeypatch.setenv(name, value)
        assert main(["audition", "--json"]) == 0
    scores = json.loads(capsys.readouterr().out.splitlines()[-1])
    assert (scores["right_skill"], scores["skill_unasked"][0]) == ([2, 10], 1)
    assert (scores["right_from_facts"], scores["right_follow_up"]) == ([1, 8], [1, 5])
    assert (scores["step_on_nonsense"], scores["answered_in_de"]) == ([1, 5], [1, 10])
