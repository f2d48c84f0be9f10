# /// project
# repository = "emadeldeen24/TSLANet"
# commit = "ca0e88416d3ae49fd50e399c44ae94868378a94d"
# framework = "pytorch"
# ///
"""The classification script's Lightning module is fitted on one batch."""

import argparse
import importlib
import os
import sys

import numpy as np
import torch

sys.path.insert(0, os.path.abspath("Classification"))
script = importlib.import_module("TSLANet_classification")
# The script reads its options from this global, which its command line would set.
sizes = {"seq_len": 32, "patch_size": 8, "num_channels": 2, "emb_dim": 8, "depth": 2, "num_classes": 3}
script.args = argparse.Namespace(dropout_rate=0.1, train_lr=0.001, ICB=True, ASB=True, adaptive_filter=True, **sizes)
torch.manual_seed(0)
model = script.model_training()
before = [p.detach().clone() for p in model.parameters()]
series = torch.utils.data.TensorDataset(torch.randn(6, 2, 32), torch.arange(6) % 3)
trainer = script.L.Trainer(accelerator="cpu", devices=1, max_epochs=1, num_sanity_val_steps=0)
loader = torch.utils.data.DataLoader(series, batch_size=6)
trainer.fit(model, loader, loader)
assert np.isfinite(float(trainer.callback_metrics["train_loss"]))
assert any(not torch.equal(a, b.detach()) for a, b in zip(before, model.parameters()))
