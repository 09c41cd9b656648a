import { posix } from 'node:path';
import { isSource } from './includes.ts';

type Sentence = (...captured: string[]) => string;

/** GCC's wording and clang's, for the errors that beginners meet most. The first that matches is used. */
const compileErrors: [RegExp, Sentence][] = [
  [
    /stray '\\\d+'|extended character|non-ASCII char|Unicode character|unexpected character <U/,
    () =>
      'this line has a character that is not plain text, such as a curly quote pasted from a document. Type the line again',
  ],

  [/(?:unterminated|missing terminating) (.+)/, () => 'a quote or a comment is opened here and never closed'],
  [/expected (?:',' or )?';'/, () => 'a semicolon is missing here, or at the end of the line before'],
  [/expected '\}'/, () => 'a closing brace } is missing, here or further up'],
  [
    /function.definition is not allowed here/,
    () => 'a function begins inside another: a closing brace } is probably missing above',
  ],
  [
    /'virtual' outside class|'virtual' can only be specified inside|virt-specifiers in|'override' specifier is not allowed outside/,
    () => '`virtual` and `override` belong only on the declaration in the class. Remove them from this definition',
  ],
  [
    /marked 'override',? but does not override|marked 'override' hides virtual|only virtual member functions can be marked 'override'/,
    () =>
      'this function is marked `override`, but the base class has no virtual function with exactly its name, parameters and `const`',
  ],
  [
    /conflicting return type specified|invalid covariant return type|has a different return type/,
    () => 'this function must have the same return type as the one that it overrides in the base class',
  ],
  [
    /initializer specified for non-virtual|is not virtual and cannot be declared pure/,
    () => 'only a virtual function can end with `= 0`. Write `virtual` at the start of its declaration',
  ],
  [
    /non-member function .*cannot have (?:cv-qualifier|'const' qualifier)/,
    () => "this function is not part of any class. Write the class's name and `::` before the function's name",
  ],
  [
    /extra qualification/,
    () => "inside a class, a member is declared without the class's name and `::`. Remove them from this line",
  ],
  [
    /as 'this' argument discards qualifiers|'this' argument to member function .* is not marked const/,
    () =>
      'a function that is not `const` is called from one that is, or on a const object. If it changes nothing, declare it `const`',
  ],
  [
    /of member '.+' in read-only object|cannot assign to non-static data member within const member/,
    () => 'a `const` function cannot change its object. Work on a local copy of the value instead',
  ],
  [
    /no declaration matches '(.+)'|out-of-line definition of '(.+?)' does not match/,
    (name) =>
      `the class declares nothing like \`${name}\`. Its name, parameters, return type and \`const\` must be as in the header`,
  ],
  [
    /'(.+)' is (?:private|protected) within|'(.+?)' is a (?:private|protected) member/,
    (name) => `\`${name}\` is not public, so it cannot be used here. Use a public member function instead`,
  ],
  [
    /'(.+?)' was not declared|undeclared identifier '(.+?)'|'(.+?)' does not name a type|unknown type name '(.+?)'|'(.+?)' has not been declared|'(.+?)' undeclared/,
    (name) => `\`${name}\` is used but not declared. Check its spelling, and that the right #include is there`,
  ],
  [
    /'(.+?)' is not a member of 'std'|no member named '(.+?)' in namespace 'std'/,
    (name) => `\`std::${name}\` is not known. Check its spelling, and that the right #include is there`,
  ],
  [/has no member named '(.+?)'|no member named '(.+?)'/, (name) => `the class has no member called \`${name}\``],
  [/redefinition of '(.+?)'|redeclaration of '(.+?)'/, (name) => `\`${name}\` is defined twice`],
  [
    /abstract (?:class )?type '(.+?)'|variable type '(.+?)' is an abstract/,
    (name) => `\`${name}\` is still abstract: it does not override every pure virtual function`,
  ],
];

/** The cause of a compiler's error, as the end of a sentence. `paths` are the files in the build. */
export function causeOfCompileError(text: string, paths: string[]): string | undefined {
  const included = includeNotFound(text);
  if (included) return causeOfMissingInclude(included, paths);
  for (const [pattern, sentence] of compileErrors) {
    const match = pattern.exec(text);
    if (match) return sentence(...match.slice(1).filter(Boolean).map(readableName));
  }
  return undefined;
}

/** A file of the student's that a driver includes is missing, or a driver's own `static_assert` fails. */
export function explainStaffError(text: string, paths: string[]): string | undefined {
  const absent = includeNotFound(text);
  if (absent && !paths.includes(absent)) return `${posix.basename(absent)} was not handed in.`;
  return assertionMessage(text)?.replace(/(?<![.!?])$/, '.');
}

export function explainLog(log: string, studentPaths: string[]): { summary: string; cause?: string } | undefined {
  const why = causeOfLinkError(log, studentPaths);
  // One leftover `main` breaks several programs, and is worded for each.
  const isSecondMain = /(multiple definition of|duplicate symbol:?) [`']?_?main\b/.test(log);
  return why
    ? { summary: `The program cannot be put together: ${why}.`, ...(isSecondMain && { cause: 'build second main' }) }
    : undefined;
}

/** As GCC, clang up to 14 and later clang report it. */
function assertionMessage(text: string): string | undefined {
  const match =
    /^static assertion failed(?: due to requirement '.+?')?: (.+)|^static_assert failed (?:due to requirement '.+?' )?"(.+)"$/.exec(
      text,
    );
  return match?.[1] ?? match?.[2];
}

export function includeNotFound(text: string): string | undefined {
  const match = /^(.+): (?:No such file or directory|Permission denied)$|^'(.+)' file not found/.exec(text);
  return match?.[1] ?? match?.[2];
}

function causeOfMissingInclude(included: string, paths: string[]): string {
  const name = posix.basename(included.replaceAll('\\', '/'));
  if (isSource(name)) return `it includes ${name}. Include the header instead: source files are compiled one by one`;
  const meant = paths.find((path) => posix.basename(path).toLowerCase() === name.toLowerCase());
  if (meant && posix.basename(meant) !== name) {
    return `it includes ${included}, but the file is called ${posix.basename(meant)}. Letter case matters`;
  }
  if (/^(windows|conio|stdafx|pch|io|direct|tchar)\.h$/i.test(name))
    return `it includes ${name}, which exists only on Windows`;
  return `it includes ${included}, which was not found. Only the assignment's own files and the standard headers are there`;
}

/** The sentence for a linker's log, and the file to blame if it shows one of `studentPaths`. */
function causeOfLinkError(log: string, studentPaths: string[]): string | undefined {
  const twice = /multiple definition of [`'](.+?)'|duplicate symbol:? '?_?([^'\n]+)/.exec(log);
  if (twice) {
    const name = readableName(twice[1] ?? twice[2] ?? '');
    const around = log
      .slice(log.lastIndexOf('\n', log.lastIndexOf('\n', twice.index) - 1) + 1)
      .split('\n', 4)
      .join('\n');
    const files = studentPaths.filter((path) => around.includes(`${path}.o`));
    if (name !== 'main')
      return `\`${name}\` is defined in more than one file${files[0] ? ` (see ${files.join(' and ')})` : ''}`;
    if (files.length === 1)
      return `${files[0]} has a \`main\` function, and this program already has one. Remove it from ${files[0]}`;
    return `there is a \`main\` function in ${files[0] ? `both ${files.join(' and ')}` : 'more than one file'}, and a program can have only one`;
  }
  const absent = /undefined reference to [`'](.+)'|undefined symbol: (.+)|^ +"_?(.+)", referenced from/m.exec(log);
  if (!absent) return undefined;
  const name = readableName(absent[1] ?? absent[2] ?? absent[3] ?? '');
  if (name === 'main') return 'the program has no `main` function';
  const owner = /^vtable for (.+)/.exec(name)?.[1];
  if (owner) return `a virtual function of \`${owner}\` is declared but never defined`;
  return `\`${name}\` is declared but never defined. Check that it is written under exactly that name, in a file that this program is built from`;
}

/** The standard library's names as a beginner writes them. */
function readableName(name: string): string {
  return name
    .replace(/__cxx11::|__1::|\[abi:\w+\]/g, '')
    .replace(/std::basic_string<char(, std::char_traits<char>, std::allocator<char> ?)?>/g, 'std::string')
    .replace(/(?<=>) (?=>)/g, '');
}
