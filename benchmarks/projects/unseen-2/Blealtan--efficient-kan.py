# /// project
# repository = "Blealtan/efficient-kan"
# commit = "7b6ce1c87f18c8bc90c208f6b494042344216b11"
# framework = "pytorch"
# ///
"""A KAN takes an AdamW step on made-up images, with the modules that examples/mnist.py imports."""

import math

import numpy as np
import torch
from efficient_kan import KAN
from torchvision import transforms
from tqdm import tqdm

torch.manual_seed(0)
images = np.random.RandomState(0).randint(0, 256, (6, 4, 4, 1)).astype("uint8")
x = torch.stack([transforms.ToTensor()(image) for image in tqdm(images)]).reshape(6, 16)
model = KAN([16, 4, 3])
before = [p.detach().clone() for p in model.parameters()]
optimizer = torch.optim.AdamW(model.parameters(), lr=1e-3)
loss = torch.nn.functional.cross_entropy(model(x), torch.arange(6) % 3)
loss.backward()
optimizer.step()
assert math.isfinite(loss.item())
assert any(not torch.equal(a, b.detach()) for a, b in zip(before, model.parameters()))
