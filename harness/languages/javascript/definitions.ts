import type { Text } from '../../model/text.ts';

/** Every name that a source may declare. Some are not at its top level, or not code at all. */
export function declaredNames(source: Text): string[] {
  const found = source.matchAll(
    /\b(?:function[\s*]+|(?:class|const|let|var)\s+|exports\.)([\p{ID_Start}_$][\p{ID_Continue}$]*)(?=\s*[=(<:{]|\s+(?:extends|implements)\b)/gu,
  );
  return [...new Set([...found].map(([, name = '']) => name))].filter((name) => !reserved.test(name));
}

const reserved =
  /^(?:arguments|await|break|case|catch|class|const|continue|debugger|default|delete|do|else|enum|eval|export|extends|false|finally|for|function|if|implements|import|in|instanceof|interface|let|new|null|package|private|protected|public|return|static|super|switch|this|throw|true|try|typeof|var|void|while|with|yield)$/;

/** Lets the driver reach what a beginner has not exported. It goes on the first line, so that every line keeps its number. */
export function withDefinitionsShown(source: Text): Text {
  const getters = declaredNames(source).map((name) => `${JSON.stringify(name)}: () => ${name}`);
  const isStrict = /^\s*(['"])use strict\1/m.test(source);
  return `${isStrict ? '"use strict"; ' : ''}globalThis.gradecaseDefinitions?.({ ${getters.join(', ')} }); ${source.replace(/^#!/, '//')}`;
}
