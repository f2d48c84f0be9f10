# /// project
# repository = "xinntao/Real-ESRGAN"
# commit = "a4abfb2979a7bbff3f69f58f58ae324608821e27"
# framework = "pytorch"
# ///
"""A tiny SRVGGNetCompact takes a step on the pixel loss."""

import math

import realesrgan.train  # noqa: F401
import torch
from basicsr.losses import build_loss
from realesrgan.archs.srvgg_arch import SRVGGNetCompact

model = SRVGGNetCompact(num_feat=8, num_conv=1, upscale=2)
weight = next(model.parameters())
before = weight.detach().clone()
loss = build_loss({"type": "L1Loss"})(model(torch.rand(2, 3, 8, 8)), torch.rand(2, 3, 16, 16))
loss.backward()
torch.optim.Adam(model.parameters()).step()

assert math.isfinite(loss.item())
assert not torch.equal(before, weight)
