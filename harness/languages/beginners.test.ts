import { beforeAll, describe, expect, it } from 'vitest';
import { lab } from '../testing/lab.ts';
import { lacks } from '../testing/system.ts';

const sources = { python: '*.py', java: '*.java', javascript: '*.js', typescript: '*.ts' };
const reference = `export default (io) => {
  let total = 0;
  for (let n = 1; n !== 0; total += n) { io.print('Number: '); n = io.int(); }
  io.println('Half: ', (total / 2).toFixed(2));
};`;

let course;
beforeAll(async () => {
  const toolchains = Object.entries(sources).map(([key, glob]) => ({ when: glob, [key]: { sources: glob } }));
  course = await lab(
    { files: Object.values(sources), programs: { main: { reference: 'main.ts', toolchains } } },
    [{ input: [3, 4, 0] }, { input: [3] }],
    { '/reference/lab/main.ts': reference },
  );
  await course.record();
});

/** Each row is a name, a file, its text, and what is said of its first failure, if it has one. */
function check(rows) {
  it.each(rows.map(([name, ...rest]) => [name, rest]))('%s', async (_, [file, source, expected]) => {
    const { cases, verdicts } = await course.check({ [file]: source });
    if (!expected) return expect(verdicts).toEqual(['passed', 'passed']);
    const { summary, notes = [] } = cases.find(({ verdict }) => verdict !== 'passed').explanation;
    expect([summary, ...notes].join('\n')).toMatch(expected);
  });
}

describe.skipIf(lacks('python3'))('Python', () => {
  const right = 't = 0\nwhile n := int(input("Number: ")):\n    t += n\nprint(f"Half: {t / 2:.2f}")\n';
  const readsAll = 'import sys\nall = sys.stdin.read().split()\nprint("Number: " * len(all) + "Half: 3.50")';
  check([
    ['a file named like a standard module', 'random.py', right],
    ['a last input() that keeps a window open', 'a.py', `${right}input()\n`],
    ['input() for ever after the answer', 'a.py', `${right}while True: input()\n`, /EOFError/],
    ['one number too many', 'a.py', `${right}int(input())\n`, /EOFError/],
    ['CR alone', 'a.py', right.replaceAll('\n', '\r')],
    ['a crash in such a file', 'a.py', right.replace('+= n', '+= m').replaceAll('\n', '\r'), /Line 3 is: t \+= m\n/],
    ['all input read first, where the case stops early', 'a.py', readsAll, /Read a line at a time/],
    ['text formatted as a number', 'a.py', right.replace('t / 2', 'str(t)'), /f does not fit a value of type str/],
    ['a path on their own computer', 'a.py', 'open("C:/data.txt")', /no folders of your own/],
  ]);
});

describe.skipIf(lacks('javac'))('Java', () => {
  const main = (body) =>
    `import java.io.*;\npublic class Main { public static void main(String[] args) throws Exception {\n${body}\n} }`;
  const summing = (out) =>
    main(`var in = new BufferedReader(new InputStreamReader(System.in)); var out = ${out}; int t = 0;
      for (int n = 1; n != 0; t += n) { out.print("Number: "); n = Integer.parseInt(in.readLine()); }
      out.printf("Half: %.2f%n", t / 2.0); out.flush(); System.exit(0);`);
  check([
    ['BufferedReader, printf and exit', 'Main.java', summing('System.out')],
    [
      'a writer that is flushed only at the end',
      'Main.java',
      summing('new PrintWriter(new BufferedOutputStream(System.out))'),
    ],
    ['main without static', 'Main.java', main('').replace('static ', ''), /could not start.*\n.*public static void/],
    [
      'System.console()',
      'Main.java',
      main(`Console c = System.console(); int t = 0; // A Console.
        for (int n = 1; n != 0; t += n) n = Integer.parseInt(c.readLine("%s: ", "Number"));
        c.writer().print("Half"); System.out.print("Console: ".substring(7)); c.printf("%.2f%n", t / 2.0);`),
    ],
    [
      'a last read that keeps a window open',
      'Main.java',
      summing('System.out').replace('System.exit(0)', 'new java.util.Scanner(in).nextLine()'),
    ],
    ['colours only at a terminal', 'Main.java', summing('System.console() == null ? System.out : System.err')],
    [
      'System.console() beside System.in',
      'Main.java',
      main('System.in.available(); System.console().readLine();'),
      /Read with a Scanner/,
    ],
    ['a dialog', 'Main.java', main('javax.swing.JOptionPane.showInputDialog("?");'), /no screen/],
    ['a semicolon after if', 'Main.java', main('if (true); {} else {}'), /semicolon right after the condition/],
  ]);
});

describe('Node', () => {
  const open = "const rl = require('readline').createInterface({ input: process.stdin, output: process.stdout });\n";
  const asking = (end) => `${open}const ask = (t) => rl.question('Number: ', (n) => {
    if (+n) return ask(t + +n);
    console.log('Half: ' + (t / 2).toFixed(2)); ${end}
  });\nask(0);`;
  check([
    [
      'question() and exit, with a BOM and CR alone',
      'a.js',
      `\ufeff${asking('process.exit()')}`.replaceAll('\n', '\r'),
    ],
    ['a reader that is never closed', 'a.ts', asking('')],
    ['a question after close()', 'a.js', `${open}rl.close(); rl.question('', () => {});`, /Call close\(\) once/],
    ['a thrown string', 'a.js', '\nthrow "bad"', /crashed at a\.js:2 with throw "bad", which nothing caught/],
    ['await without async', 'a.js', 'function f() { await g(); }', /write async before/i],
    ['the same in TypeScript', 'a.ts', 'function f() { await g(); }', /write async before/i],
    ['if without parentheses', 'a.ts', 'if x > 1 {}', /a \( is missing before "x"/],
  ]);
});
