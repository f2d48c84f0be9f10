# /// project
# repository = "google-deepmind/clrs"
# commit = "bfd042f049b32194c2c4b287f88c73da69996e39"
# framework = "jax"
# ///
"""The baseline MPNN takes an Adam step on sampled breadth-first searches, with examples/run.py imported."""

import importlib

import clrs
import jax
import numpy as np

importlib.import_module("clrs.examples.run")

sampler, spec = clrs.build_sampler("bfs", num_samples=8, length=8, seed=0)
batch = sampler.next(2)
processor = clrs.get_processor_factory("mpnn", use_ln=True, nb_triplet_fts=0)
model = clrs.models.BaselineModel(spec, batch, processor, hidden_dim=8, encode_hints=True, decode_hints=True)
model.init(batch.features, 0)
before = [np.array(p) for p in jax.tree_util.tree_leaves(model.params)]
loss = model.feedback(jax.random.PRNGKey(0), batch)
assert np.isfinite(float(loss))
assert any(not np.array_equal(a, b) for a, b in zip(before, jax.tree_util.tree_leaves(model.params)))
