# What NVIDIA's libraries and drivers, DirectML and ROCm need. An architecture is a compute capability without its dot.
source: >-
  Drivers: NVIDIA's CUDA release notes (table 3), and astral-sh/uv crates/uv-torch/src/backend.rs for minor-version
  compatibility. Library names, architectures and PTX versions: the binaries, which `matrix prove` reads again.
  WSL: NVIDIA's WSL user guide. DirectML: the README of microsoft/tensorflow-directml-plugin.
  ROCm: the compatibility matrix in ROCm/ROCm for 6.0 to 6.3; other first versions in `rocm_targets` are model-labelled.
  So are the first CUDA of Ampere and Ada, and the PTX versions of toolkits that no TensorFlow wheel was built with.

toolkits:  # CUDA: [its Linux driver, its Windows driver, its PTX ISA]
  "10.0": ["410.48", "411.31", "6.3"]
  "10.1": ["418.39", "418.96", "6.4"]
  "10.2": ["440.33", "441.22", "6.5"]
  "11.0": ["450.51.05", "451.48", "7.0"]
  "11.1": ["455.23", "456.38", "7.1"]
  "11.2": ["460.27.03", "460.82", "7.2"]
  "11.3": ["465.19.01", "465.89", "7.3"]
  "11.4": ["470.42.01", "471.11", "7.4"]
  "11.5": ["495.29.05", "496.04", "7.5"]
  "11.6": ["510.39.01", "511.23", "7.6"]
  "11.7": ["515.43.04", "516.01", "7.7"]
  "11.8": ["520.61.05", "520.06", "7.8"]
  "12.0": ["525.60.13", "527.41", "8.0"]
  "12.1": ["530.30.02", "531.14", "8.1"]
  "12.2": ["535.54.03", "536.25", "8.2"]
  "12.3": ["545.23.06", "545.84", "8.3"]
  "12.4": ["550.54.14", "551.61", "8.4"]
  "12.5": ["555.42.02", "555.85", "8.5"]
  "12.6": ["560.28.03", "560.76", "8.5"]
  "12.8": ["570.26", "570.65", "8.7"]
  "12.9": ["575.51.03", "576.02", "8.8"]
  "13.0": ["580.65.06", "580", "9.0"]

generations:
  - {name: Fermi, first: 20, first_cuda: "10.0", last_driver: "390"}
  - {name: Kepler, first: 30, first_cuda: "10.0", last_driver: "475"}
  - {name: Maxwell, first: 50, first_cuda: "10.0", last_driver: "582"}
  - {name: Pascal, first: 60, first_cuda: "10.0", last_driver: "582"}
  - {name: Volta, first: 70, first_cuda: "10.0", last_driver: "582"}
  - {name: Turing, first: 75, first_cuda: "10.0"}
  - {name: Ampere, first: 80, first_cuda: "11.0"}
  - {name: Ampere, first: 86, first_cuda: "11.1"}
  - {name: Ada, first: 89, first_cuda: "11.8"}
  - {name: Hopper, first: 90, first_cuda: "11.8"}
  - {name: Blackwell, first: 100, first_cuda: "12.8"}

kernel_limits:
  - requirement: nvidia-cudnn-cu12<9.11
    below: 75
    opens: {cudart: "12", cudnn: "9"}
    source: the fatbin headers of ops, adv and cnn in 9.10.2.21 and 9.11.0.98

cudnn_parts:  # opened by name at first use
  "8": [ops_infer, ops_train, cnn_infer, cnn_train, adv_infer, adv_train]
  "9": [graph, ops, cnn, adv, heuristic, engines_precompiled, engines_runtime_compiled]
cudnn_with_zlibwapi: ">=8.3,<8.9.4"  # on Windows

# What wiring loads ahead of the framework. NVIDIA's packages also hold libraries that must stay out of a process
# that did not ask for them, such as nvblas.
preload: [cudart, nvJitLink, nvrtc, nvrtc-builtins, cublas, cublasLt, cufft, curand, cusparse, cusolver, cudnn*, nccl, cupti, zlibwapi]

arm_only: [101, 110]  # chips with their own Arm processor, for which x86 libraries have no code
obsolete_below: 60  # a card before Pascal holds back no release when it is beside a better one
wsl_oldest_card: 60
directml_oldest_card: 50
windows_builds: {directml: "10.0.16299"}

rocm_targets:
  gfx900: "2.0"
  gfx906: "2.0"
  gfx908: "3.9"
  gfx90a: "4.3"
  gfx1030: "5.0"
  gfx1100: "5.7"
  gfx942: "6.0"
  gfx1101: "6.4"
  gfx1200: "6.4"
  gfx1201: "6.4"
  gfx950: "7.0"
