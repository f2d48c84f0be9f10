# /// project
# repository = "githubharald/SimpleHTR"
# commit = "33f1f889c61f44acf8f05bffa94a73250f2aba7a"
# framework = "tensorflow"
# ///
"""The handwriting model takes a CTC step on two made-up word images, from src as the README runs it."""

import importlib
import os
import sys

import numpy as np
import tensorflow as tf

os.chdir("src")
sys.path.insert(0, os.getcwd())
script = importlib.import_module("main")

images = list(np.random.RandomState(0).randint(0, 256, (2, 32, 64)).astype("uint8"))
batch = script.Preprocessor((64, 32)).process_batch(script.Batch(images, ["ab", "cab"], 2))
model = script.Model(list("abc"))
variables = tf.compat.v1.trainable_variables()
before = [np.array(w) for w in model.sess.run(variables)]
loss = model.train_batch(batch)
assert np.isfinite(loss)
assert any(not np.array_equal(a, b) for a, b in zip(before, model.sess.run(variables)))
