# Written by `envsmith matrix prove`.
version: 1.13.2
longest_path: 127
sets:
- python: '3.7'
  level: linked
  conda: {ca-certificates: 2026.10.18, libsqlite: 3.51.2, openssl: 3.6.4, pip: '24.0', python: 3.7.12, setuptools: 69.0.3,
    sqlite: 3.51.2, ucrt: 10.0.26100.0, vc: '14.3', vc14_runtime: 14.44.35208, vcomp14: 14.44.35208, vs2015_runtime: 14.44.35208,
    wheel: 0.42.0}
  wheels: {absl-py: 2.1.0, astor: 0.8.1, gast: 0.7.0, grpcio: 1.62.3, h5py: 2.10.0, importlib-metadata: 6.7.0, keras-applications: 1.0.8,
    keras-preprocessing: 1.1.2, markdown: 3.4.4, markupsafe: 2.1.5, mock: 5.2.0, numpy: 1.19.5, protobuf: 3.20.3, six: 1.17.0,
    tensorboard: 1.13.1, tensorflow: 1.13.2, tensorflow-estimator: 1.13.0, termcolor: 2.3.0, typing-extensions: 4.7.1,
    werkzeug: 2.2.3, zipp: 3.15.0}
