# /// project
# repository = "GuyTevet/motion-diffusion-model"
# commit = "d4fd88c86d9210b85323783a73acb9b794d73e44"
# framework = "pytorch"
# git = ["openai/CLIP"]
# ///
"""MDM's input and output layers learn to denoise. The whole model cannot be built without the licensed SMPL files."""

import math
from types import SimpleNamespace

import torch
import train.train_mdm  # noqa: F401
from model.mdm import InputProcess, OutputProcess, PositionalEncoding
from utils.model_util import create_gaussian_diffusion

options = SimpleNamespace(
    diffusion_steps=50, noise_schedule="cosine", sigma_small=True, lambda_vel=0, lambda_rcxyz=0, lambda_fc=0
)
motions = torch.randn(2, 263, 1, 8)
noisy = create_gaussian_diffusion(options).q_sample(motions, torch.tensor([5, 20]))

model = torch.nn.Sequential(
    InputProcess("hml_vec", 263, 16),
    PositionalEncoding(16),
    torch.nn.TransformerEncoderLayer(16, 2, 32, activation="gelu"),
    OutputProcess("hml_vec", 263, 16, 263, 1),
)
weight = next(model.parameters())
before = weight.detach().clone()
loss = torch.nn.functional.mse_loss(model(noisy), motions)
loss.backward()
torch.optim.Adam(model.parameters()).step()

assert math.isfinite(loss.item())
assert not torch.equal(before, weight)
