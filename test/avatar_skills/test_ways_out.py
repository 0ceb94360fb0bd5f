"""Webhook and CSV skills."""

import asyncio
import csv
import json
import re
from datetime import datetime

import pytest
import yaml

from avatar_bringup.recording.recorder.masking import Mask
from avatar_core.errors import UserError
from avatar_core.files.paths import share_dir, state_dir
from avatar_core.journal.values import flatten, gather, restore
from avatar_core.profile.file import Profile, load_profile
from avatar_core.profile.skills import Skill
from avatar_skills.csv_file import append_row, build_row, csv_path
from avatar_skills.webhook import build_post, send_post
from support.webhook_server import SECRET, WebhookServer

NOON = datetime(2027, 3, 9, 12, 0)
BOOK = Skill(csv="book.csv", arguments={"name": None, "litres": {"min": -5, "max": 5}})


@pytest.fixture
def server():
    with WebhookServer() as server:
        yield server


def loaded(folder, text):
    (folder / "robot.yaml").write_text(text)
    return load_profile(str(folder / "robot.yaml"))


def post(skill, values=None, **environment):
    return asyncio.run(send_post(skill, build_post(skill, values or {}, environment)))


def test_the_request_arrives_as_json_with_its_types_and_a_visitors_words_stay_text(server, tmp_path):
    skill = loaded(
        tmp_path,
        """
        skills:
          tell:
            webhook: ${HOOK}
            headers: {Authorization: "Bearer ${TOKEN}"}
            arguments: {name: , count: {min: 0, max: 9}}
            request: {text: "{name} x{count}", count: "{count}", to: "${TOKEN}",
                      rest: [4, true, 1.5, "1.4", 10:30, 007, no]}
        """,
    ).skills["tell"]
    name = 'Zoë "}, ${TOKEN} {count} <b>'
    assert post(skill, {"name": name, "count": 2.0}, HOOK=server.address, TOKEN="abc").outcome == "done"
    rest = [4, True, 1.5, "1.4", "10:30", "007", "no"]
    assert json.dumps(server.bodies) == json.dumps([{"text": f"{name} x2", "count": 2, "to": "abc", "rest": rest}])
    assert (
        server.headers[0]["Authorization"] == "Bearer abc" and server.headers[0]["Content-Type"] == "application/json"
    )


def test_a_visitor_cannot_call_a_whole_slack_channel():
    skill = Skill(
        webhook="https://hooks.slack.com/services/x", arguments={"text": None}, request={"text": "<!here> {text}"}
    )
    assert build_post(skill, {"text": "<!channel>"}, {}).body == {"text": "<!here> &lt;!channel&gt;"}


@pytest.mark.parametrize(
    ("status", "outcome", "cause"),
    [
        (202, "done", ""),
        (500, "failed", "refused"),
        (307, "failed", "refused"),
        ("hang", "failed", "timeout"),
        ("drop", "failed", "error"),
    ],
)
def test_it_is_sent_once_and_nothing_that_comes_back_holds_the_secret(server, status, outcome, cause):
    server.status = status
    end = post(Skill(webhook=server.address, timeout_s=1 if status == "hang" else 30))
    assert (end.outcome, end.cause, len(server.bodies)) == (outcome, cause, 1) and SECRET not in repr(end)


def test_a_server_that_is_gone():
    with WebhookServer() as server:
        skill = Skill(webhook=server.address)
    assert (end := post(skill)).cause == "unreachable" and SECRET not in repr(end)


def test_of_the_answer_only_the_named_fields_are_kept_and_no_secret(server):
    server.answer = {"room": {"floor": 2}, "other": "x", "echo": "topic hush-hush"}
    lines = {"en": {"done": "{result_room_floor} {result_echo}"}}
    skill = Skill(webhook=server.address, request={"topic": "${TOPIC}"}, lines=lines)
    assert json.loads(post(skill, TOPIC="hush-hush").text) == {"room_floor": 2}


def test_a_journal_and_a_bag_get_no_secret_of_the_profile_or_the_environment():
    headers = {"X-Auth": "Bearer literal-header", "X-Other": "${TOKEN}"}
    skill = {"webhook": f"https://example.org/{SECRET}", "headers": headers, "request": {"topic": "literal-topic"}}
    profile = Profile(skills={"headers": skill})
    values = list(flatten(profile))
    assert not re.search(f"{SECRET}|literal", repr(values))
    assert restore(gather(values)[0], Profile).skills["headers"].transport == "webhook"
    pasted = f"{skill['webhook']} literal-header from-the-environment".encode()
    assert set(Mask(profile, {"TOKEN": "from-the-environment"}).apply(pasted)) == set(b"x ")


@pytest.mark.parametrize(
    ("skill", "message"),
    [
        (f"webhook: htps://example.org/{SECRET}", "begins with http"),
        (f"webhook: [https://example.org/{SECRET}]", "takes one address"),
        (f"webhook: 'https://{{name}}/{SECRET}', arguments: {{name: }}", "no argument can change"),
        (f"webhook: 'http://localhost', headers: 'Authorization: {SECRET}'", "takes names with values"),
        ("webhook: 'http://localhost', headers: {X-Name: '{name}'}, arguments: {name: }", "cannot hold an argument"),
        ("webhook: 'http://localhost', lanes: [base]", "no stop can cancel"),
        ("csv: '{name}.csv', arguments: {name: }", "csv"),
        ("csv: a.csv, request: {name: {name}}, arguments: {name: }", "in quotes"),
        ("csv: a.csv, request: {Time: x}", "gets anyway"),
        ("csv: a.csv, then: tell", "never end"),
        ("csv: a.csv, then: other", "not under skills"),
        ("csv: a.csv, lines: {en: {started: '{result}'}}", "not among its arguments"),
        ("csv: a.csv, arguments: {a: {ask: 'And {b}?'}, b: {ask: 'B?'}}", "no argument before it"),
    ],
)
def test_a_mistake_is_named_and_no_secret_is(tmp_path, skill, message):
    with pytest.raises(UserError, match=message) as error:
        loaded(tmp_path, f"skills: {{tell: {{{skill}}}}}")
    assert SECRET not in str(error.value)


def test_a_variable_that_is_not_set_is_named():
    with pytest.raises(UserError, match="HOOK is not set"):
        build_post(Skill(webhook="${HOOK}"), {}, {})


def test_the_manuals_examples_are_valid_skills(tmp_path):
    page = (share_dir() / "docs/skills.md").read_text().partition("## Webhooks")[2].partition("## CSV")[0]
    blocks = re.findall(r"```yaml\n(.*?)```", page, re.DOTALL)
    skills = {name: skill for block in blocks for name, skill in loaded(tmp_path, block).skills.items()}
    environment = dict.fromkeys(re.findall(r"\$\{(\w+)", page), "https://example.org")
    bodies = {name: build_post(it, dict.fromkeys(it.arguments, "Ada"), environment).body for name, it in skills.items()}
    assert bodies["ntfy"]["priority"] == 4 and "Ada" in bodies["slack"]["text"] and bodies["lamp_on"]["entity_id"]
    assert bodies["teams"]["attachments"][0]["content"]["version"] == "1.2" and yaml.safe_dump(bodies)


def add(path, name="Zoë", litres=-1.5):
    return append_row(path, build_row(BOOK, {"name": name, "litres": litres}, NOON))


def test_rows_have_the_time_and_no_formula(tmp_path):
    names = ["Zoë", "=HYPERLINK(1)", "+49 171", "@x", 'O"Neil, Ann', "May 5", "a;=1"]
    assert {add(tmp_path / "new/book.csv", name).outcome for name in names} == {"done"}
    heading, *rows = csv.reader((tmp_path / "new/book.csv").read_text(encoding="utf-8-sig").splitlines())
    assert heading == ["time", "name", "litres"] and rows[0] == ["2027-03-09 12:00:00", "Zoë", "-1.5"]
    assert [row[1] for row in rows[1:]] == ["'=HYPERLINK(1)", "'+49 171", "'@x", 'O"Neil, Ann', "'May 5", "a;'=1"]
    assert (tmp_path / "new/book.csv").stat().st_mode & 0o077 == 0


@pytest.mark.parametrize(
    ("saved", "added"),
    [
        ("\ufefftime;name;litres\r\n", "2027-03-09 12:00:00;Zoë;-1,5\r\n"),
        ("Visitors\n\nName,Seen by,Litres,Time\nAda,,1,x", "\r\nZoë,,-1.5,2027-03-09 12:00:00\r\n"),
    ],
)
def test_a_file_that_a_spreadsheet_has_saved_keeps_its_form(tmp_path, saved, added):
    (path := tmp_path / "book.csv").write_bytes(saved.encode())
    assert add(path).outcome == "done" and path.read_bytes() == (saved + added).encode()


@pytest.mark.parametrize(
    ("saved", "reason"), [(b"time,name\r\n", "headings"), (b"time,name,litres\r\n,Zo\xeb,", "UTF-8")]
)
def test_a_file_that_does_not_fit_is_left_as_it_is(tmp_path, saved, reason):
    (path := tmp_path / "book.csv").write_bytes(saved)
    assert reason in add(path).reason and path.read_bytes() == saved
    assert "cannot be written" in add(tmp_path).reason


def test_the_file_lies_beside_the_profile_unless_that_is_shipped(tmp_path):
    assert csv_path(BOOK, tmp_path / "robot.yaml", "/") == tmp_path / "book.csv"
    assert csv_path(BOOK, share_dir() / "config/profiles/reception.yaml", "/") == state_dir("/") / "book.csv"
