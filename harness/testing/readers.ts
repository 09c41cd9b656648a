import MarkdownIt from 'markdown-it';
import { SaxesParser } from 'saxes';

// Our formats, read back by others' parsers or by their readers' rules.

const markdownParser = new MarkdownIt({ html: true, linkify: true });
// As on GitHub, a file's name is no link.
markdownParser.linkify.set({ fuzzyLink: false });

/** The root element, as `{ name, attributes, children, text }`. It throws unless the XML is well formed. */
export function readXml(xml) {
  const open = [{ children: [], text: '' }];
  const parser = new SaxesParser();
  parser.on('opentag', ({ name, attributes }) => {
    const element = { name, attributes: { ...attributes }, children: [], text: '' };
    open.at(-1).children.push(element);
    open.push(element);
  });
  parser.on('text', (text) => {
    open.at(-1).text += text;
  });
  parser.on('closetag', () => open.pop());
  parser.write(xml).close();
  return open[0].children[0];
}

/** The kinds of block in order, the kinds of inline markup, and the text of each paragraph, heading, cell or fence. */
export function readMarkdown(markdown) {
  const tokens = markdownParser.parse(markdown, {});
  const textOf = ({ type, content }) => (type === 'code_inline' ? `\`${content}\`` : content);
  return {
    blocks: tokens.map(({ type }) => type),
    inlines: new Set(tokens.flatMap(({ children }) => children ?? []).map(({ type }) => type)),
    texts: tokens
      .filter(({ type }) => type === 'inline' || type === 'fence')
      .map(({ children, content }) => (children?.map(textOf).join('') ?? content).replaceAll('@\u2060', '@')),
  };
}

/** What GitHub's runner would obey in a log. */
export function obeyedIn(log) {
  const commands = [];
  let token;
  for (const line of log.split(/\r\n|\r|\n/)) {
    const [, name, properties = '', data = ''] =
      /^[\s\u0085]*::([^ ]*?)(?: (.*?))?::(.*)$/s.exec(line) ?? /##\[([^ \]]*)(?: ([^\]]*))?\](.*)$/s.exec(line) ?? [];
    if (name === undefined || (token !== undefined && name !== token)) continue;
    const unescaped = (text) => text.replace(/%(0D|0A|3A|2C|25)/g, decodeURIComponent);
    const pairs = properties.split(',').flatMap((pair) => (pair ? [pair.split(/=(.*)/s, 2).map(unescaped)] : []));
    if (token === undefined && name !== 'stop-commands') {
      commands.push({ name, ...Object.fromEntries(pairs), message: unescaped(data) });
    }
    token = name === 'stop-commands' ? data : undefined;
  }
  return commands;
}
