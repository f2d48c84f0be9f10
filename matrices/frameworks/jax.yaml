# JAX's cells, by the version of jaxlib. Its CUDA code is in a plugin, whose extra gives ranges for NVIDIA's wheels.
name: jax
title: JAX
distributions: [jaxlib, jax]
gpu_parts: [jax-cuda*-plugin, jax-cuda*-pjrt]
needed_by: [flax, optax, chex, dm-haiku, equinox, orbax, orbax-checkpoint, numpyro, blackjax, diffrax, distrax, rlax, jraph, jaxopt,
  jax-md, brax, mujoco-mjx, gymnax, lineax, optimistix, penzai, transformers with flax, diffusers with flax]
incidental: true
gpu_priority: 1  # beside JAX, TensorFlow and PyTorch mostly load the data
paired: [jax, jaxlib]
same_binaries: {==0.4.37: ==0.4.36, ==0.5.2: ==0.5.1}
folders: [jaxlib]
binaries: [jaxlib, jax_plugins, jax_cuda*_plugin]
kernels_in: xla_cuda_plugin.so
needs_avx: true
critical: [numpy, ml-dtypes, scipy]
pythons: {"3.9": 2020-10-05, "3.10": 2021-10-04, "3.11": 2022-10-24, "3.12": 2023-10-02, "3.13": 2024-10-07, "3.14": 2025-10-07}
source: The metadata and the fatbin headers of each series' last plugin, which `matrix prove` reads again.

releases:
  "0.4": {stack: cuda-12.3, cudnn: "9.1", kernels: &to-hopper {linux-64: {cubins: [50, 60, 70, 80, 90], ptx: 90, ptx_isa: "8.3"}}}
  "0.5": {stack: cuda-12.3, cudnn: "9.1", kernels: *to-hopper}
  "0.6": {stack: cuda-12.8, cudnn: "9.8", kernels: {linux-64: {cubins: [50, 60, 70, 80, 90, 100, 120], ptx: 120, ptx_isa: "8.7"}}}
  "0.7": {stack: cuda-12.8, cudnn: "9.8", kernels: &built-12-9 {linux-64: {cubins: [50, 60, 70, 80, 90, 100, 120], ptx: 120, ptx_isa: "8.8"}}}
  "0.8": {stack: cuda-12.8, cudnn: "9.8", kernels: *built-12-9}
  "0.9": {stack: cuda-12.8, cudnn: "9.8", kernels: *built-12-9}
  "0.10": {stack: cuda-12.8, cudnn: "9.8", kernels: &with-101 {linux-64: {cubins: [50, 60, 70, 80, 90, 100, 101, 120], ptx: 120, ptx_isa: "8.8"}}}
  "0.11": {stack: cuda-12.8, cudnn: "9.10", kernels: *with-101}
  "0.12": {stack: cuda-12.8, cudnn: "9.10", kernels: *with-101}

stacks:  # JAX's documentation starts at compute capability 5.2
  cuda-12.3: &cuda-12
    cuda: "12.3"
    cudnn: "9.1"
    accepts: ">=12.1,<13"
    cards: [52, 90]
    driver: ["525.60.13", "528.33"]
    opens: {cudart: "12", cublas: "12", cublasLt: "12", cufft: "11", cusolver: "11", cusparse: "12", cudnn: "9"}
    wheels: &plugin-12 ["jax-cuda12-plugin[with-cuda]=={version}"]
    shared: *plugin-12
  cuda-12.8: {<<: *cuda-12, cuda: "12.8", cudnn: "9.8", cards: [52, 121]}
  cuda-13.0:
    cuda: "13.0"
    cudnn: "9.12"
    accepts: ==13.*
    cards: [75, 121]
    driver: ["580.65.06", "580"]
    opens: {cudart: "13", cublas: "13", cublasLt: "13", cufft: "12", cusolver: "12", cusparse: "12", cudnn: "9"}
    wheels: &plugin-13 ["jax-cuda13-plugin[with-cuda]=={version}"]
    shared: *plugin-13

# Of the builds of one release, the first that fits wins.
builds:
  - &cuda13 {backends: [cuda], platforms: [linux-64], releases: ">=0.12", distribution: jaxlib, alias: jax, variant: cuda13,
    marked_by: jax-cuda13-plugin, stack: cuda-13.0, kernels: {cubins: [75, 80, 90, 100, 110, 120], ptx: 120, ptx_isa: "9.4"}, source: the wheels}
  - {<<: *cuda13, releases: ">=0.10,<0.12", kernels: {cubins: [75, 80, 90, 100, 110, 120], ptx: 120, ptx_isa: "9.0"}}
  - {<<: *cuda13, releases: ">=0.7.2,<0.10", kernels: {cubins: [75, 80, 90, 100, 120], ptx: 120, ptx_isa: "9.0"}}
  - {backends: [cuda], platforms: [linux-64], releases: ">=0.4.30", distribution: jaxlib, alias: jax, marked_by: jax-cuda12-plugin,
    source: the wheels}
  - {backends: [cpu], platforms: [linux-64, linux-aarch64, win-64, osx-arm64, osx-64], releases: ">=0.4.30", distribution: jaxlib, alias: jax,
    source: the wheels}

gaps:
  - {backends: [cpu], platforms: [osx-64], releases: ">=0.5", text: 0.4 is the last release for Intel Macs, source: the wheels}

cpu_defaults:
  - {platforms: [linux-64], text: "`pip install jax` gives no CUDA plugin", source: its metadata}

notes:
  - {backends: [cuda], platforms: [wsl], text: JAX calls its support for GPUs under WSL 2 experimental., source: jax-ml/jax docs/installation.md}

companions:
  jax-cuda12-plugin: &plugin {same_version: true, strict: true, source: its metadata}
  jax-cuda13-plugin: *plugin
