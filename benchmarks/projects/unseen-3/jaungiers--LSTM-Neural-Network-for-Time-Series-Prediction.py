# /// project
# repository = "jaungiers/LSTM-Neural-Network-for-Time-Series-Prediction"
# commit = "da44411c91135b64c02eb60da3c7f574c7c4c253"
# framework = "tensorflow"
# ///
"""The configured LSTM, narrowed, takes one step of train_generator on a made-up CSV file."""

import json
import os
import tempfile

import numpy as np
import run

np.random.seed(0)
folder = tempfile.mkdtemp()
path = os.path.join(folder, "prices.csv")
np.savetxt(path, 1 + np.random.rand(400, 2), delimiter=",", header="Close,Volume", comments="")
data = run.DataLoader(path, 0.8, ["Close", "Volume"])
with open("config.json") as file:
    config = json.load(file)
for layer in config["model"]["layers"]:
    if layer["type"] == "lstm":
        layer["neurons"] = 4
forecaster = run.Model()
forecaster.build_model(config)
before = [np.array(w) for w in forecaster.model.get_weights()]
batches = data.generate_train_batch(50, 4, True)
forecaster.train_generator(batches, epochs=1, batch_size=4, steps_per_epoch=1, save_dir=folder)
x, y = data.get_test_data(50, True)
assert np.isfinite(forecaster.model.evaluate(x, y, verbose=0)).all()
assert any(not np.array_equal(a, b) for a, b in zip(before, forecaster.model.get_weights()))
