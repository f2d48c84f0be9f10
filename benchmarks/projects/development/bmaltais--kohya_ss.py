# /// project
# repository = "bmaltais/kohya_ss"
# commit = "45088f04af78e11cec5407ff4652ea3ed2c14422"
# framework = "pytorch"
# git = ["kohya-ss/sd-scripts"]
# apart = "the commit of its sd-scripts submodule is not in the copy of sd-scripts that could be reached"
# ///
"""A LoRA layer of the sd-scripts submodule takes a step. The repository itself is a user interface to those scripts."""

import importlib
import math
import sys

import kohya_gui.lora_gui  # noqa: F401
import torch

sys.path.insert(0, "sd-scripts")  # where the interface starts its training scripts
importlib.import_module("train_network")
layer = torch.nn.Linear(8, 8).requires_grad_(False)
adapter = importlib.import_module("networks.lora").LoRAModule("layer", layer, lora_dim=2)
adapter.apply_to()

before = adapter.lora_up.weight.detach().clone()
loss = torch.nn.functional.mse_loss(layer(torch.randn(4, 8)), torch.randn(4, 8))
loss.backward()
torch.optim.Adam(adapter.parameters()).step()

assert math.isfinite(loss.item())
assert not torch.equal(before, adapter.lora_up.weight)
