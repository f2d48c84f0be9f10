# /// project
# repository = "NVlabs/stylegan2-ada"
# commit = "43eca5156619dd6ee649c70c4bc3f3cab19a5b79"
# framework = "tensorflow"
# apart = "its layers call CUDA operations that nvcc compiles, and its networks have no option to avoid them"
# ///
"""The generator's mapping network takes a step, on a GPU."""

import numpy as np
import tensorflow as tf
import train  # noqa: F401
from dnnlib import tflib

tflib.init_tf()
network = tflib.Network("mapping", func_name="training.networks.G_mapping", latent_size=8, mapping_layers=2)
loss = tf.reduce_mean(tf.square(network.get_output_for(tf.random_normal([2, 8]), tf.zeros([2, 0]))))
weights = list(network.trainables.values())
step = tf.train.GradientDescentOptimizer(100.0).minimize(loss, var_list=weights)
before = tflib.run(weights[-1]).copy()
assert np.isfinite(tflib.run([loss, step])[0])
assert (tflib.run(weights[-1]) != before).any()
