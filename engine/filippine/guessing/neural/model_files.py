"""Find a model's files: in a folder, in Hugging Face's cache, or else on its hub."""

from collections.abc import Sequence
from http import HTTPStatus
from pathlib import Path

from huggingface_hub import hf_hub_download, try_to_load_from_cache
from huggingface_hub.errors import HfHubHTTPError, LocalEntryNotFoundError

CONFIG, TOKENIZER, POOLING = "config.json", "tokenizer.json", "1_Pooling/config.json"
SAFETENSORS = "model.safetensors"


def folder_of(model: str, weights: Sequence[str]) -> Path:
    """Of the files named in `weights`, only the first that the model has is downloaded."""
    if Path(model).is_dir():
        return Path(model)
    if not any(isinstance(try_to_load_from_cache(model, name), str) for name in weights):
        hf_hub_download(model, CONFIG)
        hf_hub_download(model, TOKENIZER)
        _download_if_there(model, POOLING)
        # The weights come last, so a model that has them is complete and needs no network.
        any(_download_if_there(model, name) for name in weights)
    return Path(hf_hub_download(model, CONFIG, local_files_only=True)).parent


def _download_if_there(model: str, name: str) -> bool:
    try:
        hf_hub_download(model, name)
    except (HfHubHTTPError, LocalEntryNotFoundError) as error:
        # A mirror's refusal comes wrapped in the error that also stands for a lost connection.
        refusal = error if isinstance(error, HfHubHTTPError) else error.__cause__
        if not isinstance(refusal, HfHubHTTPError) or refusal.response.status_code != HTTPStatus.NOT_FOUND:
            raise
        return False
    return True
