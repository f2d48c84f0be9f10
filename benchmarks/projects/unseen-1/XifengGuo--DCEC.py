# /// project
# repository = "XifengGuo/DCEC"
# commit = "7b08133633ceb955ecf4ac7e7e1cdcf8ad7e7e95"
# framework = "tensorflow"
# ///
"""DCEC scores its clusters and takes a step, as one turn of its training loop does."""

import metrics
import numpy as np
from DCEC import DCEC

np.random.seed(0)
x = np.random.rand(6, 28, 28, 1).astype("float32")
dcec = DCEC(input_shape=(28, 28, 1), filters=[4, 4, 4, 3], n_clusters=3)
dcec.compile(loss=["kld", "mse"], loss_weights=[0.1, 1], optimizer="adam")
before = [np.array(w) for w in dcec.model.get_weights()]
soft_labels = dcec.model.predict(x, verbose=0)[0]
assert 0 <= metrics.acc(np.arange(6) % 3, soft_labels.argmax(1)) <= 1
loss = dcec.model.train_on_batch(x, [dcec.target_distribution(soft_labels), x])
assert np.isfinite(loss).all()
assert any(not np.array_equal(a, b) for a, b in zip(before, dcec.model.get_weights()))
