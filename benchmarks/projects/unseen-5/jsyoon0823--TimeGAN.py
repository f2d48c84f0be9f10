# /// project
# repository = "jsyoon0823/TimeGAN"
# commit = "8f6181cb9b9d2fa0c930cd902411d9ac8a308e07"
# framework = "tensorflow"
# ///
"""TimeGAN runs one iteration of each of its three training phases on sine waves, with main_timegan.py imported."""

import sys

import main_timegan as script
import numpy as np

frames = []


def remember(frame, event, argument):
    """The session and the losses are local to timegan(), so its frame is kept, to be read afterwards."""
    if frame.f_code is script.timegan.__code__:
        frames.append(frame)
        sys.settrace(None)


np.random.seed(0)
data = script.sine_data_generation(8, 6, 2)
sys.settrace(remember)
generated = script.timegan(data, {"module": "gru", "hidden_dim": 4, "num_layer": 2, "iterations": 1, "batch_size": 4})
inside = frames[0].f_locals
biases = inside["sess"].run([v for v in inside["r_vars"] if "fully_connected/biases" in v.name])
assert np.isfinite(inside["step_e_loss_t0"]) and np.isfinite(generated).all()
assert any(np.any(bias != 0) for bias in biases)  # They start at zero.
