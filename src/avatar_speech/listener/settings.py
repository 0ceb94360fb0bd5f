from typing import Literal

from pydantic import Field

from avatar_core.process.settings import NodeSettings
from avatar_speech.listener.safeguard import MAX_LAG_S


class ListenerSettings(NodeSettings):
    model: str = Field(
        "",
        description="parakeet, a size of Whisper (tiny, base, small), a folder with a Whisper, or an installed engine; "
        "empty: AVATAR_RECOGNISER, or else Parakeet if it knows the languages",
    )
    device: Literal["cpu", "cuda"] = Field("cpu", description="Where Whisper runs; cuda chooses Whisper")
    threads: int = Field(2, ge=1, le=64, description="For the recogniser on the CPU")
    beam_size: int = Field(5, ge=1, le=10, description="For Whisper outside English; 1 is quicker and errs more")
    listen_again: bool = Field(True, description="Prefer expected words, where the sound supports them")
    pause_s: float = Field(0.2, ge=0.1, le=0.7, description="The silence after which the words are sent as paused")
    end_silence_s: float = Field(0.7, ge=0.7, le=5.0, description="The silence that ends an utterance")
    predict_end: bool = Field(True, description="Judge in each pause whether the person has finished")
    hesitation_s: float = Field(1.6, ge=0.7, le=5.0, description="The silence that ends one that sounds unfinished")
    max_lag_s: float = Field(MAX_LAG_S, ge=1, le=60, description="A voice may not drive the base while it lags more")
    partial_s: float = Field(1.0, ge=0.0, le=10.0, description="The speech between two partial results; 0 for none")
    min_speech_probability: float = Field(0.9, ge=0.5, le=1.0, description="Below it, only expected words count")
    above_crowd_db: float = Field(8.0, ge=0.0, le=30.0, description="A voice must be so far above babble; 0 for any")
    server_url: str = Field("", description="The base address of an OpenAI-compatible server that recognises")
    server_model: str = Field("", description="Its model; empty: gpt-transcribe at OpenAI, and whisper-1 elsewhere")
    server_verbose: bool = Field(True, description="Ask for verbose_json, which tells the language and confidence")
    server_key_env: str = Field("", description="The variable that holds its key; empty if it needs none")
    server_timeout_s: float = Field(10.0, ge=0.1, le=120.0, description="For one request")
