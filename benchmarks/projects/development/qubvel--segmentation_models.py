# /// project
# repository = "qubvel/segmentation_models"
# commit = "5d24bbfb28af6134e25e2c0b79e7727f6c0491d0"
# framework = "tensorflow"
# ///
"""A U-Net on ResNet-18 is fitted to one batch with the library's own loss and metric."""

import numpy as np
import segmentation_models as sm

model = sm.Unet("resnet18", input_shape=(64, 64, 3), encoder_weights=None)
model.compile("Adam", loss=sm.losses.bce_jaccard_loss, metrics=[sm.metrics.iou_score])
images = np.random.rand(2, 64, 64, 3).astype("float32")
masks = (images[..., :1] > 0.5).astype("float32")
before = model.get_weights()[-1].copy()
assert np.isfinite(model.fit(images, masks, verbose=0).history["loss"][0])
assert (model.get_weights()[-1] != before).any()
