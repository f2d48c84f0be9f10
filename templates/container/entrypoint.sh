#!/bin/bash
# Runs a command after the activation scripts of conda's packages, which set such variables as PROJ_DATA.
_envsmith_command=("$@")
set --  # the scripts must not see the arguments
for script in /opt/env/etc/conda/activate.d/*.sh; do
    if [ -f "$script" ]; then . "$script" >&2; fi
done
exec "${_envsmith_command[@]}"
