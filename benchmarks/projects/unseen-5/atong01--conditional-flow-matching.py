# /// project
# repository = "atong01/conditional-flow-matching"
# commit = "cacd4dc8a5b6f50de63780e8f73754c9371f15db"
# framework = "pytorch"
# ///
"""A U-Net takes an Adam step on the optimal-transport flow-matching loss, with the CIFAR-10 script imported."""

import importlib
import math
import os
import sys

import torch

sys.path.insert(0, os.path.abspath("examples/images/cifar10"))
script = importlib.import_module("train_cifar10")

torch.manual_seed(0)
model = script.UNetModelWrapper((3, 8, 8), 32, num_res_blocks=1, channel_mult=[1, 1], attention_resolutions="4")
matcher = script.ExactOptimalTransportConditionalFlowMatcher(sigma=0.0)
before = [p.detach().clone() for p in model.parameters()]
optimizer = torch.optim.Adam(model.parameters(), lr=1e-3)
t, x, velocity = matcher.sample_location_and_conditional_flow(torch.randn(4, 3, 8, 8), torch.rand(4, 3, 8, 8))
loss = torch.nn.functional.mse_loss(model(t, x), velocity)
loss.backward()
optimizer.step()
assert math.isfinite(loss.item())
assert any(not torch.equal(a, b.detach()) for a, b in zip(before, model.parameters()))
