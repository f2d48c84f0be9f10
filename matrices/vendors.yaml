# Indexes of the makers of frameworks and GPUs. They share names with the public index on purpose.
# `places` are a host and the start of a path. `builds` are the names there whose build the matrix chooses.
# `libraries` are the names that it builds for one framework or CUDA, so its wheel comes before the public index's.
# `index` has a folder for each of the matrix's variants.
- name: PyTorch
  places: [download.pytorch.org/]
  builds: [torch, torchvision, torchaudio, triton, triton-rocm, pytorch-triton*]
  libraries: [fbgemm-gpu, fbgemm-gpu-genai, torch-tensorrt, torchao, torcharrow, torchaudio, torchcodec, torchcsprng, torchdistx,
    torchrec, torchserve, torchtext, torchtune, torchvision, triton, triton-rocm, triton-xpu, pytorch-triton*, xformers]
  index: https://download.pytorch.org/whl
  source: pytorch/pytorch.github.io, _get_started/previous-versions.md; astral-sh/uv, crates/uv-torch/src/backend.rs
- name: PyTorch Geometric
  places: [data.pyg.org/, pytorch-geometric.com/whl/]
  libraries: [pyg-lib, torch-cluster, torch-scatter, torch-sparse, torch-spline-conv]
  source: pyg-team/pytorch_geometric, README.md
- name: OpenMMLab
  places: [download.openmmlab.com/mmcv/]
  libraries: [mmcv, mmcv-full]
  source: open-mmlab/mmcv, docs/en/get_started/installation.md
- name: Meta
  places: [dl.fbaipublicfiles.com/detectron2/wheels/, dl.fbaipublicfiles.com/pytorch3d/packaging/wheels/]
  libraries: [detectron2, pytorch3d]
  source: INSTALL.md of facebookresearch/detectron2 (v0.6) and of facebookresearch/pytorch3d
- name: DGL
  places: [data.dgl.ai/wheels/]
  libraries: [dgl, dgl-cu*]
  source: "dmlc/dgl#5625"
- name: Astral
  places: [wheels.astral.sh/]
  libraries: [deep-gemm, deepspeed, flash-attn, torch-scatter, vllm]
  source: astral-sh/uv, docs/guides/integration/pytorch.md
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
