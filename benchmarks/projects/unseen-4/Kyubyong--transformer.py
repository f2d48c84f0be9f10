# /// project
# repository = "Kyubyong/transformer"
# commit = "fb023bb097e08d53baf25b46a9da490beba51a21"
# framework = "tensorflow"
# ///
"""The Transformer takes an Adam step on two made-up sentences, with the modules that train.py imports."""

import os
import tempfile

import numpy as np
import tensorflow as tf
from data_load import get_batch
from hparams import Hparams
from model import Transformer

folder = tempfile.mkdtemp()
vocabulary, text = os.path.join(folder, "vocabulary"), os.path.join(folder, "text")
with open(vocabulary, "w") as file:
    file.write("<pad>\n<unk>\n<s>\n</s>\na\nb\nc\n")
with open(text, "w") as file:
    file.write("a b c\nc a\n")
options = "--vocab_size 7 --d_model 8 --d_ff 16 --num_blocks 1 --num_heads 2 --warmup_steps 1 --vocab"
hp = Hparams.parser.parse_args([*options.split(), vocabulary])
iterator = get_batch(text, text, hp.maxlen1, hp.maxlen2, vocabulary, 2)[0].make_initializable_iterator()
loss, step, _, _ = Transformer(hp).train(*iterator.get_next())
with tf.Session() as session:
    session.run([tf.global_variables_initializer(), iterator.initializer])
    before = session.run(tf.trainable_variables())
    value, _ = session.run([loss, step])
    after = session.run(tf.trainable_variables())
assert np.isfinite(value)
assert any(not np.array_equal(a, b) for a, b in zip(before, after))
