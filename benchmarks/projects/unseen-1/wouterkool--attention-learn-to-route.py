# /// project
# repository = "wouterkool/attention-learn-to-route"
# commit = "c9abf41ac2f878a55b20dc7e829bc942bb999631"
# framework = "pytorch"
# ///
"""The attention model takes a REINFORCE step on small travelling-salesman instances."""

import math

import run  # noqa: F401
import torch
from nets.attention_model import AttentionModel
from train import clip_grad_norms
from utils import load_problem

torch.manual_seed(0)
model = AttentionModel(16, 16, load_problem("tsp"), n_encode_layers=1, n_heads=2)
model.set_decode_type("sampling")
before = [p.detach().clone() for p in model.parameters()]
optimizer = torch.optim.Adam(model.parameters(), lr=1e-3)
length, log_likelihood = model(torch.rand(8, 6, 2))
loss = ((length - length.mean()) * log_likelihood).mean()
loss.backward()
clip_grad_norms(optimizer.param_groups, 1.0)
optimizer.step()
assert math.isfinite(loss.item())
assert any(not torch.equal(a, b.detach()) for a, b in zip(before, model.parameters()))
