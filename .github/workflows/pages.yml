# Publishes main on GitHub Pages; see docs/contributing/publishing.md.
name: Pages

on:
  push:
    branches: [main]
  workflow_dispatch:

permissions: {}

# A deployment under way finishes, and only the newest of those waiting follows it.
concurrency:
  group: pages
  cancel-in-progress: false

jobs:
  build:
    runs-on: ubuntu-latest
    timeout-minutes: 45
    permissions:
      contents: read
      pages: read
    steps:
      - uses: actions/checkout@v7
        with:
          persist-credentials: false
      - id: pages
        uses: actions/configure-pages@v6
      - id: rust
        name: Note the compiler, as another cannot use the cache
        run: echo "version=$(rustc --version | cut -d' ' -f2)" >>"$GITHUB_OUTPUT"
      - uses: actions/cache@v5
        with:
          path: |
            ~/.cache/towerwright
            ~/.cargo/registry/cache
            ~/.cargo/registry/index
            target
          key: build-${{ steps.rust.outputs.version }}-${{ hashFiles('Cargo.lock', 'Cargo.toml', 'Trunk.toml', '.cargo/config.toml', 'scripts/tools.sh') }}
          restore-keys: build-${{ steps.rust.outputs.version }}-
      - run: ./dev build
        env:
          CARGO_INCREMENTAL: 0
          TOWERWRIGHT_URL: ${{ steps.pages.outputs.base_url }}
      - uses: actions/upload-pages-artifact@v5
        with:
          path: dist

  # Apart from the build, so that no dependency's code runs with the right to publish.
  deploy:
    needs: build
    runs-on: ubuntu-latest
    timeout-minutes: 15
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deployment.outputs.page_url }}
    steps:
      - id: deployment
        uses: actions/deploy-pages@v5
