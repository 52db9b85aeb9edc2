# Publishes Recess at https://<owner>.github.io/<repository>/. docs/hosting.md has the steps.
name: Publish to GitHub Pages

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
      - uses: actions/checkout@v6
        with:
          persist-credentials: false
      - uses: actions/setup-node@v6
        with:
          node-version: 24
          cache: npm
      - run: npm ci
      - run: npm run build
      - name: Keep the zip for download
        uses: actions/upload-artifact@v7
        with:
          path: recess-site.zip
          archive: false
          if-no-files-found: error
      - uses: actions/upload-pages-artifact@v5
        with:
          path: dist

  # A job of its own, so that the build runs without the right to publish, and so that a fork
  # that has not turned Pages on still gets its zip.
  publish:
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
