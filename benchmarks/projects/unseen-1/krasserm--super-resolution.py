# /// project
# repository = "krasserm/super-resolution"
# commit = "179320c5cb005f57cd7e126cd8b3b669c793585a"
# framework = "tensorflow"
# ///
"""EDSR takes a step with the repository's trainer, with the modules that the example notebooks import."""

import tempfile

import numpy as np
import tensorflow as tf
from data import DIV2K  # noqa: F401
from model.edsr import edsr
from model.wdsr import wdsr_b  # noqa: F401
from train import EdsrTrainer
from utils import load_image  # noqa: F401

rng = np.random.RandomState(0)
small = tf.constant(rng.randint(0, 256, (2, 8, 8, 3)).astype("uint8"))
large = tf.constant(rng.randint(0, 256, (2, 16, 16, 3)).astype("uint8"))
model = edsr(scale=2, num_filters=4, num_res_blocks=1)
before = [np.array(w) for w in model.get_weights()]
trainer = EdsrTrainer(model, checkpoint_dir=tempfile.mkdtemp())
loss = trainer.train_step(small, large)
assert np.isfinite(loss.numpy())
assert any(not np.array_equal(a, b) for a, b in zip(before, model.get_weights()))
