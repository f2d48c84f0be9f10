# Written by `envsmith matrix prove`.
version: 2.3.4
longest_path: 131
sets:
- python: '3.8'
  level: linked
  conda: {bzip2: 1.0.8, ca-certificates: 2026.10.18, libffi: 3.7.0, liblzma: 5.8.2, liblzma-devel: 5.8.2, libsqlite: 3.53.4,
    libzlib: 1.3.2, openssl: 3.6.4, pip: 24.3.1, python: 3.8.20, setuptools: 75.3.0, tk: 8.6.13, ucrt: 10.0.26100.0, vc: '14.5',
    vc14_runtime: 14.51.36247, vcomp14: 14.51.36247, wheel: 0.45.1, xz: 5.8.2, xz-tools: 5.8.2}
  wheels: {absl-py: 2.3.1, astunparse: 1.6.3, certifi: 2026.10.19.post1, cffi: 1.17.1, charset-normalizer: 3.5.3, cryptography: 47.0.0,
    gast: 0.3.3, google-auth: 2.50.0, google-auth-oauthlib: 1.0.0, google-pasta: 0.2.0, grpcio: 1.70.0, h5py: 2.10.0,
    idna: '3.15', importlib-metadata: 8.5.0, keras-preprocessing: 1.1.2, markdown: '3.7', markupsafe: 2.1.5, numpy: 1.18.5,
    oauthlib: 3.3.1, opt-einsum: 3.4.0, protobuf: 3.20.3, pyasn1: 0.6.5, pyasn1-modules: 0.4.2, pycparser: '2.23', requests: 2.32.4,
    requests-oauthlib: 2.0.0, six: 1.17.0, tensorboard: 2.14.0, tensorboard-data-server: 0.7.2, tensorflow-cpu: 2.3.4,
    tensorflow-estimator: 2.3.0, termcolor: 2.4.0, typing-extensions: 4.13.2, urllib3: 2.2.3, werkzeug: 3.0.6, wrapt: 2.0.1,
    zipp: 3.20.2}
