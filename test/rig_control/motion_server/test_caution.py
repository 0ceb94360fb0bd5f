import pytest

from avatar_core.protocol.steps import Step
from support.bench import Bench


@pytest.mark.parametrize(
    ("level_db", "settings", "speed"), [(-25, {}, 0.075), (-60, {}, 0.3), (-25, {"slow_for_voice_db": 0}, 0.3)]
)
def test_a_loud_voice_slows_the_base_for_a_moment(vision, level_db, settings, speed):
    bench = Bench(vision, **settings)
    bench.do("walk:forward:6s")
    bench.run(1)
    bench.gate.hear_voice(level_db, bench.now)
    bench.run(0.5)
    assert bench.twist.linear == pytest.approx(speed)
    bench.run(1.5)
    assert bench.twist.linear == 0.3


def test_a_voice_from_before_the_drive_does_not_slow_it(bench):
    bench.gate.hear_voice(-25, bench.now)
    bench.do("walk:forward:6s")
    bench.run(1)
    assert bench.twist.linear == 0.3


def test_a_walk_covers_its_distance_in_endless_chatter(bench):
    goal = bench.do(Step("walk", "forward", distance_m=1.5))
    while goal not in bench.results:
        bench.gate.hear_voice(-25, bench.now)
        bench.run(0.2)
    assert bench.results[goal].outcome == "done" and bench.x == pytest.approx(1.5, abs=0.02)
