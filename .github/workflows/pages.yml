name: Pages

on:
  push:
    branches: [main]
  workflow_dispatch:

permissions:
  contents: read
  pages: write
  id-token: write

concurrency: pages

jobs:
  deploy:
    runs-on: ubuntu-24.04
    environment:
      name: github-pages
      url: ${{ steps.deployment.outputs.page_url }}
    steps:
      - uses: actions/checkout@v5.0.0
      - uses: actions/configure-pages@v5.0.0
        id: pages
      - uses: ./.github/actions/build
      - name: Give the pages in dist/ their addresses
        env:
          SITE_URL: ${{ steps.pages.outputs.base_url }}
        run: |
          node lib/node/cli.js site build/addressed --url "$SITE_URL"
          cp -R build/addressed/* dist
      - uses: actions/upload-pages-artifact@v4.0.0
        with:
          path: dist
      - uses: actions/deploy-pages@v4.0.5
        id: deployment
