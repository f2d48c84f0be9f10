# /// project
# repository = "philipperemy/keras-tcn"
# commit = "7576256b8b2a138b88ae2483b8616681686e424f"
# framework = "tensorflow"
# ///
"""A compiled_tcn regressor, as the adding-problem task builds it, takes an Adam step."""

import numpy as np
from tcn import compiled_tcn

sizes = {"num_feat": 2, "num_classes": 0, "nb_filters": 8, "kernel_size": 2, "nb_stacks": 1, "max_len": 12}
model = compiled_tcn(dilations=[1, 2], return_sequences=False, regression=True, dropout_rate=0, **sizes)
before = [np.array(w) for w in model.get_weights()]
rng = np.random.RandomState(0)
x, y = rng.rand(4, 12, 2).astype("float32"), rng.rand(4, 1).astype("float32")
loss = model.train_on_batch(x, y)
assert np.isfinite(loss).all()
assert any(not np.array_equal(a, b) for a, b in zip(before, model.get_weights()))
