// Stands for gradecase itself: runs the requests that come as JSON on stdin, and prints their transcripts.
import { readFileSync } from 'node:fs';
import { createRunner } from '../create-runner.ts';

const { options, sample, requests, umask } = JSON.parse(readFileSync(0, 'utf8'));
process.umask(umask ?? 0o022);
const runner = await createRunner(options);
const sandbox = await runner.open();
const program = await sandbox.install('sample', Buffer.from(sample, 'base64'));
const transcripts = [];
for (const { command, input, limits } of requests) {
  const { transcript } = await sandbox.run({
    command: command.map((word) => (word === 'SAMPLE' ? program : word)),
    input: input && { ...input, whenExhausted: async () => 'stop' },
    limits,
  });
  transcripts.push(transcript);
}
await runner.close();
console.log(JSON.stringify(transcripts));
