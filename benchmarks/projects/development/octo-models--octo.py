# /// project
# repository = "octo-models/octo"
# commit = "241fb3514b7c40957a86d869fecb7c7fc353f540"
# framework = "jax"
# git = ["kvablack/dlimp"]
# apart = "the commit of dlimp that it pins is not in the copy of dlimp that could be reached"
# ///
"""A one-layer Octo takes a step on made-up joint positions and actions."""

import jax
import numpy as np
import octo.utils.train_callbacks  # noqa: F401
import optax
from octo.data import dataset, oxe  # noqa: F401
from octo.model.components import action_heads, tokenizers, transformer
from octo.model.octo_model import OctoModule
from octo.utils.spec import ModuleSpec

width, layers = transformer.common_transformer_sizes("dummy")
module = OctoModule.create(
    observation_tokenizers={"state": ModuleSpec.create(tokenizers.LowdimObsTokenizer, obs_keys=["state"])},
    task_tokenizers={},
    heads={"action": ModuleSpec.create(action_heads.ContinuousActionHead, readout_key="readout_action")},
    readouts={"action": 1},
    transformer_kwargs=layers,
    token_embedding_size=width,
    max_horizon=2,
    use_correct_attention=True,
)
inputs = ({"state": np.random.rand(2, 2, 4).astype("float32")}, {}, np.ones((2, 2), bool))
before = module.init(jax.random.PRNGKey(0), *inputs, train=False)
loss, gradients = jax.value_and_grad(
    lambda weights: ((module.apply(weights, *inputs, train=False)[1]["action"] - 1) ** 2).mean()
)(before)
optimizer = optax.adam(1e-3)
after = optax.apply_updates(before, optimizer.update(gradients, optimizer.init(before))[0])

assert np.isfinite(loss)
assert not all(map(np.array_equal, jax.tree_util.tree_leaves(before), jax.tree_util.tree_leaves(after)))
