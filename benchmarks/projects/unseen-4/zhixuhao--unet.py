# /// project
# repository = "zhixuhao/unet"
# commit = "b45af4d458437d8281cc218a07fd4380818ece4a"
# framework = "tensorflow"
# ///
"""The U-Net takes an Adam step on a batch of the repository's own images, shrunk by its generator."""

import numpy as np
from data import trainGenerator
from model import unet

augmentation = {"rotation_range": 0.2, "horizontal_flip": True}
batches = trainGenerator(2, "data/membrane/train", "image", "label", augmentation, target_size=(16, 16))
images, masks = next(batches)
model = unet(input_size=(16, 16, 1))
before = [np.array(w) for w in model.layers[-1].get_weights()]
loss = model.train_on_batch(images, masks)[0]
assert np.isfinite(loss)
assert any(not np.array_equal(a, b) for a, b in zip(before, model.layers[-1].get_weights()))
