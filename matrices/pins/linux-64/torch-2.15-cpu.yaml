# Written by `envsmith matrix prove`.
version: 2.15.0
longest_path: 155
sets:
- python: '3.14'
  level: linked
  conda: {_openmp_mutex: '4.5', bzip2: 1.0.8, ca-certificates: 2026.10.18, ld_impl_linux-64: 2.46.1, libexpat: 2.8.5,
    libffi: 3.7.0, libgcc: 16.2.0, libgomp: 16.2.0, liblzma: 5.8.3, libmpdec: 4.0.0, libpython: 3.14.8, libsqlite: 3.54.1,
    libuuid: 2.42.4, libzlib: 1.3.2, ncurses: '6.6', openssl: 3.6.5, pip: 26.2.1, python: 3.14.8, python_abi: '3.14',
    readline: '8.3', tk: 8.6.13, tzdata: 2026c, zstd: 1.5.7}
  wheels: {cuda-bindings: 13.5.1, cuda-pathfinder: 1.10.2, cuda-toolkit: 13.2.2, filelock: 4.7.0, fsspec: 2026.9.0, jinja2: 3.1.6,
    markupsafe: 3.0.4, mpmath: 1.3.0, networkx: '3.7', numpy: 2.5.5, nvidia-cublas: 13.4.1.3, nvidia-cuda-cccl: 13.3.5.0.6,
    nvidia-cuda-cupti: 13.2.86, nvidia-cuda-nvrtc: 13.2.86, nvidia-cuda-runtime: 13.2.86, nvidia-cudnn-cu13: 9.26.0.51,
    nvidia-cufft: 12.2.0.57, nvidia-cufile: 1.17.1.22, nvidia-cusolver: 12.2.0.11, nvidia-cusparse: 12.7.10.12, nvidia-cusparselt-cu13: 0.8.1,
    nvidia-nccl-cu13: 2.30.7, nvidia-nvjitlink: 13.5.79, nvidia-nvshmem-cu13: 3.7.2, nvidia-nvtx: 13.2.86, pillow: 13.0.0,
    setuptools: 84.2.1, sympy: 1.14.0, torch: 2.15.0, torchaudio: 2.11.1, torchvision: 0.29.2, triton: 3.9.0, typing-extensions: 4.16.0}
