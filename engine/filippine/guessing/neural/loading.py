"""The usual models, and one error for whatever keeps a model from running."""

from collections.abc import Iterator
from contextlib import contextmanager
from functools import lru_cache
from importlib.util import find_spec
from typing import TYPE_CHECKING

from filippine.messages import message
from filippine.prose import one_line, shortened
from filippine_models.errors import FilippineError

if TYPE_CHECKING:
    from filippine.guessing.neural.masked_words import MaskedWordModel
    from filippine.guessing.neural.sentence_encoder import SentenceEncoder

MULTILINGUAL_MODEL = "sentence-transformers/paraphrase-multilingual-MiniLM-L12-v2"
ENGLISH_MODEL = "Xenova/all-MiniLM-L6-v2"
"""Far smaller and quicker, and better at English clues."""
LANGUAGE_MODELS = {"en": "google-bert/bert-base-uncased"}
"""They weigh the words of a secret. A language has one only where it was measured to help."""

PACKAGES = ("huggingface_hub", "onnxruntime", "safetensors", "tokenizers")
_MODELS_KEPT = 2


class UnusableModelError(FilippineError):
    """The guess goes on without the model."""


def default_model(lang: str | None) -> str:
    return ENGLISH_MODEL if lang == "en" else MULTILINGUAL_MODEL


@lru_cache(_MODELS_KEPT)
def load_encoder(name: str) -> "SentenceEncoder":
    """`name` is a folder, or a model on the Hugging Face hub, which is downloaded on first use."""
    with _loading(name):
        from filippine.guessing.neural.sentence_encoder import SentenceEncoder

        encoder = SentenceEncoder(name)
        encoder(["a trial"])
        return encoder


@lru_cache(_MODELS_KEPT)
def load_language_model(name: str) -> "MaskedWordModel":
    with _loading(name):
        from filippine.guessing.neural.masked_words import MaskedWordModel

        return MaskedWordModel(name)


@contextmanager
def _loading(name: str) -> Iterator[None]:
    if not all(map(find_spec, PACKAGES)):
        raise UnusableModelError(
            message("common.needs_extra", feature=message("guessing.model_feature"), extra="meaning")
        )
    try:
        yield
    # The libraries below raise errors of every kind for a model that is missing, damaged or unsuitable.
    except Exception as error:
        cause = shortened(one_line(str(error)) or type(error).__name__, 200)
        raise UnusableModelError(message("guessing.cannot_load_model", name=name, cause=cause)) from None
