# PyTorch's cells. Its Linux wheel on the default index is a CUDA build that pins NVIDIA's wheels; the others are on its own.
name: torch
title: PyTorch
distributions: [torch]
parts: [torchvision, torchaudio, torchtext, triton, pytorch-triton*, triton-rocm, cuda-bindings, cuda-pathfinder]
gpu_parts: [pytorch-cuda, pytorch-mutex, cpuonly, torchtriton, cuda80, cuda90, cuda92, cuda100]
internal: [triton, pytorch-triton*, triton-rocm]
needed_by: [torchvision, torchaudio, torchtext, torchdata, torchmetrics, torchrl, torchao, torchtune, torchcodec, torchdiffeq,
  torchsde, torchsummary, torchinfo, torchio, torchgeo, torch-*, pytorch-*, "*-pytorch", pytorch3d, timm, lightning, lightning-fabric,
  accelerate, peft, trl, bitsandbytes, xformers, flash-attn, deepspeed, fairscale, fairseq, vllm, unsloth, sentence-transformers,
  ultralytics, yolov5, fastai, kornia, monai, basicsr, lpips, open-clip-torch, openai-whisper, speechbrain, pyannote-audio, easyocr,
  stable-baselines3, tianshou, tensordict, gpytorch, botorch, pyro-ppl, skorch, captum, e3nn, dgl, pyg, flair, stanza, detectron2,
  torchattacks, torchcde, torchcrepe, torchdyn, torchstat, rotary-embedding-torch, x-transformers, spikingjelly, geoopt, geomloss,
  zuko, piq, lightly, sb3-contrib, bertviz]
usual_with: [transformers, diffusers, mmcv, mmcv-full, mmengine, mmdet]
channels: [pytorch]
links: ["*//download.pytorch.org/whl/*torch_stable.html*"]
brings: [torchvision, torchaudio]
also: [numpy]
folders: [torch]
binaries: [torch/lib, torch.libs]
kernels_in: libtorch_cuda(_cu)?.so|torch_cuda.dll|libtorch.so|libcaffe2_gpu.so
links_cudnn: true
index: PyTorch's index
critical: [numpy, typing-extensions, "nvidia-*"]
dispensable: [setuptools, triton, fsspec, jinja2, networkx, sympy, filelock, cuda-bindings, cuda-toolkit, mkl]
lists_with_runtime: "<1.13"
legacy: "<2"
pythons: {"3.6": 2016-12-23, "3.7": 2018-06-27, "3.8": 2019-10-14, "3.9": 2020-10-05, "3.10": 2021-10-04, "3.11": 2022-10-24,
  "3.12": 2023-10-02, "3.13": 2024-10-07, "3.14": 2025-10-07}
source: >-
  The default index's builds: the metadata and the fatbin headers of each series' last wheel, which `matrix prove` reads again.
  Those on PyTorch's index: the compatibility matrix in pytorch/pytorch RELEASE.md, to 2.14; no wheel of them was read.

releases:
  "1.0": {stack: holds-9.0, cudnn: "7.4", kernels: &built-9-0 {linux-64: {cubins: [35, 50, 60, 70], ptx: 50, ptx_isa: "6.0"}}}
  "1.1": {stack: holds-9.0, cudnn: "7.5", kernels: *built-9-0}
  "1.2": {stack: holds-10.0, cudnn: "7.6", kernels: {linux-64: {cubins: [35, 50, 60, 61, 70, 75], ptx: 50, ptx_isa: "6.3"}}}
  "1.3": {stack: holds-10.1, cudnn: "7.6", kernels: &built-10-1 {linux-64: {cubins: [37, 50, 60, 61, 70, 75], ptx: 37, ptx_isa: "6.4"}}}
  "1.4": {stack: holds-10.1, cudnn: "7.6", kernels: *built-10-1}
  "1.5": {stack: holds-10.2, cudnn: "7.6", kernels: {linux-64: {cubins: [37, 50, 60, 61, 70, 75], ptx: 37, ptx_isa: "6.5"}}}
  "1.6": {stack: holds-10.2, cudnn: "7.6", kernels: &to-turing {linux-64: {cubins: [37, 50, 60, 70, 75]}}}
  "1.7": {stack: holds-10.2, cudnn: "7.6", kernels: *to-turing}
  "1.8": {stack: holds-10.2, cudnn: "7.6", kernels: &to-volta {linux-64: {cubins: [37, 50, 60, 70]}}}
  "1.9": {stack: holds-10.2, cudnn: "7.6", kernels: *to-volta}
  "1.10": {stack: holds-10.2, cudnn: "7.6", kernels: *to-volta}
  "1.11": {stack: holds-10.2, cudnn: "7.6", kernels: *to-volta}
  "1.12": {stack: holds-10.2, cudnn: "7.6", kernels: *to-volta}
  "1.13": {stack: cuda-11.7-cudnn-only, cudnn: "8.5", without: ["3.11"], kernels: {linux-64: &to-ampere {cubins: [37, 50, 60, 70, 75, 80, 86]}}}
  "2.0": {stack: cuda-11.7, cudnn: "8.5", kernels: {linux-64: {cubins: [37, 50, 60, 70, 75, 80, 86]}}}
  "2.1": {stack: cuda-12.1-cudnn-8, cudnn: "8.9", kernels: &to-hopper {linux-64: &from-maxwell {cubins: [50, 60, 70, 75, 80, 86, 90]}}}
  "2.2": {stack: cuda-12.1-cudnn-8, cudnn: "8.9", kernels: *to-hopper}
  "2.3": {stack: cuda-12.1-cudnn-8, cudnn: "8.9", kernels: *to-hopper}
  "2.4": {stack: cuda-12.1, cudnn: "9.1", kernels: *to-hopper}
  "2.5": {stack: cuda-12.4, cudnn: "9.1", without: ["3.13"], kernels: *to-hopper}
  "2.6": {stack: cuda-12.4, cudnn: "9.1", kernels: *to-hopper}
  "2.7": {stack: cuda-12.6, cudnn: "9.5", kernels: *to-hopper}
  "2.8": {stack: cuda-12.8, cudnn: "9.10", kernels: &from-volta {linux-64: {cubins: [70, 75, 80, 86, 90, 100, 120]}}}
  "2.9": {stack: cuda-12.8, cudnn: "9.10", kernels: *from-volta}
  "2.10": {stack: cuda-12.8, cudnn: "9.10", kernels: *from-volta}
  "2.11": {stack: cuda-13.0, cudnn: "9.19", kernels: &built-13 {linux-64: &from-turing {cubins: [75, 80, 86, 90, 100, 120]},
    linux-aarch64: {cubins: [80, 90, 100, 110, 120]}}}
  "2.12": {stack: cuda-13.0, cudnn: "9.20", kernels: *built-13}
  "2.13": {stack: cuda-13.0, cudnn: "9.20", kernels: *built-13}
  "2.14": {stack: cuda-13.0, cudnn: "9.24", kernels: *built-13}
  "2.15": {stack: cuda-13.2, cudnn: "9.26", kernels: *built-13}
  "2.16": {stack: cuda-13.2, cudnn: "9.28", kernels: *built-13}

stacks:
  # Before 1.13 a wheel holds its own CUDA and cuDNN, and opens none of NVIDIA's libraries.
  holds-9.0: &holds {cuda: "9.0", cudnn: "7.4", accepts: ==9.0.*, cards: [30, 70], driver: ["384.81", "385.54"], pinned: true,
    compiler: false, opens: {}}
  holds-10.0: {<<: *holds, cuda: "10.0", cudnn: "7.6", accepts: ==10.0.*, cards: [30, 75], driver: ["410.48", "411.31"]}
  holds-10.1: {<<: *holds, cuda: "10.1", cudnn: "7.6", accepts: ==10.1.*, cards: [30, 75], driver: ["418.39", "418.96"]}
  holds-10.2: {<<: *holds, cuda: "10.2", cudnn: "7.6", accepts: ==10.2.*, cards: [30, 75], driver: ["440.33", "441.22"]}
  holds-11.0: &holds-11 {<<: *holds, cuda: "11.0", cudnn: "8.0", accepts: ==11.*, cards: [35, 86], driver: ["450.80.02", "452.39"],
    # pytorch/pytorch#47658 and #87595: NVRTC refuses a card that is newer than itself.
    warnings: {86: &nvrtc "what PyTorch compiles while it runs, such as TorchScript, may stop with `invalid value for --gpu-architecture`",
      89: *nvrtc}}
  holds-11.1: &holds-11-1 {<<: *holds-11, cuda: "11.1", cards: [35, 89], warnings: {89: *nvrtc}}
  holds-11.3: {<<: *holds-11-1, cuda: "11.3", cudnn: "8.2"}
  holds-11.6: {<<: *holds-11-1, cuda: "11.6", cudnn: "8.3"}
  holds-11.7: &holds-11-7 {<<: *holds-11-1, cuda: "11.7", cudnn: "8.5",
    warnings: {89: torch.fft may stop with CUFFT_INTERNAL_ERROR}}  # pytorch/pytorch#88038
  cuda-11.7-cudnn-only: {<<: *holds-11-7, opens: {cudart: "11.0", cublas: "11", cublasLt: "11", cudnn: "8"}}
  conda-11.1: &conda-11 {<<: *holds-11-1, cudnn: "8.2", pinned: false, conda: [cudatoolkit 11.1.*, cudnn 8.2.*],
    opens: {cudart: "11.0", cublas: "11", cublasLt: "11", cufft: "10", curand: "10", cusparse: "11", cudnn: "8"}}
  conda-11.8: {<<: *conda-11, cuda: "11.8", cudnn: "8.9", cards: [50, 90], conda: [cudatoolkit 11.8.*, cudnn 8.9.*], warnings: {}}
  cuda-11.7: &cuda-11 {cuda: "11.7", cudnn: "8.5", accepts: ==11.*, cards: [35, 89], driver: ["450.80.02", "452.39"], pinned: true,
    compiler: false, opens: {cudart: "11.0", cublas: "11", cublasLt: "11", cufft: "10", curand: "10", cusparse: "11", cudnn: "8"}}
  cuda-11.8: {<<: *cuda-11, cuda: "11.8", cudnn: "8.7", cards: [37, 90]}
  cuda-11.8-cudnn-9: {<<: *cuda-11, cuda: "11.8", cudnn: "9.1", cards: [50, 90], opens: {cudart: "11.0", cublas: "11", cudnn: "9"}}
  cuda-12.1-cudnn-8: &cuda-12-cudnn-8 {cuda: "12.1", cudnn: "8.9", accepts: ==12.*, cards: [50, 90], driver: ["525.60.13", "528.33"],
    pinned: true, compiler: false,
    opens: &opens-12 {cudart: "12", cublas: "12", cublasLt: "12", cufft: "11", curand: "10", cusparse: "12", cudnn: "8"}}
  cuda-12.1: &cuda-12 {<<: *cuda-12-cudnn-8, cudnn: "9.1", opens: {<<: *opens-12, cudnn: "9"}}
  cuda-12.4: {<<: *cuda-12, cuda: "12.4"}
  cuda-12.6: {<<: *cuda-12, cuda: "12.6", cudnn: "9.5"}
  cuda-12.6-cudnn-9.10: {<<: *cuda-12, cuda: "12.6", cudnn: "9.10"}
  cuda-12.8: {<<: *cuda-12, cuda: "12.8", cudnn: "9.10", cards: [50, 121]}
  cuda-12.8-cudnn-9.7: {<<: *cuda-12, cuda: "12.8", cudnn: "9.7", cards: [75, 121]}
  cuda-12.8-cudnn-9.17: {<<: *cuda-12, cuda: "12.8", cudnn: "9.17", cards: [75, 121]}
  cuda-13.0: &cuda-13 {cuda: "13.0", cudnn: "9.19", accepts: ==13.*, cards: [75, 121], driver: ["580.65.06", "580"], pinned: true,
    compiler: false, opens: {cudart: "13", cublas: "13", cublasLt: "13", cufft: "12", cusparse: "12", cudnn: "9"}}
  cuda-13.2: {<<: *cuda-13, cuda: "13.2", cudnn: "9.26"}

# Of the builds of one release, the first that fits wins.
builds:
  - &old {backends: [cuda], platforms: [linux-64], releases: "<2", distribution: torch, brings: [torchvision], source: the wheels}
  - {<<: *old, backends: [cpu], platforms: [linux-64, osx-64]}
  - {<<: *old, backends: [cpu], platforms: [win-64], releases: ">=1.8,<2"}
  - {<<: *old, backends: [cpu], platforms: [win-64], releases: "==1.7.1", brings: []}  # 1.7.0 has no metadata, and torchvision no wheel
  - {<<: *old, backends: [cpu], platforms: [linux-aarch64, osx-arm64], releases: ">=1.10,<2"}
  # conda-forge's builds keep PTX, and those for CUDA 11.2 run on 11.8, which makes them the only ones for an H100.
  - &conda {<<: *old, provider: conda, conda_name: pytorch, conda_build: cuda112*, conda_companions: [torchvision], stack: conda-11.8,
    kernels: {cubins: [35, 50, 60, 61, 70, 75, 80, 86], ptx: 50, ptx_isa: "7.2"}, source: conda-forge's packages,
    wheels: {1.9.1: [2021-10-05, "2.17", 3.7 3.8], 1.10.2: [2022-02-17, "2.17", "3.9"]}}
  - {<<: *conda, brings: [], wheels: {1.11.0: [2022-04-26, "2.17", 3.7 3.8 3.9]}}
  - {<<: *conda, variant: conda111, conda_build: cuda111*, stack: conda-11.1,
    kernels: {cubins: [35, 50, 60, 61, 70, 75, 80, 86], ptx: 50, ptx_isa: "7.1"}, wheels: {1.9.1: [2021-10-05, "2.17", 3.7 3.9]}}
  - &old-index {<<: *old, platforms: [linux-64, win-64], releases: ">=1.10,<1.13", provider: index, variant: cu113, stack: holds-11.3,
    kernels: *to-ampere, from_index: [torchaudio], source: pytorch/pytorch.github.io previous-versions.md}
  - {<<: *old-index, platforms: [win-64], releases: "==1.13.*", variant: cu117, stack: holds-11.7}
  - {<<: *old-index, releases: ">=1.12,<2", variant: cu116, stack: holds-11.6}
  - {<<: *old-index, releases: ">=1.8,<1.10", variant: cu111, stack: holds-11.1}
  - {<<: *old-index, platforms: [linux-64], releases: "==1.10.*", variant: cu111, stack: holds-11.1}
  - {<<: *old-index, releases: "==1.7.*", variant: cu110, stack: holds-11.0, kernels: {cubins: [37, 50, 60, 70, 75, 80]}}
  - {backends: [cuda], platforms: [linux-64], releases: ">=2", distribution: torch, source: the wheels}
  - {backends: [cuda], platforms: [linux-aarch64], releases: ">=2.11", distribution: torch, source: the wheels}
  - {backends: [cpu], platforms: [linux-64, linux-aarch64, win-64, osx-arm64, osx-64], releases: ">=2", distribution: torch, source: the wheels}
  - {backends: [metal], platforms: [osx-arm64], releases: ">=2", distribution: torch, system: "12.3", source: the wheels}
  - &index {backends: [cuda], platforms: [win-64], releases: ">=2.11,<2.15", distribution: torch, provider: index, variant: cu130,
    stack: cuda-13.0, kernels: *from-turing, source: RELEASE.md}
  - {<<: *index, releases: ">=2.8,<2.11", variant: cu128, stack: cuda-12.8, kernels: {cubins: [70, 75, 80, 86, 90, 100, 120]}}
  - &both {<<: *index, platforms: [linux-64, win-64], releases: "==2.11.*", variant: cu128, stack: cuda-12.8-cudnn-9.17}
  - {<<: *both, releases: "==2.7.*", stack: cuda-12.8-cudnn-9.7}
  - &cu126 {<<: *both, releases: ">=2.8,<2.15", variant: cu126, stack: cuda-12.6-cudnn-9.10, kernels: *from-maxwell}
  - {<<: *cu126, platforms: [win-64], releases: ">=2.6,<2.8", stack: cuda-12.6}
  - {<<: *cu126, platforms: [win-64], releases: ">=2.4,<2.6", variant: cu124, stack: cuda-12.4}
  - {<<: *cu126, platforms: [win-64], releases: ">=2.1,<2.4", variant: cu121, stack: cuda-12.1-cudnn-8}
  - &cu118 {<<: *both, releases: ">=2.4,<2.8", variant: cu118, stack: cuda-11.8-cudnn-9, kernels: {cubins: [37, 50, 60, 70, 75, 80, 86, 90]}}
  - {<<: *cu118, releases: ">=2,<2.4", stack: cuda-11.8}
  # These hold ROCm's libraries themselves. `from_index` has the other names that only that index supplies.
  - &rocm {backends: [rocm], platforms: [linux-64], releases: ">=2.11,<2.14", distribution: torch, provider: index, variant: rocm7.2,
    rocm: "7.2", from_index: [triton-rocm], source: RELEASE.md}
  - {<<: *rocm, releases: "==2.10.*", variant: rocm7.1, rocm: "7.1"}
  - &rocm-6 {<<: *rocm, releases: ">=2.8,<2.10", variant: rocm6.4, rocm: "6.4", from_index: [pytorch-triton-rocm]}
  - {<<: *rocm-6, releases: "==2.7.*", variant: rocm6.3, rocm: "6.3"}
  - {<<: *rocm-6, releases: "==2.6.*", variant: rocm6.2.4, rocm: "6.2"}
  - {<<: *rocm-6, releases: "==2.5.*", variant: rocm6.2, rocm: "6.2"}
  - {<<: *rocm-6, releases: "==2.4.*", variant: rocm6.1, rocm: "6.1"}
  - {<<: *rocm-6, releases: "==2.3.*", variant: rocm6.0, rocm: "6.0"}
  - {<<: *rocm-6, releases: "==2.2.*", variant: rocm5.7, rocm: "5.7"}
  - {<<: *rocm-6, releases: "==2.1.*", variant: rocm5.6, rocm: "5.6"}
  - {<<: *rocm-6, releases: "==2.0.*", variant: rocm5.4.2, rocm: "5.4"}

gaps:
  - {backends: [metal], releases: "<2", text: "Metal came with 1.12, and gives wrong gradients for an LSTM before 2.0", source: pytorch/pytorch#95137}
  - {backends: [cuda], platforms: [win-64], releases: "<1.7.1", text: &old-windows the matrix does not know its Windows builds on PyTorch's index,
    source: the wheels}
  - {backends: [cpu], platforms: [win-64], releases: "<1.7.1", text: *old-windows, source: the wheels}
  - {backends: [cuda], platforms: [win-64], releases: ">=2.15", text: the matrix does not yet know its builds on PyTorch's index, source: RELEASE.md}
  - {backends: [rocm], releases: ">=2.14", text: the matrix does not yet know its builds on PyTorch's index, source: RELEASE.md}
  - {backends: [cpu], platforms: [osx-64], releases: ">=2.3", text: 2.2 is the last release for Intel Macs, source: the wheels}

cpu_defaults:
  - {platforms: [win-64], text: "on Windows, `pip install torch` gives a build without CUDA", source: the wheels}

bounds:
  - {releases: "<2.3", requirement: numpy<2, passed_from: "3.9", source: pytorch/pytorch#107302, why: it was compiled against NumPy 1}
  - {releases: "<2.4.1", platforms: [win-64], requirement: numpy<2, passed_from: "3.9", source: pytorch/pytorch#131668,
    why: its Windows build was compiled against NumPy 1}
  - {releases: ">=1.9,<1.11", requirement: setuptools<59.6, severity: warning, optional: true, source: pytorch/pytorch#69894,
    why: torch.utils.tensorboard stops at distutils.version}
  - {releases: "<1.4", requirement: "pillow<9,!=7.0.0", source: pytorch/vision#1712, why: its torchvision imports PILLOW_VERSION}
  - {releases: ">=1.4,<1.13", requirement: pillow<10, severity: null, optional: true, source: its wheels,
    why: torch.utils.tensorboard uses Image.ANTIALIAS}
  - {releases: ">=1.4,<1.9", requirement: numpy<1.24, severity: null, optional: true, source: its wheels,
    why: torch.utils.tensorboard uses np.float}
  - {releases: ">=1.5,<2", platforms: [linux-64], requirement: mkl<2024.1, conda_only: true, source: pytorch/pytorch#123097,
    why: conda's build needs the symbol iJIT_NotifyEvent}
  - {releases: ">=1.8,<2.2", requirement: setuptools<70, severity: null, source: model-labelled, why: it imports pkg_resources.packaging}

notes:
  - {platforms: [osx-64], releases: "==1.1.*", text: "This release needs Homebrew's OpenMP library: run `brew install libomp`.", source: its wheel}
  - {backends: [cpu], platforms: [linux-64], releases: ">=1.13", text: PyTorch's Linux wheel brings about 3 GB of CUDA libraries even for the CPU., source: its metadata}

companions:
  torchvision:  # each release names the torch that it was built for, and from 0.29 on the oldest that it works with
    portable: {releases: "<2", requirement: torchvision<0.3, why: it has no compiled code, source: its wheels}
    versions: {"1.0": ==0.2.2.post3, "1.1": ==0.3.*, "1.2": ==0.4.0, "1.3": ">=0.4.1,<0.5", "1.4": ==0.5.*, "1.5": ==0.6.*, "1.6": ==0.7.*,
      "1.7": ==0.8.*, "1.8": ==0.9.*, "1.9": ==0.10.*, "1.10": ==0.11.*, "1.11": ==0.12.*, "1.12": ==0.13.*, "1.13": ==0.14.*,
      1.0.0: ==0.2.1, 1.3.0: ==0.4.1, 1.3.1: ==0.4.2, 1.5.0: ==0.6.0, 1.5.1: ==0.6.1, 1.7.0: ">=0.8,<0.8.2", 1.7.1: ==0.8.2, 1.8.0: ==0.9.0, 1.8.1: ==0.9.1,
      1.9.0: ==0.10.0, 1.9.1: ==0.10.1, 1.10.0: ">=0.11,<0.11.2", 1.10.1: ==0.11.2, 1.10.2: ==0.11.3, 1.12.0: ==0.13.0, 1.12.1: ==0.13.1,
      1.13.0: ==0.14.0, 1.13.1: ==0.14.1,
      "2.0": ==0.15.*, "2.1": ==0.16.*, "2.2": ==0.17.*, "2.3": ==0.18.*, "2.4": ==0.19.*, "2.5": ==0.20.*, "2.6": ==0.21.*,
      "2.7": ==0.22.*, "2.8": ==0.23.*, "2.9": ==0.24.*, "2.10": ==0.25.*, "2.11": ==0.26.*, "2.12": ==0.27.*, "2.13": ==0.28.*,
      "2.14": ==0.29.*, "2.15": ">=0.29", "2.16": ">=0.29"}
    strict: true
    source: its metadata
  torchaudio:  # 2.11 is the last release, and is built on the stable ABI
    same_series: ">=2,<2.12"
    versions: {"1.2": ==0.3.0, "1.3": ">=0.3.1,<0.4", "1.4": ==0.4.*, "1.5": ==0.5.*, "1.6": ==0.6.*, "1.7": ==0.7.*, "1.8": ==0.8.*,
      "1.9": ==0.9.*, "1.10": ==0.10.*, "1.11": ==0.11.*, "1.12": ==0.12.*, "1.13": ==0.13.*,
      "2.12": ">=2.11", "2.13": ">=2.11", "2.14": ">=2.11", "2.15": ">=2.11", "2.16": ">=2.11"}
    strict: true
    source: its wheels
  torchtext:  # 0.18 is the last release
    portable: {requirement: torchtext<0.7, why: it has no compiled code, source: its wheels}
    versions: {"1.0": "<0.7", "1.1": "<0.7", "1.2": "<0.7", "1.3": "<0.7", "1.4": "<0.7", "1.5": "<0.7", "1.6": ==0.7.*, "1.7": ==0.8.*,
      "1.8": ==0.9.*, "1.9": ==0.10.*, "1.10": ==0.11.*, "1.11": ==0.12.*, "1.12": ==0.13.*, "1.13": ==0.14.*, "2.0": ==0.15.*,
      "2.1": ==0.16.*, "2.2": ==0.17.*, "2.3": ==0.18.*}
    strict: true
    source: its wheels
