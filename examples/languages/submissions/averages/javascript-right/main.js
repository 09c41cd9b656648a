const lines = require('node:readline').createInterface({ input: process.stdin });
const marks = [];

process.stdout.write('Mark: ');
lines.on('line', (line) => {
  if (Number(line) !== -1) {
    marks.push(Number(line));
    process.stdout.write('Mark: ');
    return;
  }
  lines.close();
  if (marks.length === 0) return console.log('No marks');
  console.log(`Average: ${Math.floor(marks.reduce((a, b) => a + b) / marks.length)}`);
});
