# /// project
# repository = "Physical-Intelligence/openpi"
# commit = "15a9616a00943ada6c20a0f158e3adb39df2ccac"
# framework = "jax"
# apart = "the commit of lerobot that it pins was not whole in the copy that could be reached"
# git = ["huggingface/lerobot", "kvablack/dlimp"]
# ///
"""The two-expert Gemma of pi0 takes a step at its smallest size. The image encoder has one size, too large for this."""

import jax
import jax.numpy as jnp
import optax
import scripts.train  # noqa: F401
from openpi.models import gemma
from openpi.training import optimizer

config = gemma.get_config("dummy")
module = gemma.Module(configs=[config, config], embed_dtype="float32")
_, before = module.init_with_output(jax.random.key(0), [False, False], method="init")
prompt, noisy, target = jax.random.normal(jax.random.key(1), (3, 1, 2, config.width))


def objective(weights):
    (_, actions), _ = module.apply(weights, [prompt, noisy], jnp.arange(4)[None], jnp.ones((1, 4, 4), bool))
    return jnp.mean((actions - target) ** 2)


loss, gradients = jax.value_and_grad(objective)(before)
adam = optimizer.AdamW().create(1e-3)
after = optax.apply_updates(before, adam.update(gradients, adam.init(before), before)[0])

assert jnp.isfinite(loss)
assert not all(map(jnp.array_equal, jax.tree.leaves(before), jax.tree.leaves(after)))
