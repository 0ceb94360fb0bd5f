"""Judges the figures of a recording, and says what to change."""

from avatar_bringup.terminal.doctor.result import CheckResult
from avatar_bringup.terminal.mic.measuring import EchoFigures, VoiceFigures
from avatar_speech.audio_io.settings import AudioSettings

_QUIET_DB = -40.0  # below it, the listener takes a voice for a distant one
_GOOD_DB = -25.0
_MOST_GAIN = 100.0
_CLEAR_OF_NOISE_DB = 15.0
_AUDIBLE_DB = 6.0  # above the noise
_MOST_CLIPPED = 0.001
_CHECK_THE_INPUT = "Unmute the microphone, or set nodes.audio_io.input_device and channel. `avatar doctor` checks them."

Advice = tuple[CheckResult, dict[str, float | str | None]]  # with the figures on which it rests


def about_voice(voice: VoiceFigures, audio: AudioSettings) -> list[Advice]:
    level: Advice = _level(voice, audio), {"speech_db": voice.speech_db}
    if voice.is_silent:
        return [level]
    return [
        level,
        (_noise(voice), {"noise_db": voice.noise_db}),
        (_clipping(voice), {"clipped": max(voice.clipped_by_device, voice.clipped_by_gain)}),
        (_words(voice), {"words": voice.words}),
    ]


def about_echo(echo: EchoFigures, audio: AudioSettings) -> Advice:
    return _echo(echo, audio), {"echo_db": echo.echo_db, "left_db": echo.left_db, "words": echo.words}


def _level(voice: VoiceFigures, audio: AudioSettings) -> CheckResult:
    if voice.is_silent:
        return CheckResult("level", "fail", "the microphone gives pure silence", _CHECK_THE_INPUT)
    if not audio.gain:
        return CheckResult(
            "level", "fail", "the gain is 0, so the robot hears nothing", "Set nodes.audio_io.gain to 1."
        )
    if voice.speech_db is None:
        text = f"no speech was found; the loudest sound has {voice.loud_db:.0f} dBFS"
        is_faint = voice.noise_db + _AUDIBLE_DB < voice.loud_db < _QUIET_DB
        return CheckResult("level", "warn", text, _raise_the_level(voice.loud_db, audio) if is_faint else "")
    text = f"speech has {voice.speech_db:.0f} dBFS"
    if voice.speech_db < _QUIET_DB:
        return CheckResult("level", "warn", f"{text}, which is quiet", _raise_the_level(voice.speech_db, audio))
    return CheckResult("level", "ok", text)


def _raise_the_level(level_db: float, audio: AudioSettings) -> str:
    gain = min(audio.gain * 10 ** ((_GOOD_DB - level_db) / 20), _MOST_GAIN)
    setting = f", or set nodes.audio_io.gain to {round(gain, 1):g}" if gain > audio.gain else ""
    return f"Move the microphone nearer, or raise its volume in the system's mixer{setting}."


def _noise(voice: VoiceFigures) -> CheckResult:
    text = f"the room has {voice.noise_db:.0f} dBFS"
    if voice.speech_db is None:
        is_clear = voice.noise_db < _GOOD_DB - _CLEAR_OF_NOISE_DB
    else:
        is_clear = voice.speech_db - voice.noise_db >= _CLEAR_OF_NOISE_DB
        text += f", and speech is {voice.speech_db - voice.noise_db:.0f} dB above it"
    if is_clear:
        return CheckResult("noise", "ok", text)
    fix = "Move the microphone nearer to the visitors, and away from fans and motors. More gain does not help."
    return CheckResult("noise", "warn", text, fix)


def _clipping(voice: VoiceFigures) -> CheckResult:
    if voice.clipped_by_device > _MOST_CLIPPED:
        text = f"the microphone clips {voice.clipped_by_device:.1%} of the samples"
        return CheckResult("clipping", "warn", text, "Lower its volume in the system's mixer. Less gain does not help.")
    if voice.clipped_by_gain > _MOST_CLIPPED:
        text = f"the gain clips {voice.clipped_by_gain:.1%} of the samples"
        return CheckResult("clipping", "warn", text, "Lower nodes.audio_io.gain.")
    return CheckResult("clipping", "ok", "none that matters")


def _words(voice: VoiceFigures) -> CheckResult:
    if voice.words:
        return CheckResult("words", "ok", f'"{voice.words}"')
    text = "none were heard" + (f" ({'; '.join(voice.doubts)})" if voice.doubts else "")
    fix = "Say a whole sentence in one of the profile's languages. If you did, follow the advice above, or check "
    return CheckResult("words", "fail", text, f"{fix}nodes.audio_io.input_device and channel.")


def _echo(echo: EchoFigures, audio: AudioSettings) -> CheckResult:
    if echo.words:
        fix = (
            "Turn the loudspeaker down, move it away from the microphone, and connect both to one sound card. "
            "If someone spoke during the test, repeat it."
            if audio.echo_cancellation
            else "Set nodes.audio_io.echo_cancellation to true."
        )
        return CheckResult("echo", "fail", f'the robot hears itself: "{echo.words}"', fix)
    if echo.echo_db < echo.noise_db + _AUDIBLE_DB:
        text = "the microphone does not hear the loudspeaker"
        if not audio.echo_cancellation:
            return CheckResult("echo", "ok", text)
        fix = (
            "If you did not hear it either, raise the volume or set nodes.audio_io.output_device. "
            "If your hardware cancels echo itself, set nodes.audio_io.echo_cancellation to false."
        )
        return CheckResult("echo", "warn", text, fix)
    text = f"the robot's voice arrives with {echo.echo_db:.0f} dBFS"
    if echo.clipped_by_device > _MOST_CLIPPED:
        fix = "Turn the loudspeaker or the microphone down. A clipped echo cannot be cancelled well."
        return CheckResult("echo", "warn", f"{text}, and the microphone clips it", fix)
    if audio.echo_cancellation:
        text += f", and {echo.left_db:.0f} dBFS are left after cancelling"
    return CheckResult("echo", "ok", f"{text}; it hears none of its own words")
