# /// project
# repository = "pierluigiferrari/ssd_keras"
# commit = "3ac9adaf3889f1020d74b0eeefea281d5e82f353"
# framework = "tensorflow"
# ///
"""SSD7 takes an Adam step on made-up boxes, with the modules that ssd7_training.ipynb imports."""

import importlib

import matplotlib
import numpy as np
from keras.optimizers import Adam
from keras_loss_function.keras_ssd_loss import SSDLoss
from models.keras_ssd7 import build_model
from ssd_encoder_decoder.ssd_input_encoder import SSDInputEncoder

matplotlib.use("Agg")
for name in ("matplotlib.pyplot", "ssd_encoder_decoder.ssd_output_decoder"):
    importlib.import_module(name)
for name in ("object_detection_2d_data_generator", "data_augmentation_chain_constant_input_size"):
    importlib.import_module("data_generator." + name)

model = build_model((128, 128, 3), n_classes=2, normalize_coords=True)
model.compile(optimizer=Adam(), loss=SSDLoss().compute_loss)
sizes = [model.get_layer("classes" + number).output_shape[1:3] for number in "4567"]
encode = SSDInputEncoder(128, 128, 2, sizes)
y = encode([np.array([[1, 10, 20, 70, 90]]), np.array([[2, 40, 30, 120, 100]])])
before = [np.array(w) for w in model.get_layer("conv1").get_weights()]
loss = model.train_on_batch(np.random.RandomState(0).rand(2, 128, 128, 3), y)
assert np.isfinite(loss)
assert any(not np.array_equal(a, b) for a, b in zip(before, model.get_layer("conv1").get_weights()))
