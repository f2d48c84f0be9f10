"""All that differs between CUDA, ROCm, DirectML, Metal and the CPU."""
