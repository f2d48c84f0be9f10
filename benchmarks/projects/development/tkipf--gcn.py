# /// project
# repository = "tkipf/gcn"
# commit = "39a4089fe72ad9f055ed6fdb9746abdcfebc4d81"
# framework = "tensorflow"
# ///
"""A graph convolutional network takes a step on a ring of six nodes. Importing train.py would start training."""

import networkx as nx
import numpy as np
import scipy.sparse
import tensorflow as tf
from gcn import models, utils

tf.app.flags.DEFINE_float("learning_rate", 0.01, "")
tf.app.flags.DEFINE_float("weight_decay", 0.0, "")
tf.app.flags.DEFINE_integer("hidden1", 16, "")
features = utils.preprocess_features(scipy.sparse.lil_matrix(np.random.rand(6, 4)))
support = [utils.preprocess_adj(nx.adjacency_matrix(nx.cycle_graph(6)))]
inputs = {name: tf.placeholder(tf.int32) for name in ("labels_mask", "num_features_nonzero")}
inputs.update(support=[tf.sparse_placeholder(tf.float32)], features=tf.sparse_placeholder(tf.float32))
inputs.update(labels=tf.placeholder(tf.float32, (None, 2)), dropout=tf.constant(0.0))
model = models.GCN(inputs, input_dim=4)
feed = utils.construct_feed_dict(features, support, np.eye(2)[[0, 0, 0, 0, 1, 1]], np.ones(6), inputs)
weight = tf.trainable_variables()[0]
with tf.Session() as session:
    session.run(tf.global_variables_initializer())
    before = session.run(weight).copy()
    assert np.isfinite(session.run([model.loss, model.opt_op], feed)[0])
    assert (session.run(weight) != before).any()
