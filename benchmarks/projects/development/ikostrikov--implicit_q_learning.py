# /// project
# repository = "ikostrikov/implicit_q_learning"
# commit = "09d700248117881a75cb21f0adb95c6c8a694cb2"
# framework = "jax"
# git = ["rail-berkeley/d4rl", "aravindr93/mjrl"]
# ///
"""The IQL learner takes a step. d4rl is not imported: that needs MuJoCo 2.1, which is installed by hand."""

import evaluation  # noqa: F401
import jax
import ml_collections.config_flags  # noqa: F401
import numpy as np
import tensorboardX  # noqa: F401
import wrappers  # noqa: F401
from common import Batch
from learner import Learner

states, actions, ones = np.random.rand(4, 3).astype("float32"), np.random.rand(4, 2).astype("float32"), np.ones(4)
agent = Learner(0, states[:1], actions[:1], hidden_dims=(8, 8), max_steps=10)
before = jax.tree_util.tree_leaves(agent.actor.params)
losses = agent.update(Batch(states, actions, rewards=ones, masks=ones, next_observations=states))
assert all(np.isfinite(losses[name]) for name in ("actor_loss", "critic_loss", "value_loss"))
assert any((old != new).any() for old, new in zip(before, jax.tree_util.tree_leaves(agent.actor.params)))
