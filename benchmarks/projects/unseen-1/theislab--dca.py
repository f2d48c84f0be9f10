# /// project
# repository = "theislab/dca"
# commit = "6abd12469734d743e8c24e0d37cbb006ae1a0f54"
# framework = "tensorflow"
# ///
"""The count autoencoder is fitted for one batch through dca.api, then takes one more step that is measured."""

import anndata
import numpy as np
from dca.api import dca

rng = np.random.RandomState(0)
counts = (rng.poisson(3, (30, 12)) + 1).astype("float32")
# dca() opens a new session, so the weights can be read only after it.
network = dca(anndata.AnnData(counts.copy()), hidden_size=(8, 4, 8), epochs=1, threads=1, return_model=True)
model = network.model
before = [np.array(w) for w in model.get_layer("mean").get_weights()]
inputs = {"count": rng.randn(30, 12).astype("float32"), "size_factors": np.ones((30, 1), "float32")}
loss = model.train_on_batch(inputs, counts)
assert np.isfinite(loss).all()
assert any(not np.array_equal(a, b) for a, b in zip(before, model.get_layer("mean").get_weights()))
