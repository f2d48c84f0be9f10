# Written by `envsmith matrix prove`.
version: 2.4.3
longest_path: 141
sets:
- python: '3.8'
  level: linked
  conda: {_openmp_mutex: '4.5', bzip2: 1.0.8, ca-certificates: 2026.10.18, ld_impl_linux-64: 2.46.1, libffi: 3.7.0, libgcc: 16.2.0,
    libgomp: 16.2.0, liblzma: 5.8.3, liblzma-devel: 5.8.3, libnsl: 2.0.1, libsqlite: 3.54.1, libuuid: 2.42.4, libxcrypt: 4.4.38,
    libzlib: 1.3.2, ncurses: '6.6', openssl: 3.6.5, pip: 24.3.1, python: 3.8.20, readline: '8.3', setuptools: 75.3.0,
    tk: 8.6.13, wheel: 0.45.1, xz: 5.8.3, xz-gpl-tools: 5.8.3, xz-tools: 5.8.3, zstd: 1.5.7}
  wheels: {absl-py: 0.15.0, astunparse: 1.6.3, certifi: 2026.10.19.post1, cffi: 1.17.1, charset-normalizer: 3.5.3, cryptography: 45.0.7,
    flatbuffers: '1.12', gast: 0.3.3, google-auth: 2.50.0, google-auth-oauthlib: 0.4.6, google-pasta: 0.2.0, grpcio: 1.32.0,
    h5py: 2.10.0, idna: '3.15', importlib-metadata: 8.5.0, keras-preprocessing: 1.1.2, markdown: '3.7', markupsafe: 2.1.5,
    numpy: 1.19.5, oauthlib: 3.3.1, opt-einsum: 3.3.0, protobuf: 3.20.3, pyasn1: 0.6.5, pyasn1-modules: 0.4.2, pycparser: '2.23',
    requests: 2.32.4, requests-oauthlib: 2.0.0, six: 1.15.0, tensorboard: 2.11.2, tensorboard-data-server: 0.6.1, tensorboard-plugin-wit: 1.8.1,
    tensorflow-estimator: 2.4.0, tensorflow-rocm: 2.4.3, termcolor: 1.1.0, typing-extensions: 3.7.4.3, urllib3: 2.2.3,
    werkzeug: 3.0.6, wrapt: 1.12.1, zipp: 3.20.2}
