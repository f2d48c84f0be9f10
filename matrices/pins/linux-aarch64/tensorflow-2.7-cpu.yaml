# Written by `envsmith matrix prove`.
version: 2.7.4
longest_path: 141
sets:
- python: '3.9'
  level: linked
  conda: {_openmp_mutex: '4.5', bzip2: 1.0.8, ca-certificates: 2026.10.18, icu: '78.3', ld_impl_linux-aarch64: 2.46.1,
    libexpat: 2.8.5, libffi: 3.7.0, libgcc: 16.2.0, libgcc-ng: 16.2.0, libgomp: 16.2.0, liblzma: 5.8.3, libnsl: 2.0.1,
    libsqlite: 3.53.4, libstdcxx: 16.2.0, libuuid: 2.42.4, libxcrypt: 4.4.36, libzlib: 1.3.2, ncurses: '6.6', openssl: 3.6.5,
    pip: '25.2', python: 3.9.23, readline: '8.3', setuptools: 80.9.0, tk: 8.6.13, tzdata: 2026c, wheel: 0.45.1, zstd: 1.5.7}
  wheels: {absl-py: 2.3.1, astunparse: 1.6.3, flatbuffers: 2.0.7, gast: 0.4.0, google-pasta: 0.2.0, grpcio: 1.80.1, h5py: 3.14.0,
    importlib-metadata: 8.7.1, keras: 2.7.0, keras-preprocessing: 1.1.2, libclang: 18.1.1, markdown: '3.9', markupsafe: 3.0.4,
    numpy: 1.26.4, opt-einsum: 3.4.0, packaging: '26.3', pillow: 11.3.0, protobuf: 3.19.6, six: 1.17.0, tensorboard: 2.20.0,
    tensorboard-data-server: 0.7.2, tensorflow-aarch64: 2.7.4, tensorflow-estimator: 2.7.0, tensorflow-io-gcs-filesystem: 0.37.1,
    termcolor: 3.1.0, typing-extensions: 4.16.0, werkzeug: 3.1.9, wrapt: 1.14.2, zipp: 3.23.1}
