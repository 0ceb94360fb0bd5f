"""What the director's node keeps when it, or the whole robot, is started again."""

from avatar import msg, srv
from avatar_core.ros import qos


def test_the_profile_outlives_the_director_and_muting_outlives_the_whole_run(live):
    states = live.watch(msg.DirectorState, "director/state", qos.LATCHED)

    profile = live.folder / "default.yaml"
    profile.write_text("profiles: [pirate.yaml]")
    (live.folder / "pirate.yaml").write_text("name: Hook")

    def start(run):
        (live.folder / run).mkdir(exist_ok=True)
        states.clear()
        live.start("director", start_folder=str(live.folder / run), greet=False, config=str(profile))
        return live.wait(lambda: [state for state in states if state.ready])[-1]

    start("monday")
    assert live.call(srv.Choose, "director/set_profile", choice="pirate").success
    assert live.call(srv.Choose, "director/set_listening_mode", choice="muted").success
    live.wait(lambda: states[-1].listening_mode == "muted")
    live.kill("director")
    state = start("monday")
    assert (state.profile, state.listening_mode) == ("pirate", "muted")
    live.kill("director")
    state = start("tuesday")
    assert (state.profile, state.listening_mode) == ("default", "muted")
