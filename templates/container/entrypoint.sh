#!/bin/bash
# Runs a command after the activation scripts of conda's packages, which set such variables as PROJ_DATA.
source_script() {
    local script=$1
    shift
    . "$script"
}
for script in /opt/env/etc/conda/activate.d/*.sh; do
    if [ -f "$script" ]; then source_script "$script" >&2; fi
done
exec "$@"
