# /// project
# repository = "vwxyzjn/ppo-implementation-details"
# commit = "fbef824effc284137943ff9c058125435ec68cd3"
# framework = "pytorch"
# ///
"""ppo.py itself makes one update from 32 steps of CartPole."""

import math
import runpy
import sys

sys.argv = ["ppo.py", "--total-timesteps=32", "--num-envs=2", "--num-steps=16", "--update-epochs=1"]
script = runpy.run_path("ppo.py", run_name="__main__")

assert math.isfinite(script["loss"].item())
assert script["agent"].critic[-1].bias.item() != 0  # it starts at zero
