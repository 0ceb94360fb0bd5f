"""Processor time for each kind of input, at a usual size and at ten times that: python benchmarks/scaling.py"""

import contextlib
import io
import sys
import tempfile
import time
from pathlib import Path

sys.path.insert(0, str(Path(__file__).parents[1] / "test"))

import numpy as np
from rclpy.serialization import serialize_message
from sensor_msgs.msg import Imu

from avatar_bringup import cli
from avatar_bringup.recording.bags.reading import BagMessage
from avatar_bringup.recording.bags.writing import BagWriter
from avatar_bringup.recording.recorder.describing import describe
from avatar_core.profile.file import Profile
from avatar_core.ros.convert import to_stamp
from avatar_director.parser.direct import DirectParser
from avatar_director.reply.stream import ReplyStream
from avatar_speech.listener.chain import Chain
from avatar_speech.listener.settings import ListenerSettings
from avatar_speech.sound import MIC_RATE
from support.voices import spoken

IMU_HZ = 100


def typed(characters, _):
    parser, text = DirectParser(Profile()), ("please nod and then look at the blue door, " * 30)[:characters]
    return lambda: parser.parse(text)


def reply(characters, _):
    text = ("[[CMD:NOD]] Yes, Dr. Weber says that blue whales are big. " * 200)[:characters]

    def read():
        stream = ReplyStream("en")
        for at in range(0, len(text), 4):
            stream.feed(text[at : at + 4])

    return read


def utterance(seconds, _):
    chain = Chain(Profile(), ListenerSettings())
    samples = np.resize(spoken("Blue whales feed on tiny animals, and swim far to find them."), seconds * MIC_RATE)
    return lambda: list(chain.run([samples]))


def bag(seconds, folder):
    topic, imu, writer = describe("/imu/data", Imu, []), Imu(), BagWriter(folder / "bag")
    imu.linear_acceleration.z = 9.81

    def message(t):
        imu.header.stamp = to_stamp(t)
        return BagMessage(topic, round(t * 1e9), serialize_message(imu))

    writer.write(message(1 + tick / IMU_HZ) for tick in range(seconds * IMU_HZ))
    writer.close()
    return lambda: command("report", folder / "bag", "-o", folder / "bag.html")


def table(rows, folder):
    (folder / "imu.csv").write_text("t,ax,ay,az\n" + "".join(f"{row / IMU_HZ},0,0,9.81\n" for row in range(rows)))
    return lambda: command("imu", folder / "imu.csv")


def command(*arguments):
    with contextlib.redirect_stdout(io.StringIO()):
        assert cli.main(list(map(str, arguments))) == 0


def cost_s(prepare, size):
    with tempfile.TemporaryDirectory() as folder:
        work, costs = prepare(size, Path(folder)), []
        for _ in range(3):
            began = time.process_time()
            work()
            costs.append(time.process_time() - began)
    return min(costs)


for prepare, size in ((typed, 120), (reply, 800), (utterance, 5), (bag, 60), (table, 6000)):
    usual, tenfold = cost_s(prepare, size), cost_s(prepare, 10 * size)
    print(f"{prepare.__name__:10} {size:5}: {usual * 1e3:8.1f} ms, tenfold {tenfold * 1e3:8.1f} ms")
