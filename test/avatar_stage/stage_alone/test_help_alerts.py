"""The console's alert for a call for help."""

import pytest
from playwright.sync_api import expect

from avatar_stage.alerts import HelpAlerts
from support.tab import keep_screenshot
from support.visits import MARKUP


@pytest.mark.parametrize("size", [(1280, 720), (390, 760)])
def test_an_alert_stays_on_every_console_until_it_is_acknowledged(stage, visit, size):
    tab, screen = visit("/operator", size=size), visit("/face")
    stage.tell("help", turn=f"a{size}", kind="medical", state="emergency", text="My father has collapsed")
    stage.tell("help", turn=f"b{size}", kind="human", state="request", text=MARKUP)
    stage.tell("conversation", state="ended")
    alerts = tab.page.locator(".help-alert")
    expect(alerts).to_have_count(2)
    tab.page.reload()
    expect(alerts.first).to_contain_text("Medical emergency")
    expect(alerts.last).to_contain_text(MARKUP)
    expect(tab.page.locator("#stop")).to_be_in_viewport(ratio=1)
    keep_screenshot(tab.page, f"help-{size[0]}")
    assert "collapsed" not in screen.text()

    other = visit("/operator")
    other.page.get_by_role("button", name="Acknowledge").first.click()
    expect(alerts).to_have_count(1)
    stage.live.wait_event(type="help_acknowledged", turn=f"a{size}")
    alerts.get_by_role("button").click()
    expect(other.page.locator(".help-alert")).to_have_count(0)


def test_a_restart_keeps_what_is_open_without_the_words_and_raises_nothing_again(tmp_path):
    file = tmp_path / "alerts.json"
    calls = [{"type": "help", "t": 1.0, "turn": id, "kind": "fire", "text": "a secret"} for id in "ab"]
    alerts = HelpAlerts(file, "call_staff", pytest.fail)
    for event in [*calls, {"type": "skill", "turn": "b", "kind": "call_staff", "state": "rejected"}]:
        alerts.observe(event)
    assert alerts.acknowledge("a") and not alerts.acknowledge("a")
    restarted = HelpAlerts(file, "call_staff", pytest.fail)
    restarted.observe(calls[0])
    assert [(it["id"], it["skill"]) for it in restarted.open] == [("b", "failed")] and "secret" not in file.read_text()
