"""The robot hears itself through a measured room: python benchmarks/open_speakers.py DATA_FOLDER [PART...]"""

import argparse
from pathlib import Path
from statistics import median

import numpy as np
from offline_robot import OfflineRobot, Room
from recordings import at_level, clips, room, sound

from avatar_core.profile.file import Profile
from avatar_director.director import effects
from avatar_speech.audio_io.echo import without_echo
from avatar_speech.listener.chain import Chain
from avatar_speech.listener.settings import ListenerSettings
from avatar_speech.sound import MIC_RATE

# Full of words that would be requests, questions and objections if a person said them.
MONOLOGUE = """Welcome to the museum of the sea. The blue whale is the largest animal that has ever lived. Its heart
is as big as a small car, and it beats only twice a minute in a deep dive. Why do whales sing? Nobody knows for
sure. Some songs travel for hundreds of miles. Dolphins like to dance on the waves, and they wave their flippers at
the boats. Turn left at the end of this hall, and you will find the octopus. It has three hearts and blue blood.
Wait, there is more. An octopus can open a jar from the inside. Sharks are older than trees, and some of them can
never stop swimming. Look up. The skeleton above us washed ashore one hundred years ago. It took twelve people a
whole summer to clean it. No, it does not smell any more. Sea otters hold hands while they sleep, so that they do
not drift apart. Penguins nod and bow when they meet. Can you guess how deep the ocean is? At its deepest point it
would swallow the highest mountain. We have better maps of the moon than of the sea floor. Down there, most animals
make their own light. The angler fish carries a lamp in front of its mouth. Jellyfish have no brain and no bones,
and yet they have been around for five hundred million years. Walk forward to the round window, and you can see them
glow. Corals are animals too, although they look like stones. A reef is home to a quarter of all the species in the
sea. Turtles find the beach where they were born by the magnetic field of the earth. Herrings talk to each other
with bubbles. The male seahorse is the one that gets pregnant, and he may carry a thousand young at once. A starfish
can grow a lost arm again. The mantis shrimp strikes so fast that the water boils around its claw. Okay, that sounds
made up, but it is true. Electric eels can stun a horse. A sperm whale holds its breath for an hour and a half, and
it sleeps standing upright. Stand still for a moment, and you can hear one in the next room. That is all for this
floor. Thank you for listening, and please mind the step on your way out.""".replace("\n", " ")
ROBOT_DB = -17  # Piper at full volume, which the room passes on undiminished


def hiss(seconds):
    return np.random.default_rng(0).normal(0, 10 ** (-65 / 20), round(seconds * MIC_RATE)).astype(np.float32)


def recordings(chain, data):
    """Real devices in real rooms. The robot is idle, so no rule about its own words can help."""
    for path in sorted((data / "speech/echo").glob("*_mic.wav")):
        mic, played = sound(data, f"echo/{path.name}"), sound(data, f"echo/{path.name.replace('_mic', '_lpb')}")
        print(path.stem.split("_", 1)[1])
        for name, samples in (("not cancelled", mic), ("cancelled", np.concatenate([*without_echo([mic], [played])]))):
            robot = OfflineRobot(chain, reply="")
            robot.listen(np.concatenate([samples, hiss(2)]))
            print(f"  {name}: {len(robot.events('heard'))} turns from", [update.text for update in robot.heard])


def monologue(chain, data):
    robot = OfflineRobot(chain, room=Room(room(data)))
    robot.submit("speak", MONOLOGUE, source="operator")
    began = robot.now
    while not robot.events("turn"):
        robot.listen(hiss(1))
    print(f"monologue: {robot.events('turn')[0].reason} after {robot.now - began:.0f} s", end="; ")
    robot.listen(hiss(3))
    print(f"{len(robot.events('heard'))} turns, {len(robot.steps)} steps, ducked for {robot.ducked_s:.1f} s")
    print("  heard of itself:", [update.text for update in robot.heard])


def stop(chain, data):
    """Each real speaker says "stop" once, at another place in the monologue. The robot has 2 s to stop."""
    stops, sentences = clips(data, "commands/stop"), MONOLOGUE.split(". ")
    for louder_db in (0, -6):
        robot, delays, missed = OfflineRobot(chain, room=Room(room(data))), [], []
        for number, clip in enumerate(stops):
            robot.submit("speak", ". ".join(sentences[number : number + 6]), source="operator")
            robot.listen(hiss(3 + number % 7 * 0.4))
            before, heard_before = len(robot.all(effects.Stop)), len(robot.heard)
            word = np.pad(at_level(clip.samples, ROBOT_DB + louder_db), (0, 2 * MIC_RATE))
            word_ends = robot.now + np.flatnonzero(np.abs(word) > np.abs(word).max() / 10)[-1] / MIC_RATE
            for block in np.array_split(word + hiss(len(word) / MIC_RATE), range(640, len(word), 640)):
                robot.listen(block)
                if len(robot.all(effects.Stop)) > before and len(delays) + len(missed) == number:
                    delays.append(robot.now - word_ends)
            if len(delays) + len(missed) == number:
                missed.append(" ".join(update.text for update in robot.heard[heard_before:]))
            robot.submit("interrupt", source="operator")
            robot.listen(hiss(1.5))
        print(f"stop, {louder_db:+} dB against the echo: {len(delays)} of {len(stops)}", end="; ")
        print(f"median {median(delays or [0]):.2f} s after the word; missed: {missed}")


def main():
    parts = {part.__name__: part for part in (recordings, monologue, stop)}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path)
    parser.add_argument("parts", nargs="*", metavar="PART", help=", ".join(parts))
    args = parser.parse_args()
    chain = Chain(Profile(), ListenerSettings(threads=1))
    for name in args.parts or parts:
        parts[name](chain, args.data)


if __name__ == "__main__":
    main()
