# /// project
# repository = "karpathy/nanoGPT"
# commit = "3adf61e154c3fe3fca428ad6bc3818b27a3b8291"
# framework = "pytorch"
# ///
"""A one-layer GPT takes a step with the optimiser that it configures. Importing train.py would start training."""

import numpy as np
import torch
from model import GPT, GPTConfig
from torch.distributed import init_process_group  # noqa: F401

model = GPT(GPTConfig(block_size=8, vocab_size=32, n_layer=1, n_head=2, n_embd=16))
optimizer = model.configure_optimizers(0.0, 1e-2, (0.9, 0.95), "cpu")
tokens = torch.from_numpy(np.random.randint(32, size=(2, 9), dtype="int64"))
before = model.lm_head.weight.detach().clone()
_, loss = model(tokens[:, :-1], tokens[:, 1:].contiguous())
loss.backward()
optimizer.step()
assert torch.isfinite(loss)
assert not torch.equal(model.lm_head.weight, before)
