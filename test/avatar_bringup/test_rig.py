import json

import pytest

from avatar_bringup.cli import main
from support.urdfs import PAN_TILT, humanoid, joint, write_urdf, written_rig


def test_what_init_prints_passes_check_from_any_folder(tmp_path, monkeypatch, capsys):
    (folder := tmp_path / "Jörg's robot: #1").mkdir()
    write_urdf(folder, humanoid())
    monkeypatch.chdir(folder)
    assert main(["rig", "init", "robot.urdf"]) == 0
    (tmp_path / "rig.yaml").write_text(capsys.readouterr().out)
    monkeypatch.chdir(tmp_path)

    assert main(["rig", "check", "rig.yaml", "--json"]) == 0
    result = json.loads(capsys.readouterr().out)
    assert {"nod", "head_shake", "wave", "walk"} <= set(result["steps"])
    assert {"walk", "grimace"} <= set(result["cannot"])
    assert main(["rig", "check", "rig.yaml"]) == 0
    assert "Only in simulation: turn, walk" in capsys.readouterr().out


def test_init_keeps_the_arguments_of_a_xacro(tmp_path, capsys):
    urdf = write_urdf(tmp_path, f'<xacro:if value="$(arg head)">{PAN_TILT}</xacro:if>')
    assert main(["rig", "init", str(urdf), "head:=true"]) == 0
    (tmp_path / "rig.yaml").write_text(capsys.readouterr().out)
    assert main(["rig", "check", str(tmp_path / "rig.yaml")]) == 0
    assert "nod" in capsys.readouterr().out.split("Steps:")[1].splitlines()[0]


def test_check_gives_a_line_for_each_mistake(tmp_path, capsys):
    write_urdf(tmp_path, PAN_TILT)
    (tmp_path / "rig.yaml").write_text(
        "urdf: robot.urdf\njoints: {neck_yaw: pan, neck_pitch: {name: head_tilt, upper: 2}}"
    )
    assert main(["rig", "check", str(tmp_path / "rig.yaml")]) == 2
    first, second = capsys.readouterr().err.splitlines()
    assert "joints.neck_yaw" in first
    assert "joints.neck_pitch.upper" in second


PROFILE = """
gestures:
  bow: {keyframes: [{neck_pitch: 0.3, torso_pitch: 0.2}, {neck_pitch: 40}]}
  flap: {pose: {left_antenna: 1}}
phrases:
  - {hear: {en: [take a bow]}, do: ["gesture:bow:20s", wave]}
"""


@pytest.mark.parametrize("files", ["me.yaml rig.yaml", "rig.yaml --config me.yaml", "me.yaml --rig rig.yaml"])
def test_check_names_what_of_a_profile_the_rig_cannot_do(tmp_path, monkeypatch, capsys, files):
    monkeypatch.chdir(tmp_path)
    written_rig(tmp_path, joints={"neck_pitch": "head_tilt"})
    (tmp_path / "me.yaml").write_text(PROFILE)
    assert main(["rig", "check", *files.split(), "--json"]) == 0
    profile = json.loads(capsys.readouterr().out)["profile"]
    assert profile["gestures"] == ["bow"]
    assert profile["warnings"][:4] == [
        "gestures.bow.keyframes.1.neck_pitch is 40, and is clamped to head_tilt's reach of -1 to 1.",
        "gestures.bow: test has no torso_pitch, so that is left out.",
        "gestures.flap: test has no left_antenna, so it cannot be done.",
        "phrases.0.do: duration_s 20 is clamped to 8.",
    ]
    assert "cannot do wave" in profile["warnings"][4]


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("gestures: {bow: {pose: {neck: 1}}}", 'gestures.bow.pose names "neck", which is not a role'),
        ("gestures: {bow: {pose: {neck_yaw: .nan}}}", "gestures.bow.pose.neck_yaw"),
        ("phrases: [{hear: {en: [bow]}, do: 'gesture:bow'}]", "which is not under gestures"),
        ("nodes: {motion_server: {deny: [stop]}}", "a stop cannot be denied"),
    ],
)
def test_check_explains_a_mistake_in_a_profile(tmp_path, capsys, text, message):
    (tmp_path / "me.yaml").write_text(text)
    assert main(["rig", "check", str(tmp_path / "me.yaml")]) == 2
    assert message in capsys.readouterr().err


def test_check_warns_of_limits_in_degrees_and_keeps_its_columns_apart(tmp_path, capsys):
    urdf = joint("head_pan", limits=(-90, 90)) + joint("head_tilt", limits=(-0.00872665, 0.00872665))
    rig = written_rig(
        tmp_path, urdf, joints={"neck_yaw": "head_pan", "neck_pitch": {"name": "head_tilt", "rest": -0.005}}
    )
    assert main(["rig", "check", str(rig.path)]) == 0
    lines = capsys.readouterr().out.splitlines()
    assert ["neck_pitch", "head_tilt", "1", "-0.005", "-0.00873", "0.00873", "2", "8"] in map(str.split, lines)
    assert any("Warning" in line and "-90 to 90 rad" in line for line in lines)
