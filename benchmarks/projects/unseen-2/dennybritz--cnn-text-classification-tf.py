# /// project
# repository = "dennybritz/cnn-text-classification-tf"
# commit = "18762b459e21d9c70e5c242f8d43fc4e6db37a0d"
# framework = "tensorflow"
# ///
"""TextCNN takes an Adam step on two sentences, numbered by the vocabulary processor that train.py uses."""

import numpy as np
import tensorflow as tf
import train

vocabulary = train.learn.preprocessing.VocabularyProcessor(5)
x = np.array(list(vocabulary.fit_transform(["this film is very good", "that one was very dull"])))
model = train.TextCNN(5, 2, len(vocabulary.vocabulary_), embedding_size=4, filter_sizes=[2, 3], num_filters=4)
step = tf.train.AdamOptimizer(1e-3).minimize(model.loss)
feed = {model.input_x: x, model.input_y: np.eye(2), model.dropout_keep_prob: 1.0}
with tf.Session() as session:
    session.run(tf.global_variables_initializer())
    before = [np.array(w) for w in session.run(tf.trainable_variables())]
    loss, _ = session.run([model.loss, step], feed)
    after = session.run(tf.trainable_variables())
assert np.isfinite(loss)
assert any(not np.array_equal(a, b) for a, b in zip(before, after))
