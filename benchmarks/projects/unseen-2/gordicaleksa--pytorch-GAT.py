# /// project
# repository = "gordicaleksa/pytorch-GAT"
# commit = "39c8f0ee634477033e8b1a6e9a6da3c7ed71bbd1"
# framework = "pytorch"
# ///
"""A two-layer GAT takes an Adam step on a ring graph, after the Cora training script is imported."""

import math

import torch
import training_script_cora as script

torch.manual_seed(0)
nodes = torch.arange(8)
edges = torch.stack([torch.cat([nodes, nodes]), torch.cat([nodes, (nodes + 1) % 8])])
model = script.GAT(2, [2, 1], [5, 4, 3], add_skip_connection=False, dropout=0.1)
before = [p.detach().clone() for p in model.parameters()]
optimizer = torch.optim.Adam(model.parameters(), lr=5e-3)
scores = model((torch.randn(8, 5), edges))[0]
loss = torch.nn.functional.cross_entropy(scores, nodes % 3)
loss.backward()
optimizer.step()
assert math.isfinite(loss.item())
assert any(not torch.equal(a, b.detach()) for a, b in zip(before, model.parameters()))
