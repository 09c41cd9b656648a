import type { Needs } from '../languages/needs.ts';

/** What GitHub runs in a student's copy of a bundle. */
export function workflow({ versions, github, install }: Required<Needs>): string {
  const setUp = Object.entries({ node: '22', ...versions }).map(
    ([name, version]) =>
      `uses: actions/setup-${name}@v5\n        with:\n          ${name}-version: '${version}'${name === 'java' ? '\n          distribution: temurin' : ''}`,
  );
  const lines = [
    ...(github.length > 0 ? [`sudo apt-get update -q && sudo apt-get install -qy ${github.join(' ')}`] : []),
    ...install,
  ];
  const steps = [...setUp, ...lines.map((line) => `run: ${line}`)].map((step) => `      - ${step}\n`);
  return `name: Check
on: [push, pull_request]
permissions:
  contents: read
jobs:
  check:
    runs-on: ubuntu-latest
    timeout-minutes: 15
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
${steps.join('')}      # Through sh, because a repository that was made on Windows has no executable files.
      - run: sh ./gradecase check --format github
`;
}
