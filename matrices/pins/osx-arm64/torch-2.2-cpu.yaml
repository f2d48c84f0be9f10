# Written by `envsmith matrix prove`.
version: 2.2.2
longest_path: 120
sets:
- python: '3.12'
  level: linked
  conda: {bzip2: 1.0.8, ca-certificates: 2026.10.18, libexpat: 2.7.5, libffi: 3.5.2, liblzma: 5.8.3, libsqlite: 3.53.0,
    libzlib: 1.3.2, ncurses: '6.5', openssl: 3.6.2, packaging: '26.3', pip: 26.2.1, python: 3.12.13, readline: '8.3',
    setuptools: 84.0.0, tk: 8.6.13, tzdata: 2026c, wheel: 0.48.0}
  wheels: {filelock: 4.7.0, fsspec: 2026.9.0, jinja2: 3.1.6, markupsafe: 3.0.4, mpmath: 1.3.0, networkx: '3.7', numpy: 1.26.4,
    pillow: 13.0.0, sympy: 1.14.0, torch: 2.2.2, torchaudio: 2.2.2, torchvision: 0.17.2, typing-extensions: 4.16.0}
