# /// project
# repository = "google-research/bert"
# commit = "eedf5716ce1268e56f0a50264a88cafad334ac61"
# framework = "tensorflow"
# ///
"""A one-layer BERT classifier takes a step with the repository's own optimiser."""

import modeling
import numpy as np
import optimization
import run_classifier
import tensorflow as tf

config = modeling.BertConfig(32, hidden_size=16, num_hidden_layers=1, num_attention_heads=2, intermediate_size=16)
tokens = tf.constant(np.random.randint(32, size=(2, 8)), tf.int32)
mask, segments, labels = tf.ones_like(tokens), tf.zeros_like(tokens), tf.constant([0, 1])
loss = run_classifier.create_model(config, True, tokens, mask, segments, labels, 2, False)[0]
step = optimization.create_optimizer(loss, 1e-2, num_train_steps=10, num_warmup_steps=0, use_tpu=False)
weight = tf.trainable_variables()[0]
with tf.Session() as session:
    session.run(tf.global_variables_initializer())
    before = session.run(weight).copy()
    assert np.isfinite(session.run([loss, step])[0])
    assert (session.run(weight) != before).any()
