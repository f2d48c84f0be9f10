# Written by `envsmith matrix prove`.
version: 2.5.3
longest_path: 141
sets:
- python: '3.9'
  level: linked
  conda: {bzip2: 1.0.8, ca-certificates: 2026.10.18, libexpat: 2.7.5, libffi: 3.5.2, liblzma: 5.8.3, libsqlite: 3.53.0,
    libzlib: 1.3.2, ncurses: '6.5', openssl: 3.6.2, pip: '25.2', python: 3.9.23, readline: '8.3', setuptools: 80.9.0,
    tk: 8.6.13, tzdata: 2026c, wheel: 0.45.1}
  wheels: {absl-py: 0.15.0, astunparse: 1.6.3, certifi: 2026.10.19.post1, cffi: 2.0.0, charset-normalizer: 3.5.3, cryptography: 45.0.7,
    flatbuffers: '1.12', gast: 0.4.0, google-auth: 2.50.0, google-auth-oauthlib: 0.4.6, google-pasta: 0.2.0, grpcio: 1.34.1,
    h5py: 3.1.0, idna: '3.20', importlib-metadata: 8.7.1, keras-nightly: 2.5.0.dev2021032900, keras-preprocessing: 1.1.2,
    markdown: '3.9', markupsafe: 3.0.4, numpy: 1.19.5, oauthlib: 4.0.1, opt-einsum: 3.3.0, protobuf: 3.20.3, pyasn1: 0.6.5,
    pyasn1-modules: 0.4.2, pycparser: '2.23', requests: 2.32.5, requests-oauthlib: 2.0.0, six: 1.15.0, tensorboard: 2.11.2,
    tensorboard-data-server: 0.6.1, tensorboard-plugin-wit: 1.8.1, tensorflow: 2.5.3, tensorflow-estimator: 2.5.0, termcolor: 1.1.0,
    typing-extensions: 3.7.4.3, urllib3: 2.6.3, werkzeug: 3.1.9, wrapt: 1.12.1, zipp: 3.23.1}
