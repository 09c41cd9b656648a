import { cp, readdir } from 'node:fs/promises';
import { join } from 'node:path';
import { execa } from 'execa';
import { repository } from './course.ts';
import { scratch } from './system.ts';

/** A project with the package installed. It is packed from a copy, since packing builds, and other tests use dist/. */
export async function installedProject() {
  const source = await scratch();
  const left = ['.git', 'node_modules', 'dist', 'reports', 'submissions'];
  for (const name of (await readdir(repository)).filter((each) => !left.includes(each))) {
    await cp(join(repository, name), join(source, name), { recursive: true });
  }
  await execa('ln', ['-s', join(repository, 'node_modules'), join(source, 'node_modules')]);
  const project = await scratch({ 'package.json': '{ "type": "module" }' });
  await execa('npm', ['pack', '--pack-destination', project], { cwd: source });
  const [packed] = (await readdir(project)).filter((name) => name.endsWith('.tgz'));
  await execa('npm', ['install', '--prefer-offline', '--no-audit', '--no-fund', `./${packed}`], { cwd: project });
  return project;
}
