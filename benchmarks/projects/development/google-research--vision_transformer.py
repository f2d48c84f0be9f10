# /// project
# repository = "google-research/vision_transformer"
# commit = "c6de1e5378c9831a8477feb30994971bdc409e46"
# framework = "jax"
# git = ["google/flaxformer"]
# ///
"""The repository's smallest Vision Transformer takes a step through the update function of vit_jax.train."""

import flax
import jax
import numpy as np
import optax
from vit_jax import models, train
from vit_jax.configs.models import get_testing_config

model = models.VisionTransformer(num_classes=3, **get_testing_config())
batch = {"image": np.random.rand(2, 32, 32, 3).astype("float32"), "label": np.eye(3, dtype="float32")[:2]}
key, optimizer = jax.random.PRNGKey(0), optax.sgd(0.1, momentum=0.9)
params = model.init(key, batch["image"], train=False)["params"]
before = np.array(params["head"]["kernel"])
update = train.make_update_fn(apply_fn=model.apply, accum_steps=1, tx=optimizer)
params, _, loss, _ = update(*flax.jax_utils.replicate((params, optimizer.init(params), batch, key)))
assert np.isfinite(loss).all()
assert (np.array(params["head"]["kernel"])[0] != before).any()
