# /// project
# repository = "Altaheri/EEG-ATCNet"
# commit = "65162fb359ea46a2f62c885a9987247ab491ee7a"
# framework = "tensorflow"
# ///
"""ATCNet, built by the training script, takes an Adam step on made-up EEG."""

import main_TrainValTest as script
import numpy as np

model = script.getModel("ATCNet", {"n_classes": 2, "n_channels": 3, "in_samples": 560})
model.compile(loss=script.CategoricalCrossentropy(), optimizer=script.Adam(learning_rate=1e-3))
before = [np.array(w.numpy()) for w in model.trainable_weights]
x = np.random.RandomState(0).randn(4, 1, 3, 560).astype("float32")
y = np.eye(2, dtype="float32")[[0, 1, 0, 1]]
loss = model.train_on_batch(x, y)
assert np.isfinite(loss).all()
assert any(not np.array_equal(a, b.numpy()) for a, b in zip(before, model.trainable_weights))
