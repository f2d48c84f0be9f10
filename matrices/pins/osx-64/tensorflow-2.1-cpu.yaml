# Written by `envsmith matrix prove`.
version: 2.1.4
longest_path: 137
sets:
- python: '3.7'
  level: linked
  conda: {ca-certificates: 2026.10.18, libcxx: 22.1.3, libffi: 3.4.6, liblzma: 5.8.3, liblzma-devel: 5.8.3, libsqlite: 3.53.0,
    libzlib: 1.3.2, ncurses: '6.5', openssl: 3.6.2, pip: '24.0', python: 3.7.12, readline: '8.3', setuptools: 69.0.3,
    sqlite: 3.53.0, tk: 8.6.13, wheel: 0.42.0, xz: 5.8.3, xz-gpl-tools: 5.8.3, xz-tools: 5.8.3}
  wheels: {absl-py: 2.1.0, astor: 0.8.1, cachetools: 4.2.4, certifi: 2026.10.19.post1, charset-normalizer: 3.5.3, gast: 0.2.2,
    google-auth: 1.35.0, google-auth-oauthlib: 0.4.6, google-pasta: 0.2.0, grpcio: 1.62.3, h5py: 2.10.0, idna: '3.10',
    importlib-metadata: 6.7.0, keras-applications: 1.0.8, keras-preprocessing: 1.1.0, markdown: 3.4.4, markupsafe: 2.1.5,
    numpy: 1.18.5, oauthlib: 3.2.2, opt-einsum: 3.3.0, protobuf: 3.20.3, pyasn1: 0.5.1, pyasn1-modules: 0.3.0, requests: 2.31.0,
    requests-oauthlib: 2.0.0, rsa: 4.9.1, six: 1.17.0, tensorboard: 2.1.1, tensorflow: 2.1.4, tensorflow-estimator: 2.1.0,
    termcolor: 2.3.0, typing-extensions: 4.7.1, urllib3: 2.0.7, werkzeug: 2.2.3, wrapt: 1.16.0, zipp: 3.15.0}
