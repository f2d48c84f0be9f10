# /// project
# repository = "LynnHo/CycleGAN-Tensorflow-2"
# commit = "093dc9dab9223ea3d08977bff1c509290ea9571a"
# framework = "tensorflow"
# ///
"""After saving its settings as train.py does, a tiny generator takes a compiled step with the repository's schedule."""

import argparse

import data  # noqa: F401
import imlib  # noqa: F401
import module
import numpy as np
import pylib
import tensorflow as tf
import tf2gan
import tqdm  # noqa: F401

pylib.args_to_yaml("check_settings.yml", argparse.Namespace(lr=0.01))
generator = module.ResnetGenerator(input_shape=(16, 16, 3), dim=4, n_blocks=1)
critic = module.ConvDiscriminator(input_shape=(16, 16, 3), dim=4, n_downsamplings=2)
generator_loss = tf2gan.get_adversarial_losses_fn("lsgan")[1]
optimizer = tf.keras.optimizers.Adam(learning_rate=module.LinearDecay(0.01, 10, 5), beta_1=0.5)


@tf.function
def step(images):
    with tf.GradientTape() as tape:
        loss = generator_loss(critic(generator(images, training=True), training=True))
    weights = generator.trainable_variables
    optimizer.apply_gradients(zip(tape.gradient(loss, weights), weights))
    return loss


before = [np.array(w) for w in generator.get_weights()]
assert np.isfinite(step(tf.random.uniform((2, 16, 16, 3), -1.0, 1.0)).numpy())
assert any(not np.array_equal(a, b) for a, b in zip(before, generator.get_weights()))
