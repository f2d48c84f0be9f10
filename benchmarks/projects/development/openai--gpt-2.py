# /// project
# repository = "openai/gpt-2"
# commit = "9b63575ef42771a015060c964af2c3da4cf7c8ab"
# framework = "tensorflow"
# ///
"""A one-layer GPT-2 takes a step. The repository has no training script, so the imports are its sampling script's."""

import sys

sys.path.insert(0, "src")  # as `python src/generate_unconditional_samples.py` does

import generate_unconditional_samples  # noqa: F401
import model
import numpy as np
import tensorflow as tf

hparams = model.default_hparams()
hparams.override_from_dict({"n_vocab": 32, "n_ctx": 8, "n_embd": 16, "n_head": 2, "n_layer": 1})
tokens = tf.constant(np.random.randint(32, size=(2, 9)), tf.int32)
logits = model.model(hparams, tokens[:, :-1])["logits"]
loss = tf.reduce_mean(tf.nn.sparse_softmax_cross_entropy_with_logits(labels=tokens[:, 1:], logits=logits))
step = tf.train.AdamOptimizer(1e-2).minimize(loss)
weight = tf.trainable_variables()[0]
with tf.Session() as session:
    session.run(tf.global_variables_initializer())
    before = session.run(weight).copy()
    assert np.isfinite(session.run([loss, step])[0])
    assert (session.run(weight) != before).any()
