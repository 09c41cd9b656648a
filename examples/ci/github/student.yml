# For a student's repository, as .github/workflows/gradecase.yml. Replace each name in capitals.
# A pull request cannot edit the cases, but it can edit this file: the result is feedback, not the grade of record.
name: gradecase

on:
  pull_request:
  push:
    branches: [main]

permissions:
  contents: read

jobs:
  check:
    runs-on: ubuntu-24.04
    timeout-minutes: 10
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      # What `gradecase bundle` wrote, in a repository that only staff can push to. Never the course itself: students
      # can read whatever this job can.
      - uses: actions/checkout@v5
        with:
          repository: YOUR-ORGANISATION/YOUR-BUNDLE
          ref: BUNDLE-COMMIT
          path: .course
          persist-credentials: false
      - uses: actions/setup-node@v5
        with:
          node-version: 22
      - uses: YOUR-ORGANISATION/gradecase@GRADECASE-COMMIT
        with:
          course: .course
          min-score: 80%
          junit: gradecase.xml
