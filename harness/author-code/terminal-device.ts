import { type Device, outOfInput } from '../author-api/run-on-device.ts';
import { encodeText, type FileSet, type Text } from '../model/text.ts';
import { lineReader, writeAll } from './blocking-io.ts';

const readsPastEndAllowed = 100;

/** The real stdin and stdout. Files stay in memory, in `written`, so that playing overwrites nothing. */
export function terminalDevice(
  args: string[],
  files: FileSet,
  readsToEnd: boolean,
): Device & { written: Map<string, Text> } {
  const nextLine = lineReader(0);
  const written = new Map<string, Text>();
  let readsPastEnd = 0;
  return {
    args,
    written,
    read() {
      const line = nextLine();
      if (line === undefined && (!readsToEnd || ++readsPastEnd > readsPastEndAllowed)) throw outOfInput;
      return line;
    },
    write(stream, text) {
      try {
        writeAll(stream === 'stdout' ? 1 : 2, encodeText(text));
      } catch (error) {
        // Whoever was reading, `head` for instance, has seen enough.
        throw (error as NodeJS.ErrnoException).code === 'EPIPE' ? outOfInput : error;
      }
    },
    readFile: (path) => written.get(path) ?? (Object.hasOwn(files, path) ? files[path] : undefined),
    writeFile: (path, content) => void written.set(path, content),
  };
}
