name: Build
description: Writes the site to dist/, the command to lib/, and the package's tarball.

runs:
  using: composite
  steps:
    - uses: actions/setup-node@v6.0.0
      with:
        node-version: 22.12.0
    # The build gets Emscripten from conda-forge.
    - uses: mamba-org/setup-micromamba@v2.0.7
    - shell: bash
      run: npm run build && npm pack
