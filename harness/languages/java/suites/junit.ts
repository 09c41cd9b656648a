import { posix } from 'node:path';
import { mebibyte, raisedBy } from '../../../model/limits.ts';
import type { Suite } from '../../../model/suite.ts';
import type { FileSet, Text } from '../../../model/text.ts';
import type { Sandbox } from '../../../sandbox/runner.ts';
import { type StepOutcome, succeeded } from '../../build-step.ts';
import type { BuildContext } from '../../builder.ts';
import { type Built, type FailedBuild, type Runnable, workFiles } from '../../built.ts';
import type { RuntimeBuild } from '../../runtimes/declare.ts';
import { type Framework, reportsFile, testsFile } from '../../tester.ts';
import { compileSupport } from '../driver.ts';
import { type Jar, type Jdk, junitJar } from '../find.ts';
import { outlineOf } from '../outline.ts';
import { compileServer, suiteCompiler } from '../server.ts';
import { compilable, javaSources } from '../sources.ts';
import { inSuitesPackages } from './packages.ts';

export const junit: Framework = { kinds: ['java'], requires: () => [junitJar] };

/** What the builder does for any Java program. */
export interface JavaTools {
  jdk: Jdk;
  jars: Jar[];
  /** For the JVM that compiles, each after `-J`. */
  javacFlags: string[];
  releaseFlags: string[];
  jarPaths(sandbox: Sandbox): Promise<string[]>;
  compile(texts: FileSet): Promise<StepOutcome>;
  explain(failure: StepOutcome): FailedBuild;
  runnable(compiled: StepOutcome, args: (sandbox: Sandbox) => Promise<string[]>): Runnable & { kind: 'runtime' };
}

const classes = '.classes';
/** Apart from the student's sources, which may have the same paths. */
const folder = '.suite';
const parts = ['Tester', 'Failure', 'Json', 'Missing', 'SuiteCompiler'];
/** What JUnit takes to start, beyond the JVM. */
const overhead = { cpuMs: 2500, wallMs: 10_000, memoryBytes: 64 * mebibyte, processes: 8 };

export async function junitTester(
  suite: Suite,
  toolchain: RuntimeBuild,
  context: BuildContext,
  tools: JavaTools,
): Promise<Built> {
  const { jdk, jars, javacFlags } = tools;
  const tests = Object.entries(suite.files)
    .filter(([path]) => path.endsWith('.java') && !/(^|\/)(module|package)-info\.java$/.test(path))
    .map(([path, text]) => ({ path, text: prepared(text, suite), ...outlineOf(text) }));
  const declared = tests.flatMap(({ types }) => types.map(({ name }) => name));
  const others = Object.entries(context.tree).filter(
    ([path, { content }]) =>
      !path.endsWith('.java') || !outlineOf(content).types.some(({ name }) => declared.includes(name)),
  );
  const sources = javaSources({ ...toolchain, requires: [] }, { ...context, tree: Object.fromEntries(others) }, tests);
  const own = compilable(inSuitesPackages(sources, tests, jars));
  const staff = Object.fromEntries(tests.map(({ path, text }) => [`${folder}/${path}`, text]));

  // JUnit's own jar comes first, so that no two versions of it mix, and the student's classes last.
  const first = jars.findIndex(({ name }) => name.startsWith(junitJar));
  const libraries = async (sandbox: Sandbox): Promise<string> => {
    const paths = await tools.jarPaths(sandbox);
    return [...new Set([paths[first], ...paths])].join(':');
  };
  const support = await compileSupport(context.steps, jdk, javacFlags, parts, {
    digest: jars[first]?.digest,
    path: libraries,
  });
  const classPath = async (sandbox: Sandbox): Promise<string> =>
    `${await support.path(sandbox)}:${await libraries(sandbox)}`;
  const flags = ['-proc:none', '-g', '-parameters', '-nowarn', '-Xmaxerrs', '10000', '-d', classes];
  const args = [...flags, ...tools.releaseFlags, '--', ...Object.keys(staff), '--', ...Object.keys(own)];
  const compiled = await context.steps.run({
    inputs: ['junit', support.key, args, staff, own, jars.map(({ digest }) => digest)],
    request: async (sandbox) => ({
      command: [
        ...[jdk.java, ...javacFlags.map((flag) => flag.slice('-J'.length))],
        ...['-cp', await support.path(sandbox), suiteCompiler, '-cp', await classPath(sandbox), ...args],
      ],
      files: workFiles({ ...own, ...staff }),
      collect: 'all',
    }),
    server: () => compileServer(context.steps, jdk, javacFlags),
  });
  if (!succeeded(compiled)) {
    const alone = compiled.ending.kind === 'exited' && sources.length > 0 && (await tools.compile(compilable(sources)));
    return tools.explain(alone && !succeeded(alone) ? alone : compiled);
  }

  // A class that only lists others would run each of their tests twice.
  const run = tests
    .filter(({ code }) => !/@(Suite\.)?SuiteClasses\b|@Suite\b/.test(code))
    .flatMap((test) => test.types.flatMap(({ name }) => [test.package ? `${test.package}.${name}` : name, test.path]));
  const { files, start } = tools.runnable(compiled, async (sandbox) => [
    ...['-ea', '-XX:TieredStopAtLevel=1'],
    ...(suite.runsSkipped ? ['-Djunit.jupiter.conditions.deactivate=org.junit.*DisabledCondition'] : []),
    ...['-cp', `${await classPath(sandbox)}:${classes}`, 'gradecase.Tester', testsFile, reportsFile, ...run],
  ]);
  return {
    kind: 'runtime',
    files: { ...files, ...workFiles(dataFiles(suite.files, tests)) },
    start: (sandbox, limits) => start(sandbox, raisedBy(limits, overhead)),
  };
}

/** Every line keeps its number. */
function prepared(source: Text, { runsSkipped }: Suite): Text {
  // JUnit 4 has no switch for this.
  const ignored = runsSkipped ? outlineOf(source).code.matchAll(/@(org\.junit\.)?Ignore\b(\s*\([^)]*\))?/g) : [];
  let text = source;
  for (const { 0: found, index } of ignored)
    text = text.slice(0, index) + found.replace(/./g, ' ') + text.slice(index + found.length);
  // A student's class called Test would otherwise come before JUnit's.
  return text
    .replace(/^\ufeff/, '')
    .replace(/\bimport\s+org\.junit\.(jupiter\.api\.)?\*\s*;/g, (line, isJupiter) =>
      ['Test', isJupiter ? 'Assertions' : 'Assert']
        .filter((name) => !new RegExp(`\\bimport\\s+[\\w.]+\\.${name}\\s*;`).test(source))
        .reduce((lines, name) => `${lines} ${line.replace('*', name)}`, line),
    );
}

/** Each lies at its own path, and on the class path where Maven, Gradle or plain javac would have it. */
function dataFiles(files: FileSet, tests: { path: string; package: string }[]): FileSet {
  const data = Object.entries(files).filter(([path]) => !path.endsWith('.java'));
  return Object.fromEntries(
    data.flatMap(([path, text]) => {
      const beside = tests.flatMap((test) => {
        const place = posix.join(test.package.replaceAll('.', '/'), posix.relative(posix.dirname(test.path), path));
        return place.startsWith('../') ? [] : place;
      });
      const resources = [path.replace(/^(.*\/)?resources\//, ''), ...beside];
      return [path, ...resources.map((each) => `${classes}/${each}`)].map((each) => [each, text]);
    }),
  );
}
