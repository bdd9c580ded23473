# Tests every push and pull request, and publishes main to GitHub Pages.
name: Test and publish

on:
  push:
    branches: [main]
  pull_request:
  workflow_dispatch:

permissions:
  contents: read

concurrency:
  group: ${{ github.workflow }}-${{ github.ref }}

jobs:
  test:
    runs-on: ubuntu-latest
    # The tests install Debian's browsers, patterns and levels, which Ubuntu packages differently.
    container: rust:1.95-bookworm
    timeout-minutes: 120
    permissions:
      contents: read
      pages: read
    env:
      # Firefox will not run as root in another user's home.
      HOME: /root
      PUBLISHES: ${{ github.ref == 'refs/heads/main' }}
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-node@v5
        with:
          node-version: 24
      - run: git config --global --add safe.directory "$GITHUB_WORKSPACE"
      - run: rustup component add clippy rustfmt
      - run: .ci/run

      - if: env.PUBLISHES == 'true'
        id: pages
        uses: actions/configure-pages@v5
      - if: env.PUBLISHES == 'true'
        run: scripts/build
        env:
          SITE_URL: ${{ steps.pages.outputs.base_url }}/
      - if: env.PUBLISHES == 'true'
        uses: actions/upload-pages-artifact@v4
        with:
          path: dist

  publish:
    if: github.ref == 'refs/heads/main'
    needs: test
    runs-on: ubuntu-latest
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deployment.outputs.page_url }}
    steps:
      - id: deployment
        uses: actions/deploy-pages@v4
