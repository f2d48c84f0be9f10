# /// project
# repository = "bojone/bert4keras"
# commit = "c1ae0dc5eff66d329ab3c5c7ee369124ddbb6f87"
# framework = "tensorflow"
# ///
"""A one-layer BERT classifier is fitted to one batch, with the imports of the repository's examples."""

import bert4keras.tokenizers  # noqa: F401
import numpy as np
from bert4keras.backend import keras
from bert4keras.models import build_transformer_model
from bert4keras.optimizers import Adam

sizes = {"vocab_size": 32, "hidden_size": 16, "num_hidden_layers": 1, "num_attention_heads": 2, "intermediate_size": 16}
bert = build_transformer_model(hidden_act="gelu", with_pool=True, **sizes)
model = keras.models.Model(bert.inputs, keras.layers.Dense(2, activation="softmax")(bert.output))
model.compile(Adam(1e-2), "sparse_categorical_crossentropy")
tokens = np.random.randint(1, 32, size=(2, 8))
before = model.get_weights()[0].copy()
assert np.isfinite(model.fit([tokens, np.zeros_like(tokens)], np.array([0, 1]), verbose=0).history["loss"][0])
assert (model.get_weights()[0] != before).any()
