from playwright.sync_api import expect

from avatar import srv
from support.tab import keep_screenshot
from support.visits import MARKUP


def test_the_console_erases_one_person_or_all_at_the_second_press(stage, visit):
    names = ["Ada Sample", MARKUP, "Eva Muster"]

    def forget(request, response):
        names[:] = [name for name in names if name != request.name and not request.everyone]
        response.success, response.names = True, names
        return response

    page = visit("/operator", size=(1280, 720)).page
    expect(page.locator("#people-view")).to_be_hidden()
    service = stage.live.node.create_service(srv.ForgetPeople, "director/forget_people", forget)
    try:
        page.locator("#people-view").click()
        expect(page.locator("#people-names p")).to_have_text(names)
        (erase := page.locator("#people-names button").first).dblclick()
        expect(erase).to_have_text("Really erase?")
        keep_screenshot(page, "people")
        erase.click()
        expect(page.locator("#people-names p")).to_have_text([MARKUP, "Eva Muster"])
        for _ in range(2):
            page.locator("#people-all button").click()
        expect(page.locator("#people-status")).to_have_text("The robot remembers nobody.")
        assert names == []
    finally:
        stage.live.on_executor(stage.live.node.destroy_service, service)
    expect(page.locator("#people-view")).to_be_hidden()
