# /// project
# repository = "jacobgil/keras-dcgan"
# commit = "060363909ad375545f25296b39253e019c3c5a55"
# framework = "tensorflow"
# ///
"""The generator takes a step against the frozen discriminator."""

import dcgan
import numpy as np

np.random.seed(0)
generator = dcgan.generator_model()
stack = dcgan.generator_containing_discriminator(generator, dcgan.discriminator_model())
stack.compile(loss="binary_crossentropy", optimizer=dcgan.SGD(lr=0.01, momentum=0.9, nesterov=True))
before = np.array(generator.get_weights()[0])
loss = stack.train_on_batch(np.random.uniform(-1, 1, (4, 100)), np.ones((4, 1)))
assert np.isfinite(loss).all()
assert not np.array_equal(before, generator.get_weights()[0])
