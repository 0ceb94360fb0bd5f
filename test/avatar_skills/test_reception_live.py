"""The shipped reception in one running graph, against a real HTTP server. Its bag is replayed at the end."""

import csv
import shutil
from datetime import UTC, datetime, timedelta

import pytest
import yaml

from avatar import srv
from avatar_bringup.recording.bags.reading import Bag
from avatar_core.files.paths import share_dir
from support.live import ON_A_BUSY_MACHINE, Live
from support.microphone import Microphone
from support.voices import spoken
from support.webhook_server import SECRET, WebhookServer

CLOSING = "We close in 15 minutes."


@pytest.fixture(scope="module")
def server():
    with WebhookServer() as server:
        yield server


@pytest.fixture(scope="module")
def live(tmp_path_factory, server):
    shipped = share_dir() / "config/profiles"
    profile = yaml.safe_load((shipped / "reception.yaml").read_text())
    del profile["quiet_hours"]
    # The clock is the real one, so it closes each minute.
    minutes = (datetime.now(UTC) + timedelta(minutes=count) for count in range(1, 10))
    profile["schedule"] = [{"at": f"{at:%H:%M}", "say": profile["schedule"][0]["say"]} for at in minutes]
    profile["skills"]["tell_host"]["timeout_s"] = 2
    profile["nodes"]["director"] |= {"time_zone": "UTC", "greet": False}
    profile["nodes"]["speaker"] = {"speed": 1.4}
    with Live(tmp_path_factory.mktemp("reception")) as live:
        shutil.copytree(shipped / "reception", live.folder / "reception")
        (live.folder / "desk.yaml").write_text(yaml.safe_dump(profile, sort_keys=False))
        (live.folder / ".env").write_text(f"RECEPTION_WEBHOOK={server.address}\n")
        arguments = ["--no-stage", "--audio", "none", "--config", "desk.yaml", "--record", "bag", "--events", "events"]
        live.run(*ON_A_BUSY_MACHINE, *arguments, env={"LLM_PROVIDER": "none"})
        yield live


def wait_until_it_says(live, since, words, state="started"):
    live.wait(lambda: any(words in it["text"] for it in live.find(since, type="said", state=state)), f'"{words}"')


def talk(live, text, answer):
    since = len(live.events)
    assert live.call(srv.Submit, "director/submit", kind="say", text=text).accepted
    wait_until_it_says(live, since, answer)


def rows(live, name):
    return [row[1:] for row in csv.reader((live.folder / name).read_text(encoding="utf-8-sig").splitlines())][1:]


def test_a_visitor_signs_in_by_voice_and_the_host_is_told(live, server):
    with Microphone(live) as microphone:
        since = len(live.events)
        microphone.say(spoken("My name is Margaret, and I am here to see Doctor Sample."))
        wait_until_it_says(live, since, "Is that right?", "finished")
    talk(live, "Yes", "I have sent Dr Sample a message")
    assert rows(live, "visitors.csv") == [["Sample", "Margaret"]]
    assert server.bodies == [{"text": "Margaret is at the front desk to see Sample."}]


@pytest.mark.parametrize("status", [500, "hang"])
def test_a_message_that_fails_or_hangs_is_sent_once_and_the_visitor_is_told(live, server, status):
    server.status, before = status, len(server.bodies)
    talk(live, "I'm here to see Professor Muster, my name is Ada", "Is that right?")
    talk(live, "Yes", "may not have arrived")
    assert len(server.bodies) == before + 1


def test_it_takes_a_rating(live):
    talk(live, "Feedback", "How many stars")
    talk(live, "Four out of five", "What could we do better?")
    talk(live, "=SUM(A1)", "Thank you")
    assert rows(live, "ratings.csv") == [["4", "'=SUM(A1)"]]


@pytest.mark.parametrize(("status", "words"), [(503, "could not reach anyone"), (200, "I have called the staff")])
def test_it_fetches_help_and_says_only_what_has_happened(live, server, status, words):
    server.status, before = status, len(server.bodies)
    talk(live, "I need a person", words)
    assert server.bodies[before:] == [{"text": "Someone needs help at the front desk (human)."}]


def test_it_announces_closing_time(live):
    live.wait(lambda: live.find(type="said", state="started", text=CLOSING), "closing time", 90)


def test_the_bag_replays_and_calls_nothing_and_no_file_holds_the_address(live, server):
    live.interrupt("run")
    live.processes["run"].wait(60)
    before = len(server.bodies), rows(live, "visitors.csv")
    replayed = live.avatar("replay", "--check", "bag")
    assert replayed.returncode == 0, replayed.stdout + replayed.stderr
    assert (len(server.bodies), rows(live, "visitors.csv")) == before
    recorded = b"".join(message.data for message in Bag(live.folder / "bag").messages())
    assert b"tell_host" in recorded and SECRET.encode() not in recorded
    written = [file for file in live.folder.rglob("*") if file.is_file() and file.name != ".env"]
    assert [file.name for file in written if SECRET.encode() in file.read_bytes()] == []
