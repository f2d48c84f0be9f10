# Written by `envsmith matrix prove`.
osx-64/tensorflow-1.4-cpu: {level: documented, version: 1.4.1, how: not available, stopped: the channel used had no python 3.6.*}
osx-64/tensorflow-1.5-cpu: {level: documented, version: 1.5.1, how: not available, stopped: the channel used had no python 3.6.*}
osx-64/tensorflow-1.6-cpu: {level: documented, version: 1.6.0, how: not available, stopped: the channel used had no python 3.6.*}
osx-64/tensorflow-1.7-cpu: {level: documented, version: 1.7.1, how: not available, stopped: the channel used had no python 3.6.*}
osx-64/tensorflow-1.8-cpu: {level: documented, version: 1.8.0, how: not available, stopped: the channel used had no python 3.6.*}
osx-64/tensorflow-1.9-cpu: {level: documented, version: 1.9.0, how: not available, stopped: the channel used had no python 3.6.*}
osx-64/tensorflow-1.10-cpu: {level: documented, version: 1.10.1, how: not available, stopped: the channel used had no python 3.6.*}
osx-64/tensorflow-1.11-cpu: {level: documented, version: 1.11.0, how: not available, stopped: the channel used had no python 3.6.*}
osx-64/tensorflow-1.12-cpu: {level: documented, version: 1.12.3, how: not available, stopped: the channel used had no python 3.6.*}
osx-64/tensorflow-1.13-cpu: {level: linked, version: 1.13.2, how: binaries read}
osx-64/tensorflow-1.14-cpu: {level: linked, version: 1.14.0, how: binaries read}
osx-64/tensorflow-1.15-cpu: {level: linked, version: 1.15.5, how: binaries read}
osx-64/tensorflow-2.0-cpu: {level: linked, version: 2.0.4, how: binaries read}
osx-64/tensorflow-2.1-cpu: {level: linked, version: 2.1.4, how: binaries read}
osx-64/tensorflow-2.2-cpu: {level: linked, version: 2.2.3, how: binaries read}
osx-64/tensorflow-2.3-cpu: {level: linked, version: 2.3.4, how: binaries read}
osx-64/tensorflow-2.4-cpu: {level: linked, version: 2.4.4, how: binaries read}
osx-64/tensorflow-2.5-cpu: {level: linked, version: 2.5.3, how: binaries read}
osx-64/tensorflow-2.6-cpu: {level: linked, version: 2.6.5, how: binaries read}
osx-64/tensorflow-2.7-cpu: {level: linked, version: 2.7.4, how: binaries read}
osx-64/tensorflow-2.8-cpu: {level: linked, version: 2.8.4, how: binaries read}
osx-64/tensorflow-2.9-cpu: {level: linked, version: 2.9.3, how: binaries read}
osx-64/tensorflow-2.10-cpu: {level: linked, version: 2.10.1, how: binaries read}
osx-64/tensorflow-2.11-cpu: {level: linked, version: 2.11.1, how: binaries read}
osx-64/tensorflow-2.12-cpu: {level: linked, version: 2.12.1, how: binaries read}
osx-64/tensorflow-2.13-cpu: {level: linked, version: 2.13.1, how: binaries read}
osx-64/tensorflow-2.14-cpu: {level: linked, version: 2.14.1, how: binaries read}
osx-64/tensorflow-2.15-cpu: {level: linked, version: 2.15.1, how: binaries read}
osx-64/tensorflow-2.16-cpu: {level: linked, version: 2.16.2, how: binaries read}
osx-64/tensorflow-2.5-metal: {level: linked, version: 2.5.0, how: binaries read}
osx-64/tensorflow-2.6-metal: {level: linked, version: 2.6.0, how: binaries read}
osx-64/tensorflow-2.7-metal: {level: linked, version: 2.7.0, how: binaries read}
osx-64/tensorflow-2.8-metal: {level: linked, version: 2.8.0, how: binaries read}
osx-64/tensorflow-2.9-metal: {level: linked, version: 2.9.2, how: binaries read}
osx-64/tensorflow-2.10-metal: {level: linked, version: 2.10.0, how: binaries read}
osx-64/tensorflow-2.11-metal: {level: linked, version: 2.11.0, how: binaries read}
osx-64/tensorflow-2.12-metal: {level: linked, version: 2.12.0, how: binaries read}
osx-64/tensorflow-2.13-metal: {level: linked, version: 2.13.1, how: binaries read}
