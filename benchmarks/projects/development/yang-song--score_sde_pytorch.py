# /// project
# repository = "yang-song/score_sde_pytorch"
# commit = "cb1f359f4aadf0ff9a5e122fe8fffc9451fd6e44"
# framework = "pytorch"
# ///
"""A tiny DDPM takes a step. Of run_lib's modules, NCSN++ is left out: importing it compiles CUDA code."""

import math

import datasets
import evaluation  # noqa: F401
import likelihood  # noqa: F401
import losses
import sampling  # noqa: F401
import sde_lib
import torch
from configs.vp.ddpm.cifar10_continuous import get_config
from models import ddpm, ema
from torch.utils import tensorboard  # noqa: F401
from torchvision import utils  # noqa: F401

config = get_config()
config.model.nf, config.model.ch_mult, config.model.num_res_blocks = 32, (1,), 1
config.data.image_size, config.optim.warmup = 16, 0
model = ddpm.DDPM(config)
optimizer = losses.get_optimizer(config, model.parameters())
state = {
    "model": model,
    "optimizer": optimizer,
    "ema": ema.ExponentialMovingAverage(model.parameters(), 0.9),
    "step": 0,
}
step = losses.get_step_fn(sde_lib.VPSDE(), train=True, optimize_fn=losses.optimization_manager(config))

weight = list(model.parameters())[-1]
before = weight.detach().clone()
loss = step(state, datasets.get_data_scaler(config)(torch.rand(2, 3, 16, 16)))

assert math.isfinite(loss.item())
assert not torch.equal(before, weight)
