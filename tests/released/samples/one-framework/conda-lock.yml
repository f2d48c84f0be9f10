# Written by envsmith.
# Install it with `envsmith create --lock FILE`, which also wires the GPU libraries.
version: 1
metadata:
  content_hash:
    linux-64: 3d55980edd0bd52e07644d86944ec84fd9fafbb5af75fbeba87c04ca21970fd6
  channels:
  - url: https://example.org/conda-forge
    used_env_vars: []
  platforms:
  - linux-64
  sources:
  - envsmith
  custom_metadata:
    envsmith: '{"format":2,"request":["--cpu","--tensorflow","2.22","--python","3.11"],"targets":[{"platform":"linux-64","cell":"linux-64/tensorflow-2.22-cpu","framework":"tensorflow","version":"2.22.0","backend":"cpu","python":"3.11","cuda":null,"cudnn":null,"evidence":"locked","cards":[],"specs":["python 3.11.*","pip"],"variables":{},"sizes":{},"beside":[],"host":{"platform":"linux-64","format":1,"glibc":"2.36","os_version":null,"avx":true,"rosetta":false,"long_paths":null,"rocm":null,"cards":[],"driver":{"state":"missing","version":null,"cuda":null,"detail":null},"assumptions":[],"musl":false,"wsl_version":null},"wanted":[],"indexes":[],"without_gpu":false}],"inputs":"ce80e236c486d733221c85fe45a4b356"}'
package:
- name: pip
  version: '25.0'
  manager: conda
  platform: linux-64
  dependencies: {}
  url: https://example.org/conda-forge/linux-64/pip-25.0-0.tar.bz2
  hash:
    md5: 752f2882b6d43ad9991aaa37009e7435
    sha256: 2edf7500c4a1f719e5e71e33ddc08b12cce108dea5efdaa67c565df3f0740386
  category: main
  optional: false
- name: python
  version: 3.11.99
  manager: conda
  platform: linux-64
  dependencies: {}
  url: https://example.org/conda-forge/linux-64/python-3.11.99-0.tar.bz2
  hash:
    md5: f42a6b35a245d4aed09630c7c226dfcf
    sha256: ac74fa981a028da7be1dfacd5beef5cd970f88335a8b3ea6dd7a2c434a123433
  category: main
  optional: false
- name: numpy
  version: 2.1.0
  manager: pip
  platform: linux-64
  dependencies: {}
  url: https://example.org/numpy/numpy-2.1.0-py3-none-any.whl
  hash:
    sha256: 40e694e11e4972351181c6f88cba28cad7f7137155b2b6455e680fd92ced261d
  category: main
  optional: false
- name: tensorflow-cpu
  version: 2.22.0
  manager: pip
  platform: linux-64
  dependencies: {}
  url: https://example.org/tensorflow-cpu/tensorflow_cpu-2.22.0-py3-none-any.whl
  hash:
    sha256: 092a5ba81d11ffa06cdcec3d89e14a8e73591d7b7205fe70700008c221830613
  category: main
  optional: false
