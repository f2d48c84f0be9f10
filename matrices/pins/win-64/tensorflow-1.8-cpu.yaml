# Written by `envsmith matrix prove`.
version: 1.8.0
longest_path: 116
sets:
- python: '3.6'
  level: linked
  conda: {pip: 21.3.1, python: 3.6.15, python_abi: '3.6', setuptools: 58.0.4, ucrt: 10.0.26100.0, vc: '14.3', vc14_runtime: 14.44.35208,
    vcomp14: 14.44.35208, vs2015_runtime: 14.44.35208, wheel: 0.37.1}
  wheels: {absl-py: 1.4.0, astor: 0.8.1, bleach: 1.5.0, dataclasses: '0.8', gast: 0.7.0, grpcio: 1.48.2, html5lib: '0.9999999',
    importlib-metadata: 4.8.3, markdown: 3.3.7, numpy: 1.19.5, protobuf: 3.19.6, six: 1.17.0, tensorboard: 1.8.0, tensorflow: 1.8.0,
    termcolor: 1.1.0, typing-extensions: 4.1.1, werkzeug: 2.0.3, zipp: 3.6.0}
