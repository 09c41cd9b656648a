export async function initCommand(): Promise<number> {
  throw new Error('init is not written yet.');
}
