# /// project
# repository = "keraJLi/rejax"
# commit = "d7510951b7a89ca8463cb2a6d18e21750ec454ff"
# framework = "jax"
# ///
"""PPO trains for one iteration on CartPole, with train.py imported. It returns no loss, so weights must be finite."""

import jax
import numpy as np
import train as script

sizes = {"num_envs": 4, "num_steps": 8, "num_minibatches": 2, "num_epochs": 1, "total_timesteps": 32, "eval_freq": 32}
agent = {"hidden_layer_sizes": (8,)}
algorithm = script.get_algo("ppo").create(env="CartPole-v1", agent_kwargs=agent, skip_initial_evaluation=True, **sizes)
state = algorithm.init_state(jax.random.PRNGKey(0))
before = [np.array(p) for p in jax.tree_util.tree_leaves(state.actor_ts.params)]
state, _ = algorithm.train(train_state=state)
assert all(np.isfinite(p).all() for p in jax.tree_util.tree_leaves((state.actor_ts.params, state.critic_ts.params)))
assert any(not np.array_equal(a, b) for a, b in zip(before, jax.tree_util.tree_leaves(state.actor_ts.params)))
