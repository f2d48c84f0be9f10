# Written by `envsmith matrix prove`.
osx-64/jax-0.4-cpu: {level: linked, version: 0.4.38, how: binaries read}
