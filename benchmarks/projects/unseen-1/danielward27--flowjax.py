# /// project
# repository = "danielward27/flowjax"
# commit = "cabcb42bcfdd12baa16c020078ec5e097efeaac0"
# framework = "jax"
# ///
"""A masked autoregressive flow is fitted for one batch with fit_to_data."""

import equinox as eqx
import jax
import jax.numpy as jnp
import numpy as np
from flowjax.distributions import Normal
from flowjax.flows import masked_autoregressive_flow
from flowjax.train import fit_to_data


def weights(tree):
    return [np.array(w) for w in jax.tree_util.tree_leaves(eqx.filter(tree, eqx.is_inexact_array))]


keys = jax.random.split(jax.random.key(0), 3)
flow = masked_autoregressive_flow(keys[0], base_dist=Normal(jnp.zeros(2)), flow_layers=2, nn_width=8)
before = weights(flow)
x = jax.random.normal(keys[1], (40, 2))
flow, losses = fit_to_data(keys[2], flow, x, max_epochs=1, return_best=False, show_progress=False)
assert np.isfinite(losses["train"][0])
assert any(not np.array_equal(a, b) for a, b in zip(before, weights(flow)))
