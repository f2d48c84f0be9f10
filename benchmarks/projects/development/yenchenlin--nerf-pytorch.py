# /// project
# repository = "yenchenlin/nerf-pytorch"
# commit = "63a5a630c9abd62b0f21c08703d0ac2ea7d4b9dd"
# framework = "pytorch"
# ///
"""A tiny coarse and fine NeRF takes a step on a view of four by four pixels."""

import math
import tempfile

import run_nerf
import torch

with tempfile.TemporaryDirectory() as logs:
    options = run_nerf.config_parser().parse_args(
        "--expname . --dataset_type blender --use_viewdirs --raw_noise_std 1 --N_samples 8 --N_importance 8"
        " --netdepth 2 --netwidth 16 --netdepth_fine 2 --netwidth_fine 16 --basedir " + logs
    )
    rendering, _, _, _, optimizer = run_nerf.create_nerf(options)

weight = rendering["network_fine"].rgb_linear.weight
before = weight.detach().clone()
camera = [[4.0, 0.0, 2.0], [0.0, 4.0, 2.0], [0.0, 0.0, 1.0]]
image = run_nerf.render(4, 4, camera, c2w=torch.eye(4)[:3], near=2.0, far=6.0, **rendering)[0]
loss = run_nerf.img2mse(image, torch.rand(4, 4, 3))
loss.backward()
optimizer.step()

assert math.isfinite(loss.item())
assert not torch.equal(before, weight)
