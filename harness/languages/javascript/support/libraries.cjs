// Node runs this first. It puts what the course offers, and nothing else, where both `import` and `require` look.
const { mkdirSync, symlinkSync } = require('node:fs');
const { dirname } = require('node:path');

for (const [name, folder] of Object.entries(JSON.parse(process.env.GRADECASE_LIBRARIES ?? '{}'))) {
  mkdirSync(dirname(`node_modules/${name}`), { recursive: true });
  symlinkSync(folder, `node_modules/${name}`);
}
delete process.env.GRADECASE_LIBRARIES;
