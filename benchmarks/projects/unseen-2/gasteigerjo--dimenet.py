# /// project
# repository = "gasteigerjo/dimenet"
# commit = "66a8168ddb3c6e972977c7fb7d2143d6baee1402"
# framework = "tensorflow"
# ///
"""DimeNet++ takes steps with the repository's trainer on made-up molecules, with train.ipynb's imports."""

import os
import tempfile

import numpy as np
import yaml  # noqa: F401
from dimenet.model.dimenet import DimeNet  # noqa: F401
from dimenet.model.dimenet_pp import DimeNetPP
from dimenet.training.data_container import DataContainer
from dimenet.training.data_provider import DataProvider
from dimenet.training.metrics import Metrics
from dimenet.training.trainer import Trainer

rng = np.random.RandomState(0)
path = os.path.join(tempfile.mkdtemp(), "molecules.npz")
positions = np.tile(1.2 * np.eye(4, 3), (4, 1)) + 0.1 * rng.rand(16, 3)
np.savez(path, id=np.arange(4), N=np.full(4, 4), Z=np.tile([1, 1, 8, 6], 4), R=positions, U0=rng.randn(4))
provider = DataProvider(DataContainer(path, 5.0, ["U0"]), 2, 1, batch_size=2, seed=0)
batches = iter(provider.get_dataset("train"))
model = DimeNetPP(8, 8, 4, 4, num_blocks=1, num_spherical=2, num_radial=2, num_targets=1, num_dense_output=1)
trainer, metrics = Trainer(model, warmup_steps=2), Metrics("train", ["U0"])
trainer.train_on_batch(batches, metrics)  # The first step creates the weights.
before = [np.array(w.numpy()) for w in model.trainable_weights]
loss = trainer.train_on_batch(batches, metrics)
assert np.isfinite(loss.numpy())
assert any(not np.array_equal(a, b.numpy()) for a, b in zip(before, model.trainable_weights))
