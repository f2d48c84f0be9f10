# /// project
# repository = "soda-inria/tabicl"
# commit = "8f1aa2098c894ab91dba15209cf2002ba4be6c6c"
# framework = "pytorch"
# ///
"""TabICL takes an AdamW step on two made-up tables, with the module behind `python -m tabicl.train` imported."""

import math

import torch
from tabicl.train import _run as script

torch.manual_seed(0)
columns = {"col_num_blocks": 1, "col_nhead": 2, "col_num_inds": 4}
rows = {"row_num_blocks": 1, "row_nhead": 2, "row_num_cls": 2}
model = script.TabICL(max_classes=3, embed_dim=16, icl_num_blocks=1, icl_nhead=2, **columns, **rows)
model.train()
before = [p.detach().clone() for p in model.parameters()]
optimizer = torch.optim.AdamW(model.parameters(), lr=1e-3, weight_decay=0)
x = torch.randn(2, 10, 5)
y = (torch.arange(20) % 3).reshape(2, 10)
logits = model(x, y[:, :6].float())
loss = torch.nn.functional.cross_entropy(logits.flatten(end_dim=-2), y[:, 6:].flatten())
loss.backward()
optimizer.step()
assert math.isfinite(loss.item())
assert any(not torch.equal(a, b.detach()) for a, b in zip(before, model.parameters()))
