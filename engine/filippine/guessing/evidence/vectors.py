"""The vectors that a sentence model has given, each computed once."""

from collections.abc import Callable
from contextlib import suppress
from functools import partial
from pathlib import Path

import numpy as np

from filippine.cache import CacheFile, CacheKey, InputFiles
from filippine.guessing.arrays import NOWHERE, Array, array, places, section
from filippine.guessing.context import GuessContext
from filippine.messages import message

Encoder = Callable[[list[str]], Array]
"""Gives a row of length 1 for each text."""

_BATCH = 256
_CODE = (
    __name__,
    "filippine.guessing.neural.sentence_encoder",
    "filippine.guessing.neural.bert",
    "onnxruntime",
    "tokenizers",
)
"""All that bears on the vector of a text. They take minutes, so a change to other code leaves them be."""


class Vectors:
    def __init__(self, model: str, kind: str, load: Callable[[str], Encoder], context: GuessContext) -> None:
        """Each `kind` of text has a file of its own. The model is loaded only if some text is new."""
        self._encoder = partial(load, model)
        self._context = context
        name = f"{model}: vectors of {kind}"
        files = _files_of(model)
        self._file = CacheFile.of(CacheKey(name, (kind, model), files, code=_CODE, enabled=context.cached))
        nothing = dict.fromkeys(("keys", "vectors"), memoryview(b""))
        self._keys, self._vectors = np.zeros(0, np.uint64), np.zeros((0, 0), np.float16)
        if kept := self._file and self._file.find(lambda: nothing):
            keys, vectors = array(kept, "keys", np.uint64), array(kept, "vectors", np.float16)
            if len(keys) and len(vectors):
                self._keys, self._vectors = keys, vectors.reshape(len(keys), -1)

    def of(self, keys: Array) -> Array:
        """The vectors of texts that have been through `compute`."""
        return self._vectors[places(keys, self._keys)].astype(np.float32)

    def compute(self, keys: Array, text_of: Callable[[int], str]) -> None:
        """`text_of` takes a place in `keys`. What is computed is kept, even if the work is cut short."""
        distinct, firsts = np.unique(keys, return_index=True)
        missing = firsts[places(distinct, self._keys) == NOWHERE].tolist()
        if not missing:
            return
        encode = self._encoder()
        # Texts of equal length are read together.
        texts = sorted(((text_of(at), at) for at in missing), key=lambda pair: len(pair[0]))
        batches = [texts[start : start + _BATCH] for start in range(0, len(texts), _BATCH)]
        done: list[Array] = []
        task = message("guessing.texts_with_model", count=len(texts))
        try:
            for batch in self._context.with_progress(task, batches, every=1):
                done.append(encode([text for text, _ in batch]).astype(np.float16))
        finally:
            if done:
                vectors = np.concatenate(done)
                self._keep(keys[[at for _, at in texts[: len(vectors)]]], vectors)

    def _keep(self, keys: Array, vectors: Array) -> None:
        if len(self._keys):
            keys, vectors = np.concatenate([self._keys, keys]), np.concatenate([self._vectors, vectors])
        order = np.argsort(keys)
        self._keys, self._vectors = keys[order], vectors[order]
        sections = {"keys": section(self._keys, np.uint64), "vectors": section(self._vectors, np.float16)}
        if self._file:
            self._file.save(lambda: sections)


def _files_of(model: str) -> InputFiles | None:
    """None for a model on the hub, which is known by its name."""
    with suppress(OSError, ValueError):
        if (folder := Path(model)).is_dir():
            return InputFiles(folder, sorted([*folder.glob("*"), *folder.glob("*/*")]))
    return None
