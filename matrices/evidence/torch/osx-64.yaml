# Written by `envsmith matrix prove`.
osx-64/torch-2.0-cpu: {level: linked, version: 2.0.1, how: binaries read}
osx-64/torch-2.1-cpu: {level: linked, version: 2.1.2, how: binaries read}
osx-64/torch-2.2-cpu: {level: linked, version: 2.2.2, how: binaries read}
