# Written by `envsmith matrix prove`.
version: 1.9.1
longest_path: 156
sets:
- python: '3.8'
  level: cpu-run
  conda: {_openmp_mutex: '4.5', bzip2: 1.0.8, ca-certificates: 2026.10.18, cffi: 1.17.0, cuda-version: '11.8', cudatoolkit: 11.8.0,
    cudnn: 8.9.7.29, freetype: 2.14.3, future: 1.0.0, jpeg: 9e, lcms2: '2.15', ld_impl_linux-64: 2.46.1, lerc: 4.2.0,
    libblas: 3.9.0, libcblas: 3.9.0, libdeflate: '1.25', libffi: 3.7.0, libfreetype: 2.14.3, libfreetype6: 2.14.3, libgcc: 16.2.0,
    libgcc-ng: 16.2.0, libhwloc: 2.13.0, libiconv: '1.18', liblapack: 3.9.0, liblzma: 5.8.3, liblzma-devel: 5.8.3, libnsl: 2.0.1,
    libpng: 1.6.59, libprotobuf: 3.18.3, libsqlite: 3.54.1, libstdcxx: 16.2.0, libstdcxx-ng: 16.2.0, libtiff: 4.5.0, libuuid: 2.42.4,
    libwebp-base: 1.6.0, libxcb: '1.13', libxcrypt: 4.4.38, libxml2: 2.15.4, libxml2-16: 2.15.4, libzlib: 1.3.2, llvm-openmp: 23.1.3,
    magma: 2.5.4, mkl: 2021.4.0, nccl: 2.27.3.1, ncurses: '6.6', ninja: 1.13.2, numpy: 1.23.5, openjpeg: 2.5.0, openssl: 3.6.5,
    pillow: 9.4.0, pip: 24.3.1, pthread-stubs: '0.4', pycparser: '2.22', python: 3.8.20, python_abi: '3.8', pytorch: 1.9.1,
    pytorch-gpu: 1.9.1, readline: '8.3', setuptools: 59.5.0, sleef: 3.9.0, tbb: 2021.13.0, tk: 8.6.13, torchvision: 0.10.1,
    typing_extensions: 4.12.2, wheel: 0.45.1, xorg-libxau: 1.0.12, xorg-libxdmcp: 1.1.5, xz: 5.8.3, xz-gpl-tools: 5.8.3,
    xz-tools: 5.8.3, zlib: 1.3.2, zstd: 1.5.7}
  wheels: {}
