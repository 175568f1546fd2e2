"""BERT's forward pass in numpy (Devlin and others, 2018), from weights as Hugging Face saves them."""

import json
from math import pi, sqrt
from pathlib import Path

import numpy as np
from safetensors.numpy import load_file

from filippine.guessing.arrays import Array
from filippine.guessing.neural.model_files import CONFIG, SAFETENSORS


class Bert:
    """States have three axes: texts, tokens and features. The texts are equally long, so none is padded."""

    def __init__(self, folder: Path) -> None:
        config = json.loads((folder / CONFIG).read_bytes())
        if (config["model_type"], config.get("hidden_act")) != ("bert", "gelu"):
            raise ValueError(f"model type {config['model_type']} needs onnx/model.onnx")
        self._layers: int = config["num_hidden_layers"]
        self._heads: int = config["num_attention_heads"]
        self._epsilon: float = config["layer_norm_eps"]
        self._weights = {
            _usual_name(name): values.astype(np.float32, copy=False)
            for name, values in load_file(folder / SAFETENSORS).items()
        }
        self.embeddings: Array = self._weights["embeddings.word_embeddings.weight"]

    def states(self, embedded: Array) -> Array:
        positions = self._weights["embeddings.position_embeddings.weight"][: embedded.shape[1]]
        first_segment = self._weights["embeddings.token_type_embeddings.weight"][0]
        states = self._normalised("embeddings", embedded + positions + first_segment)
        for layer in (f"encoder.layer.{number}" for number in range(self._layers)):
            attended = self._attention(f"{layer}.attention.self", states)
            states = self._added(f"{layer}.attention.output", attended, states)
            widened = _gelu(self._linear(f"{layer}.intermediate.dense", states))
            states = self._added(f"{layer}.output", widened, states)
        return states

    def token_chances(self, states: Array) -> Array:
        """For each state, the probability that each token of the vocabulary stands there."""
        head = "cls.predictions.transform"
        states = self._normalised(head, _gelu(self._linear(f"{head}.dense", states)))
        return _softmax(states @ self.embeddings.T + self._weights["cls.predictions.bias"])

    def _attention(self, name: str, states: Array) -> Array:
        by_head = (*states.shape[:2], self._heads, -1)
        queries, keys, values = (
            self._linear(f"{name}.{part}", states).reshape(by_head).swapaxes(1, 2)
            for part in ("query", "key", "value")
        )
        shares = _softmax(queries @ keys.swapaxes(2, 3) / sqrt(keys.shape[-1]))
        attended: Array = (shares @ values).swapaxes(1, 2).reshape(states.shape)
        return attended

    def _added(self, name: str, change: Array, states: Array) -> Array:
        return self._normalised(name, self._linear(f"{name}.dense", change) + states)

    def _linear(self, name: str, states: Array) -> Array:
        # One large product is far quicker than one for each text.
        result: Array = states.reshape(-1, states.shape[-1]) @ self._weights[f"{name}.weight"].T
        result += self._weights[f"{name}.bias"]
        return result.reshape(*states.shape[:-1], -1)

    def _normalised(self, name: str, states: Array) -> Array:
        result: Array = states - states.mean(axis=-1, keepdims=True)
        result /= np.sqrt(np.square(result).mean(axis=-1, keepdims=True) + self._epsilon)
        result *= self._weights[f"{name}.LayerNorm.weight"]
        result += self._weights[f"{name}.LayerNorm.bias"]
        return result


def _usual_name(name: str) -> str:
    """The first BERT models were saved under TensorFlow's names."""
    return name.removeprefix("bert.").replace(".gamma", ".weight").replace(".beta", ".bias")


def _gelu(values: Array) -> Array:
    """By its usual approximation, since numpy has no error function. In place, it takes half the time."""
    result: Array = np.square(values)
    result *= 0.044715 * sqrt(2 / pi)
    result += sqrt(2 / pi)
    result *= values
    np.tanh(result, out=result)
    result += 1
    result *= values
    result /= 2
    return result


def _softmax(scores: Array) -> Array:
    shares: Array = np.exp(scores - scores.max(axis=-1, keepdims=True))
    shares /= shares.sum(axis=-1, keepdims=True)
    return shares
