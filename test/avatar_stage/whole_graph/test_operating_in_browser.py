"""An operator sets how the robot listens and who it is, and speaks through it, in Chromium."""

import re

from playwright.sync_api import expect
from std_msgs.msg import Float32

from avatar import msg
from avatar_core.ros import qos
from support.tab import keep_screenshot
from support.visits import ANGRY, AUDIBLE, MARKUP, told

OVERPRINTED = """bars => bars.filter(bar => bars.some(other => {
  const [a, b] = [bar.getBoundingClientRect(), other.getBoundingClientRect()];
  return bar !== other && a.top === b.top && a.left <= b.left && b.left < a.right - 3;
})).map(bar => bar.title)"""


def test_push_to_talk_hears_only_while_it_is_held_and_the_face_shows_the_mode(robot, visit):
    tab = visit()
    tab.button("Settings").click()
    tab.button("Interrupt by voice").click()
    robot.wait(lambda: not robot.director[-1].voice_interrupts, "the switch")
    tab.button("Muted").click()
    tab.wait(lambda: tab.drawn("red")[-1] > 50, "the sign on the face")
    tab.button("Push to talk").click()
    expect(tab.page.locator("#badges li")).to_have_text(["Push to talk", "Recording"])

    utterances = robot.watch(msg.Utterance, "listener/utterance")
    tab.button("Turn on microphone").click()
    expect(tab.button("Hold to talk")).to_be_focused()
    robot.wait(lambda: any(each.state == "final" for each in utterances), "words with the button up")
    tab.page.get_by_role("button", name="Mute microphone").click()
    assert not robot.find(robot.since, type="step")

    tab.button("Turn on microphone").blur()
    tab.page.keyboard.down("Space")
    expect(tab.page.locator("#badges")).to_contain_text("Go ahead")
    tab.button("Turn on microphone").click()  # the voice starts with it, so the key is down first
    tab.wait(lambda: max(tab.drawn("red")) > ANGRY, "an angry face")
    tab.page.keyboard.up("Space")
    robot.wait(lambda: not robot.director[-1].attending, "the button to come up")


def test_the_page_and_the_console_set_the_voice_and_show_each_others_setting(robot, visit):
    page, console = visit("/?lang=fr"), visit("/operator", size=(1280, 720))
    page.button("Réglages").click()
    speeds = robot.watch(Float32, "speaker/speed", qos.LATCHED)
    page.page.get_by_label("Débit").fill("1.5")
    robot.wait(lambda: speeds and speeds[-1].data == 1.5, "the speaker's new pace")
    expect(console.page.get_by_label("Pace")).to_have_value("1.5")
    console.page.get_by_label("Volume").fill("0.5")
    expect(page.page.get_by_label("Volume")).to_have_value("0.5")
    for label in ("Pace", "Volume"):
        console.page.get_by_label(label).fill("1")
    expect(page.page.get_by_label("Volume")).to_have_value("1")


def test_the_slider_and_the_voice_agree(robot, visit):
    tab, volumes = visit(), robot.watch(Float32, "speaker/volume_now", qos.LATCHED)
    slider = tab.page.get_by_label("Volume")
    tab.type("Quieter")
    tab.button("Settings").click()
    expect(slider).to_have_value("0.55")
    for _ in range(15):
        slider.press("ArrowLeft")
    tab.wait(lambda: volumes[-1].data == 0, "silence")
    assert "too much" not in tab.text()
    tab.type("Louder")
    expect(slider).to_have_value("0.8")
    slider.fill("1")
    tab.wait(lambda: volumes[-1].data == 1, "the usual volume")


def test_a_conversation_in_wizard_mode_is_saved_and_opens_as_a_report(robot, llm, visit, browser):
    console, visitor = visit("/operator", size=(1280, 720)), visit("/face", sound=True)
    transcript, asked = console.page.locator("#transcript"), len(llm.requests)
    expect(console.page.locator("#health li.ok", has_text="director")).to_be_attached()
    console.button("Wizard mode").click()
    expect(console.button("Wizard mode")).to_have_attribute("aria-pressed", "true")

    visitor.page.mouse.move(100, 100)
    visitor.button("Start talking").click()
    heard = told(robot, type="heard", source="voice")["text"]
    visitor.type(f"Who are you? {MARKUP}")
    expect(transcript.locator(".heard").last).to_contain_text(MARKUP)
    expect(transcript.locator(".heard").nth(-2)).to_contain_text(heard)
    console.button("Welcome in.").click()
    told(robot, type="said", state="finished", text="Welcome in.")
    assert not robot.find(robot.since, type="step") and max(visitor.drawn("red")) < ANGRY
    console.type("Only for you.")
    told(robot, type="said", state="finished", text="Only for you.")
    expect(transcript.locator(".said").last).to_contain_text("Only for you.")
    assert max(visitor.played()) > AUDIBLE
    console.button("bow").click()
    told(robot, type="step", kind="gesture", variant="bow", state="started")
    console.button("anger").click()
    visitor.wait(lambda: max(visitor.drawn("red")) > ANGRY, "an angry face")
    assert len(llm.requests) == asked
    console.button("Emergency stop").click()
    expect(console.page.locator(".alarm")).to_be_visible()
    expect(transcript).to_contain_text("Emergency stop pressed on the console")
    console.button("forward").click()
    refused = told(robot, type="step", kind="walk", state="rejected")
    told(robot, type="turn", turn=refused["turn"])
    console.button("End conversation").click()

    console.button("Save the last two minutes").click()
    expect(console.page.locator("#saved")).to_contain_text(re.compile(r"Saved as.*Length of the recording: [1-9]\d* s"))
    expect(console.page.locator("#saved")).to_be_in_viewport(ratio=1)
    report = robot.avatar("report", console.page.inner_text("#saved code"), "--output", "report.html")
    assert report.returncode == 0, report.stderr
    page = browser.new_page()
    page.goto((robot.folder / "report.html").as_uri())
    for words in (heard, "Welcome in.", "Only for you."):
        expect(page.locator("body")).to_contain_text(words)
    expect(page.locator(f"[id='turn-{refused['turn']}'] h3")).to_have_text(
        re.compile("walk:forward.* operator · rejected")
    )
    expect(page.locator("article", has_text="Only for you.").last).to_contain_text("said started (operator)")
    expect(page.locator(".robot .bar", has_text="Welcome in.").last).to_have_text("(operator) Welcome in.")
    expect(page.locator("#between tr", has_text="pressed on the console").last).to_be_visible()
    assert "asked for on the topic" not in page.inner_text("body")
    for width in (1280, 700):
        page.set_viewport_size({"width": width, "height": 720})
        assert page.locator(".bar").evaluate_all(OVERPRINTED) == []
    keep_screenshot(page, "report", full_page=True)
    page.close()


def test_a_stop_and_a_refused_step_are_explained_once_in_the_pages_language(robot, visit):
    stage, console = visit("/?lang=de"), visit("/operator?lang=de", size=(1280, 720))
    face = visit("/face?lang=de")
    face.button("Not-Halt").click()
    expect(console.page.locator(".alarm")).to_be_visible()
    console.button("vorwärts").click()
    told(robot, type="turn", turn=told(robot, type="step", state="rejected")["turn"])
    expect(stage.page.locator("#notices")).to_contain_text(
        "Nicht ausgeführt: fahren vorwärts. Lösen Sie zuerst den Not-Halt."
    )
    expect(console.page.locator("#transcript .rejected").last).to_contain_text("Lösen Sie zuerst den Not-Halt.")
    for tab in (stage, console, face):
        notices = tab.page.inner_text("#notices")
        assert notices.count("Der Not-Halt ist aktiv") == 1 and not re.search("asked for|rejected|emergency", notices)
    assert "Nicht ausgeführt" not in console.page.inner_text("#notices")
    assert not re.search("asked for|is rejected", console.page.inner_text("#transcript"))


def test_the_operator_sees_that_a_visitor_has_switched_animations_off_and_decides(robot, visit):
    preferences = robot.watch(msg.Preferences, "preferences", qos.LATCHED)
    console, face = visit("/operator", size=(1280, 720)), visit("/face")
    face.page.mouse.move(100, 100)
    face.button("Settings").click()
    face.button("Animations").click()
    expect(console.page.locator("#notices")).to_contain_text("A screen asks for no animations")
    robot.wait(lambda: preferences and not preferences[-1].animations, "the visitor's wish")

    console.button("Turn animations on").click()
    expect(face.page.locator("#notices")).to_contain_text("The operator keeps animations on")
    robot.wait(lambda: preferences[-1].animations, "the operator's decision")
    console.button("bow").click()
    told(robot, type="step", variant="bow", state="started")
    console.button("Screens decide").click()
    robot.wait(lambda: not preferences[-1].animations, "the visitor's wish again")


def test_the_console_reloads_an_edited_profile_and_names_a_broken_edit(robot, visit):
    console, file = visit("/operator", size=(1280, 720)), robot.folder / "robot.yaml"
    notices, before = console.page.locator("#notices"), file.read_text()
    file.write_text(before + "personna: A typo")
    console.button("Reload the profile").click()
    expect(notices).to_contain_text(re.compile("Not reloaded:.*personna.*Nothing was changed", re.S))
    keep_screenshot(console.page, "reload-refused")

    file.write_text(before.replace("[Welcome in.]", "[Welcome in., Mind the step.]"))
    console.button("Reload the profile").click()
    expect(notices).to_contain_text("The profile is reloaded. Changed: prepared_lines.")
    expect(console.page.locator("#lines button")).to_have_text(["Welcome in.", "Mind the step."])
    keep_screenshot(console.page, "reload-done")
    console.button("Dismiss").click()
    expect(notices).to_be_empty()


def test_the_console_says_how_to_keep_questions_if_the_profile_keeps_none(visit):
    console = visit("/operator", size=(1280, 720))
    console.button("Questions").click()
    expect(console.page.locator("#questions-status")).to_contain_text("keep_questions_days")


def test_the_profile_is_switched_on_the_page(robot, llm, visit):
    tab = visit()
    tab.button("Settings").click()
    tab.button("pirate").click()
    expect(tab.page.locator("#name")).to_have_text("Hook")
    llm.queue("Arr.")
    tab.type("Who are you?")
    told(robot, type="said", text="Arr.")
    tab.button("robot").click()
    expect(tab.page.locator("#name")).to_have_text("Vision")
    assert "Your name is Hook. You are a pirate." in llm.requests[-1]["messages"][0]["content"]
