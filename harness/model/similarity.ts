/** What `gradecase similar --format json` prints. Every share is a percentage, rounded down. */
export interface Similarity {
  formatVersion: 1;
  assignment: string;
  /** How many submissions were compared. A group's counts once. */
  compared: { current: number; earlier: number };
  /** The median over all pairs, listed or not. */
  typicalLikeness: number;
  /** Most alike first. */
  pairs: SimilarPair[];
  /** The largest first. */
  clusters: Cluster[];
  /** Sentences for staff. */
  notes: string[];
}

/** Three or more submissions that are the same, or are linked by close pairs. */
export interface Cluster {
  submissions: Author[];
  /** The most of them that have the same code, names and layout aside; 0 if no two have. */
  same: number;
}

export interface SimilarPair {
  /** How much of their own code the two share, where what many others have too counts little. */
  likeness: number;
  /** The first is always of this year. */
  submissions: [Party, Party];
  /** The most telling first. */
  passages: Passage[];
}

export interface Author {
  /** Unique only together with `earlier`. */
  id: string;
  name?: string;
  /** The other members of a group. */
  partners?: { id: string; name?: string }[];
  /** The earlier year's folder, as it was given. */
  earlier?: string;
}

export interface Party extends Author {
  /** What is left without starter and provided code. */
  ownTokens: number;
  /** Of those, how many lie in the passages. */
  matchedTokens: number;
}

export interface Passage {
  /** In the order of the pair's submissions. */
  places: [LineRange, LineRange];
  tokens: number;
  /** About how many submissions have this code, these two included. */
  foundIn: number;
}

export interface LineRange {
  /** In the student's upload. */
  file: string;
  firstLine: number;
  lastLine: number;
}

/** A pair's first submission, or its second. */
export type PairSide = 0 | 1;

/** A passage laid out side by side. Each row has a line of either submission, or of both. */
export type PassageRows = [MarkedLine | undefined, MarkedLine | undefined][];

export interface MarkedLine {
  line: number;
  /** How much of the line's own code matches. Absent where it has none. */
  match?: 'whole' | 'part' | 'none';
}
