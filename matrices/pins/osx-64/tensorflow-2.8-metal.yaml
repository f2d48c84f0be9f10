# Written by `envsmith matrix prove`.
version: 2.8.0
longest_path: 141
sets:
- python: '3.8'
  level: linked
  conda: {bzip2: 1.0.8, ca-certificates: 2026.10.18, libffi: 3.5.2, liblzma: 5.8.3, liblzma-devel: 5.8.3, libsqlite: 3.53.0,
    libzlib: 1.3.2, ncurses: '6.5', openssl: 3.6.2, pip: 24.3.1, python: 3.8.20, readline: '8.3', setuptools: 75.3.0,
    tk: 8.6.13, wheel: 0.45.1, xz: 5.8.3, xz-gpl-tools: 5.8.3, xz-tools: 5.8.3}
  wheels: {absl-py: 2.3.1, astunparse: 1.6.3, certifi: 2026.10.19.post1, cffi: 1.17.1, charset-normalizer: 3.5.3, cryptography: 47.0.0,
    flatbuffers: 26.12.11, gast: 0.7.0, google-auth: 2.50.0, google-auth-oauthlib: 0.4.6, google-pasta: 0.2.0, grpcio: 1.70.0,
    h5py: 3.11.0, idna: '3.15', importlib-metadata: 8.5.0, keras: 2.8.0, keras-preprocessing: 1.1.2, libclang: 18.1.1,
    markdown: '3.7', markupsafe: 2.1.5, numpy: 1.24.4, oauthlib: 3.3.1, opt-einsum: 3.4.0, protobuf: 3.20.3, pyasn1: 0.6.5,
    pyasn1-modules: 0.4.2, pycparser: '2.23', requests: 2.32.4, requests-oauthlib: 2.0.0, six: 1.15.0, tensorboard: 2.8.0,
    tensorboard-data-server: 0.6.1, tensorboard-plugin-wit: 1.8.1, tensorflow-macos: 2.8.0, tensorflow-metal: 0.4.0, termcolor: 2.4.0,
    tf-estimator-nightly: 2.8.0.dev2021122109, typing-extensions: 4.13.2, urllib3: 2.2.3, werkzeug: 3.0.6, wrapt: 1.14.2,
    zipp: 3.20.2}
