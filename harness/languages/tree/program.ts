import { posix } from 'node:path';
import type { FileSet } from '../../model/text.ts';
import type { CodeSources, Handout } from '../code.ts';
import type { Dialect } from './dialect.ts';
import { TreeFile } from './file.ts';
import type { Entity } from './outline.ts';

/** One submission's files in one language, beside ours. */
export class TreeProgram {
  readonly handout: Handout;
  /** The student's files. */
  readonly files: TreeFile[];
  readonly provided: TreeFile[];
  /** The provided files and the starter. */
  readonly ours: TreeFile[];
  private readonly others: TreeFile[] = [];
  private byWord?: Map<string, Entity[]>;

  constructor(
    readonly dialect: Dialect,
    private readonly sources: CodeSources,
  ) {
    const { files, origins, handout, isInLanguage, parserOf } = sources;
    this.handout = handout;
    this.files = Object.entries(files)
      .filter(([path]) => isInLanguage(path) && !(path in handout.provided))
      .map(([path, content]) => new TreeFile(dialect, parserOf(path), path, content, origins[path]));
    this.provided = this.open(handout.provided);
    this.ours = [...this.provided, ...this.open(handout.starter)];
  }

  /** Files of ours, which are freed with the rest. */
  open(files: FileSet): TreeFile[] {
    const opened = Object.entries(files)
      .filter(([path]) => this.sources.isInLanguage(path))
      .map(([path, content]) => new TreeFile(this.dialect, this.sources.parserOf(path), path, content));
    this.others.push(...opened);
    return opened;
  }

  /** What the student declares by this name, but for parameters and local variables. */
  declared(word: string): Entity[] {
    if (!this.byWord) {
      this.byWord = new Map();
      for (const entity of entitiesIn(this.files).filter(isLasting)) {
        if (!this.byWord.get(entity.word)?.push(entity)) this.byWord.set(entity.word, [entity]);
      }
    }
    return this.byWord.get(word) ?? [];
  }

  isOurs(word: string): boolean {
    return entitiesIn(this.ours).some((entity) => entity.word === word && isLasting(entity));
  }

  /** Whether it is the name of one of the student's modules or classes. */
  isOwnScope(word: string): boolean {
    return (
      this.files.some(({ path }) => posix.parse(path).name === word.replace('./', '')) ||
      this.declared(word).some(({ kind }) => kind === 'class')
    );
  }

  free(): void {
    for (const file of [...this.files, ...this.others]) file.free();
  }
}

export function entitiesIn(files: TreeFile[], kind?: Entity['kind']): Entity[] {
  return files.flatMap(({ outline }) => outline.entities.filter((each) => (kind ?? each.kind) === each.kind));
}

const isLasting = ({ kind, isMember, scope }: Entity): boolean =>
  kind === 'function' || kind === 'class' || !!isMember || !scope;
