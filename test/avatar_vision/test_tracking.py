"""The real detector and the tracker, on a real face at known places."""

import json
import math

import numpy as np
import pytest

from avatar_bringup.cli import main
from avatar_vision.detector import FaceDetector
from avatar_vision.geometry import AT_THE_EYES, CameraPose, Lens
from avatar_vision.tracker import FaceTracker
from support import scenes


@pytest.fixture(scope="module")
def detector():
    return FaceDetector()


def track(detector, pictures, *, pose=AT_THE_EYES, rate_hz=10):
    tracker, lens = FaceTracker(), Lens.from_field_of_view(60)
    return [
        tracker.update(number / rate_hz, detector.detect(pixels), pixels.shape, lens, pose)
        for number, pixels in enumerate(pictures)
    ]


def film(places):
    return (scenes.picture(*people, number=number) for number, people in enumerate(places))


@pytest.mark.parametrize(("left_deg", "distance_m", "up_deg"), [(0, 0.5, 0), (22, 1.2, -10), (-25, 2.8, 12)])
def test_a_face_is_found_at_once_where_it_is(detector, left_deg, distance_m, up_deg):
    ((person,),) = track(detector, film([[(left_deg, distance_m, up_deg)]]))
    assert math.degrees(person.azimuth_rad) == pytest.approx(left_deg, abs=1)
    assert math.degrees(person.elevation_rad) == pytest.approx(up_deg, abs=1)
    assert person.distance_m == pytest.approx(distance_m, rel=0.2)
    assert person.facing


def test_an_empty_hall_has_nobody_in_it(detector):
    assert track(detector, [scenes.picture(), np.zeros((480, 640, 3), np.uint8), np.zeros((1, 1, 3), np.uint8)]) == [
        [], [], [],
    ]  # fmt: skip


def test_two_people_keep_their_ids_while_one_passes_in_front_of_the_other(detector):
    near, far = scenes.path((0, 25, 1.2), (2, -25, 1.2)), scenes.path((0, -8, 2.4), (2, 8, 2.4))
    seen = track(detector, film(zip(near, far, strict=True)))
    first, last = ([person.id for person in sorted(seen[at], key=lambda p: p.distance_m)] for at in (0, -1))
    assert first == last and len(first) == 2


def test_someone_who_comes_back_later_is_not_recognised(detector):
    first, *_, last = track(detector, film([[(0, 1)], [], [], [(0, 1)]]), rate_hz=1)
    assert first[0].id != last[0].id


def test_a_poster_stays_motionless_while_a_person_walks_in_front_of_it(detector):
    walker = scenes.path((0, 27, 1.5), (3, -27, 1.5))
    seen = track(detector, film([(0, 1.6, 3), place] for place in walker))
    poster, person = sorted(seen[-1], key=lambda each: abs(each.azimuth_rad))
    assert poster.motionless and not person.motionless


def test_a_poster_does_not_come_alive_because_the_camera_moves(detector):
    panned = [[place] for place in scenes.path((0, 5, 1.5), (1, -5, 1.5))]
    assert track(detector, film(panned), pose=CameraPose(np.eye(4), moving=True))[-1][0].motionless


def test_watch_prints_the_people_in_each_picture_for_the_field_of_view(tmp_path, capsys):
    video = scenes.write_video(tmp_path / "-odd: name.mkv", [[], [(20, 1.5)], [(20, 1.5)]])
    assert main(["watch", str(video), "--json", "--fov", "90"]) == 0
    lines = [json.loads(line) for line in capsys.readouterr().out.splitlines()]
    assert [(line["t"], len(line["people"])) for line in lines] == [(0, 0), (0.1, 1), (0.2, 1)]
    expected = math.atan(math.tan(math.radians(20)) / math.tan(math.radians(30)))
    assert lines[1]["people"][0]["azimuth_rad"] == pytest.approx(expected, abs=0.02)


@pytest.mark.parametrize(
    ("content", "flags", "message"),
    [(None, [], "no file"), (b"", [], "cannot be read"), (b"text", [], "cannot be read"), (b"", ["--fov", "1"], "fov")],
)
def test_watch_names_what_is_wrong(tmp_path, capsys, content, flags, message):
    if content is not None:
        (tmp_path / "a.mp4").write_bytes(content)
    assert main(["watch", str(tmp_path / "a.mp4"), *flags]) == 2
    assert message in capsys.readouterr().err
