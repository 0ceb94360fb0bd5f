"""A PulseAudio server of the test's own, whose null sink is the sound card."""

import subprocess

from support.voices import write_spoken


class SoundCard:
    """Whatever is played into the sink `room` is heard by the microphone."""

    def __init__(self, live, home):
        self._live, self._socket = live, home / "pulse.socket"
        (home / "asound.conf").write_text(
            "pcm.!default {type pulse}\nctl.!default {type pulse}\npcm.lab {type pulse}\n"
        )
        live.env |= {"PULSE_SERVER": f"unix:{self._socket}", "ALSA_CONFIG_PATH": str(home / "asound.conf")}
        self._own = dict.fromkeys(("HOME", "XDG_RUNTIME_DIR", "XDG_CONFIG_HOME"), str(home))
        self._own["DBUS_SESSION_BUS_ADDRESS"] = "disabled:"

    def plug_in(self):
        modules = [f"module-native-protocol-unix auth-anonymous=1 socket={self._socket}"]
        modules += ["module-null-sink sink_name=room rate=48000 norewinds=1"]
        options = ["-n", "--daemonize=no", "--exit-idle-time=-1", "--use-pid-file=no", "--disable-shm=yes"]
        self._live.spawn("pulse", ["pulseaudio", *options, *(f"--load={each}" for each in modules)], self._own)
        self._live.wait(lambda: b"room" in self.run("pactl", "list", "short", "sinks").stdout, "PulseAudio")

    def unplug(self):
        self._live.kill("pulse")
        self._socket.unlink()

    def run(self, *command):
        return subprocess.run(command, env=self._live.env | self._own, capture_output=True, timeout=60, check=False)

    def someone_says(self, text):
        self.run("paplay", write_spoken(self._live.folder / "said.wav", text, rate=48000)).check_returncode()
