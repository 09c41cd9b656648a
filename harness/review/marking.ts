import { join } from 'node:path';
import type { SavedClass } from '../class/saved-class.ts';
import { Edits } from './edits.ts';
import { Standings, stampOf } from './standings.ts';
import type { History } from './undo.ts';
import { Views } from './views.ts';

/** One marker at a class, as it was last written. It knows nothing of HTTP. */
export class Marking {
  readonly standings: Standings;
  readonly views: Views;
  readonly edits: Edits;
  readonly #stamp: string;

  constructor(saved: SavedClass, by: string, history: History, earlier?: Marking) {
    this.standings = new Standings(saved, earlier?.standings);
    this.views = new Views(this.standings, by);
    this.edits = new Edits(this.standings, by, history);
    this.#stamp = this.#classStamp();
  }

  /** Whether the class has been written again since. */
  get isSuperseded(): boolean {
    return this.#stamp !== this.#classStamp();
  }

  #classStamp(): string {
    return stampOf(join(this.standings.saved.reports.path, 'class.json'));
  }
}
