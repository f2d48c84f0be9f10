# /// project
# repository = "tensorflow/recommenders"
# commit = "cf1dafa988f223ed5f30b68cb9aed518484b3a1d"
# framework = "tensorflow"
# ///
"""A two-tower model, made of the library's Model, Cross layer and Retrieval task, is fitted on one batch."""

import numpy as np
import tensorflow as tf
import tensorflow_recommenders as tfrs


class Towers(tfrs.Model):
    def __init__(self):
        super().__init__()
        self.users = tf.keras.layers.Embedding(8, 4)
        self.items = tf.keras.layers.Embedding(8, 4)
        self.cross = tfrs.layers.dcn.Cross()
        self.task = tfrs.tasks.Retrieval()

    def compute_loss(self, inputs, training=False):
        return self.task(self.cross(self.users(inputs["user"])), self.items(inputs["item"]))


ids = np.arange(8, dtype="int32")
model = Towers()
before = model.users(tf.constant(ids)).numpy()
model.compile(optimizer=tf.keras.optimizers.Adagrad(0.5))
batches = tf.data.Dataset.from_tensor_slices({"user": ids, "item": (ids + 3) % 8}).batch(8)
history = model.fit(batches, epochs=1, verbose=0)
assert np.isfinite(history.history["loss"]).all()
assert not np.array_equal(before, model.users(tf.constant(ids)).numpy())
