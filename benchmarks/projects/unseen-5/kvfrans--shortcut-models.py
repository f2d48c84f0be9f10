# /// project
# repository = "kvfrans/shortcut-models"
# commit = "601004348667094e1b71f30942199759412d4432"
# framework = "jax"
# ///
"""A DiT takes an AdamW step towards shortcut targets made from random images, with train.py imported."""

import argparse

import jax
import jax.numpy as jnp
import numpy as np
import optax
import train as script
from targets_shortcut import get_targets

options = dict(script.model_config.to_dict(), denoise_timesteps=4, num_classes=4)
flags = argparse.Namespace(batch_size=16, model=options)
sizes = {"patch_size": 4, "hidden_size": 16, "depth": 1, "num_heads": 2, "mlp_ratio": 1, "out_channels": 3}
model = script.DiT(class_dropout_prob=0.1, num_classes=4, **sizes)
key = jax.random.PRNGKey(0)
images, labels = jax.random.normal(key, (16, 8, 8, 3)), jnp.arange(16) % 4
params = jax.jit(model.init)(key, images, jnp.zeros(16), jnp.zeros(16), labels)["params"]
state = script.TrainStateEma.create(model, params, rng=key, tx=optax.adamw(1e-3, weight_decay=0.0))
x, velocity, t, dt, y, _ = jax.jit(lambda k: get_targets(flags, k, state, images, labels))(key)
objective = jax.value_and_grad(lambda p: jnp.mean((state.call_model(x, t, dt, y, params=p) - velocity) ** 2))
loss, gradient = jax.jit(objective)(params)
updates, _ = state.tx.update(gradient, state.opt_state, params)
state = state.replace(params=optax.apply_updates(params, updates)).update_ema(0.999)
leaves = jax.tree_util.tree_leaves
assert np.isfinite(float(loss))
assert any(not np.array_equal(a, b) for a, b in zip(leaves(params), leaves(state.params)))
