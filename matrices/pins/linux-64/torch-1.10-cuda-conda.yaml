# Written by `envsmith matrix prove`.
version: 1.10.2
longest_path: 156
sets:
- python: '3.9'
  level: cpu-run
  conda: {_openmp_mutex: '4.5', bzip2: 1.0.8, ca-certificates: 2026.10.18, cffi: 1.17.1, cuda-version: '11.8', cudatoolkit: 11.8.0,
    cudnn: 8.9.7.29, ffmpeg: 4.3.2, freetype: 2.12.1, future: 1.0.0, gmp: 6.3.0, gnutls: 3.6.13, icu: '73.2', jpeg: 9e,
    lame: '3.100', lcms2: '2.15', ld_impl_linux-64: 2.46.1, lerc: 4.2.0, libblas: 3.9.0, libcblas: 3.9.0, libdeflate: '1.25',
    libffi: 3.7.0, libgcc: 16.2.0, libgcc-ng: 16.2.0, libhwloc: 2.11.2, libiconv: '1.18', liblapack: 3.9.0, liblzma: 5.8.3,
    liblzma-devel: 5.8.3, libnsl: 2.0.1, libpng: 1.6.43, libprotobuf: 3.19.6, libsqlite: 3.46.0, libstdcxx: 16.2.0, libstdcxx-ng: 16.2.0,
    libtiff: 4.5.0, libuuid: 2.42.4, libwebp-base: 1.6.0, libxcb: '1.13', libxcrypt: 4.4.38, libxml2: 2.12.7, libzlib: 1.2.13,
    llvm-openmp: 23.1.3, magma: 2.5.4, mkl: 2022.2.1, nccl: 2.27.3.1, ncurses: '6.6', nettle: '3.6', ninja: 1.13.2, numpy: 1.23.5,
    openh264: 2.1.1, openjpeg: 2.5.0, openssl: 3.6.5, pillow: 9.4.0, pip: '25.2', pthread-stubs: '0.4', pycparser: '2.22',
    python: 3.9.19, python_abi: '3.9', pytorch: 1.10.2, readline: '8.3', setuptools: 59.5.0, sleef: 3.9.0, tbb: 2021.13.0,
    tk: 8.6.13, torchvision: 0.11.3, typing_extensions: 4.14.1, tzdata: 2026c, wheel: 0.45.1, x264: 1!161.3030, xorg-libxau: 1.0.12,
    xorg-libxdmcp: 1.1.5, xz: 5.8.3, xz-gpl-tools: 5.8.3, xz-tools: 5.8.3, zlib: 1.2.13, zstd: 1.5.6}
  wheels: {}
