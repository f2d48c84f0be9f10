"""Builds a TensorFlow, PyTorch or JAX environment that fits the machine, and proves it by running kernels."""
