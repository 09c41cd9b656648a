import { encodeText, type Text } from '../model/text.ts';
import { fileText, isBinary } from '../text/file-text.ts';
import { languageOf } from './languages.ts';

/**
 * A source as if it had been saved in UTF-8 with `\n`. Any other file is left as it is. Bytes that are not UTF-8 are
 * taken for Windows-1252, unless the file or the build names an encoding.
 */
export function sourceText(path: string, content: Text, namesEncoding = false): Text {
  const language = languageOf(path);
  if (!language && !/^\ufeff?#!/.test(content) && !/\.(sh|bash|pl|r)$/i.test(path)) return content;
  const text = fileText(encodeText(content));
  if (namesEncoding || isBinary(text) || language?.namesEncoding?.(text)) return text;
  // Without `stream`, some releases of Node decode this as Latin-1.
  return text.replace(/[\udc80-\udcff]+/gu, (stray) =>
    new TextDecoder('windows-1252').decode(encodeText(stray), { stream: true }),
  );
}
