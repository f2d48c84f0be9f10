# /// project
# repository = "marload/DeepRL-TensorFlow2"
# commit = "876266d9a5fcf7d8a7c7e3afd8b110085b32b615"
# framework = "tensorflow"
# ///
"""The DQN agent plays one episode of CartPole and learns from it, with Weights & Biases logging offline."""

import importlib
import os
import sys

import numpy as np

os.environ["WANDB_MODE"] = "dryrun"  # The name for offline that old and new releases share.
os.environ["WANDB_ERROR_REPORTING"] = "false"
sys.path.insert(0, os.path.abspath("DQN"))
sys.argv = [os.path.abspath("DQN/DQN_Discrete.py"), "--batch_size", "4"]
script = importlib.import_module("DQN_Discrete")

agent = script.Agent(script.gym.make("CartPole-v1"))
network = agent.model.model
before = [np.array(w) for w in network.get_weights()]
agent.train(max_episodes=1)
states = agent.buffer.sample()[0]
assert np.isfinite(network.evaluate(states, np.zeros((4, 2)), verbose=0))
assert any(not np.array_equal(a, b) for a, b in zip(before, network.get_weights()))
