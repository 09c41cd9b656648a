# For a course's private repository, as .github/workflows/verify.yml. Replace each name in capitals.
name: verify

on:
  pull_request:
  push:
    branches: [main]

permissions:
  contents: read

jobs:
  verify:
    runs-on: ubuntu-24.04
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - uses: actions/setup-node@v5
        with:
          node-version: 22
      - uses: YOUR-ORGANISATION/gradecase@GRADECASE-COMMIT
        with:
          command: verify
