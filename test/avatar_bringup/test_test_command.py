"""`avatar test`, with the shipped reception and the robot of its guide."""

import json
import re
import subprocess
import sys
from textwrap import dedent

import pytest

from avatar_bringup.cli import main
from avatar_core.files.paths import share_dir

PROFILE = """
help: {by_meaning: false}
skills:
  door: {service: door, type: not_installed/srv/Open}
  lead: {function: true, lanes: [base]}
  weather: {webhook: "${NOT_SET}", lines: {en: {done: "It is {result_degrees} degrees."}}}
phrases:
  - {hear: {en: [open the door]}, skill: door}
  - {hear: {en: [lead me]}, skill: lead}
  - {hear: {en: [how warm is it]}, skill: weather}
"""


@pytest.fixture
def play(tmp_path, capsys):
    def play(turns, *flags, profile=""):
        (tmp_path / "robot.yaml").write_text(PROFILE + dedent(profile))
        (tmp_path / "a.yaml").write_text(f"config: robot.yaml\nconversations: [{{name: One, turns: [{turns}]}}]")
        return main(["test", str(tmp_path / "a.yaml"), *flags]), "".join(capsys.readouterr())

    return play


def test_the_shipped_reception_and_that_of_the_guide_pass_without_ros(tmp_path):
    guide = (share_dir() / "docs/guides/reception.md").read_text()
    *profile, script = re.findall(r"```yaml\n(.*?)```", guide, re.DOTALL)
    (tmp_path / "desk.yaml").write_text("".join(profile))
    (tmp_path / "desk.test.yaml").write_text(script)
    program = "import sys; sys.modules['rclpy'] = None; from avatar_bringup.cli import main; sys.exit(main())"
    command = [sys.executable, "-c", program, "test", "reception", "desk.test.yaml"]
    done = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True, timeout=600)
    assert done.returncode == 0, done.stdout + done.stderr
    assert not list(tmp_path.glob("*.csv"))


@pytest.mark.parametrize(
    ("turn", "key", "got"),
    [
        ("{visitor: Open the door, says: Welcome}", "says", '"That\'s done."'),
        ("{visitor: Open the door, says: []}", "says", '"That\'s done."'),
        ("{visitor: Open the door, never_says: DONE}", "never_says", '"That\'s done."'),
        ("{visitor: Open the door, skills: []}", "skills", "door"),
        ("{visitor: Open the door, skills: {door: {wide: yes}}}", "skills", "door"),
        ("{visitor: Look left, steps: 'look:right'}", "steps", "look:left"),
        ("{visitor: Call an ambulance, help: none}", "help", "medical"),
    ],
)
def test_a_failure_shows_the_turn_what_was_expected_and_what_came(play, turn, key, got):
    status, output = play(f"{{typed: Nod, steps: nod}}, {turn}", "--json")
    (difference,) = (line := json.loads(output))["differences"]
    assert (status, line["turn"], difference["key"], difference["got"]) == (1, 2, key, got)


@pytest.mark.parametrize(
    ("turns", "profile", "flags"),
    [
        ("{visitor: Turn left 30 degrees, steps: 'turn:left:30deg'}", "", ()),
        ("{visitor: Turn left, steps: []}", "", ("--rig", "vision")),
        ("{visitor: Lead me, skills: [], says: not allowed}", "nodes: {motion_server: {deny_base_to: [voice]}}", ()),
        ("{typed: Open the door, skills: []}", "nodes: {motion_server: {deny: ['skill:door']}}", ()),
        ("{visitor: Nod, steps: []}, {visitor: Vision nod, steps: nod}", "listening_mode: wake_word", ()),
        (
            "{emergency_stop: true}, {typed: Lead me, skills: []},"
            "{emergency_stop: false}, {typed: Lead me, skills: lead}",
            "",
            (),
        ),
        ("{visitor: Lead me, servers: {lead: hangs}, wait: 5 s}, {visitor: Stop, steps: stop, says: []}", "", ()),
        ("{visitor: How warm is it, servers: {weather: {returns: {degrees: 21.5}}}, says: It is 21.5 degrees}", "", ()),
    ],
)
def test_the_visitor_has_the_rights_that_the_gate_gives(play, turns, profile, flags):
    status, output = play(turns, *flags, profile=profile)
    assert status == 0, output


@pytest.mark.parametrize(
    ("turns", "message"),
    [
        ("{visitor: Hello}", "could never fail"),
        ("{visitor: Hello, says: }", "write says: []"),
        ("{visitor: Hello, say: Hello}", 'Did you mean "says"'),
        ("{visitor: Hello, servers: {dor: fails}, steps: []}", "skills: door, lead"),
        ("{wait: 5, steps: []}", "like 30 s"),
        ("{visitor: Hello, steps: fly}", "not a step"),
    ],
)
def test_a_mistake_in_the_file_is_named(play, turns, message):
    status, output = play(turns)
    assert status == 2 and message in output


@pytest.mark.parametrize(
    ("text", "status", "words"),
    [("nmae: Ada", 2, '"name"'), ("version: 1", 0, "valid profile"), ("", 0, "valid profile")],
)
def test_rig_check_takes_any_profile_for_one(tmp_path, capsys, text, status, words):
    (tmp_path / "robot.yaml").write_text(text)
    assert main(["rig", "check", str(tmp_path / "robot.yaml")]) == status
    assert words in "".join(capsys.readouterr())
