# /// project
# repository = "google-deepmind/alphafold"
# commit = "c77e5d2a8961d1a353632c462914ff0a32a950f6"
# framework = "jax"
# ///
"""The repository only predicts, so one triangle update and the distogram head take a step on that head's own loss."""

import haiku as hk
import jax
import numpy as np
import run_alphafold  # noqa: F401
from alphafold.model import config, modules

settings = config.model_config("model_1").model
outgoing = settings.embeddings_and_evoformer.evoformer.triangle_multiplication_outgoing
batch = {"pseudo_beta": 10 * np.random.rand(6, 3), "pseudo_beta_mask": np.ones(6)}


def distogram_loss(pair):
    pair = pair + modules.TriangleMultiplication(outgoing, settings.global_config)(pair, np.ones((6, 6), "float32"))
    head = modules.DistogramHead(settings.heads.distogram, settings.global_config)
    return head.loss(head({"pair": pair}, batch, is_training=True), batch)["loss"]


network, key, pair = hk.transform(distogram_loss), jax.random.PRNGKey(0), np.random.rand(6, 6, 8).astype("float32")
before = network.init(key, pair)
loss, gradients = jax.jit(jax.value_and_grad(network.apply))(before, key, pair)
after = jax.tree_util.tree_map(lambda weight, gradient: weight - 0.1 * gradient, before, gradients)
assert np.isfinite(loss)
assert any((old != new).any() for old, new in zip(*map(jax.tree_util.tree_leaves, (before, after))))
