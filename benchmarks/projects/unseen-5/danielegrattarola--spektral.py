# /// project
# repository = "danielegrattarola/spektral"
# commit = "a5fa5e38fca4eaca1e47ccfe1b00e0a61f64648b"
# framework = "tensorflow"
# ///
"""A GCN is fitted for one step to a made-up graph, with the loader and transform of the citation example."""

import numpy as np
import scipy.sparse
import tensorflow as tf
from spektral.data import Dataset, Graph, SingleLoader
from spektral.layers import GCNConv
from spektral.models.gcn import GCN
from spektral.transforms import LayerPreprocess


class Ring(Dataset):
    def read(self):
        eye = np.eye(6, dtype="float32")
        a = scipy.sparse.csr_matrix(np.roll(eye, 1, axis=0) + np.roll(eye, -1, axis=0))
        return [Graph(x=np.random.RandomState(0).rand(6, 4).astype("float32"), a=a, y=eye[np.arange(6) % 3, :3])]


loader = SingleLoader(Ring(transforms=[LayerPreprocess(GCNConv)]))
model = GCN(n_labels=3)
model.compile(optimizer=tf.keras.optimizers.Adam(1e-2), loss="categorical_crossentropy")
model(next(iter(loader.load()))[0])
before = [np.array(w) for w in model.get_weights()]
history = model.fit(loader.load(), steps_per_epoch=loader.steps_per_epoch, epochs=1, verbose=0)
assert np.isfinite(history.history["loss"][0])
assert any(not np.array_equal(a, b) for a, b in zip(before, model.get_weights()))
