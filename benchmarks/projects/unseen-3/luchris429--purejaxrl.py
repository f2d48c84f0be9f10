# /// project
# repository = "luchris429/purejaxrl"
# commit = "31756b197773a52db763fdbe6d635e4b46522a73"
# framework = "jax"
# ///
"""PPO takes one update on CartPole. It returns no loss, so the updated weights and outputs must be finite."""

import importlib
import os
import sys

import jax
import numpy as np

sys.path.insert(0, os.path.abspath("purejaxrl"))
ppo = importlib.import_module("ppo")
config = {"ENV_NAME": "CartPole-v1", "ACTIVATION": "tanh", "LR": 0.001, "ANNEAL_LR": False, "MAX_GRAD_NORM": 0.5}
config.update(NUM_ENVS=2, NUM_STEPS=4, TOTAL_TIMESTEPS=8, UPDATE_EPOCHS=1, NUM_MINIBATCHES=1)
config.update(GAMMA=0.99, GAE_LAMBDA=0.95, CLIP_EPS=0.2, ENT_COEF=0.01, VF_COEF=0.5)
train = jax.jit(ppo.make_train(config))
state, _, observations, _ = train(jax.random.PRNGKey(0))["runner_state"]
assert int(state.step) == 1
weights = [np.asarray(p) for p in jax.tree_util.tree_leaves(state.params)]
assert all(np.isfinite(w).all() for w in weights)
policy, values = state.apply_fn(state.params, observations)
assert np.isfinite(np.asarray(values)).all() and np.isfinite(np.asarray(policy.entropy())).all()
# Every bias starts at zero.
assert any(w.any() for w in weights if w.ndim == 1)
