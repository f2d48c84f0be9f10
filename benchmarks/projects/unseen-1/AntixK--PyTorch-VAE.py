# /// project
# repository = "AntixK/PyTorch-VAE"
# commit = "a6896b944c918dd7030e7d795a8c13e5c6345ec7"
# framework = "pytorch"
# ///
"""VanillaVAE takes a step under Lightning's Trainer, with the modules that run.py imports."""

import math
import tempfile

import torch
import yaml
from dataset import VAEDataset  # noqa: F401
from experiment import VAEXperiment
from models import vae_models
from pytorch_lightning import Trainer
from pytorch_lightning.loggers import TensorBoardLogger
from pytorch_lightning.plugins import DDPPlugin  # noqa: F401
from pytorch_lightning.utilities.seed import seed_everything
from torch.utils.data import DataLoader, TensorDataset

seed_everything(0)
with open("configs/vae.yaml") as file:
    settings = yaml.safe_load(file)["exp_params"]
model = vae_models["VanillaVAE"](in_channels=3, latent_dim=4, hidden_dims=[4, 4, 4, 4, 512])
before = [p.detach().clone() for p in model.parameters()]
x = torch.rand(4, 3, 64, 64)
logger = TensorBoardLogger(save_dir=tempfile.mkdtemp())
trainer = Trainer(logger=logger, max_epochs=1, limit_val_batches=0, num_sanity_val_steps=0)
trainer.fit(VAEXperiment(model, settings), DataLoader(TensorDataset(x, torch.zeros(4)), batch_size=4))
assert math.isfinite(model.loss_function(*model(x), M_N=0.001)["loss"].item())
assert any(not torch.equal(a, b.detach()) for a, b in zip(before, model.parameters()))
