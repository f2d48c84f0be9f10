# Indexes of the makers of frameworks and GPUs. They share names with the public index on purpose.
# `places` are a host and the start of a path. `builds` are the names there whose build the matrix chooses.
- name: PyTorch
  places: [download.pytorch.org/]
  builds: [torch, torchvision, torchaudio, triton, triton-rocm, pytorch-triton*]
  source: pytorch/pytorch.github.io, _get_started/previous-versions.md
- name: PyTorch Geometric
  places: [data.pyg.org/, pytorch-geometric.com/whl/]
  source: pyg-team/pytorch_geometric, README.md
- name: JAX
  places:
    - storage.googleapis.com/jax-releases/
    - storage.googleapis.com/libtpu-releases/
    - us-python.pkg.dev/ml-oss-artifacts-published/
  builds: [jax, jaxlib, jax-cuda*]
  source: jax-ml/jax, docs/installation.md
- name: NVIDIA
  places: [pypi.nvidia.com/, pypi.ngc.nvidia.com/, developer.download.nvidia.com/]
  source: the installation guides of TensorRT, RAPIDS and DALI
- name: AMD
  places: [repo.radeon.com/, repo.amd.com/, rocm.nightlies.amd.com/]
  builds: [torch, torchvision, torchaudio, triton, pytorch-triton*, tensorflow-rocm, jaxlib, jax-rocm*]
  source: ROCm's installation guides, and ROCm/TheRock, RELEASES.md
