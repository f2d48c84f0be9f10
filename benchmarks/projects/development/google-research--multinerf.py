# /// project
# repository = "google-research/multinerf"
# commit = "5b4d4f64608ec8077222c52fdf814d40acc10bc1"
# framework = "jax"
# ///
"""A small mip-NeRF 360 takes a step. internal.datasets is not imported: it needs a pycolmap that is cloned by hand."""

import flax.metrics.tensorboard
import flax.training.checkpoints
import flax.training.train_state
import gin
import jax
import numpy as np
import optax
from internal import camera_utils, configs, models, raw_utils, utils, vis  # noqa: F401

gin.parse_config(["Model.num_levels = 1", "Model.num_nerf_samples = 8", "NerfMLP.disable_density_normals = True"])
gin.parse_config(["NerfMLP.net_depth = 2", "NerfMLP.net_width = 16", "NerfMLP.max_deg_point = 2"])
key, one, forward = jax.random.PRNGKey(0), jax.numpy.ones((1, 1)), jax.numpy.array([[0.0, 0.6, 0.8]])
rays = utils.dummy_rays().replace(directions=forward, viewdirs=forward, radii=one / 100, near=one, far=2 * one)
model, before = models.construct_model(key, rays, configs.Config())


def colour_loss(variables):
    renderings, _ = model.apply(variables, key, rays, train_frac=0.5, compute_extras=False)
    return (renderings[-1]["rgb"] ** 2).mean()


loss, gradients = jax.jit(jax.value_and_grad(colour_loss))(before)
state = flax.training.train_state.TrainState.create(apply_fn=None, params=before, tx=optax.adam(1e-2))
after = state.apply_gradients(grads=gradients).params
assert np.isfinite(loss)
assert any((old != new).any() for old, new in zip(*map(jax.tree_util.tree_leaves, (before, after))))
