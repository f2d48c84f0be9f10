# /// project
# repository = "s0md3v/roop"
# commit = "a13727a3d6a1ebca10fe69d0223207808b84fcc0"
# framework = "tensorflow"
# ///
"""It trains nothing itself: its start-up check passes, and the Keras network of its content filter takes a step."""

import numpy as np
import opennsfw2
import roop.core
import tensorflow as tf

assert roop.core.pre_check()  # the Python version and the ffmpeg program
assert "cpu" in roop.core.suggest_execution_providers()

model = opennsfw2.make_open_nsfw_model(weights_path=None)
model.compile(tf.keras.optimizers.SGD(0.01), "sparse_categorical_crossentropy")
before = model.get_weights()
loss = model.train_on_batch(np.random.rand(2, 224, 224, 3).astype("float32"), np.array([0, 0]))

assert np.isfinite(loss)
assert not np.array_equal(before[-1], model.get_weights()[-1])
