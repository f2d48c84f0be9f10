# Written by `envsmith matrix prove`.
version: 2.2.2
longest_path: 120
sets:
- python: '3.12'
  level: linked
  conda: {_openmp_mutex: '4.5', bzip2: 1.0.8, ca-certificates: 2026.10.18, ld_impl_linux-64: 2.46.1, libexpat: 2.8.5,
    libffi: 3.7.0, libgcc: 16.2.0, libgomp: 16.2.0, liblzma: 5.8.3, libnsl: 2.0.1, libpython: 3.12.15, libsqlite: 3.54.1,
    libuuid: 2.42.4, libxcrypt: 4.4.38, libzlib: 1.3.2, ncurses: '6.6', openssl: 3.6.5, packaging: '26.3', pip: 26.2.1,
    python: 3.12.15, readline: '8.3', setuptools: 84.0.0, tk: 8.6.13, tzdata: 2026c, wheel: 0.48.0, zstd: 1.5.7}
  wheels: {filelock: 4.7.0, fsspec: 2026.9.0, jinja2: 3.1.6, markupsafe: 3.0.4, mpmath: 1.3.0, networkx: '3.7', numpy: 1.26.4,
    nvidia-cublas-cu12: 12.1.3.1, nvidia-cuda-cupti-cu12: 12.1.105, nvidia-cuda-nvrtc-cu12: 12.1.105, nvidia-cuda-runtime-cu12: 12.1.105,
    nvidia-cudnn-cu12: 8.9.2.26, nvidia-cufft-cu12: 11.0.2.54, nvidia-curand-cu12: 10.3.2.106, nvidia-cusolver-cu12: 11.4.5.107,
    nvidia-cusparse-cu12: 12.1.0.106, nvidia-nccl-cu12: 2.19.3, nvidia-nvjitlink-cu12: 12.9.86, nvidia-nvtx-cu12: 12.1.105,
    pillow: 13.0.0, sympy: 1.14.0, torch: 2.2.2, torchaudio: 2.2.2, torchvision: 0.17.2, typing-extensions: 4.16.0}
