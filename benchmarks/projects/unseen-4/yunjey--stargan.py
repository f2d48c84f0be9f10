# /// project
# repository = "yunjey/stargan"
# commit = "94dd002e93a2863d9b987a937b85925b80f7a19f"
# framework = "pytorch"
# ///
"""The solver trains both networks for a step on made-up images, without its optional TensorBoard logging."""

import argparse
import math
import os
import tempfile

import main as script
import numpy as np
import torch
from PIL import Image

folder = tempfile.mkdtemp()
for domain in "ab":
    os.mkdir(os.path.join(folder, domain))
    Image.fromarray(np.random.randint(0, 256, (20, 20, 3)).astype("uint8")).save(os.path.join(folder, domain, "0.png"))
loader = script.get_loader(folder, None, None, 18, 16, 2, "RaFD", "train", 0)
settings = {"dataset": "RaFD", "image_size": 16, "use_tensorboard": False}
settings.update(g_lr=1e-3, d_lr=1e-3, beta1=0.5, beta2=0.999)
settings.update(dict.fromkeys(["c_dim", "c2_dim", "g_repeat_num", "d_repeat_num", "batch_size"], 2))
settings.update(dict.fromkeys(["g_conv_dim", "d_conv_dim", "sample_step", "model_save_step", "lr_update_step"], 4))
settings.update(
    dict.fromkeys(["lambda_cls", "lambda_rec", "lambda_gp", "num_iters", "num_iters_decay", "n_critic", "log_step"], 1)
)
settings.update(dict.fromkeys(["log_dir", "sample_dir", "model_save_dir", "result_dir"], folder))
solver = script.Solver(None, loader, argparse.Namespace(resume_iters=0, selected_attrs=[], test_iters=1, **settings))
before = [p.detach().clone() for p in solver.G.parameters()]
solver.train()
x, labels = next(iter(loader))
logits = solver.D(solver.G(x, solver.label2onehot(labels, 2)))[1]
assert math.isfinite(solver.classification_loss(logits, labels, "RaFD").item())
assert any(not torch.equal(a, b.detach()) for a, b in zip(before, solver.G.parameters()))
