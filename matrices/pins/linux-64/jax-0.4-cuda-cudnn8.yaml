# Written by `envsmith matrix prove`.
version: 0.4.28
longest_path: 109
sets:
- python: '3.12'
  level: cpu-run
  conda: {_openmp_mutex: '4.5', bzip2: 1.0.8, ca-certificates: 2026.10.18, ld_impl_linux-64: 2.46.1, libexpat: 2.8.5,
    libffi: 3.7.0, libgcc: 16.2.0, libgomp: 16.2.0, liblzma: 5.8.3, libnsl: 2.0.1, libpython: 3.12.15, libsqlite: 3.54.1,
    libuuid: 2.42.4, libxcrypt: 4.4.38, libzlib: 1.3.2, ncurses: '6.6', openssl: 3.6.5, packaging: '26.3', pip: 26.2.1,
    python: 3.12.15, readline: '8.3', setuptools: 84.0.0, tk: 8.6.13, tzdata: 2026c, wheel: 0.48.0, zstd: 1.5.7}
  wheels: {jax: 0.4.28, jax-cuda12-pjrt: 0.4.28, jax-cuda12-plugin: 0.4.28, jaxlib: 0.4.28, ml-dtypes: 0.7.0, numpy: 2.6.0,
    nvidia-cublas-cu12: 12.3.4.1, nvidia-cuda-cupti-cu12: 12.3.101, nvidia-cuda-nvcc-cu12: 12.3.107, nvidia-cuda-nvrtc-cu12: 12.3.107,
    nvidia-cuda-runtime-cu12: 12.3.101, nvidia-cudnn-cu12: 8.9.7.29, nvidia-cufft-cu12: 11.0.12.1, nvidia-cusolver-cu12: 11.5.4.101,
    nvidia-cusparse-cu12: 12.2.0.103, nvidia-nccl-cu12: 2.19.3, nvidia-nvjitlink-cu12: 12.3.101, opt-einsum: 3.4.0, scipy: 1.18.1}
