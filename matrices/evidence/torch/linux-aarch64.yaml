# Written by `envsmith matrix prove`.
linux-aarch64/torch-1.10-cpu: {level: documented, version: 1.10.2, how: not solved, stopped: pip depends on setuptools; only setuptools <59.6 is allowed}
linux-aarch64/torch-1.11-cpu: {level: linked, version: 1.11.0, how: binaries read}
linux-aarch64/torch-1.12-cpu: {level: linked, version: 1.12.1, how: binaries read}
linux-aarch64/torch-1.13-cpu: {level: linked, version: 1.13.1, how: binaries read}
linux-aarch64/torch-2.0-cpu: {level: linked, version: 2.0.1, how: binaries read}
linux-aarch64/torch-2.1-cpu: {level: linked, version: 2.1.2, how: binaries read}
linux-aarch64/torch-2.2-cpu: {level: linked, version: 2.2.2, how: binaries read}
linux-aarch64/torch-2.3-cpu: {level: linked, version: 2.3.1, how: binaries read}
linux-aarch64/torch-2.4-cpu: {level: linked, version: 2.4.1, how: binaries read}
linux-aarch64/torch-2.5-cpu: {level: linked, version: 2.5.1, how: binaries read}
linux-aarch64/torch-2.6-cpu: {level: linked, version: 2.6.0, how: binaries read}
linux-aarch64/torch-2.7-cpu: {level: linked, version: 2.7.1, how: binaries read}
linux-aarch64/torch-2.8-cpu: {level: linked, version: 2.8.0, how: binaries read}
linux-aarch64/torch-2.9-cpu: {level: linked, version: 2.9.1, how: binaries read}
linux-aarch64/torch-2.10-cpu: {level: linked, version: 2.10.0, how: binaries read}
