name: run.py
description: Call run.py so that it can install the system packages it needs.

inputs:
  arguments:
    description: What to pass to run.py.
    required: true

runs:
  using: composite
  steps:
    # run.py uses sudo only at a terminal, which script provides.
    - if: runner.os == 'Linux'
      shell: bash
      run: script --quiet --return --command "python run.py ${{ inputs.arguments }}" /dev/null
    - if: runner.os != 'Linux'
      shell: bash
      run: python run.py ${{ inputs.arguments }}
