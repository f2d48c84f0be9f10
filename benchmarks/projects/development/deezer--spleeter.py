# /// project
# repository = "deezer/spleeter"
# commit = "64daa5a9172aa33ba155f051184528c4e969ad8e"
# framework = "tensorflow"
# ///
"""Spleeter's U-Net takes a step on noise that ffmpeg has written and read back."""

import tempfile

import numpy as np
import spleeter.__main__
import spleeter.dataset
import spleeter.model.provider
import tensorflow as tf
from spleeter.audio.adapter import AudioAdapter

with tempfile.TemporaryDirectory() as folder:
    AudioAdapter.default().save(folder + "/noise.wav", np.random.rand(8192, 2) - 0.5, 44100)
    sound, _ = AudioAdapter.default().load(folder + "/noise.wav", sample_rate=44100)
params = {"mix_name": "mix", "instrument_list": ["vocals"], "n_channels": 2, "T": 64, "F": 64, "learning_rate": 1e-3}
params.update(frame_length=256, frame_step=64, model={"type": "unet.unet", "params": {}})
with tf.Graph().as_default(), tf.compat.v1.Session() as session:
    mix = tf.constant(np.abs(sound).reshape(2, 64, 64, 2), tf.float32)
    features, labels = {"mix_spectrogram": mix}, {"vocals_spectrogram": mix / 4}
    spec = spleeter.model.model_fn(features, labels, tf.estimator.ModeKeys.TRAIN, params)
    weight = tf.compat.v1.trainable_variables()[-1]
    session.run(tf.compat.v1.global_variables_initializer())
    before = session.run(weight).copy()
    assert np.isfinite(session.run([spec.loss, spec.train_op])[0])
    assert (session.run(weight) != before).any()
