"""The recorder's process, with the test as the graph."""

import resource
import time

import psutil
from rclpy.duration import Duration
from rosbags.highlevel import AnyReader
from std_msgs.msg import Bool
from std_srvs.srv import Trigger

from avatar import msg
from avatar_bringup.recording.bags.reading import Bag
from avatar_bringup.recording.recorder import taps
from avatar_bringup.recording.recorder.topics import Source
from avatar_core.ros import qos


def notices(bag):
    with AnyReader([bag]) as reader:
        events = (reader.deserialize(data, t.msgtype) for t, _, data in reader.messages() if t.topic == "/events")
        return [event.text for event in events]


def test_a_bag_without_audio_survives_a_kill_and_a_full_disk(live):
    bag, recording = live.folder / "bag", live.watch(Bool, "recorder/recording", qos.LATCHED)

    def tell(text):
        events.publish(msg.Event(type="notice", text=text))
        live.wait(
            lambda: (bag / "metadata.yaml").exists() and any(text.encode() in m.data for m in Bag(bag).messages())
        )

    live.start("recorder", folder=str(bag), audio=False)
    events = live.publisher(msg.Event, "events", qos.EVENTS, subscribers=2)
    tell("before the kill")
    assert not live.node.count_subscribers("audio/mic")
    assert "--buffer" in live.call(Trigger, "recorder/save").message
    live.kill("recorder")
    assert notices(bag) == ["before the kill"]

    process = live.start("recorder", folder=str(bag), audio=False)
    tell("after the restart")
    [recorder] = psutil.Process(process.pid).children()
    recorder.rlimit(resource.RLIMIT_FSIZE, ((bag / "bag_1.mcap").stat().st_size,) * 2)
    live.wait(lambda: any("The recording has ended" in event["text"] for event in live.find(type="notice")))
    live.wait(lambda: recording and not recording[-1].data)
    assert notices(bag)[-1] == "after the restart" and process.poll() is None


def test_a_middleware_that_stamps_a_message_when_it_is_taken_still_gives_the_order_of_sending(live, monkeypatch):
    monkeypatch.setattr(taps, "uses_fast_dds", lambda: False)
    topics = [Source(name, Bool, "reliable", name) for name in ("first", "second")]
    recorder = taps.Taps(live.node, topics)
    handle = type(next(live.node.subscriptions).handle)
    monkeypatch.setattr(handle, "take_message", stamped_when_taken(handle.take_message))
    publishers = [live.publisher(Bool, source.topic) for source in topics]
    for index in (1, 0, 1, 0):
        publishers[index].publish(Bool())
        assert publishers[index].wait_for_all_acked(Duration(seconds=30))
    assert [message.topic.name for message in recorder.take(time.time_ns())] == ["/second", "/first"] * 2


def stamped_when_taken(take):
    """As rmw_cyclonedds does it, which no registry has."""

    def take_and_stamp(*arguments):
        taken = take(*arguments)
        return taken and (taken[0], taken[1] | {"received_timestamp": time.time_ns()})

    return take_and_stamp
