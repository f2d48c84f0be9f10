# Written by `envsmith matrix prove`.
osx-64/torch-2.2-cpu: {level: linked, version: 2.2.2, how: binaries read}
