# /// project
# repository = "zzh8829/yolov3-tf2"
# commit = "2784050f2fc1ff060f4c8b3ac2db231370569aa8"
# framework = "tensorflow"
# ///
"""YOLOv3-tiny, as train.py compiles it, is fitted to one batch."""

import numpy as np
import tensorflow as tf
import train
from yolov3_tf2 import dataset

train.FLAGS(["train.py", "--tiny", "--size=64", "--num_classes=2"])
model, _, _, anchors, masks = train.setup_model()
images = np.random.rand(2, 64, 64, 3).astype("float32")
boxes = np.array([[[0.1, 0.1, 0.9, 0.9, 0], [0.4, 0.4, 0.45, 0.47, 1]]] * 2, "float32")  # one for each output
batches = tf.data.Dataset.from_tensors((images, boxes))
batches = batches.map(lambda x, y: (x, dataset.transform_targets(y, anchors, masks, 64)))
before = model.get_weights()[0].copy()
assert np.isfinite(model.fit(batches, verbose=0).history["loss"][0])
assert (model.get_weights()[0] != before).any()
