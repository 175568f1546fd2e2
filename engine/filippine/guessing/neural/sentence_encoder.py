"""A sentence model: on onnxruntime if it comes as ONNX, which is quicker, and otherwise in numpy."""

import json
from collections import defaultdict
from collections.abc import Callable
from pathlib import Path

import numpy as np
import onnxruntime
from tokenizers import Tokenizer, Truncation

from filippine.guessing.arrays import Array
from filippine.guessing.neural.bert import Bert
from filippine.guessing.neural.model_files import POOLING, SAFETENSORS, TOKENIZER, folder_of

_ONNX_FILES = ("onnx/model_quantized.onnx", "onnx/model.onnx")
_TRUNCATION = Truncation(max_length=128)

_Network = Callable[[Array], Array]
"""From the tokens of some equally long texts to a state for each token."""


class SentenceEncoder:
    def __init__(self, model: str) -> None:
        folder = folder_of(model, (*_ONNX_FILES, SAFETENSORS))
        self._tokenizer = Tokenizer.from_file(str(folder / TOKENIZER)).compile()
        onnx = next((folder / name for name in _ONNX_FILES if (folder / name).exists()), None)
        self._network = _on_onnxruntime(onnx) if onnx else _in_numpy(folder)
        pooling = json.loads((folder / POOLING).read_bytes()) if (folder / POOLING).exists() else {}
        self._pooled = slice(1) if pooling.get("pooling_mode_cls_token") else slice(None)

    def __call__(self, texts: list[str]) -> Array:
        """A row of length 1 for each text."""
        tokens = [self._tokenizer.encode(text, padding=None, truncation=_TRUNCATION).ids for text in texts]
        of_length = defaultdict(list)
        for at, own in enumerate(tokens):
            of_length[len(own)].append(at)
        vectors: dict[int, Array] = {}
        for alike in of_length.values():
            states = self._network(np.array([tokens[at] for at in alike], np.int64))
            vectors.update(zip(alike, states[:, self._pooled].mean(axis=1), strict=True))
        in_order = np.array([vectors[at] for at in range(len(texts))])
        normalised: Array = in_order / np.linalg.norm(in_order, axis=1, keepdims=True)
        return normalised


def _in_numpy(folder: Path) -> _Network:
    bert = Bert(folder)
    return lambda tokens: bert.states(bert.embeddings[tokens])


def _on_onnxruntime(path: Path) -> _Network:
    options = onnxruntime.SessionOptions()
    # Threads that spin while they wait would slow a busy machine down.
    options.add_session_config_entry("session.intra_op.allow_spinning", "0")
    session = onnxruntime.InferenceSession(path, options, providers=["CPUExecutionProvider"])

    def states(tokens: Array) -> Array:
        inputs = {
            "input_ids": tokens,
            "attention_mask": np.ones_like(tokens),
            "token_type_ids": np.zeros_like(tokens),
        }
        return np.asarray(
            session.run(None, {each.name: inputs[each.name] for each in session.get_inputs()})[0]
        )

    return states
