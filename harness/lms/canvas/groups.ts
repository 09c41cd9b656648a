/** Canvas puts a group's name on its files, with one member's id. Nothing else shows that the work is a group's. */
export function isGroupName(onFiles: string, inGradebook: string): boolean {
  const plain = (name: string): string => name.normalize('NFD').replace(/\p{M}/gu, '').toLowerCase();
  const words = plain(inGradebook).match(/[a-z]{2,}/g) ?? [];
  const isPlain = /^[ -~]+$/.test(inGradebook);
  // Canvas may drop letters beyond ASCII from a name.
  return isPlain && words.length > 0 && !words.some((word) => plain(onFiles).includes(word));
}
