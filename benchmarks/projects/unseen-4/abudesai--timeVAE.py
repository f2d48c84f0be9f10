# /// project
# repository = "abudesai/timeVAE"
# commit = "9914576bd44a6facbc94a594a82dd14724969a50"
# framework = "tensorflow"
# ///
"""TimeVAE is fitted to one batch of made-up series, with src/vae_pipeline.py imported."""

import importlib
import os
import sys

import numpy as np

sys.path.insert(0, os.path.abspath("src"))
script = importlib.import_module("vae_pipeline")

settings = script.load_yaml_file(script.paths.HYPERPARAMETERS_FILE_PATH)["timeVAE"]
settings.update(hidden_layer_sizes=[4, 8], latent_dim=2, batch_size=4)
model = script.instantiate_vae_model("timeVAE", sequence_length=8, feature_dim=2, **settings)
before = [np.array(w) for w in model.encoder.get_weights()]
x = np.random.RandomState(0).rand(4, 8, 2).astype("float32")
history = model.fit(x, batch_size=4, epochs=1, verbose=0)
assert np.isfinite(history.history["loss"][0])
assert any(not np.array_equal(a, b) for a, b in zip(before, model.encoder.get_weights()))
