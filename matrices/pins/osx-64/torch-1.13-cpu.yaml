# Written by `envsmith matrix prove`.
version: 1.13.1
longest_path: 121
sets:
- python: '3.10'
  level: linked
  conda: {bzip2: 1.0.8, ca-certificates: 2026.10.18, libexpat: 2.7.5, libffi: 3.5.2, liblzma: 5.8.3, libsqlite: 3.53.0,
    libzlib: 1.3.2, ncurses: '6.5', openssl: 3.6.2, packaging: '26.3', pip: 26.2.1, python: 3.10.20, readline: '8.3',
    setuptools: 69.5.1, tk: 8.6.13, tzdata: 2026c, wheel: 0.48.0}
  wheels: {certifi: 2026.10.19.post1, charset-normalizer: 3.5.3, idna: '3.22', numpy: 1.26.4, pillow: 12.3.0, requests: 2.34.2,
    torch: 1.13.1, torchvision: 0.14.1, typing-extensions: 4.16.0, urllib3: 2.8.1}
