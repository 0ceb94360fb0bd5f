"""A sentence that is rendered in parts, against Piper's own rendering of the whole."""

import numpy as np
import piper as upstream
import pytest

from avatar_speech.audio_io.mixer import LONGEST_BLOCK, Mixer
from avatar_speech.sound import PLAY_RATE
from avatar_speech.speaker import piper
from support.voices import PIPER_VOICE

TEXT = "The whale in the main hall is longer than two buses."


@pytest.fixture(scope="module")
def voice():
    return piper.PiperVoice(piper.fetch(PIPER_VOICE), threads=1, repeatable=True)


def test_the_parts_have_no_seams_and_the_same_phoneme_times(voice):
    parts = list(voice.render(TEXT))
    original = upstream.PiperVoice.load(piper.fetch(PIPER_VOICE), include_alignments=True)
    config = upstream.SynthesisConfig(noise_scale=0, noise_w_scale=0, normalize_audio=False)
    (whole,) = original.synthesize(TEXT, config, include_alignments=True)
    wanted, got = whole.audio_float_array, parts[-1].samples
    below_the_knee = np.abs(got) < 0.8
    gain = np.abs(got[below_the_knee]).sum() / np.abs(wanted[below_the_knee]).sum()
    assert np.abs(got - wanted * gain)[below_the_knee].max() < 1e-4 and 0.4 < np.abs(got).max() < 1
    lengths = np.array([each.num_samples for each in whole.phoneme_alignments])
    assert [at for at, _ in parts[0].phonemes] == pytest.approx((np.cumsum(lengths) - lengths) / whole.sample_rate)
    assert len(parts[0].samples) < 0.3 * whole.sample_rate
    assert {len(part.samples) + part.pending for part in parts} == {len(wanted)}


def test_a_text_with_nothing_to_say_gives_one_empty_sound(voice):
    assert [(len(part.samples), part.pending) for part in voice.render("")] == [(0, 0)]


def test_a_backend_that_pulls_ahead_leaves_no_gap_between_the_parts(voice):
    mixer, blocks, sent = Mixer(), [], 0
    for part in voice.render(TEXT):
        mixer.add("clip", "speech", part.samples[sent:], part.rate, last=not part.pending)
        sent = len(part.samples)
        while mixer.has_sound:
            blocks.append(mixer.pull(LONGEST_BLOCK))
    assert all(block.spans[0].length == LONGEST_BLOCK for block in blocks[:-1])
    assert len(blocks) * LONGEST_BLOCK / PLAY_RATE == pytest.approx(part.duration_s, abs=0.06)
