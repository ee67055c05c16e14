# Copy this to .github/workflows/, and replace `./` with the repository and commit of skillgauge that you trust.
name: Skills
on:
  pull_request:
    paths: ["skills/**"]

permissions:
  contents: read

jobs:
  audit:
    runs-on: ubuntu-latest
    permissions:
      contents: read
      security-events: write
    steps:
      - uses: actions/checkout@v4
        with:
          persist-credentials: false
      - uses: ./
        with:
          paths: skills
          arguments: --fail-on warning
          upload-sarif: "true"

  gate:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v4
        with:
          fetch-depth: 0
          persist-credentials: false
      - id: gate
        uses: ./
        with:
          command: gate
      - if: always() && steps.gate.outputs.json != ''
        uses: actions/upload-artifact@v4
        with:
          name: skill-review
          path: artifacts/skill-review.json
