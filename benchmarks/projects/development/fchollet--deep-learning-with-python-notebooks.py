# /// project
# repository = "fchollet/deep-learning-with-python-notebooks"
# commit = "dea84a4e12cc3bb3cb61ce952a0168bca113d315"
# framework = "tensorflow"
# file = "first_edition/5.2-using-convnets-with-small-datasets.ipynb"
# ///
"""A notebook cannot be imported, so a smaller convnet is fitted with the Keras 2 calls that this one makes."""

import matplotlib.pyplot  # noqa: F401
import numpy as np
from keras import layers, models, optimizers
from keras.preprocessing.image import ImageDataGenerator

convolution = layers.Conv2D(4, 3, activation="relu", input_shape=(16, 16, 3))
model = models.Sequential([convolution, layers.MaxPooling2D(), layers.Flatten(), layers.Dense(1, activation="sigmoid")])
model.compile(optimizers.RMSprop(lr=1e-3), "binary_crossentropy", metrics=["acc"])
batches = ImageDataGenerator(rotation_range=20).flow(np.random.rand(4, 16, 16, 3), np.array([0, 1, 1, 1]), batch_size=4)
before = model.get_weights()[0].copy()
assert np.isfinite(model.fit_generator(batches, steps_per_epoch=1, verbose=0).history["loss"][0])
assert (model.get_weights()[0] != before).any()
