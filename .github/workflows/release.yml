name: Release

on:
  push:
    tags: ['v*']

permissions:
  contents: write

jobs:
  release:
    runs-on: ubuntu-24.04
    steps:
      - uses: actions/checkout@v5.0.0
      - name: The tag names the package's version
        run: test "$GITHUB_REF_NAME" = "v$(jq --raw-output .version package.json)"
      - uses: ./.github/actions/build
      - run: zip --recurse-paths ../oddgrid-site.zip .
        working-directory: dist
      - name: Attach the files, to the release if it is there already
        env:
          GH_TOKEN: ${{ github.token }}
        run: |
          gh release view "$GITHUB_REF_NAME" || gh release create "$GITHUB_REF_NAME" --verify-tag --generate-notes
          gh release upload "$GITHUB_REF_NAME" --clobber oddgrid-*.tgz dist/oddgrid.js oddgrid-site.zip
