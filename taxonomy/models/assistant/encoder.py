"""The sentence encoder: finding it, downloading it once, and running it."""

import io
import os
import sys
from collections.abc import Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from functools import cache
from pathlib import Path
from typing import Any

import numpy as np
from platformdirs import user_config_path

from taxonomy.cache import cache_folder
from taxonomy.errors import GuidemapError
from taxonomy.progress import CancelledError, Progress

DIMENSIONS = 384
OFF = "off"
_REPOSITORY = "Xenova/all-MiniLM-L6-v2"
_REVISION = "751bff37182d3f1213fa05d7196b954e230abad9"  # The starter weights were fitted on it.
_MODEL, _TOKENIZER = "onnx/model_quantized.onnx", "tokenizer.json"

# Each library reads its switch when it is imported, and would otherwise report on its use.
os.environ["ORT_DISABLE_TELEMETRY"] = os.environ["HF_HUB_DISABLE_TELEMETRY"] = "1"


class NoEncoderError(GuidemapError):
    """The assistant goes on from words alone."""


def _setting() -> Path:
    return user_config_path("guidemap", appauthor=False) / "encoder.txt"


def chosen_encoder() -> str:
    """A folder, OFF, or empty for the download."""
    saved = _setting().read_text(encoding="utf-8") if _setting().exists() else ""
    return os.environ.get("GUIDEMAP_ENCODER", saved)


def choose_encoder(choice: str) -> None:
    if choice not in ("", OFF):
        choice = str(Path(choice).resolve())
        Encoder(Path(choice))
    _setting().parent.mkdir(parents=True, exist_ok=True)
    _setting().write_text(choice, encoding="utf-8")


def encoder_folder() -> Path | None:
    """Where the encoder is, if that is known without asking the model hub."""
    choice, note = chosen_encoder(), cache_folder("encoder.txt")
    if choice:
        return None if choice == OFF else Path(choice)
    folder = Path(note.read_text(encoding="utf-8")) if note.exists() else None
    return folder if folder and (folder / _MODEL).exists() else None


def fetch_encoder(progress: Progress) -> Path:
    """The encoder's folder, after a download if need be."""
    if chosen_encoder() == OFF:
        raise NoEncoderError("the sentence encoder is switched off")
    if folder := encoder_folder():
        return folder
    from huggingface_hub import hf_hub_download
    from tqdm import tqdm

    class Reporting(tqdm):  # type: ignore[misc]
        def __init__(self, *args: Any, **options: Any) -> None:
            super().__init__(*args, **{**options, "file": io.StringIO(), "disable": False})

        def update(self, n: float | None = 1) -> None:
            super().update(n)
            progress("Downloading the encoder", min(1, self.n / (self.total or 1)))

    try:
        for name in (_MODEL, _TOKENIZER):
            path = hf_hub_download(
                _REPOSITORY, name, revision=_REVISION, token=False, tqdm_class=Reporting
            )
    except CancelledError:
        raise
    except Exception as error:  # The hub passes on its HTTP client's errors, which have no base.
        raise NoEncoderError("the sentence encoder could not be downloaded") from error
    note = cache_folder("encoder.txt")
    with suppress(OSError):
        note.parent.mkdir(parents=True, exist_ok=True)
        note.write_text(str(Path(path).parent), encoding="utf-8")
    return Path(path).parent


def _be_nice() -> None:
    if sys.platform == "linux":  # Elsewhere this would slow the whole process, window included.
        os.nice(10)


class Encoder:
    def __init__(self, folder: Path) -> None:
        import onnxruntime
        from tokenizers import Tokenizer

        model = next((p for p in (folder / _MODEL, folder / Path(_MODEL).name) if p.exists()), None)
        if model is None or not (folder / _TOKENIZER).exists():
            raise NoEncoderError(f"{folder} does not hold {_TOKENIZER} and {Path(_MODEL).name}")
        options = onnxruntime.SessionOptions()
        options.intra_op_num_threads = 1
        try:
            tokenizer = Tokenizer.from_file(str(folder / _TOKENIZER))
            self._model = onnxruntime.InferenceSession(model, options, ["CPUExecutionProvider"])
        except Exception as error:  # Neither library has an error class of its own to catch.
            raise NoEncoderError(f"the encoder in {folder} is damaged") from error
        tokenizer.padding = tokenizer.truncation = None
        self._tokenizer = tokenizer.compile()
        if self._model.get_outputs()[0].shape[-1] != DIMENSIONS:
            raise NoEncoderError(f"the model in {folder} is not {_REPOSITORY}")

    def _encode(self, passages: Sequence[tuple[str, int]]) -> np.ndarray:
        total = np.zeros(DIMENSIONS, np.float32)
        for text, most_tokens in passages:
            ids = self._tokenizer.encode(text[: most_tokens * 10]).ids
            row = np.array([ids[:-1][: most_tokens - 1] + ids[-1:]], np.int64)
            inputs = {"input_ids": row, "attention_mask": row * 0 + 1, "token_type_ids": row * 0}
            vector = self._model.run(None, inputs)[0][0].mean(axis=0)
            total += vector / np.linalg.norm(vector)
        return total / np.linalg.norm(total)

    def encode(self, items: Sequence[Sequence[tuple[str, int]]]) -> Iterator[np.ndarray]:
        """A unit vector for each item: the mean of its passages, each cut to a number of tokens.

        Passages go in singly, one to a core. The model is quantised per batch, so in a batch a
        vector would depend on its neighbours.
        """
        with ThreadPoolExecutor(min(os.cpu_count() or 1, 8), initializer=_be_nice) as workers:
            yield from workers.map(self._encode, items)


load_encoder = cache(Encoder)
