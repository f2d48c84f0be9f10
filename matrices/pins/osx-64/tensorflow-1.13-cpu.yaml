# Written by `envsmith matrix prove`.
version: 1.13.2
longest_path: 137
sets:
- python: '3.7'
  level: linked
  conda: {ca-certificates: 2026.10.18, libcxx: 22.1.3, libffi: 3.4.6, liblzma: 5.8.3, liblzma-devel: 5.8.3, libsqlite: 3.53.0,
    libzlib: 1.3.2, ncurses: '6.5', openssl: 3.6.2, pip: '24.0', python: 3.7.12, readline: '8.3', setuptools: 69.0.3,
    sqlite: 3.53.0, tk: 8.6.13, wheel: 0.42.0, xz: 5.8.3, xz-gpl-tools: 5.8.3, xz-tools: 5.8.3}
  wheels: {absl-py: 2.1.0, astor: 0.8.1, gast: 0.7.0, grpcio: 1.62.3, h5py: 2.10.0, importlib-metadata: 6.7.0, keras-applications: 1.0.8,
    keras-preprocessing: 1.1.2, markdown: 3.4.4, markupsafe: 2.1.5, mock: 5.2.0, numpy: 1.19.5, protobuf: 3.20.3, six: 1.17.0,
    tensorboard: 1.13.1, tensorflow: 1.13.2, tensorflow-estimator: 1.13.0, termcolor: 2.3.0, typing-extensions: 4.7.1,
    werkzeug: 2.2.3, zipp: 3.15.0}
