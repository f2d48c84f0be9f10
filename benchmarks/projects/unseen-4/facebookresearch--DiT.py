# /// project
# repository = "facebookresearch/DiT"
# commit = "ed81ce2229091fd4ecc9a223645f95cf379d582b"
# framework = "pytorch"
# ///
"""A DiT takes an AdamW step on the diffusion loss of made-up latents, with train.py imported."""

import math

import torch
import train as script
from models import DiT

torch.manual_seed(0)
model = DiT(input_size=8, patch_size=2, hidden_size=32, depth=1, num_heads=2, num_classes=4)
diffusion = script.create_diffusion(timestep_respacing="")
before = [p.detach().clone() for p in model.parameters()]
optimizer = torch.optim.AdamW(model.parameters(), lr=1e-3, weight_decay=0)
terms = diffusion.training_losses(model, torch.randn(2, 4, 8, 8), torch.tensor([10, 500]), {"y": torch.tensor([0, 3])})
loss = terms["loss"].mean()
loss.backward()
optimizer.step()
assert math.isfinite(loss.item())
assert any(not torch.equal(a, b.detach()) for a, b in zip(before, model.parameters()))
