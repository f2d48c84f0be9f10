# /// project
# repository = "bmild/nerf"
# commit = "14c55567a6d0fbd75d3fd12b0411f98160ba3237"
# framework = "tensorflow"
# ///
"""A small NeRF renders eight rays, takes a step and logs its loss, as run_nerf.py does."""

import tempfile

import numpy as np
import run_nerf
import tensorflow as tf

options = "--expname . --dataset_type blender --use_viewdirs --netdepth 2 --netwidth 16 --N_samples 8 --raw_noise_std 1"
with tempfile.TemporaryDirectory() as logs:
    arguments = run_nerf.config_parser().parse_args([*options.split(), "--basedir", logs])
    rendering, _, _, weights, _ = run_nerf.create_nerf(arguments)
    before = weights[0].numpy().copy()
    rays = tf.random.normal((8, 3)), tf.random.normal((8, 3))
    with tf.GradientTape() as tape:
        colours = run_nerf.render(4, 4, 1.0, rays=rays, near=2.0, far=6.0, **rendering)[0]
        loss = run_nerf.img2mse(colours, tf.random.uniform((8, 3)))
    tf.keras.optimizers.Adam(1e-2).apply_gradients(zip(tape.gradient(loss, weights), weights))
    with tf.contrib.summary.create_file_writer(logs).as_default(), tf.contrib.summary.always_record_summaries():
        tf.contrib.summary.scalar("loss", loss, step=0)
assert np.isfinite(loss.numpy())
assert (weights[0].numpy() != before).any()
