# Written by `envsmith matrix prove`.
version: 2.8.0
longest_path: 120
sets:
- python: '3.13'
  level: linked
  conda: {_openmp_mutex: '4.5', bzip2: 1.0.8, ca-certificates: 2026.10.18, ld_impl_linux-64: 2.46.1, libexpat: 2.8.5,
    libffi: 3.7.0, libgcc: 16.2.0, libgomp: 16.2.0, liblzma: 5.8.3, libmpdec: 4.0.0, libpython: 3.13.16, libsqlite: 3.54.1,
    libuuid: 2.42.4, libzlib: 1.3.2, ncurses: '6.6', openssl: 3.6.5, pip: 26.2.1, python: 3.13.16, python_abi: '3.13',
    readline: '8.3', tk: 8.6.13, tzdata: 2026c, zstd: 1.5.7}
  wheels: {filelock: 4.7.0, fsspec: 2026.9.0, jinja2: 3.1.6, markupsafe: 3.0.4, mpmath: 1.3.0, networkx: '3.7', numpy: 2.5.5,
    nvidia-cublas-cu12: 12.8.4.1, nvidia-cuda-cupti-cu12: 12.8.90, nvidia-cuda-nvrtc-cu12: 12.8.93, nvidia-cuda-runtime-cu12: 12.8.90,
    nvidia-cudnn-cu12: 9.10.2.21, nvidia-cufft-cu12: 11.3.3.83, nvidia-cufile-cu12: 1.13.1.3, nvidia-curand-cu12: 10.3.9.90,
    nvidia-cusolver-cu12: 11.7.3.90, nvidia-cusparse-cu12: 12.5.8.93, nvidia-cusparselt-cu12: 0.7.1, nvidia-nccl-cu12: 2.27.3,
    nvidia-nvjitlink-cu12: 12.8.93, nvidia-nvtx-cu12: 12.8.90, pillow: 13.0.0, setuptools: 84.2.1, sympy: 1.14.0, torch: 2.8.0,
    torchaudio: 2.8.0, torchvision: 0.23.0, triton: 3.4.0, typing-extensions: 4.16.0}
