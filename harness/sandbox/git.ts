import { mkdir, mkdtemp, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { DiagnosticError } from '../model/diagnostic.ts';
import { findTool } from './find-tool.ts';

/** All that git is shown of a repository. */
export interface ObjectStore {
  objects: string;
  format: 'sha1' | 'sha256';
  /** The commits whose parents a shallow clone lacks, one to a line. */
  shallow: string;
}

/**
 * Runs git in an empty repository of ours that borrows the objects. It never sees the clone's config, hooks,
 * attributes, index or remotes, so nothing that they name can run, and nothing can be fetched.
 */
export async function askGit({ objects, format, shallow }: ObjectStore, args: string[]): Promise<Buffer> {
  const git = findTool('git');
  if (!git)
    throw new DiagnosticError({
      message: 'This class has git repositories, and git is not installed.',
      fix: 'Install git.',
    });
  const { execa } = await import('execa');
  const own = await mkdtemp(join(tmpdir(), 'gradecase-git-'));
  try {
    await mkdir(join(own, 'refs'));
    await writeFile(join(own, 'HEAD'), 'ref: refs/heads/none\n');
    await writeFile(
      join(own, 'config'),
      `[core]\nrepositoryformatversion = 1\nbare = true\ncommitGraph = false\n[extensions]\nobjectFormat = ${format}\n`,
    );
    if (shallow) await writeFile(join(own, 'shallow'), shallow);
    const { stdout, stderr, failed, shortMessage } = await execa(git, args, {
      cwd: own,
      env: { GIT_DIR: own, GIT_OBJECT_DIRECTORY: objects, GIT_CONFIG_NOSYSTEM: '1', HOME: own },
      ...{
        extendEnv: false,
        stdin: 'ignore',
        encoding: 'buffer',
        stripFinalNewline: false,
        reject: false,
        timeout: 120_000,
      },
    });
    if (failed)
      throw new Error(`git cannot read the repository: ${Buffer.from(stderr).toString().trim() || shortMessage}`);
    return Buffer.from(stdout);
  } finally {
    await rm(own, { recursive: true, force: true });
  }
}
