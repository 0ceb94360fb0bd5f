"""The models' files."""

from pathlib import Path

from avatar_core.files.cache import make_folder_once
from avatar_core.files.paths import cache_dir
from avatar_core.models.checks import check_whole
from avatar_core.models.hub import HubModel

_FILES = ("config.json", "model.safetensors", "sentencepiece.bpe.model")  # the tokenizer comes last
ENCODER = HubModel(
    "sentence-transformers/paraphrase-multilingual-MiniLM-L12-v2", "e8f8c211226b894fcb81acc59f3b34ba3efd5f42", _FILES
)
RERANKER = HubModel("cross-encoder/mmarco-mMiniLMv2-L12-H384-v1", "1427fd652930e4ba29e8149678df786c240d8825", _FILES)
ENGLISH_ENCODER = HubModel(
    "sentence-transformers/all-MiniLM-L6-v2",
    "1110a243fdf4706b3f48f1d95db1a4f5529b4d41",
    ("config.json", "model.safetensors", "tokenizer.json"),
)
_FORMAT = 1


def folder_of(model: HubModel) -> Path:
    """Where the converted model is, or will be. Its name changes whenever the model's results may."""
    return cache_dir() / "meaning" / f"{Path(model.repo).name}-{model.revision[:8]}-v{_FORMAT}"


def find(model: HubModel) -> Path | None:
    return folder_of(model) if folder_of(model).is_dir() else model.find()


def fetch(model: HubModel) -> Path:
    """The converted model's folder, after downloading and converting it once."""

    def fill(folder: Path) -> None:
        from avatar_core.models.meaning.conversion import convert

        source = model.fetch()
        check_whole(*(source / name for name in model.files))
        convert(source, folder, tokenizer=model.files[-1])

    return make_folder_once(folder_of(model), fill)
