# /// project
# repository = "stnamjef/SPINN"
# commit = "06031f8f0524608f427f1893879a9dd835b900cc"
# framework = "jax"
# ///
"""A separable PINN takes an Adam step on the Helmholtz equation, with the functions of helmholtz3d.py."""

import argparse

import helmholtz3d as script
import jax
import numpy as np
import optax

network = {"model": "spinn", "mlp": "modified_mlp", "n_layers": 2, "features": 8, "r": 4, "out_dim": 1, "pos_enc": 0}
args = argparse.Namespace(equation="helmholtz3d", nc=4, a1=1, a2=1, a3=1, **network)
forward, params = script.setup_networks(args, jax.random.PRNGKey(0))
before = [np.array(p) for p in jax.tree_util.tree_leaves(params)]
optimizer = optax.adam(1e-3)
points = script.generate_train_data(args, jax.random.PRNGKey(1))
loss, gradient = script.apply_model_spinn(forward, params, *points)
params, _ = script.update_model(optimizer, gradient, params, optimizer.init(params))
assert np.isfinite(float(loss))
assert any(not np.array_equal(a, b) for a, b in zip(before, jax.tree_util.tree_leaves(params)))
