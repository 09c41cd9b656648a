import type { Finding } from '../model/rule.ts';
import { encodeText, type Text } from '../model/text.ts';
import { boundary, draw } from '../text/draw.ts';
import { yamlText } from '../text/file-text.ts';

const longestLine = 160;

/** A file as an editor shows it. */
export class SourceFile {
  /** Without a byte-order mark, and with `\n` line endings, whatever it was saved as. */
  readonly text: string;

  constructor(
    /** In the build tree. */
    readonly path: string,
    content: Text,
    /** In the student's upload. */
    readonly origin: string = path,
  ) {
    this.text = yamlText(encodeText(content));
  }

  /** Columns count characters, and a tab is drawn as one space, so that a mark can be put under the column. */
  locate(index: number): Pick<Finding, 'place' | 'sourceLine'> {
    const above = this.text.slice(0, boundary(this.text, index)).split('\n');
    const before = above.at(-1) ?? '';
    const end = this.text.indexOf('\n', index);
    const line = this.text.slice(boundary(this.text, index) - before.length, end < 0 ? undefined : end);
    return {
      place: { file: draw(this.origin), line: above.length, column: [...before].length + 1 },
      sourceLine: draw(line.replaceAll('\t', ' ').trimEnd(), longestLine),
    };
  }
}
