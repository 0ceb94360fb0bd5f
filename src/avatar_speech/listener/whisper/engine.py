"""Whisper on CTranslate2, with a window fitted to the utterance in place of the 30 s that it was trained on."""

import math
from functools import partial
from typing import Any

import ctranslate2
import numpy as np
from tokenizers import Tokenizer

from avatar_core.errors import UserError
from avatar_core.language.stops import has_stop_word
from avatar_core.profile.file import Profile
from avatar_speech.listener.bias.candidates import Candidates
from avatar_speech.listener.bias.choice import reconsider
from avatar_speech.listener.bias.nearest import nearest, with_words
from avatar_speech.listener.mel import log_mel
from avatar_speech.listener.recogniser import Hints, Hypothesis, Recogniser, Transcript
from avatar_speech.listener.settings import ListenerSettings
from avatar_speech.listener.whisper import weights
from avatar_speech.sound import MIC_RATE, Samples, silence

# With less silence after the words than this, Whisper misses their end and says them again.
_MIN_WINDOW_S, _SILENCE_AFTER_S, _MAX_WINDOW_S = 8, 4, 30
_CAREFUL_WINDOW_S = 12  # outside English, a shorter one costs a quarter more errors
_TOKENS_PER_S, _SPARE_TOKENS = 9, 6
_EXPECTED_WEIGHT, _ENGLISH_WEIGHT = 2.0, 0.15  # when in doubt, Whisper says English
_STOP_ODDS, _STOP_SHARE = 0.02, 0.15  # the least probability for "stop", and its least share of the best word's
_UNCLEAR, _LONGEST_REQUEST_S = 0.7, 8.0
_CANDIDATES = 2  # of each kind


class Whisper(Recogniser):
    def __init__(self, model: str, settings: ListenerSettings, profile: Profile) -> None:
        """`model` is a size or a folder."""
        folder = weights.fetch(model)
        self._languages, self._packs, self._beam_size = profile.languages, profile.packs, settings.beam_size
        self._tokenizer = Tokenizer.from_file(str(folder / "tokenizer.json")).compile()
        try:
            self._model = ctranslate2.models.Whisper(
                str(folder), settings.device, compute_type="int8", intra_threads=settings.threads
            )
            quiet = self._encode(silence(MIC_RATE))  # CUDA's libraries are loaded only now
        except (RuntimeError, ValueError) as error:
            raise UserError(f"Whisper cannot be loaded from {folder} on {settings.device}: {error}.") from error
        if not self._model.is_multilingual:
            raise UserError(f"{model} is a Whisper for English alone. The listener needs a multilingual one.")
        self._end_of_text = self._tokens("<|endoftext|>")[0]
        self._stop = [self._tokens(spelling)[0] for spelling in (" stop", " Stop", " STOP")]
        known = self._language_odds(quiet)
        if unknown := [code for code in self._languages if code not in known]:
            raise UserError(f'Whisper knows no language "{unknown[0]}". It knows {", ".join(sorted(known))}.')
        self.recognise(silence(MIC_RATE), Hints(self._languages[0]))

    def recognise(self, samples: Samples, hints: Hints) -> Transcript:
        def is_careful(language: str) -> bool:
            return not (hints.short or hints.interim or language == "en")

        careful = is_careful(hints.language) or is_careful(hints.language_hint or "en")
        seconds, encoded = len(samples) / MIC_RATE, self._encode(samples, careful=careful)
        odds = self._language_odds(encoded)
        language = hints.language if hints.short else self._likeliest(odds, hints.language)
        if is_careful(language) and not careful:
            encoded = self._encode(samples, careful=True)
        # Asking for timestamps makes it end with the sound.
        prompt = ["<|startoftranscript|>", f"<|{language}|>", "<|transcribe|>"]
        result = self._model.generate(
            encoded,
            [prompt],
            beam_size=self._beam_size if is_careful(language) else 1,
            max_length=2 * (_SPARE_TOKENS + math.ceil(seconds * _TOKENS_PER_S)),  # it uses half
            return_scores=True,
            return_no_speech_prob=True,
            return_logits_vocab=hints.short,
        )[0]
        text = self._text(result)
        if (
            hints.short
            and len(text.split()) <= 2
            and not has_stop_word(text, self._packs)
            and self._may_be_stop(result)
        ):
            text = "Stop."
        fit = sum(odds[code] for code in self._languages)
        transcript = Transcript(text, language, math.exp(result.scores[0]), result.no_speech_prob, fit)
        unclear = transcript.confidence < _UNCLEAR and not (hints.short or hints.interim)
        if unclear and self.expectations and seconds <= _LONGEST_REQUEST_S:
            search = partial(self._readings, encoded, prompt, text)
            return reconsider(transcript, self.expectations, search)
        return transcript

    def _readings(
        self, encoded: Any, prompt: list[str], text: str, candidates: Candidates, _: float
    ) -> list[Hypothesis]:
        """Scores the text and the candidates most like it. As a prompt, they would be heard in any noise."""
        others = [with_words(text, words, candidates.elisions) for words in nearest(candidates, _CANDIDATES)]
        start = [self._tokens(token)[0] for token in prompt]
        readings = []
        for each in [text, *others] if others else []:
            aligned = self._model.align(encoded, start, [self._tokens(f" {each}")], _MIN_WINDOW_S * 100)[0]
            readings.append(Hypothesis(each, float(np.log(np.maximum(aligned.text_token_probs, 1e-20)).sum())))
        return readings

    def _text(self, result: Any) -> str:
        return str(self._tokenizer.decode([id for id in result.sequences_ids[0] if id < self._end_of_text])).strip()

    def _encode(self, samples: Samples, *, careful: bool = False) -> Any:
        least_s = _CAREFUL_WINDOW_S if careful else _MIN_WINDOW_S
        window_s = min(max(math.ceil(len(samples) / MIC_RATE) + _SILENCE_AFTER_S, least_s), _MAX_WINDOW_S)
        features = log_mel(samples, window_s, self._model.n_mels)
        return self._model.encode(ctranslate2.StorageView.from_array(features[None]))

    def _language_odds(self, encoded: Any) -> dict[str, float]:
        return {token.strip("<|>"): odds for token, odds in self._model.detect_language(encoded)[0]}

    def _likeliest(self, odds: dict[str, float], expected: str) -> str:
        def weighed(code: str) -> float:
            return odds[code] * (_EXPECTED_WEIGHT if code == expected else 1) * (_ENGLISH_WEIGHT if code == "en" else 1)

        return max(self._languages, key=weighed)

    def _may_be_stop(self, result: Any) -> bool:
        """A missed stop costs more than a false one, so it wins as a close runner-up to "Star" or "Stomp".

        Naming it in a prompt would do the same, but also turns noises into commands.
        """
        if len(result.logits[0]) < 2:
            return False
        logits = np.array(result.logits[0][1].to_device(ctranslate2.Device.cpu)).ravel()  # the first is a timestamp's
        shares = np.exp(logits.astype(np.float32) - logits.max())
        return bool(shares[self._stop].sum() >= max(_STOP_SHARE, _STOP_ODDS * shares.sum()))

    def _tokens(self, text: str) -> list[int]:
        return list(self._tokenizer.encode(text, add_special_tokens=False).ids)
