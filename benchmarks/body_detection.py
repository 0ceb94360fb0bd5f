"""Tips and shakes in public recordings: python benchmarks/body_detection.py DATA_FOLDER

Each recording is also started at every tenth of its length, since a filter is at its worst when it starts in motion.
"""

import argparse
import math
import time
from collections import Counter
from pathlib import Path

import h5py
import numpy as np
from transforms3d.quaternions import quat2mat

from avatar_bringup.recording.bags.reading import Bag
from avatar_core.rig.schema import Imu
from body_events.detector import BodyEventDetector
from body_events.sample import Sample, sample_from_msg
from body_events.settings import BodySettings
from body_events.table.reading import TableOptions, read_samples


def detect(samples, up):
    """The events by kind, and the tilt after each sample."""
    detector = BodyEventDetector(BodySettings(), Imu(up=up), warn=lambda *_: None)
    kinds, tilts = Counter(), []
    for sample in samples:
        if found := detector.feed(sample):
            kinds[found.kind] += 1
        tilts.append(math.nan if detector.tilt_rad is None else math.degrees(detector.tilt_rad))
    return kinds, np.array(tilts)


def show(name, samples, up="z"):
    start = time.process_time()
    kinds, tilts = detect(samples, up)
    cost_us = (time.process_time() - start) / len(samples) * 1e6
    late = sum(bool(detect(samples[len(samples) * tenth // 10 :], up)[0]["tipped"]) for tenth in range(1, 10))
    print(
        f"{name:48} up {up:>2}  tipped {kinds['tipped']:2}  shaken {kinds['shaken']:2}  "
        f"late starts that tip {late}/9  {cost_us:3.0f} us a sample"
    )
    return tilts


def usual_up(samples):
    mean = np.mean([sample.acceleration for sample in samples], axis=0)
    axis = int(np.argmax(np.abs(mean)))
    return ("-" if mean[axis] < 0 else "") + "xyz"[axis]


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path)
    data = parser.parse_args().data

    for file in sorted(data.glob("imu/st_*/*.csv")):
        samples = list(read_samples(file, TableOptions(rate_hz=30), print))
        show(f"{file.parent.name}/{file.name}", samples, "-z" if "asset" in file.parent.name else usual_up(samples))

    for file in sorted(data.glob("imu/broad/*.hdf5")):
        with h5py.File(file) as recording:
            rate, truth = float(np.squeeze(recording.attrs["sampling_rate"])), recording["opt_quat"][:]
            readings = zip(recording["imu_acc"][:].tolist(), recording["imu_gyr"][:].tolist(), strict=True)
        samples = [Sample(index / rate, *reading) for index, reading in enumerate(readings)]
        tilts = show(file.stem, samples)
        true = np.degrees([math.acos(min(quat2mat(q)[2, 2], 1)) if np.isfinite(q).all() else math.nan for q in truth])
        print(f"  tilt against the optical truth: median error {np.nanmedian(abs(tilts - true)):.1f} degrees")
        show("  with no gyroscope", [sample._replace(rotation=None) for sample in samples])

    for folder in sorted(data.glob("bags/*/")):
        messages = list(Bag(folder).messages())
        print(f"{folder.name}: {len(messages):,} messages")
        if folder.name.startswith("turtlebot3"):
            imu = [m.decode() for m in messages if m.topic.type == "sensor_msgs/msg/Imu"]
            show("  its IMU", [sample_from_msg(message, "m/s2", "rad/s") for message in imu])


if __name__ == "__main__":
    main()
