# Written by `envsmith matrix prove`.
version: 2.9.2
longest_path: 142
sets:
- python: '3.10'
  level: linked
  conda: {bzip2: 1.0.8, ca-certificates: 2026.10.18, libexpat: 2.7.5, libffi: 3.5.2, liblzma: 5.8.3, libsqlite: 3.53.0,
    libzlib: 1.3.2, ncurses: '6.5', openssl: 3.6.2, packaging: '26.3', pip: 26.2.1, python: 3.10.20, readline: '8.3',
    setuptools: 80.10.2, tk: 8.6.13, tzdata: 2026c, wheel: 0.48.0}
  wheels: {absl-py: 2.5.1, astunparse: 1.6.3, certifi: 2026.10.19.post1, cffi: 2.1.1, charset-normalizer: 3.5.3, cryptography: 48.0.1,
    flatbuffers: '1.12', gast: 0.4.0, google-auth: 2.63.7, google-auth-oauthlib: 0.4.6, google-pasta: 0.2.0, grpcio: 1.86.1,
    h5py: 3.16.0, idna: '3.22', keras: 2.9.0, keras-preprocessing: 1.1.2, libclang: 18.1.1, markdown: 3.10.3, markupsafe: 3.0.4,
    numpy: 1.26.4, oauthlib: 4.0.1, opt-einsum: 3.4.0, protobuf: 3.19.6, pyasn1: 0.6.5, pyasn1-modules: 0.4.2, pycparser: '3.11',
    requests: 2.34.2, requests-oauthlib: 2.0.0, six: 1.15.0, tensorboard: 2.9.1, tensorboard-data-server: 0.6.1, tensorboard-plugin-wit: 1.8.1,
    tensorflow-estimator: 2.9.0, tensorflow-macos: 2.9.2, tensorflow-metal: 0.5.0, termcolor: 3.3.0, typing-extensions: 4.16.0,
    urllib3: 2.8.1, werkzeug: 3.1.9, wrapt: 1.14.2}
