# Tests every change, publishes main to GitHub Pages, and makes a release of each tag that begins with "v".
name: Test and publish

on:
  push:
    branches: [main]
    tags: ["v*"]
  pull_request:

permissions:
  contents: read

jobs:
  test:
    runs-on: ubuntu-24.04
    permissions:
      contents: read
      pages: read
    steps:
      - uses: actions/checkout@v7
      - uses: actions/setup-node@v7
        with:
          node-version: 22
      - name: Install WebKit's driver; the runner has Rust, Chrome and Firefox
        run: sudo apt-get update && sudo apt-get install -y webkit2gtk-driver xvfb xauth
      - run: ./build.sh lint
      - run: ./build.sh test
      - run: ./build.sh cross-browser
      # A designer on a disk points its links there. A dead address is worse than none, so the site must answer,
      # and have the script that snippets ask for.
      - name: Find the published site, if there is one
        if: github.event_name == 'push'
        run: |
          site=$(gh api "repos/$GITHUB_REPOSITORY/pages" --jq 'select(.build_type == "workflow" and .public) | .html_url') || site=
          site=${site/#http:/https:}
          if [ -n "$site" ] && curl --fail --silent --retry 3 --max-time 30 "${site%/}/embed.html" | grep -F lights-out-lock.js >/dev/null; then
            echo "LIGHTS_OUT_SITE=$site" >> "$GITHUB_ENV"
          else
            echo "::notice::No published site answers, so the zip's designer will ask for an uploaded file's address."
          fi
        env:
          GH_TOKEN: ${{ github.token }}
      - name: Pack the scripts, the site and the npm package
        run: |
          ./build.sh
          mkdir release
          cp dist/lights-out.js dist/lights-out-lock.js dist/lights-out-room.js release/
          (cd dist && zip -r ../release/lights-out-site.zip .)
          npm pack --pack-destination release
      - uses: actions/upload-artifact@v7
        with:
          name: release
          path: release
      - uses: actions/upload-pages-artifact@v5
        with:
          path: dist

  pages:
    if: github.ref == 'refs/heads/main'
    needs: test
    runs-on: ubuntu-24.04
    concurrency: pages
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deploy.outputs.page_url }}
    steps:
      - id: deploy
        uses: actions/deploy-pages@v5

  release:
    if: startsWith(github.ref, 'refs/tags/v')
    needs: test
    runs-on: ubuntu-24.04
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v8
        with:
          name: release
          path: release
      - run: gh release create "$GITHUB_REF_NAME" release/* --repo "$GITHUB_REPOSITORY" --generate-notes
        env:
          GH_TOKEN: ${{ github.token }}
