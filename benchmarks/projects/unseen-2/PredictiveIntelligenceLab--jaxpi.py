# /// project
# repository = "PredictiveIntelligenceLab/jaxpi"
# commit = "e85b6947b0795a1bf68169ba6d378be3c713a6d9"
# framework = "jax"
# ///
"""The Burgers PINN takes its pmapped Adam step, with the modules that the example's train.py imports."""

import importlib
import os
import sys

import jax
import jax.numpy as jnp
import numpy as np

sys.path.insert(0, os.path.abspath("examples/burgers"))
script = importlib.import_module("train")
config = importlib.import_module("configs.default").get_config()
config.arch.num_layers = 1
config.arch.hidden_dim = 8
config.arch.fourier_emb.embed_dim = 8
config.weighting.num_chunks = 2

x = np.linspace(-1, 1, 8)
model = script.models.Burgers(config, -np.sin(np.pi * x), np.linspace(0, 1, 4), x)
batch = next(iter(script.UniformSampler(jnp.array([[0.0, 1.0], [-1.0, 1.0]]), 8)))
before = [np.array(p) for p in jax.tree_util.tree_leaves(model.state.params)]
state = model.step(model.state, batch)
params, weights, points = jax.tree_util.tree_map(lambda a: np.array(a)[0], (state.params, state.weights, batch))
assert np.isfinite(float(model.loss(params, weights, points)))
assert any(not np.array_equal(a, b) for a, b in zip(before, jax.tree_util.tree_leaves(state.params)))
