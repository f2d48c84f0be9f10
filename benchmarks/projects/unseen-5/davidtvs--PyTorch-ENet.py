# /// project
# repository = "davidtvs/PyTorch-ENet"
# commit = "e17d404e2f649a3476eabe39f8a05e5eb77c55fd"
# framework = "pytorch"
# ///
"""ENet is trained on one batch of made-up images by the repository's Train class, with main.py imported."""

import importlib
import math
import sys

import numpy as np
import torch
from PIL import Image

sys.argv = ["main.py", "--device", "cpu"]
script = importlib.import_module("main")

rng = np.random.RandomState(0)
images = [Image.fromarray(rng.randint(0, 256, (32, 32, 3)).astype("uint8")) for _ in range(2)]
masks = [Image.fromarray(rng.randint(0, 3, (32, 32)).astype("uint8")) for _ in range(2)]
x = torch.stack([script.transforms.ToTensor()(image) for image in images])
y = torch.stack([script.ext_transforms.PILToLongTensor()(mask) for mask in masks])
model = script.ENet(3)
before = [p.detach().clone() for p in model.parameters()]
optimizer = torch.optim.Adam(model.parameters(), lr=5e-4)
trainer = script.Train(model, [(x, y)], optimizer, torch.nn.CrossEntropyLoss(), script.IoU(3), script.device)
loss, _ = trainer.run_epoch()
assert math.isfinite(loss)
assert any(not torch.equal(a, b.detach()) for a, b in zip(before, model.parameters()))
