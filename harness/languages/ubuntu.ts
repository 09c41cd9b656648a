/** Lines that add an archive of Launchpad's, for a version that Ubuntu 22.04 lacks. */
export function addArchive(name: string): string[] {
  return [
    'apt-get install -qy --no-install-recommends gpg-agent software-properties-common',
    `add-apt-repository -y ppa:${name}`,
  ];
}
