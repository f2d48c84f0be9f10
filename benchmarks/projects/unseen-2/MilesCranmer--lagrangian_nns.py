# /// project
# repository = "MilesCranmer/lagrangian_nns"
# commit = "2fc26cbf584416628e82ab49f7266a6a8bfe932e"
# framework = "jax"
# ///
"""A Lagrangian network is trained for four steps by the double-pendulum script's train function."""

import importlib
import os
import sys

import jax
import numpy as np

sys.path.append(os.path.abspath("experiment_dblpend"))  # As the repository's own scripts do.
script = importlib.import_module("experiment_dblpend.train")

settings = dict(script.get_args(), model="gln", hidden_dim=16, output_dim=1, batch_size=1, num_batches=3)
args = script.ObjectView(settings)
initialise, forward = script.mlp(args)
params = initialise(jax.random.PRNGKey(0), (-1, 4))[1]
before = [np.array(p) for p in jax.tree_util.tree_flatten(params)[0]]
rng = np.random.RandomState(0)
data = {name: rng.rand(4, 4).astype("float32") for name in ("x", "dx", "test_x", "test_dx")}
params, losses, _ = script.train(args, (forward, params), data)
assert np.isfinite(float(losses[-1]))
assert any(not np.array_equal(a, b) for a, b in zip(before, jax.tree_util.tree_flatten(params)[0]))
