/** Dolos's hashes have 25 bits, so a hash and a submission's number fit exactly in one double. */
const stride = 2 ** 24;
/** Below this, a fingerprint is not worth the time that its many pairs would take. */
const leastWeight = 0.02;

/**
 * Which submissions have each fingerprint. Dolos's own index keeps objects for every occurrence and every pair, and
 * weighs all fingerprints alike; this takes 12 bytes for each.
 */
export class ClassIndex {
  private readonly keys: Float64Array;
  private readonly holders: Uint32Array;

  constructor(
    /** Each submission's fingerprints, without repeats. */
    readonly submissions: Uint32Array[],
  ) {
    this.keys = new Float64Array(submissions.reduce((sum, { length }) => sum + length, 0));
    let at = 0;
    for (const [number, hashes] of submissions.entries()) {
      for (const hash of hashes) this.keys[at++] = hash * stride + number;
    }
    this.holders = new Uint32Array(this.keys.sort().length).map((_, each) => (this.keys[each] as number) % stride);
  }

  /** In rising order. */
  holdersOf(hash: number): Uint32Array {
    return this.holders.subarray(this.firstFrom(hash * stride), this.firstFrom((hash + 1) * stride));
  }

  /**
   * What code counts for when so many submissions have it: 1 for a pair, and half once a tenth of the class has it too.
   * In a small class, a few who copied from each other must not pass for the common way.
   */
  weightOf(holders: number): number {
    const others = Math.max(0, holders - 2);
    const weight = 1 / (1 + (others / Math.max(6, this.submissions.length / 10)) ** 2);
    return weight < leastWeight ? 0 : weight;
  }

  private firstFrom(key: number): number {
    let [low, high] = [0, this.keys.length];
    while (low < high) {
      const middle = (low + high) >>> 1;
      if ((this.keys[middle] as number) < key) low = middle + 1;
      else high = middle;
    }
    return low;
  }
}
