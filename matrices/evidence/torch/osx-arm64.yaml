# Written by `envsmith matrix prove`.
osx-arm64/torch-2.16-cpu: {level: linked, version: 2.16.0, how: binaries read}
osx-arm64/torch-2.15-metal: {level: linked, version: 2.15.0, how: binaries read}
osx-arm64/torch-2.16-metal: {level: linked, version: 2.16.0, how: binaries read}
