"""Parakeet behind the recogniser's interface."""

from dataclasses import replace

import numpy as np
import soxr

from avatar_core.language.guess import guess_language
from avatar_core.profile.file import Profile
from avatar_speech.listener.bias.choice import detect_stop, is_named_request, may_hide_a_request, reconsider
from avatar_speech.listener.parakeet.decoder import Decoder, token_mask
from avatar_speech.listener.parakeet.network import Network
from avatar_speech.listener.parakeet.weights import alphabets
from avatar_speech.listener.recogniser import Hints, Recogniser, Transcript
from avatar_speech.sound import MIC_RATE, Samples, silence

_LONGEST_REQUEST, _PADDING = 3 * MIC_RATE, MIC_RATE // 4
_SLOWER = 0.9
_CLOSING = round(0.12 * MIC_RATE)  # of silence, or it expects more and ends with a comma or a word too many


class Parakeet(Recogniser):
    least_confidence = 0.3
    least_confidence_if_unclear = 0.72
    hears_faint_speech = True

    def __init__(self, network: Network, profile: Profile) -> None:
        self._network = network
        self._profile = profile
        # It cannot be told a language, and would write a lone English word in Cyrillic or as Polish.
        letters = "".join([*(alphabets()[code] for code in profile.languages), *profile.called, *profile.vocabulary])
        self._mask = token_mask(network.tokens, set(letters.lower() + "0123456789").__contains__)
        self.recognise(silence(MIC_RATE // 2), Hints(profile.languages[0]))

    def recognise(self, samples: Samples, hints: Hints) -> Transcript:
        first, expectations = self._read(samples, hints), self.expectations
        may_be_request = hints.crowd and not (hints.short or hints.interim) and len(samples) <= _LONGEST_REQUEST
        if not (may_be_request and expectations and may_hide_a_request(first, expectations)):
            return first
        # Its errors in a crowd change with any change to the sound. So it hears it again, between silences.
        for changed in (soxr.resample(samples, _SLOWER * MIC_RATE, MIC_RATE), samples):
            other = self._read(np.pad(changed, _PADDING), hints)
            if is_named_request(other.text, expectations):
                return other
        return first

    def interrupt(self) -> None:
        self._network.interrupt()

    def _read(self, samples: Samples, hints: Hints) -> Transcript:
        decoder = Decoder(self._network, self._mask, self._network.encode(np.pad(samples, (0, _CLOSING))))
        text, confidence = decoder.free()
        transcript = Transcript(text, hints.language, confidence)
        if self.expectations and not hints.interim:
            stop = detect_stop(transcript, self.expectations, decoder.among, in_crowd=hints.crowd)
            transcript = stop or reconsider(transcript, self.expectations, decoder.among, in_crowd=hints.crowd)
        if hints.short:
            return transcript
        language = guess_language(
            transcript.text, self._profile.languages, hints.language, self._profile.language_packs
        )
        return replace(transcript, language=language)
