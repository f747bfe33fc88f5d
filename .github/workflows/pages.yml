# Tests the game, then publishes it on GitHub Pages. In the repository's settings, set
# Pages > Source to "GitHub Actions" first.
name: Pages

on:
  push:
    branches: [main]
  workflow_dispatch:

permissions:
  contents: read

concurrency:
  group: pages
  cancel-in-progress: false

jobs:
  build:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v7
      - uses: actions/setup-python@v7
        with:
          python-version: "3.11"
      - uses: actions/setup-node@v7
        with:
          node-version: "24"
      # The room's tests make a network namespace, which Ubuntu allows only when told to.
      # The last line fails where they would be skipped.
      - run: |
          sudo apt-get update --quiet
          sudo apt-get install --yes --quiet iproute2 util-linux
          sudo sysctl --ignore kernel.apparmor_restrict_unprivileged_userns=0
          PYTHONPATH=py python3 -m tools.namespace true
      - run: python3 build.py test
      - run: python3 build.py
      - uses: actions/upload-pages-artifact@v5
        with:
          path: dist

  deploy:
    needs: build
    runs-on: ubuntu-latest
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deployment.outputs.page_url }}
    steps:
      - id: deployment
        uses: actions/deploy-pages@v5
