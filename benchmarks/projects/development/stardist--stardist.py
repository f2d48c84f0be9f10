# /// project
# repository = "stardist/stardist"
# commit = "650d3a19bf7380ec0476d672397ff0388687a9d3"
# framework = "tensorflow"
# ///
"""A small StarDist2D trains on one batch, whose targets come from the C++ extension."""

import os
import sys

# An installed copy has the compiled extension, so the sources must not hide it.
sys.path.sort(key=lambda entry: os.path.realpath(entry) == os.getcwd())

import numpy as np
from stardist.models import Config2D, StarDist2D

labels = np.zeros((2, 64, 64), "int32")
labels[:, 16:48, 16:48] = 1
images = (labels + np.random.rand(2, 64, 64)).astype("float32")
config = Config2D(n_rays=8, unet_n_depth=1, unet_n_filter_base=4, train_patch_size=(32, 32), train_batch_size=2)
model = StarDist2D(config, basedir=None)
before = model.keras_model.get_weights()[0].copy()
history = model.train(images, labels, validation_data=(images, labels), epochs=1, steps_per_epoch=1)
assert np.isfinite(history.history["loss"][0])
assert (model.keras_model.get_weights()[0] != before).any()
