# /// project
# repository = "nnzhan/Graph-WaveNet"
# commit = "6b162e80c59a1d494809252eca055cff93dc66b1"
# framework = "pytorch"
# ///
"""Graph WaveNet takes its trainer's Adam step on made-up traffic, with train.py imported."""

import importlib
import math
import sys

import numpy as np
import torch

sys.argv = ["train.py"]
script = importlib.import_module("train")

torch.manual_seed(0)
adjacency = script.util.asym_adj(np.random.RandomState(0).rand(5, 5))
sizes = {"in_dim": 2, "seq_length": 12, "num_nodes": 5, "nhid": 4}
graph = {"supports": [torch.tensor(np.asarray(adjacency))], "gcn_bool": True, "addaptadj": True, "aptinit": None}
scaler = script.util.StandardScaler(0.0, 1.0)
engine = script.trainer(scaler, dropout=0.3, lrate=1e-3, wdecay=0, device=torch.device("cpu"), **sizes, **graph)
before = [p.detach().clone() for p in engine.model.parameters()]
loss, _, _ = engine.train(torch.randn(2, 2, 5, 12), torch.rand(2, 5, 12) + 1)
assert math.isfinite(loss) and loss > 0  # The loss turns NaN into zero.
assert any(not torch.equal(a, b.detach()) for a, b in zip(before, engine.model.parameters()))
