# /// project
# repository = "thuml/iTransformer"
# commit = "c2426e68ca13f74aaec08045c5c724d8ad328124"
# framework = "pytorch"
# ///
"""iTransformer, built by the forecasting experiment that run.py uses, takes an Adam step."""

import math
from argparse import Namespace

import run
import torch

torch.manual_seed(0)
sizes = {"seq_len": 12, "pred_len": 4, "d_model": 8, "d_ff": 8, "n_heads": 2, "e_layers": 1, "factor": 1}
kinds = {"model": "iTransformer", "embed": "timeF", "freq": "h", "activation": "gelu", "class_strategy": "projection"}
switches = {"use_gpu": False, "use_multi_gpu": False, "output_attention": False, "use_norm": True}
experiment = run.Exp_Long_Term_Forecast(Namespace(dropout=0.1, learning_rate=1e-3, **sizes, **kinds, **switches))
model = experiment.model
before = [p.detach().clone() for p in model.parameters()]
optimizer = experiment._select_optimizer()
forecast = model(torch.randn(2, 12, 3), torch.rand(2, 12, 4), None, None)
loss = experiment._select_criterion()(forecast, torch.randn(2, 4, 3))
loss.backward()
optimizer.step()
assert math.isfinite(loss.item())
assert any(not torch.equal(a, b.detach()) for a, b in zip(before, model.parameters()))
