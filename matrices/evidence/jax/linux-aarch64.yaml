# Written by `envsmith matrix prove`.
linux-aarch64/jax-0.12-cpu: {level: linked, version: 0.12.1, how: binaries read}
