"""The same command line at every boot: earlier runs, the systemd unit and the version."""

import os
import pwd
import re
import shlex
import shutil
import subprocess
import time
from contextlib import closing
from pathlib import Path
from types import SimpleNamespace

import pytest
import yaml

from avatar_bringup.cli import main
from avatar_bringup.launching.graph import Graph
from avatar_bringup.launching.options import RunOptions
from avatar_bringup.terminal.doctor import groups
from avatar_core.errors import UserError
from avatar_core.files.paths import share_dir


@pytest.fixture(autouse=True)
def in_a_folder_of_its_own(tmp_path, tmp_path_factory, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("XDG_STATE_HOME", str(tmp_path_factory.mktemp("state") / "my 100% state"))


def start(**options):
    return closing(Graph("sim", RunOptions(events="log.jsonl", record="visit", **options)))


def run_on(day, folder, **options):
    """A run that writes 1,000 bytes to each of its outputs. Returns its warnings."""
    ended = time.mktime((2027, 1, day, 18, 0, 0, 0, 0, -1))
    with start(**options) as graph:
        assert not (folder / "log.jsonl").read_text() and not any((folder / "visit").iterdir())
        for file in ("log.jsonl", "visit/visit_0.mcap"):
            (folder / file).write_text(str(day) * 1000)
        for path in ("log.jsonl", "visit"):
            os.utime(path, (ended, ended))
        [monitor] = (node for node in graph.nodes if node.name == "monitor")
        return yaml.safe_load(monitor.parameter_file.read_text())["/**"]["ros__parameters"].get("warnings", [])


def names(folder):
    return sorted(path.name for path in folder.iterdir())


def test_earlier_runs_are_kept_under_their_dates_even_two_of_one_second(tmp_path):
    for day in (1, 2, 2, 3):
        assert run_on(day, tmp_path) == []
    dates = ["2027-01-01_18-00-00", "2027-01-02_18-00-00", "2027-01-02_18-00-00_2"]
    assert names(tmp_path) == [*(f"log.{d}.jsonl" for d in dates), "log.jsonl", "visit", *(f"visit.{d}" for d in dates)]
    assert (tmp_path / f"log.{dates[0]}.jsonl").read_text() == "1" * 1000
    assert (tmp_path / f"visit.{dates[0]}/visit_0.mcap").read_text() == "1" * 1000


def test_past_the_limit_the_oldest_are_deleted_and_named_and_nothing_else_is(tmp_path):
    foreign = ["log.2020.jsonl", "visit.2020-01-01_00-00-00/notes.txt", "visit.old/visit_0.mcap"]
    for file in map(tmp_path.joinpath, foreign):
        file.parent.mkdir(exist_ok=True)
        file.write_text("mine" * 1000)
    *before, last = (run_on(day, tmp_path, keep_mb=0.0025) for day in (1, 2, 3, 4))
    assert not any(before)
    assert [told.split()[0] for told in last] == ["visit.2027-01-01_18-00-00", "log.2027-01-01_18-00-00.jsonl"]
    assert re.findall(r"2027-01-0(\d)", str(names(tmp_path))) == ["2", "3", "2", "3"]
    assert all((tmp_path / file).exists() for file in foreign)


def test_a_second_start_leaves_the_outputs_of_a_running_robot_alone(tmp_path):
    with start():
        (tmp_path / "visit/visit_0.mcap").write_text("so far")
        with pytest.raises(UserError, match="already running"):
            start()
    assert names(tmp_path) == ["log.jsonl", "visit"]


def test_a_refused_start_and_a_replay_into_its_own_bag_move_nothing(tmp_path, capsys):
    run_on(1, tmp_path)
    assert main(["run", "--record", "visit", "--events", "log.jsonl", "--config", "nowhere.yaml"]) == 2
    assert main(["replay", "visit", "--record", "visit"]) == 2
    assert "holds the bag that is played" in capsys.readouterr().err
    assert names(tmp_path) == ["log.jsonl", "visit"]


def test_a_pipe_for_the_events_stays_where_it_is(tmp_path):
    os.mkfifo("log.jsonl")
    with start():
        assert (tmp_path / "log.jsonl").is_fifo()


@pytest.fixture
def unit(tmp_path, monkeypatch, capsys):
    (folder := tmp_path / "my 100% robot").mkdir()
    monkeypatch.chdir(folder)
    monkeypatch.setenv("ROS_DOMAIN_ID", "7")
    monkeypatch.setenv("LLM_API_KEY", "sk-secret")
    assert main(["service", "--no-stage", "--audio", "none", "--events", 'a "b" $HOME %h\n.jsonl']) == 0
    assert names(folder) == []
    return capsys.readouterr()


def test_the_unit_repeats_the_arguments_as_text_and_holds_no_key(unit):
    assert r'run --audio=none "--events=a \x22b\x22 $$HOME %%h\x0a.jsonl" --no-stage' + "\n" in unit.out
    for line in ("Restart=on-failure", "Environment=ROS_DOMAIN_ID=7", "my 100%% robot"):
        assert f"{line}\n" in unit.out
    assert "sk-secret" not in unit.out + unit.err
    assert "LLM_API_KEY" in unit.err and "--keep-mb" in unit.err


def private_variables(unit):
    """Those in the unit's file of variables, which systemd reads as a shell would."""
    (name,) = re.findall(r"^EnvironmentFile=(.*)", unit, re.MULTILINE)
    file = Path(name.replace("%%", "%"))
    assert file.stat().st_mode & 0o077 == 0
    return dict(word.split("=", 1) for word in shlex.split(file.read_text(), comments=True))


def test_the_booted_robot_gets_every_key_of_the_shell_and_no_other_user_does(monkeypatch, capsys):
    Path("main.yaml").write_text("profiles: [other.yaml]\npainter: {api_key_env: PAINT}")
    Path("other.yaml").write_text("models: {talk: {provider: groq, model: any, api_key_env: MINE}}")
    Path("params.yaml").write_text("speaker: {ros__parameters: {server_key_env: VOICE}}")
    named = ["ANTHROPIC_API_KEY", "GEMINI_API_KEY", "PAINT", "MINE", "VOICE", "AVATAR_LINK_SECRET", "https_proxy"]
    keys = {name: f"""secret "{name}" $HOME \\ '#""" for name in named} | {"LLM_PROVIDER": "anthropic"}
    for name, value in (keys | {"OTHER_PROGRAMS_KEY": "secret"}).items():
        monkeypatch.setenv(name, value)
    assert main(["service", "--config", "main.yaml", "--params-file", "params.yaml"]) == 0
    printed = capsys.readouterr()
    carried = private_variables(printed.out)
    assert keys.items() <= carried.items() and "OTHER_PROGRAMS_KEY" not in carried
    assert "secret" not in printed.out + printed.err and "ANTHROPIC_API_KEY" in printed.err


def test_a_key_from_dot_env_stays_there_so_that_an_edit_counts(monkeypatch, capsys):
    Path(".env").write_text("ANTHROPIC_API_KEY=first\nLLM_MODEL=small")
    monkeypatch.setenv("ANTHROPIC_API_KEY", "first")
    monkeypatch.setenv("LLM_MODEL", "large")
    assert main(["service"]) == 0
    carried = private_variables(capsys.readouterr().out)
    assert carried["LLM_MODEL"] == "large" and "ANTHROPIC_API_KEY" not in carried


def test_no_unit_is_printed_if_its_keys_cannot_be_kept(monkeypatch, capsys):
    Path("a file").touch()
    monkeypatch.setenv("XDG_STATE_HOME", str(Path("a file").absolute()))
    monkeypatch.setenv("ANTHROPIC_API_KEY", "secret")
    assert main(["service"]) == 2
    printed = capsys.readouterr()
    assert not printed.out and "cannot be written" in printed.err


@pytest.mark.skipif(not shutil.which("systemd-analyze"), reason="needs systemd-analyze")
def test_systemd_accepts_the_unit(unit, tmp_path):
    (file := tmp_path / "avatar.service").write_text(unit.out)
    verified = subprocess.run(["systemd-analyze", "verify", file], capture_output=True, text=True, timeout=60)
    assert verified.returncode == 0 and "avatar.service" not in verified.stderr, verified.stderr


@pytest.mark.parametrize(("mode", "is_member", "warnings"), [(0o660, False, 2), (0o660, True, 0), (0o666, False, 0)])
def test_a_user_who_would_lose_the_devices_at_boot_is_told(tmp_path, monkeypatch, capsys, mode, is_member, warnings):
    (tmp_path / "snd").mkdir()
    for name in ("snd/pcmC0D0c", "snd/pcmC0D0p", "video0"):
        (device := tmp_path / name).touch()
        device.chmod(mode)
    monkeypatch.setattr(groups, "DEVICES", tmp_path)
    user = pwd.struct_passwd(("guide", "", 54321, 54321, "", "", ""))
    monkeypatch.setattr(groups, "pwd", SimpleNamespace(getpwuid=lambda _: user))
    monkeypatch.setattr(groups.os, "getgrouplist", lambda *_: [device.stat().st_gid] * is_member)
    assert main(["service", "--audio", "device", "--camera", "device"]) == 0
    assert capsys.readouterr().err.count(f"usermod -aG {device.group()} guide") == warnings


def test_no_unit_is_printed_for_a_run_that_could_not_start(capsys):
    assert main(["service", "--config", "nowhere.yaml"]) == 2
    assert not capsys.readouterr().out


def test_the_version_is_that_of_the_ros_package(capsys):
    with pytest.raises(SystemExit, match="0"):
        main(["--version"])
    name, version = capsys.readouterr().out.split()
    assert name == "avatar" and f"<version>{version}</version>" in (share_dir() / "package.xml").read_text()
