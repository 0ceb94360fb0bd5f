import io

import pytest

from avatar_bringup.cli import main
from avatar_bringup.launching.options import RunOptions
from avatar_bringup.launching.parameters import gather_parameters
from avatar_core.errors import UserError
from avatar_core.profile.file import load_profile

CLEAN = "version: 1\nname: Zoë\nlanguages: [de, en]\n"


def load(folder, text, encoding="utf-8"):
    (folder / "profile.yaml").write_bytes(text.encode(encoding))
    return load_profile(str(folder / "profile.yaml"))


@pytest.mark.parametrize(
    ("text", "encoding"),
    [
        (CLEAN.replace("\n", "\r\n"), "utf-8-sig"),
        (CLEAN, "utf-16"),
        (CLEAN.replace("1", '"1"').replace("de", "DE"), "utf-8"),
        (CLEAN.replace("de, en", "de-DE, en_GB"), "utf-8"),
        (CLEAN + "gestures:\n  # bow: {}\nphrases:\nmedia:\n", "utf-8"),
    ],
)
def test_a_profile_as_people_save_it_is_the_same(tmp_path, text, encoding):
    assert load(tmp_path, text, encoding).model_dump() == load(tmp_path, CLEAN).model_dump()


@pytest.mark.parametrize(
    ("text", "told"),
    [
        ("nmae: Pip", 'Did you mean "name"'),
        ("name:", "name has no value"),
        ("name: A\nname: B", 'line 2.*"name" is given twice'),
        ("version: 2", "version is '2'"),
        ("- name", "holds a list"),
        ("name: " + "[" * 5000, "nested too deeply"),
        ("languages: [Deutsch]", "languages.0 is 'deutsch'"),
        ("#" * 1_000_001, "limit of 1,000,000 bytes"),
    ],
    ids=lambda text: text[:20],
)
def test_a_mistake_is_named(tmp_path, text, told):
    with pytest.raises(UserError, match=told):
        load(tmp_path, text)


@pytest.mark.parametrize(
    "typed", ["10:30", "010", "1.10", "1e3", "0x1F", "0x_", "1_000", "no", "On", "2024-13-45", ".inf"]
)
def test_where_a_key_takes_text_it_is_given_as_it_was_typed(tmp_path, typed):
    text = """
name: $
prepared_lines: [$]
lines: {en: {greeting: [$]}}
models: {talk: {model: $}}
nodes:
  music:
    folder: $
phrases:
  - hear: {en: [$, "go to {room} or {hall}"]}
    slots: {room: [101, $, null], hall: {$: [$]}}
    reply:
      en: $
"""
    profile = load(tmp_path, text.replace("$", typed))
    [phrase] = profile.phrases
    assert (profile.name, profile.prepared_lines, profile.models["talk"].model) == (typed, (typed,), typed)
    assert (profile.lines["en"]["greeting"], phrase.hear["en"][0], phrase.reply["en"]) == ((typed,), typed, typed)
    assert phrase.slots == {"room": {"101": (), typed: (), "null": ()}, "hall": {typed: (typed,)}}
    assert gather_parameters("sim", RunOptions(config=str(tmp_path / "profile.yaml")))["music"]["folder"] == typed


def test_switches_and_numbers_stay_what_they_are_and_no_is_also_norwegian(tmp_path):
    profile = load(
        tmp_path,
        """
languages: [no]
voices: {no: espeak}
keep_history: no
wizard: on
conversation_timeout_s: 1:30
models:
  talk: &usual {model: 3.10, options: {temperature: 0.10, stream: no}}
  judge: {<<: *usual, tools: off}
nodes: {director: {greet: no}}
""",
    )
    assert (profile.languages, profile.voices) == (("no",), {"no": "espeak"})
    assert (profile.keep_history, profile.wizard, profile.conversation_timeout_s) == (False, True, 90)
    judge = profile.models["judge"]
    assert (judge.model, judge.options, judge.tools) == ("3.10", {"temperature": 0.1, "stream": False}, False)
    assert profile.nodes["director"]["greet"] is False


def test_a_parameter_file_gives_text_as_it_was_typed(tmp_path):
    (tmp_path / "params.yaml").write_text("stage: {ros__parameters: {token: 0123456701234567, port: 8000}}")
    stage = gather_parameters("sim", RunOptions(params_file=str(tmp_path / "params.yaml")))["stage"]
    assert (stage["token"], stage["port"]) == ("0123456701234567", 8000)


@pytest.mark.parametrize("command", [["rig", "check"], ["parse"]])
def test_a_doubtful_profile_loads_with_warnings(tmp_path, capsys, monkeypatch, command):
    gestures = "gestures: {Bow: {pose: {neck_pitch: 0.3}}, bow: {pose: {neck_pitch: -0.3}}}"
    profile = load(tmp_path, f'wake_words: ["", " ! "]\n{gestures}')
    assert (profile.called, profile.gestures["bow"].pose) == (("Vision",), {"neck_pitch": -0.3})
    monkeypatch.setattr("sys.stdin", io.TextIOWrapper(io.BytesIO(b"Hello.")))
    assert main([*command, "--config", str(tmp_path / "profile.yaml")]) == 0
    told = "".join(capsys.readouterr())
    assert told.count("It answers to Vision") == told.count('"Bow" and "bow"') == 1


def test_a_no_break_space_is_named_since_nobody_can_see_it(tmp_path):
    with pytest.raises(UserError, match="Line 1 has a no-break space"):
        load(tmp_path, CLEAN.replace(": ", ":\xa0", 1))
