import { posix } from 'node:path';

export interface CompilerMessage {
  severity: 'error' | 'warning' | 'note';
  /** Without a leading `./`, and with `..` resolved. */
  file: string;
  line: number;
  column?: number;
  text: string;
  /** Which line of the log it is. */
  index: number;
}

/** Reads `file:line:column: error: text`, as GCC, clang and javac write it. */
export function compilerMessages(log: string): CompilerMessage[] {
  return log.split('\n').flatMap((logLine, index, lines) => {
    const match = /^(\S[^:]{0,500}):(\d+):(?:(\d+):)? (?:fatal )?(error|warning|note): (.*)/.exec(logLine);
    if (!match) return [];
    const [, file = '', line, column, severity, text = ''] = match;
    // javac says which symbol it means below the quoted line.
    const symbol = /^ {2}symbol: +(.+)(?:\n {2}location: +(.+))?/.exec(lines.slice(index + 3, index + 5).join('\n'));
    return {
      severity: severity as CompilerMessage['severity'],
      file: posix.normalize(file),
      line: Number(line),
      column: column ? Number(column) : undefined,
      text: symbol ? `${text}: ${symbol[1]}${symbol[2] ? `, in ${symbol[2]}` : ''}` : text,
      index,
    };
  });
}

/** From version 11, GCC counts columns as a terminal shows them. Before that it counted bytes, as clang does. */
export function countsBytes(version: string): boolean {
  return /clang/.test(version) || Number(/\) (\d+)\./.exec(version)?.[1]) < 11;
}
