# /// project
# repository = "NVlabs/stylegan3"
# commit = "c233a919a6faee6e36a316ddd4eddababad1adf9"
# framework = "pytorch"
# ///
"""A tiny generator and discriminator each take a step, with augmentation and the R1 penalty."""

import math

import torch
import train  # noqa: F401
from torch_utils import training_stats
from torch_utils.ops import grid_sample_gradfix
from training import augment, loss, networks_stylegan2, networks_stylegan3

grid_sample_gradfix.enabled = True  # as the training loop does
size = {"c_dim": 0, "img_resolution": 32, "img_channels": 3, "channel_base": 512, "channel_max": 8, "num_fp16_res": 0}
generator = networks_stylegan3.Generator(z_dim=8, w_dim=8, **size)
discriminator = networks_stylegan2.Discriminator(**size)
objective = loss.StyleGAN2Loss(torch.device("cpu"), generator, discriminator, augment.AugmentPipe(scale=1, rotate=1))
statistics = training_stats.Collector()
images, labels = torch.randn(4, 3, 32, 32), torch.zeros(4, 0)

for phase, network in [("Gmain", generator), ("Dboth", discriminator)]:
    generator.requires_grad_(network is generator)
    discriminator.requires_grad_(network is discriminator)
    before = [weight.detach().clone() for weight in network.parameters()]
    objective.accumulate_gradients(phase, images, labels, torch.randn(4, 8), labels, gain=1, cur_nimg=0)
    torch.optim.Adam(network.parameters()).step()
    assert not all(map(torch.equal, before, network.parameters()))

statistics.update()
assert math.isfinite(statistics.mean("Loss/G/loss") + statistics.mean("Loss/D/loss"))
