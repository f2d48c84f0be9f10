# Written by `envsmith matrix prove`.
version: 1.8.1
longest_path: 146
sets:
- python: '3.9'
  level: linked
  conda: {bzip2: 1.0.8, ca-certificates: 2026.10.18, libexpat: 2.8.1, libffi: 3.7.0, liblzma: 5.8.3, libsqlite: 3.53.4,
    libzlib: 1.3.2, openssl: 3.6.4, pip: '25.2', python: 3.9.23, setuptools: 69.5.1, tk: 8.6.13, tzdata: 2026c, ucrt: 10.0.26100.0,
    vc: '14.5', vc14_runtime: 14.51.36247, vcomp14: 14.51.36247, wheel: 0.45.1}
  wheels: {numpy: 1.23.5, pillow: 9.5.0, torch: 1.8.1, torchvision: 0.9.1, typing-extensions: 4.16.0}
