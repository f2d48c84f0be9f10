# /// project
# repository = "dreamquark-ai/tabnet"
# commit = "2c0c4ebd2bb1cb639ea94ab4b11823bc49265588"
# framework = "pytorch"
# ///
"""TabNetClassifier is fitted on one batch, and then takes one more step from there."""

import numpy as np
import torch
from pytorch_tabnet.tab_model import TabNetClassifier

x = np.random.RandomState(0).rand(16, 5).astype("float32")
y = np.arange(16) % 2
model = TabNetClassifier(n_d=4, n_a=4, n_steps=2, device_name="cpu", verbose=0)
options = {"eval_set": [(x, y)], "max_epochs": 1, "patience": 0, "batch_size": 16, "virtual_batch_size": 8}
model.fit(x, y, **options)
before = [p.detach().clone() for p in model.network.parameters()]
model.fit(x, y, warm_start=True, **options)
assert np.isfinite(model.history["loss"][-1])
assert any(not torch.equal(a, b.detach()) for a, b in zip(before, model.network.parameters()))
