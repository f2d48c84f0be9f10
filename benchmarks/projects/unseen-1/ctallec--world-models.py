# /// project
# repository = "ctallec/world-models"
# commit = "d6abd9ce97409734a766eb67ccf0d1967ba9bf0c"
# framework = "pytorch"
# ///
"""The frame VAE takes an Adam step, with the modules that trainvae.py imports."""

import math

import numpy as np
import torch
from data.loaders import RolloutObservationDataset  # noqa: F401
from models.vae import VAE
from torchvision.utils import save_image  # noqa: F401
from utils.learning import EarlyStopping, ReduceLROnPlateau  # noqa: F401
from utils.misc import LSIZE, transform

torch.manual_seed(0)
frames = np.random.RandomState(0).randint(0, 256, (2, 96, 96, 3)).astype("uint8")
x = torch.stack([transform(frame) for frame in frames])
model = VAE(3, LSIZE)
before = [p.detach().clone() for p in model.parameters()]
optimizer = torch.optim.Adam(model.parameters())
rebuilt, mean, log_sigma = model(x)
loss = (rebuilt - x).pow(2).sum() + (mean.pow(2) + (2 * log_sigma).exp() - 2 * log_sigma).sum() / 2
loss.backward()
optimizer.step()
assert math.isfinite(loss.item())
assert any(not torch.equal(a, b.detach()) for a, b in zip(before, model.parameters()))
