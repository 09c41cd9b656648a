import picomatch from 'picomatch';

export function isGlob(pattern: string): boolean {
  return picomatch.scan(pattern).isGlob;
}

/** The names that a glob, or a plain name, stands for, in their own order. */
export function matching(pattern: string, names: string[]): string[] {
  if (!isGlob(pattern)) return names.filter((name) => name === pattern);
  const matches = picomatch(pattern);
  return names.filter((name) => matches(name));
}
