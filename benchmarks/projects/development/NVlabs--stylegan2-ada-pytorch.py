# /// project
# repository = "NVlabs/stylegan2-ada-pytorch"
# commit = "d72cc7d041b42ec8e806021a205ed9349f87c6a4"
# framework = "pytorch"
# ///
"""A tiny generator and discriminator each take a step, with augmentation and the R1 penalty."""

import math

import torch
import train  # noqa: F401
from torch_utils import training_stats
from torch_utils.ops import grid_sample_gradfix
from training import augment, loss, networks

grid_sample_gradfix.enabled = True  # as the training loop does
size = {"c_dim": 0, "img_resolution": 32, "img_channels": 3}
generator = networks.Generator(z_dim=8, w_dim=8, synthesis_kwargs={"channel_max": 8}, **size)
discriminator = networks.Discriminator(channel_max=8, **size)
pipe = augment.AugmentPipe(scale=1, rotate=1)
objective = loss.StyleGAN2Loss(torch.device("cpu"), generator.mapping, generator.synthesis, discriminator, pipe)
statistics = training_stats.Collector()
images, labels = torch.randn(4, 3, 32, 32), torch.zeros(4, 0)

for phase, network in [("Gmain", generator), ("Dboth", discriminator)]:
    generator.requires_grad_(network is generator)
    discriminator.requires_grad_(network is discriminator)
    before = [weight.detach().clone() for weight in network.parameters()]
    objective.accumulate_gradients(phase, images, labels, torch.randn(4, 8), labels, sync=True, gain=1)
    torch.optim.Adam(network.parameters()).step()
    assert not all(map(torch.equal, before, network.parameters()))

statistics.update()
assert math.isfinite(statistics.mean("Loss/G/loss") + statistics.mean("Loss/D/loss"))
