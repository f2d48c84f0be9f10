# /// project
# repository = "seohongpark/fql"
# commit = "719d04417cb0b206deddbc7d761b3e710c3d750c"
# framework = "jax"
# ///
"""A narrow flow Q-learning agent takes one update on made-up transitions."""

import jax
import main
import numpy as np
from agents.fql import get_config

config = get_config()
config.actor_hidden_dims = (8, 8)
config.value_hidden_dims = (8, 8)
config.flow_steps = 2
rng = np.random.RandomState(0)
shapes = {"observations": (4, 3), "next_observations": (4, 3), "actions": (4, 2), "rewards": (4,), "masks": (4,)}
batch = {name: rng.rand(*shape).astype("float32") for name, shape in shapes.items()}
agent = main.agents["fql"].create(0, batch["observations"][:1], batch["actions"][:1], config)
before = [np.array(p) for p in jax.tree_util.tree_leaves(agent.network.params)]
agent, info = agent.update(batch)
assert np.isfinite(float(info["critic/critic_loss"]) + float(info["actor/actor_loss"]))
assert any(not np.array_equal(a, b) for a, b in zip(before, jax.tree_util.tree_leaves(agent.network.params)))
