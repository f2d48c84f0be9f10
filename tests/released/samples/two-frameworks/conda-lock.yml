# Written by envsmith.
# Install it with `envsmith create --lock FILE`, which also wires the GPU libraries.
version: 1
metadata:
  content_hash:
    linux-64: 9f2beb4761e629c6f1fa3a40e38d535c1000ca027a93386442f49de0b7ef83ad
    osx-arm64: 9f2beb4761e629c6f1fa3a40e38d535c1000ca027a93386442f49de0b7ef83ad
  channels:
  - url: https://example.org/conda-forge
    used_env_vars: []
  platforms:
  - linux-64
  - osx-arm64
  sources:
  - requirements.txt
  custom_metadata:
    envsmith: '{"format":2,"request":["--cpu","--tensorflow","2.22","--jax","0.10.2","--python","3.11","-f","requirements.txt","--with","dates","--with","conda-forge::tool"],"targets":[{"platform":"linux-64","cell":"linux-64/tensorflow-2.22-cpu","framework":"tensorflow","version":"2.22.0","backend":"cpu","python":"3.11","cuda":null,"cudnn":null,"evidence":"locked","cards":[],"specs":["python 3.11.*","pip","tool"],"variables":{},"sizes":{},"beside":[{"framework":"jax","version":"0.10.2","cell":"linux-64/jax-0.10-cpu"}],"host":{"platform":"linux-64","format":1,"glibc":null,"os_version":null,"avx":null,"rosetta":false,"long_paths":null,"rocm":null,"cards":[],"driver":{"state":"missing","version":null,"cuda":null,"detail":null},"assumptions":[],"musl":false,"wsl_version":null},"wanted":["plots>=1","mine","dates","conda-forge::tool"],"indexes":[],"without_gpu":false},{"platform":"osx-arm64","cell":"osx-arm64/tensorflow-2.22-cpu","framework":"tensorflow","version":"2.22.0","backend":"cpu","python":"3.11","cuda":null,"cudnn":null,"evidence":"locked","cards":[],"specs":["python 3.11.*","pip","tool"],"variables":{},"sizes":{},"beside":[{"framework":"jax","version":"0.10.2","cell":"osx-arm64/jax-0.10-cpu"}],"host":{"platform":"osx-arm64","format":1,"glibc":null,"os_version":null,"avx":null,"rosetta":false,"long_paths":null,"rocm":null,"cards":[{"name":"Apple GPU","vendor":"apple","compute_capability":null,"gfx":null,"memory_mib":null,"integrated":true,"uuid":null}],"driver":{"state":"missing","version":null,"cuda":null,"detail":null},"assumptions":[],"musl":false,"wsl_version":null},"wanted":["plots>=1","mine","dates","conda-forge::tool"],"indexes":[],"without_gpu":false}],"inputs":"575259c3b167f9650b770f0c6d6e06ce"}'
    envsmith-local: '[{"name":"mine","version":"0","platform":"linux-64","path":"mine/","editable":true},{"name":"mine","version":"0","platform":"osx-arm64","path":"mine/","editable":true}]'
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
- name: pip
  version: '25.0'
  manager: conda
  platform: osx-arm64
  dependencies: {}
  url: https://example.org/conda-forge/osx-arm64/pip-25.0-0.tar.bz2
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
- name: python
  version: 3.11.99
  manager: conda
  platform: osx-arm64
  dependencies: {}
  url: https://example.org/conda-forge/osx-arm64/python-3.11.99-0.tar.bz2
  hash:
    md5: f42a6b35a245d4aed09630c7c226dfcf
    sha256: ac74fa981a028da7be1dfacd5beef5cd970f88335a8b3ea6dd7a2c434a123433
  category: main
  optional: false
- name: tool
  version: '1.0'
  manager: conda
  platform: linux-64
  dependencies: {}
  url: https://example.org/conda-forge/linux-64/tool-1.0-0.tar.bz2
  hash:
    md5: d1d7004d0efde070984838dc6aacdc40
    sha256: 281fc31dbd7919499e1efb8fe05ef6fd4368f8fcb0103772e3056d19e5b6937e
  category: main
  optional: false
- name: tool
  version: '1.0'
  manager: conda
  platform: osx-arm64
  dependencies: {}
  url: https://example.org/conda-forge/osx-arm64/tool-1.0-0.tar.bz2
  hash:
    md5: d1d7004d0efde070984838dc6aacdc40
    sha256: 281fc31dbd7919499e1efb8fe05ef6fd4368f8fcb0103772e3056d19e5b6937e
  category: main
  optional: false
- name: dates
  version: '1.0'
  manager: pip
  platform: linux-64
  dependencies: {}
  url: https://example.org/dates/dates-1.0-py3-none-any.whl
  hash:
    sha256: d150cac8389fdfe1562d96a77d12fcbae4b9d106327dbb798a8e40ce8df35760
  category: main
  optional: false
- name: dates
  version: '1.0'
  manager: pip
  platform: osx-arm64
  dependencies: {}
  url: https://example.org/dates/dates-1.0-py3-none-any.whl
  hash:
    sha256: d150cac8389fdfe1562d96a77d12fcbae4b9d106327dbb798a8e40ce8df35760
  category: main
  optional: false
- name: jax
  version: 0.10.2
  manager: pip
  platform: linux-64
  dependencies: {}
  url: https://example.org/jax/jax-0.10.2-py3-none-any.whl
  hash:
    sha256: 7e1c11962e9115c3d94c9c806a628dda7ad39e08fb186c6cabbbaa20ad0033f9
  category: main
  optional: false
- name: jax
  version: 0.10.2
  manager: pip
  platform: osx-arm64
  dependencies: {}
  url: https://example.org/jax/jax-0.10.2-py3-none-any.whl
  hash:
    sha256: 7e1c11962e9115c3d94c9c806a628dda7ad39e08fb186c6cabbbaa20ad0033f9
  category: main
  optional: false
- name: jaxlib
  version: 0.10.2
  manager: pip
  platform: linux-64
  dependencies: {}
  url: https://example.org/jaxlib/jaxlib-0.10.2-py3-none-any.whl
  hash:
    sha256: e71c64742e745a738878bc651a3874f74343cbead8a8b2c582ce87260968c405
  category: main
  optional: false
- name: jaxlib
  version: 0.10.2
  manager: pip
  platform: osx-arm64
  dependencies: {}
  url: https://example.org/jaxlib/jaxlib-0.10.2-py3-none-any.whl
  hash:
    sha256: e71c64742e745a738878bc651a3874f74343cbead8a8b2c582ce87260968c405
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
- name: numpy
  version: 2.1.0
  manager: pip
  platform: osx-arm64
  dependencies: {}
  url: https://example.org/numpy/numpy-2.1.0-py3-none-any.whl
  hash:
    sha256: 40e694e11e4972351181c6f88cba28cad7f7137155b2b6455e680fd92ced261d
  category: main
  optional: false
- name: plots
  version: '1.0'
  manager: pip
  platform: linux-64
  dependencies: {}
  url: https://example.org/plots/plots-1.0-py3-none-any.whl
  hash:
    sha256: b419b3c3a06f5f0bfefe3a769ffd690bd0b62fe8f64be55bcdf317bc6662a348
  category: main
  optional: false
- name: plots
  version: '1.0'
  manager: pip
  platform: osx-arm64
  dependencies: {}
  url: https://example.org/plots/plots-1.0-py3-none-any.whl
  hash:
    sha256: b419b3c3a06f5f0bfefe3a769ffd690bd0b62fe8f64be55bcdf317bc6662a348
  category: main
  optional: false
- name: tensorflow
  version: 2.22.0
  manager: pip
  platform: osx-arm64
  dependencies: {}
  url: https://example.org/tensorflow/tensorflow-2.22.0-py3-none-any.whl
  hash:
    sha256: c806f8d2893db2291a5cc308a0c88379c6e151bcbf2313cdf326c9ce2eaa60cc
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
