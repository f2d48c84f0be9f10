# Written by `envsmith matrix prove`.
version: 0.9.2
longest_path: 138
sets:
- python: '3.14'
  level: linked
  conda: {_openmp_mutex: '4.5', bzip2: 1.0.8, ca-certificates: 2026.10.18, ld_impl_linux-64: 2.46.1, libexpat: 2.8.5,
    libffi: 3.7.0, libgcc: 16.2.0, libgomp: 16.2.0, liblzma: 5.8.3, libmpdec: 4.0.0, libpython: 3.14.8, libsqlite: 3.54.1,
    libuuid: 2.42.4, libzlib: 1.3.2, ncurses: '6.6', openssl: 3.6.5, pip: 26.2.1, python: 3.14.8, python_abi: '3.14',
    readline: '8.3', tk: 8.6.13, tzdata: 2026c, zstd: 1.5.7}
  wheels: {jax: 0.9.2, jax-cuda12-pjrt: 0.9.2, jax-cuda12-plugin: 0.9.2, jaxlib: 0.9.2, ml-dtypes: 0.7.0, numpy: 2.5.5,
    nvidia-cublas-cu12: 12.9.3.13, nvidia-cuda-cccl-cu12: 12.9.27, nvidia-cuda-cupti-cu12: 12.9.79, nvidia-cuda-nvcc-cu12: 12.9.86,
    nvidia-cuda-nvrtc-cu12: 12.9.86, nvidia-cuda-runtime-cu12: 12.9.79, nvidia-cudnn-cu12: 9.29.0.40, nvidia-cufft-cu12: 11.4.1.4,
    nvidia-cusolver-cu12: 11.7.5.82, nvidia-cusparse-cu12: 12.5.10.65, nvidia-nccl-cu12: 2.32.7, nvidia-nvjitlink-cu12: 12.9.86,
    nvidia-nvshmem-cu12: 3.9.1, opt-einsum: 3.4.0, scipy: 1.18.1}
- python: '3.14'
  level: linked
  conda: {_openmp_mutex: '4.5', bzip2: 1.0.8, ca-certificates: 2026.10.18, ld_impl_linux-64: 2.46.1, libexpat: 2.8.5,
    libffi: 3.7.0, libgcc: 16.2.0, libgomp: 16.2.0, liblzma: 5.8.3, libmpdec: 4.0.0, libpython: 3.14.8, libsqlite: 3.54.1,
    libuuid: 2.42.4, libzlib: 1.3.2, ncurses: '6.6', openssl: 3.6.5, pip: 26.2.1, python: 3.14.8, python_abi: '3.14',
    readline: '8.3', tk: 8.6.13, tzdata: 2026c, zstd: 1.5.7}
  wheels: {jax: 0.9.2, jax-cuda12-pjrt: 0.9.2, jax-cuda12-plugin: 0.9.2, jaxlib: 0.9.2, ml-dtypes: 0.7.0, numpy: 2.5.5,
    nvidia-cublas-cu12: 12.9.3.13, nvidia-cuda-cccl-cu12: 12.9.27, nvidia-cuda-cupti-cu12: 12.9.79, nvidia-cuda-nvcc-cu12: 12.9.86,
    nvidia-cuda-nvrtc-cu12: 12.9.86, nvidia-cuda-runtime-cu12: 12.9.79, nvidia-cudnn-cu12: 9.10.2.21, nvidia-cufft-cu12: 11.4.1.4,
    nvidia-cusolver-cu12: 11.7.5.82, nvidia-cusparse-cu12: 12.5.10.65, nvidia-nccl-cu12: 2.32.7, nvidia-nvjitlink-cu12: 12.9.86,
    nvidia-nvshmem-cu12: 3.9.1, opt-einsum: 3.4.0, scipy: 1.18.1}
