"""Writing and reading bags, ours and other people's."""

import json
import resource
import sqlite3

import pytest
import zstandard
from geometry_msgs.msg import TwistStamped
from mcap.reader import make_reader
from rclpy.serialization import serialize_message
from rosbags.highlevel import AnyReader
from rosbags.rosbag2 import StoragePlugin, Writer
from rosbags.typesys import Stores, get_typestore
from sensor_msgs.msg import Imu
from std_msgs.msg import String

from avatar_bringup.cli import main
from avatar_bringup.recording.bags import reading
from avatar_bringup.recording.bags.reading import Bag, BagMessage
from avatar_bringup.recording.bags.writing import FILE_NS, BagWriter
from avatar_bringup.recording.recorder.buffer import Buffer
from avatar_bringup.recording.recorder.describing import describe
from avatar_core.errors import UserError
from avatar_core.ros import qos
from avatar_core.ros.convert import to_stamp

WORDS = describe("/words", String, [qos.RELIABLE])
JAZZY = get_typestore(Stores.ROS2_JAZZY)


def word(number, t_ns=None, topic=WORDS):
    return BagMessage(topic, 10**9 + number if t_ns is None else t_ns, serialize_message(String(data=str(number))))


def numbers_by_rosbags(bag):
    with AnyReader([bag]) as reader:
        return [int(reader.deserialize(data, topic.msgtype).data) for topic, _, data in reader.messages()]


def foreign_bag(path, storage, imus):
    """Three seconds of each IMU, by name: the axis that gravity is on. And a type that nobody defines."""
    with Writer(path, version=9, storage_plugin=storage) as writer:
        unknown = writer.add_connection("/odd", "lab/msg/Odd", msgdef="lab/Missing inner", rihs01="RIHS01_" + "0" * 64)
        writer.write(unknown, 10**9, b"\0\1\0\0????")
        topics = {name: writer.add_connection(name, "sensor_msgs/msg/Imu", typestore=JAZZY) for name in imus}
        for tick in range(60):
            for name, axis in imus.items():
                imu = Imu()
                imu.header.stamp = to_stamp(1 + tick / 20)
                setattr(imu.linear_acceleration, axis, 9.81)
                writer.write(topics[name], 10**9 + tick * 50_000_000, serialize_message(imu))
    return str(path)


@pytest.mark.parametrize("type", [Imu, TwistStamped])
def test_definitions_have_the_hash_that_jazzy_gives_them(type):
    topic = describe("/any", type, [])
    assert topic.type_hash == JAZZY.hash_rihs01(topic.type)


def test_a_bag_that_is_never_closed_is_whole_for_other_readers_after_each_flush(tmp_path):
    writer = BagWriter(tmp_path / "bag")
    for count in (1, 2, 3):
        writer.write([word(count)])
        assert numbers_by_rosbags(tmp_path / "bag") == list(range(1, count + 1))
        with (tmp_path / "bag/bag_0.mcap").open("rb") as file:
            reader = make_reader(file, validate_crcs=True)
            assert reader.get_summary().statistics.message_count == len(list(reader.iter_messages())) == count


def test_a_long_run_is_split_and_a_restarted_writer_goes_on_with_the_bag(tmp_path):
    BagWriter(tmp_path / "bag").write([word(1), word(2, 2 * FILE_NS)])
    BagWriter(tmp_path / "bag").write([word(3, 3 * FILE_NS)])
    assert len(list(tmp_path.glob("bag/*.mcap"))) == 3
    assert numbers_by_rosbags(tmp_path / "bag") == [1, 2, 3]
    assert Bag(tmp_path / "bag").survey.counts == {"/words": 3}


def test_a_write_that_runs_out_of_room_leaves_the_bag_as_it_was(tmp_path):
    writer, usual = BagWriter(tmp_path / "bag"), resource.getrlimit(resource.RLIMIT_FSIZE)
    writer.write(map(word, range(500)))
    resource.setrlimit(resource.RLIMIT_FSIZE, ((tmp_path / "bag/bag_0.mcap").stat().st_size + 100, usual[1]))
    try:
        with pytest.raises(OSError, match="too large"):
            writer.write(map(word, range(500, 1000)))
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, usual)
    assert numbers_by_rosbags(tmp_path / "bag") == list(range(500))


def test_a_file_that_is_cut_anywhere_opens_up_to_the_cut(tmp_path):
    writer = BagWriter(tmp_path / "bag")
    for number in range(20):
        writer.write([word(number)])
    whole, counts = (tmp_path / "bag/bag_0.mcap").read_bytes(), []
    for length in range(0, len(whole) - 50, 7):
        (tmp_path / "cut.mcap").write_bytes(whole[:length])
        bag = Bag(tmp_path / "cut.mcap")
        found = [int(message.decode().data) for message in bag.messages()]
        assert found == list(range(len(found))) and "cut off" in bag.notes[0]
        counts.append(len(found))
    assert counts == sorted(counts) and set(counts) == set(range(21))


@pytest.mark.parametrize("storage", [StoragePlugin.MCAP, StoragePlugin.SQLITE3])
@pytest.mark.parametrize("compressed", [False, True])
def test_another_recorders_bag_opens_with_a_type_that_is_unknown(tmp_path, capsys, storage, compressed):
    bag = foreign_bag(tmp_path / "theirs", storage, {"/imu": "z"})
    (tmp_path / "theirs/metadata.yaml").unlink()
    if compressed:
        [file] = (tmp_path / "theirs").iterdir()
        file.with_name(f"{file.name}.zstd").write_bytes(zstandard.compress(file.read_bytes()))
        file.unlink()
    assert main(["report", "--json", bag, "-o", str(tmp_path / "page.html")]) == 0
    assert json.loads(capsys.readouterr().out)["topics"] == {"/odd": 1, "/imu": 60}
    assert "<polyline" in (tmp_path / "page.html").read_text()
    assert main(["replay", "--check", bag]) == 0


def test_remapping_chooses_among_several_imus(tmp_path, capsys):
    bag = foreign_bag(tmp_path / "theirs", StoragePlugin.MCAP, {"/base/imu": "z", "/camera/imu": "y"})
    assert main(["replay", "--check", bag]) == 2
    assert "--remap /base/imu:=imu/data" in capsys.readouterr().err
    assert main(["replay", "--check", bag, "--remap", "/base/imu:=imu/data"]) == 0
    assert main(["replay", "--check", bag, "--remap", "camera/imu:=/imu/data"]) == 1
    assert "tipped" in capsys.readouterr().out


@pytest.mark.parametrize(
    ("rule", "message"),
    [("/imu", "must be FROM:=imu/data"), ("/none:=imu/data", "Its topics: /imu, /odd"), ("/odd:=imu/data", "needs a")],
)
def test_a_wrong_remapping_is_explained(tmp_path, capsys, rule, message):
    assert main(["replay", foreign_bag(tmp_path / "theirs", StoragePlugin.MCAP, {"/imu": "z"}), "--remap", rule]) == 2
    assert message in capsys.readouterr().err


@pytest.mark.parametrize(
    ("content", "message"), [(b"", "holds no message"), (b"t,ax\n", "neither MCAP nor"), (b"#ROSBAG V2.0\n", "ROS 1")]
)
def test_what_is_no_bag_is_named(tmp_path, content, message):
    (tmp_path / "file").write_bytes(content)
    with pytest.raises(UserError, match=message):
        _ = Bag(tmp_path / "file").survey


def test_another_database_is_no_bag(tmp_path):
    sqlite3.connect(tmp_path / "other.db3").execute("CREATE TABLE people (name)").connection.close()
    with pytest.raises(UserError, match="not a bag"):
        _ = Bag(tmp_path / "other.db3").survey


def test_a_bag_past_the_limits_is_refused_and_a_part_can_be_reported(tmp_path, capsys, monkeypatch):
    BagWriter(tmp_path / "bag").write([word(1), word(2, 4000 * 10**9)])
    command = ["report", str(tmp_path / "bag"), "-o", str(tmp_path / "page.html")]
    assert main(command) == 2 and "--start and --end" in capsys.readouterr().err
    assert main([*command, "--start", "3000"]) == 0
    monkeypatch.setattr(reading, "MAX_BYTES", 100)
    assert main(command) == 2 and "the limit is" in capsys.readouterr().err


def test_recording_never_goes_into_a_folder_that_is_in_use(tmp_path, capsys):
    (tmp_path / "notes.txt").touch()
    assert main(["run", "--no-stage", "--audio", "none", "--record", str(tmp_path)]) == 2
    assert "exists already" in capsys.readouterr().err


def test_the_buffer_forgets_what_is_older_than_its_span_but_for_the_last_state():
    state, buffer = describe("/state", String, []), Buffer(120.0, {"/state"})
    buffer.add([word(1, 0, state), word(2, 1, state), word(3, 10**9), word(4, 100 * 10**9)], 100 * 10**9)
    buffer.add([word(5, 130 * 10**9)], 130 * 10**9)
    assert [(m.decode().data, m.t_ns // 10**9) for m in buffer.contents()] == [("2", 100), ("4", 100), ("5", 130)]
