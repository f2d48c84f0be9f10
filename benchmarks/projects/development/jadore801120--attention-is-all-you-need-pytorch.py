# /// project
# repository = "jadore801120/attention-is-all-you-need-pytorch"
# commit = "132907dd272e2cc92e3c10e6c4e783a87ff8893d"
# framework = "pytorch"
# ///
"""A one-layer Transformer goes through train.py's epoch function on one batch."""

import math
from types import SimpleNamespace

import torch
import train

model = train.Transformer(32, 32, 0, 0, d_word_vec=16, d_model=16, d_inner=16, n_layers=1, n_head=2, d_k=8, d_v=8)
optimizer = train.ScheduledOptim(torch.optim.Adam(model.parameters()), lr_mul=1.0, d_model=16, n_warmup_steps=10)
batch = SimpleNamespace(src=torch.randint(1, 32, (8, 2)), trg=torch.randint(1, 32, (8, 2)))
options = SimpleNamespace(src_pad_idx=0, trg_pad_idx=0)
before = model.trg_word_prj.weight.detach().clone()
loss, _ = train.train_epoch(model, [batch], optimizer, options, torch.device("cpu"), smoothing=True)
assert math.isfinite(loss)
assert not torch.equal(model.trg_word_prj.weight, before)
