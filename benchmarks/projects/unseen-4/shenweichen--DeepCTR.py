# /// project
# repository = "shenweichen/DeepCTR"
# commit = "1b5fe40e158d1ee6af8b1d9df217a5ed5aea9136"
# framework = "tensorflow"
# ///
"""DeepFM is fitted to one batch of made-up clicks, with the Criteo classification example imported."""

import importlib
import os
import sys

import numpy as np

sys.path.append(os.path.abspath("examples"))
script = importlib.import_module("run_classification_criteo")

rng = np.random.RandomState(0)
columns = [script.SparseFeat(name, vocabulary_size=5, embedding_dim=4) for name in ("user", "item")]
columns.append(script.DenseFeat("price", 1))
x = {name: rng.randint(0, 5, (8, 1)).astype("int32") for name in ("user", "item")}
x["price"] = rng.rand(8, 1).astype("float32")
y = (np.arange(8) % 2).reshape(8, 1).astype("float32")
model = script.DeepFM(columns, columns, dnn_hidden_units=(8,), task="binary")
model.compile("adam", "binary_crossentropy")
before = [np.array(w) for w in model.get_weights()]
history = model.fit(x, y, batch_size=8, epochs=1, verbose=0)
assert np.isfinite(history.history["loss"][0])
assert any(not np.array_equal(a, b) for a, b in zip(before, model.get_weights()))
