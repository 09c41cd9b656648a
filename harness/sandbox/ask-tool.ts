/** Runs a tool of the user's own on a script of ours, with no isolation. Gives its last line, unless it fails. */
export async function askTool(
  [tool = '', ...args]: string[],
  env: Record<string, string>,
): Promise<string | undefined> {
  const { execa } = await import('execa');
  // The current folder may hold a student's files.
  const { stdout, failed } = await execa(tool, args, {
    cwd: '/',
    env,
    stdin: 'ignore',
    reject: false,
    timeout: 120_000,
  });
  return failed ? undefined : stdout.slice(stdout.lastIndexOf('\n') + 1);
}
