# /// project
# repository = "SakanaAI/continuous-thought-machines"
# commit = "aecfb63ac42db7a20903ee27489ff71671669474"
# framework = "pytorch"
# ///
"""A continuous thought machine takes an AdamW step, with the image-classification training script imported."""

import math

import torch
from tasks.image_classification import train as script

torch.manual_seed(0)
sizes = {"iterations": 2, "d_model": 16, "d_input": 8, "heads": 2, "n_synch_out": 4, "n_synch_action": 4, "out_dims": 3}
neurons = {
    "synapse_depth": 1,
    "memory_length": 3,
    "deep_nlms": True,
    "memory_hidden_dims": 4,
    "do_layernorm_nlm": False,
}
inputs = {"backbone_type": "resnet18-1", "positional_embedding_type": "none"}
model = script.ContinuousThoughtMachine(**sizes, **neurons, **inputs)
x = torch.randn(2, 3, 32, 32)
model(x)  # Gives the lazy layers their sizes, as the script does.
before = [p.detach().clone() for p in model.parameters()]
optimizer = torch.optim.AdamW(model.parameters(), lr=1e-3, weight_decay=0)
predictions, certainties, _ = model(x)
loss, _ = script.image_classification_loss(predictions, certainties, torch.tensor([0, 2]))
loss.backward()
optimizer.step()
assert math.isfinite(loss.item())
assert any(not torch.equal(a, b.detach()) for a, b in zip(before, model.parameters()))
