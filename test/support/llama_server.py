"""SmolLM2-135M-Instruct as a GGUF file that is written once and cached, and llama.cpp's server for it."""

import contextlib

from avatar_core.files.cache import make_folder_once
from avatar_core.files.paths import cache_dir
from avatar_core.models.hub import HubModel
from avatar_core.models.onboard.choice import OnboardModel
from avatar_core.models.onboard.engine import Engine
from avatar_core.models.onboard.slots import Hardware
from support.gguf_file import write_gguf

SOURCE = HubModel(
    "HuggingFaceTB/SmolLM2-135M-Instruct",
    "12fd25f77366fa6b3b4b768ec3050bf629380bac",
    ("config.json", "tokenizer.json", "model.safetensors"),
)
_NAME = "SmolLM2-135M-Instruct.gguf"


def model_file():
    def fill(folder):
        write_gguf(SOURCE.fetch(), folder / _NAME)

    return make_folder_once(cache_dir() / "test" / f"SmolLM2-135M-{SOURCE.revision[:8]}", fill) / _NAME


@contextlib.contextmanager
def llama_server(namespace, file=None):
    """An open engine. Those with the same namespace and file share a server."""
    engine = Engine(OnboardModel(str(file or model_file())), str(namespace), Hardware(threads=1))
    engine.open()
    try:
        yield engine
    finally:
        engine.close()
