"""How well faces are found and placed, and what that costs. docs/measurements.md gives the method.

python benchmarks/vision.py DATA [--tuning]   accuracy, on the clips that were set aside or on the others
python benchmarks/vision.py DATA --live       the delay to the eyes, and the node's processor time and memory
python benchmarks/vision.py DATA --reply      how much later the reply begins while pictures arrive
"""

import argparse
import itertools
import math
import sys
import tempfile
import threading
import time
from array import array
from pathlib import Path

import numpy as np
import psutil
from PIL import Image

sys.path.insert(0, str(Path(__file__).parents[1] / "test"))

from avatar_vision.detector import FaceDetector
from avatar_vision.geometry import AT_THE_EYES, Lens
from avatar_vision.pictures import from_compressed, to_jpeg
from avatar_vision.tracker import FaceTracker
from avatar_vision.video import Video
from support.scenes import HEIGHT, WIDTH, focal_length

CLIPS = {  # with the number of people in each
    "tuning": {"again.mkv": 1, "bird.mkv": 1, "yes.mkv": 1, "face-demographics-walking-and-pause.gif": 3},
    "set aside": {"help.mkv": 1, "thanks.mkv": 1, "head-pose-face-detection-female-and-male.gif": 2},
}
FOCAL = focal_length(60)


def pictures(file):
    return list(Video(file, rate_hz=10, longest_side=640).pictures())


def track(detector, frames):
    tracker, lens = FaceTracker(), Lens.from_field_of_view(60)
    return [tracker.update(n / 10, detector.detect(f), f.shape, lens, AT_THE_EYES) for n, f in enumerate(frames)]


def placed(pixels, scale, corner):
    canvas, clip = Image.new("RGB", (WIDTH, HEIGHT), (110, 110, 110)), Image.fromarray(pixels)
    canvas.paste(clip.resize([round(side * scale) for side in clip.size], Image.Resampling.LANCZOS), corner)
    return from_compressed(to_jpeg(np.asarray(canvas)), longest_side=WIDTH)


def direction(pixel):
    left, up = (np.array([WIDTH, HEIGHT]) / 2 - pixel) / FOCAL
    return math.atan(left), math.atan2(up, math.hypot(1, left))


def accuracy(video, part):
    """A face's true place is where the clip was put, plus where the face is in the clip at its full size."""
    detector, random = FaceDetector(), np.random.default_rng(list(CLIPS).index(part))
    shares, errors, distances, extra = [], [], [], 0
    for name, count in CLIPS[part].items():
        frames = pictures(video / name)
        faces = [sorted(detector.detect(each)[:count], key=lambda face: face.centre[0]) for each in frames]
        assert all(len(each) == count for each in faces), f"a face in {name} is not found at full size"
        narrowest = min(face.size[0] for each in faces for face in each)
        for width in (32, 32, 32, 48):
            scale = min(width / narrowest, WIDTH / frames[0].shape[1])
            room = np.array([WIDTH, HEIGHT]) - np.array(frames[0].shape[1::-1]) * scale
            corner = tuple(int(random.uniform(0, max(side, 0))) for side in room)
            seen = track(detector, [placed(pixels, scale, corner) for pixels in frames])
            extra += sum(len(people) > count for people in seen)
            for index in range(count):
                ids = []
                for truth, people in zip(faces, seen, strict=True):
                    true = direction(truth[index].centre * scale + corner)
                    off = {p: math.degrees(math.dist(true, (p.azimuth_rad, p.elevation_rad))) for p in people}
                    if off and off[person := min(off, key=off.get)] < 6:
                        ids.append(person.id)
                        errors.append(off[person])
                        distances += [person.distance_m] * bool(truth[index].size[0] * scale < 33)
                shares.append((max(map(ids.count, ids), default=0), len(frames)))
    found, frames = np.array(shares).T
    print(f"found under one id: {found.sum()} of {frames.sum()}; worst of {len(found)} faces {min(found / frames):.1%}")
    print(f"pictures with a person too many: {extra}")
    print(f"direction error: median {np.median(errors):.2f}°, worst {max(errors):.2f}°")
    print(f"distance of a face 32 pixels wide: {min(distances):.1f} to {max(distances):.1f} m")
    bottles = pictures(video / "bottle-detection.mp4")
    half = bottles[: len(bottles) // 2] if part == "tuning" else bottles[len(bottles) // 2 :]
    print(f"people in a scene with none: {sum(map(len, track(detector, half)))} in {len(half)} pictures")


def live_figures(video, seconds):
    """Raw pictures go in on a topic, and the person jumps by 8° every 2 s."""
    from sensor_msgs.msg import Image as RosImage
    from trajectory_msgs.msg import JointTrajectory

    from avatar_core.ros.convert import to_stamp
    from support.live import Live

    frames = pictures(video / "help.mkv")
    frames += frames[::-1]
    sides = [[array("B", np.roll(pixels, shift, axis=1).tobytes()) for pixels in frames] for shift in (-40, 40)]
    with tempfile.TemporaryDirectory() as folder, Live(folder) as live:
        nodes = {"vision": {"camera": "topic"}, "director": {"greet": False}, "rig_sim": {}}
        nodes["motion_server"] = {"simulated": True, "idle_motion": False}
        for name, parameters in nodes.items():
            live.start(name, env={"MALLOC_ARENA_MAX": "2", "OPENBLAS_NUM_THREADS": "1"}, **parameters)
        live.wait_ready(*nodes)
        commands = []

        def note(command):
            names, point = command.joint_names, command.points[-1]
            gaze = sum(point.positions[names.index(name)] for name in ("neck_yaw", "left_eye_yaw"))
            commands.append((time.time(), gaze))

        live.node.create_subscription(JointTrajectory, "joint_trajectory", note, 10)
        camera = live.publisher(RosImage, "camera/image_raw", 1)
        processes = {name: psutil.Process(live.processes[name].pid).children()[0] for name in nodes}
        before = {name: sum(process.cpu_times()[:2]) for name, process in processes.items()}
        began, jumps = time.time(), []
        for number, index in zip(range(seconds * 10), itertools.cycle(range(len(frames)))):
            data = sides[number // 20 % 2][index]
            image = RosImage(width=WIDTH, height=HEIGHT, step=3 * WIDTH, encoding="rgb8", data=data)
            time.sleep(max(began + number / 10 + 0.013 * (number // 20 % 3) - time.time(), 0))
            image.header.stamp = to_stamp(now := time.time())
            camera.publish(image)
            jumps += [(now, -1 if number // 20 % 2 else 1)] * (number % 20 == 0 and number >= 60)
        for name, process in processes.items():
            share = (sum(process.cpu_times()[:2]) - before[name]) / (time.time() - began)
            print(f"{name}: {share:.1%} of a core, {process.memory_info().rss / 1e6:.0f} MB resident")

    delays = []
    for at, sign in jumps:
        start = [gaze for t, gaze in commands if t <= at][-1]
        delays.append(next((t - at for t, gaze in commands if t > at and sign * (gaze - start) > 0.02), math.inf))
    print(f"picture to eye command: median {np.median(delays) * 1e3:.0f} ms, worst {max(delays) * 1e3:.0f} ms", end="")
    print(f" in {len(delays)} jumps")


ON_BOARD = {"LLM_PROVIDER": "embedded"}


def reply_delay(video, pairs=10):
    """The default model answers each question twice, once while pictures arrive and once while none do."""
    from latency import QUESTIONS, percentile, synthetic, time_quiet_turn
    from race.runners import Ours
    from sensor_msgs.msg import Image as RosImage

    from support.live import Live
    from support.visitor import Visitor

    frames = [array("B", pixels.tobytes()) for pixels in pictures(video / "help.mkv")]
    images = itertools.cycle(
        [RosImage(width=WIDTH, height=HEIGHT, step=3 * WIDTH, encoding="rgb8", data=f) for f in frames + frames[::-1]]
    )
    waits = {False: [], True: []}
    with tempfile.TemporaryDirectory() as folder, Live(folder) as live:
        nodes = {"director": {"greet": False}, "vision": {"camera": "topic"}}
        ours = Ours(live, ON_BOARD, nodes=nodes, camera={"greet": False, "gone_after_s": 600})
        camera, seeing = live.publisher(RosImage, "camera/image_raw", 1), threading.Event()
        live.node.create_timer(0.1, lambda: seeing.is_set() and camera.publish(next(images)))
        for number, clip in enumerate(map(synthetic, QUESTIONS[:pairs])):
            for on in (False, True)[:: 1 if number % 2 else -1]:
                seeing.set() if on else seeing.clear()
                Visitor(live).ask_anew("Hi!")  # so that the model has read the notes, and not this question
                row = time_quiet_turn(live, ours, clip, goes_on=True)
                waits[on].append(row["first_audio_s"])
                print(f"{'with' if on else 'without':7} {row['first_audio_s']} s", *row["said"])
    without, with_pictures = percentile(waits[False], 50), percentile(waits[True], 50)
    print(f"first sound of the reply: {without:.3f} s without pictures, {with_pictures:.3f} s with them", end="")
    print(f" ({with_pictures / without - 1:+.1%}, medians of {pairs})")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("data", type=Path, help="the folder that holds video/")
    parser.add_argument("--tuning", action="store_true", help="use the clips on which the thresholds were chosen")
    parser.add_argument("--live", action="store_true", help="run the nodes, and measure delay and cost")
    parser.add_argument("--reply", action="store_true", help="run the whole graph, with and without pictures")
    parser.add_argument("--seconds", type=int, default=46)
    args = parser.parse_args()
    if args.reply:
        reply_delay(args.data / "video")
    elif args.live:
        live_figures(args.data / "video", args.seconds)
    else:
        accuracy(args.data / "video", "tuning" if args.tuning else "set aside")
