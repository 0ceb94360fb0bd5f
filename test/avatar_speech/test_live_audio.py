"""Interruptions and music in the real graph, judged by the sound that it saves. The test is the microphone."""

import queue
import threading
import time

import numpy as np
import pytest
import soundfile
import soxr
import yaml
from sensor_msgs.msg import JointState

from avatar import action, msg, srv
from avatar_core.ros import qos
from avatar_core.ros.convert import from_stamp, to_stamp
from avatar_speech.sound import MIC_RATE, PLAY_RATE, to_pcm
from support.live import ON_A_BUSY_MACHINE, Live
from support.scripted_llm import ScriptedLLM
from support.tracks import click_track, tone
from support.voices import spoken, voiced

STORY = "The blue whale is the largest animal that has ever lived on this planet and it eats nothing but tiny krill "
STORY += "although its heart is as big as a small car and beats only twice a minute in a deep dive."  # one clip
HUM_HZ = 15_000  # above all that a voice has, so that the music can be measured under speech
BLOCK = 640


class Robot:
    def __init__(self, live, llm):
        self.live, self.llm = live, llm
        self.played = live.watch(msg.Audio, "audio/played")
        self.utterances = live.watch(msg.Utterance, "listener/utterance")
        self.speech = live.watch(msg.Speech, "speaker/speech")
        self._voice = {text: spoken(text) for text in ("Okay.", "Wait, what about dolphins?", "Stop!")}
        self.listening, self._blocks = True, queue.SimpleQueue()
        self.microphone = threading.Thread(target=self._capture, args=(live.publisher(msg.Audio, "audio/mic"),))
        self.microphone.start()

    def _capture(self, mic):
        began, index = time.monotonic(), 0
        self.clock_lag_s = time.time() - 1000 - BLOCK / MIC_RATE
        while self.listening:
            block = np.zeros(BLOCK, np.float32) if self._blocks.empty() else self._blocks.get()
            stamp = to_stamp(1000 + index / MIC_RATE)  # as from a robot whose clock was never set
            mic.publish(msg.Audio(stamp=stamp, sample_rate=MIC_RATE, index=index, samples=to_pcm(block)))
            index += BLOCK
            time.sleep(max(began + index / MIC_RATE - time.monotonic(), 0))

    def hear(self, text):
        samples = self._voice[text]
        for block in np.pad(samples, (0, -len(samples) % BLOCK)).reshape(-1, BLOCK):
            self._blocks.put(block)

    def submit(self, kind, text=""):
        answer = self.live.call(srv.Submit, "director/submit", kind=kind, text=text)
        assert answer.accepted
        return answer.turn

    def saved(self, start, end):
        """What the speaker file holds between two times. The file's first sound is the first that was published."""
        self.live.wait(lambda: time.time() > end + 1.5)
        samples = soundfile.read(self.live.folder / "out.wav", dtype="float32")[0]
        first = next(block for block in self.played if any(block.samples))
        origin = np.flatnonzero(samples)[0] - np.flatnonzero(first.samples)[0] - from_stamp(first.stamp) * PLAY_RATE
        return samples[round(origin + start * PLAY_RATE) : round(origin + end * PLAY_RATE)]


@pytest.fixture(scope="module")
def graph(tmp_path_factory):
    folder = tmp_path_factory.mktemp("live_audio")
    (folder / "music").mkdir()
    soundfile.write(folder / "music/Dog Whistle.flac", tone(HUM_HZ, 120), PLAY_RATE)
    soundfile.write(folder / "music/click track.flac", click_track(104, 60), PLAY_RATE)
    nodes = {
        "music": {"folder": str(folder / "music"), "local_only": True, "volume": 1.0},
        "director": {"greet": False},
    }
    (folder / "profile.yaml").write_text(yaml.safe_dump({"languages": ["en"], "nodes": nodes}))
    with ScriptedLLM() as llm, Live(folder) as live:
        live.run(
            *ON_A_BUSY_MACHINE,
            "--no-stage",
            "--audio",
            "none",
            "--speaker",
            "out.wav",
            "--config",
            "profile.yaml",
            env=llm.env,
        )
        robot = Robot(live, llm)
        yield robot
        robot.listening = False
        robot.microphone.join()


@pytest.fixture
def robot(graph):
    graph.submit("interrupt")
    graph.live.wait_event(type="turn", turn=graph.submit("end_conversation"))
    graph.since = len(graph.live.events)
    return graph


def hum_gains(samples):
    """The volume of the hum in each 20 ms."""
    blocks = samples[: len(samples) // 960 * 960].reshape(-1, 960)
    return np.abs(np.fft.rfft(blocks)[:, HUM_HZ // 50]) / 480 / np.abs(tone(HUM_HZ, 1)).max()


def plateaus(gains):
    """The volumes that are held for 100 ms or more, in order."""
    held = [
        round(float(five[0]), 2) for five in np.lib.stride_tricks.sliding_window_view(gains, 5) if np.ptp(five) < 0.01
    ]
    return [gain for gain, before in zip(held, [-1, *held], strict=False) if abs(gain - before) > 0.03]


@pytest.mark.alone
def test_a_backchannel_ducks_the_voice_to_a_quarter_and_it_goes_on_at_full_volume(robot):
    live, clips = robot.live, robot.live.watch(msg.AudioClip, "audio/play")
    live.wait(lambda: live.node.count_publishers("audio/play") == 2)
    live.wait_ready("speaker")  # it learns of our readers in the order they were made, so it knows of `clips` too
    robot.llm.queue(STORY)
    robot.submit("say", "Tell me about whales")
    began = live.wait_event(robot.since, type="said", state="started")["t"]
    robot.hear("Okay.")
    judged = live.wait_event(robot.since, type="verdict", verdict="backchannel")["t"]
    heard = robot.saved(began, judged + 1)
    assert not live.find(robot.since, type="said", state="interrupted")

    first = np.concatenate([part.samples for part in list(clips) if part.id == clips[0].id])
    meant = soxr.resample(first.astype(np.float32) / 32768, clips[0].sample_rate, PLAY_RATE)
    # The event's time is some milliseconds from the first sample, so the two are laid over each other by their shape.
    heard = heard[4800:]
    meant = meant[np.correlate(meant[: 9600 + 24000], heard[:24000]).argmax() :]
    energies = [
        np.square(x[: min(len(heard), len(meant)) // 4800 * 4800]).reshape(-1, 4800).sum(axis=1) for x in (heard, meant)
    ]
    gains = np.sqrt(energies[0] / energies[1])[energies[1] > 1]
    ducked = np.flatnonzero(np.abs(gains - 0.25) < 0.01)
    assert len(ducked) >= 3 and gains.min() > 0.24 and np.median(gains[-3:]) > 0.9, gains.round(2)


def test_an_interruption_leaves_only_the_played_words_in_the_next_prompt(robot):
    live = robot.live
    robot.llm.queue(
        f"{STORY} {STORY.replace('blue', 'grey')} {STORY.replace('blue', 'white')} The end.", "Dolphins are small."
    )
    turn = robot.submit("say", "Tell me about whales")
    live.wait_event(type="said", state="started", turn=turn)
    live.wait(lambda: any(each.turn == turn and len(each.played_text.split()) >= 3 for each in robot.speech), "words")
    robot.hear("Wait, what about dolphins?")
    live.wait_event(robot.since, type="verdict", verdict="interrupt")
    reply = live.wait_event(robot.since, type="said", state="finished", text="Dolphins are small.")
    messages = robot.llm.requests[-1]["messages"]
    remembered = [message["content"] for message in messages if message["role"] == "assistant"][-1]
    said = live.find(robot.since, type="said", turn=live.find(robot.since, type="heard")[0]["turn"])
    played = " ".join(event.get("text", "") for event in said if event["state"] != "started")
    # The word that ended while the cancel was on its way may be missing.
    assert remembered.startswith("The blue whale") and played.startswith(remembered.rstrip(" …—-"))
    assert "The end" not in str(messages) and "dolphins" in messages[-1]["content"].lower()
    began = live.find(robot.since, type="said", state="started")[-1]["t"]
    assert np.abs(robot.saved(began, reply["t"])).max() > 0.7 * np.abs(voiced("Dolphins are small.").samples).max()


@pytest.mark.alone
def test_a_track_plays_ducks_under_speech_and_ends_on_a_spoken_stop(robot):
    live = robot.live
    robot.submit("say", "Vision, play dog whistle")
    began = live.wait_event(robot.since, type="step", kind="play_music", state="started")["t"]
    time.sleep(1.0)
    assert live.send(action.Speak, "speak", text="What a tune.").result().outcome == "done"
    time.sleep(1.3)
    robot.hear("Stop!")
    ended = live.wait_event(robot.since, type="step", kind="play_music", state="cancelled")["t"]
    gains = hum_gains(robot.saved(began, ended + 1))
    assert plateaus(gains) == pytest.approx([1, 0.25, 1, 0.25, 0], abs=0.02)
    detected = from_stamp([each for each in robot.utterances if each.state == "started"][-1].stamp) + robot.clock_lag_s
    times = began + 0.02 * np.arange(len(gains))
    ducked = times[(times > detected) & (gains < 0.27)][0]
    print(f"the duck is complete {(ducked - detected) * 1000:.0f} ms after speech is detected")


@pytest.mark.alone
def test_the_dance_starts_with_the_music_and_keeps_its_beat(robot):
    live, joints = robot.live, robot.live.watch(JointState, "joint_states", qos.SENSOR)
    robot.submit("say", "Vision, play click track and dance for four seconds")
    start, end = (live.wait_event(robot.since, kind="dance", state=state)["t"] for state in ("started", "finished"))
    assert live.wait_event(robot.since, kind="play_music", state="started")["t"] <= start
    loud = np.flatnonzero(np.abs(robot.saved(start - 1, end + 1)) > 0.1)
    clicks = start - 1 + loud[np.diff(loud, prepend=-PLAY_RATE) > PLAY_RATE // 10] / PLAY_RATE

    joints = [state for state in joints if start + 0.6 < from_stamp(state.header.stamp) < end - 0.6]
    times = np.array([from_stamp(state.header.stamp) for state in joints])
    height = np.array([state.position[state.name.index("torso_lift")] for state in joints])
    period_s = np.median(np.diff(clicks))
    late_s = []
    for click in clicks[(clicks > times[0]) & (clicks < times[-1] - period_s)]:  # of the torso's lowest point
        near = (times >= click) & (times < click + period_s)
        turns = 2 * np.pi * (times[near] - click) / period_s
        cosine, sine, _ = np.linalg.lstsq(np.c_[np.cos(turns), np.sin(turns), turns**0], -height[near], rcond=None)[0]
        late_s.append(np.arctan2(sine, cosine) / (2 * np.pi) * period_s)
    print(f"the dance is behind the clicks by {np.round(late_s, 3)} s")
    # A busy machine holds the simulator back, and so makes some beats later. It makes none earlier.
    assert np.ptp(height) > 0.01 and abs(min(late_s)) < 0.08


def test_music_that_is_not_there_is_said_aloud_and_nobody_dances(robot):
    robot.submit("say", "Vision, play shape of you and dance")
    assert "couldn't find" in robot.live.wait_event(robot.since, type="said", state="started")["text"]
    robot.live.wait_event(robot.since, kind="dance", state="cancelled")


def test_a_stop_for_speech_leaves_the_music_on(robot):
    live, stops = robot.live, robot.live.publisher(msg.Stop, "stop", subscribers=4)
    music = live.send(action.PlayMusic, "play_music")
    words = live.send(action.Speak, "speak", text=STORY)
    live.wait(lambda: words.feedback and any(feedback.state == "playing" for feedback in music.feedback))
    stops.publish(msg.Stop(scope="speech"))
    assert words.result().outcome == "cancelled" and not music.done()
    stops.publish(msg.Stop(scope="music"))
    assert music.result().outcome == "cancelled"
