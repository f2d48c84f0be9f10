# /// project
# repository = "lucidrains/tab-transformer-pytorch"
# commit = "10c258aa7ecf8c7e948e38c104a87caed49a6a9a"
# framework = "pytorch"
# ///
"""TabTransformer takes an Adam step on a made-up table."""

import math

import torch
from tab_transformer_pytorch import TabTransformer

torch.manual_seed(0)
model = TabTransformer(categories=(4, 5, 6), num_continuous=3, dim=32, depth=1, heads=2, mlp_act=torch.nn.ReLU())
before = [p.detach().clone() for p in model.parameters()]
optimizer = torch.optim.Adam(model.parameters(), lr=1e-3)
prediction = model(torch.randint(0, 4, (8, 3)), torch.randn(8, 3))
loss = (prediction - torch.randn(8, 1)).pow(2).mean()
loss.backward()
optimizer.step()
assert math.isfinite(loss.item())
assert any(not torch.equal(a, b.detach()) for a, b in zip(before, model.parameters()))
