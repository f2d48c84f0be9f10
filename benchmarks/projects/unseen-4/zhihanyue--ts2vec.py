# /// project
# repository = "zhihanyue/ts2vec"
# commit = "b0088e14a99706c05451316dc6db8d3da9351163"
# framework = "pytorch"
# ///
"""TS2Vec is fitted to one batch of made-up series, with train.py imported."""

import math

import numpy as np
import torch
import train as script

np.random.seed(0)
torch.manual_seed(0)
model = script.TS2Vec(input_dims=2, output_dims=8, hidden_dims=8, depth=2, device="cpu", batch_size=4)
before = [p.detach().clone() for p in model.net.parameters()]
losses = model.fit(np.random.randn(4, 16, 2), n_epochs=1)
assert math.isfinite(losses[0])
assert any(not torch.equal(a, b.detach()) for a, b in zip(before, model.net.parameters()))
