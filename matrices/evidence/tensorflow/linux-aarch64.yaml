# Written by `envsmith matrix prove`.
linux-aarch64/tensorflow-2.7-cpu: {level: linked, version: 2.7.4, how: binaries read}
linux-aarch64/tensorflow-2.8-cpu: {level: linked, version: 2.8.4, how: binaries read}
linux-aarch64/tensorflow-2.9-cpu: {level: linked, version: 2.9.3, how: binaries read}
linux-aarch64/tensorflow-2.10-cpu: {level: linked, version: 2.10.1, how: binaries read}
linux-aarch64/tensorflow-2.11-cpu: {level: linked, version: 2.11.0, how: binaries read}
linux-aarch64/tensorflow-2.12-cpu: {level: linked, version: 2.12.1, how: binaries read}
linux-aarch64/tensorflow-2.13-cpu: {level: linked, version: 2.13.1, how: binaries read}
linux-aarch64/tensorflow-2.14-cpu: {level: linked, version: 2.14.1, how: binaries read}
linux-aarch64/tensorflow-2.15-cpu: {level: linked, version: 2.15.1, how: binaries read}
linux-aarch64/tensorflow-2.16-cpu: {level: linked, version: 2.16.2, how: binaries read}
linux-aarch64/tensorflow-2.17-cpu: {level: linked, version: 2.17.1, how: binaries read}
linux-aarch64/tensorflow-2.18-cpu: {level: linked, version: 2.18.1, how: binaries read}
linux-aarch64/tensorflow-2.19-cpu: {level: linked, version: 2.19.1, how: binaries read}
linux-aarch64/tensorflow-2.20-cpu: {level: linked, version: 2.20.0, how: binaries read}
linux-aarch64/tensorflow-2.21-cpu: {level: linked, version: 2.21.0, how: binaries read}
linux-aarch64/tensorflow-2.22-cpu: {level: linked, version: 2.22.0, how: binaries read}
