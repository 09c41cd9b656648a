import { mebibyte, raisedBy } from '../../model/limits.ts';
import type { FileSet } from '../../model/text.ts';
import type { Sandbox } from '../../sandbox/runner.ts';
import { type StepOutcome, succeeded } from '../build-step.ts';
import type { Build, BuildContext } from '../builder.ts';
import { explained, type FailedBuild, workFiles } from '../built.ts';
import { type RuntimeBuild, requiredBy, runtimeBuilder, versionOf } from '../runtimes/declare.ts';
import { whatIsOffered } from '../stop.ts';
import { withConsole } from './console.ts';
import { dialect } from './dialect.ts';
import { calledClasses, compileDriver } from './driver.ts';
import { findJars, findJdk, type Jar, type Jdk } from './find.ts';
import { withWritersFlushed } from './flushing.ts';
import { compileServer } from './server.ts';
import { compilable, javaSources, mainClassOf } from './sources.ts';
import { type JavaTools, junit, junitTester } from './suites/junit.ts';

const classes = '.classes';

/** The same threads, text and numbers on every machine. */
const jvmFlags = [
  ...['-XX:ActiveProcessorCount=2', '-XX:-UsePerfData', '-Xshare:auto', '-Xss16m', '-Xlog:disable'],
  ...['-Dfile.encoding=UTF-8', '-Dstdout.encoding=UTF-8', '-Dstderr.encoding=UTF-8', '-Dstdin.encoding=UTF-8'],
  ...['-Duser.language=en', '-Duser.country=US', '-Djava.awt.headless=true'],
];

/** Java 17 loads its archived heap only under G1. And a quarter of a short run would go to compiling the JVM's own start. */
const quickStart = ['-XX:+UseG1GC', '-XX:ParallelGCThreads=1', '-XX:CompileThresholdScaling=10'];

/** What the JVM takes for itself, beside the heap. */
const overhead = { cpuMs: 1000, wallMs: 2000, memoryBytes: 192 * mebibyte, processes: 20 };

export const builder = runtimeBuilder(
  { java: 'A Java program.' },
  { dialect, frameworks: { junit } },
  async (toolchains, { course }) => {
    const jdk = findJdk(versionOf(toolchains));
    const jars = findJars(requiredBy(toolchains), course);
    return {
      paths: { java: jdk.java, javac: jdk.javac },
      fingerprint: jars.map(({ digest }) => digest),
      build: (toolchain, context) => buildOf(toolchain, context, jdk, toolchain.requires.length > 0 ? jars : []),
    };
  },
);

function buildOf(toolchain: RuntimeBuild, context: BuildContext, jdk: Jdk, jars: Jar[]): Build {
  const { tree, steps } = context;
  const sources = javaSources(toolchain, context);
  const jarPaths = (sandbox: Sandbox): Promise<string[]> =>
    Promise.all(jars.map(({ digest, content }) => sandbox.install(`jars/${digest.slice(0, 16)}.jar`, content)));
  const classPath = async (sandbox: Sandbox): Promise<string> => [classes, ...(await jarPaths(sandbox))].join(':');
  const javacFlags = [
    ...jvmFlags,
    '-XX:+UseSerialGC',
    '-XX:TieredStopAtLevel=1',
    `-Xmx${steps.limits.memoryBytes >> 11}k`,
  ].map((flag) => `-J${flag}`);
  const releaseFlags =
    toolchain.version && Number(toolchain.version) !== jdk.version ? ['--release', toolchain.version] : [];
  const compile = (texts: FileSet): Promise<StepOutcome> => {
    const flags = [
      ...javacFlags,
      ...[
        '-encoding',
        'UTF-8',
        '-proc:none',
        '-g',
        '-d',
        classes,
        '-Xlint:all,-serial,-path,-options,-auxiliaryclass,-classfile',
      ],
      ...releaseFlags,
    ];
    const paths = Object.keys(texts).map((path) => `./${path}`);
    return steps.run({
      inputs: ['javac', flags, texts, jars.map(({ digest }) => digest)],
      request: async (sandbox) => ({
        command: [jdk.javac, ...flags, '-cp', await classPath(sandbox), ...paths],
        files: workFiles(texts),
        collect: 'all',
      }),
      server: () => compileServer(steps, jdk, javacFlags),
    });
  };
  const explain = (failure: StepOutcome): FailedBuild => {
    const failed = context.explain(failure);
    if (!/there is no package/.test(failed.explanation.summary)) return failed;
    return {
      ...failed,
      explanation: { ...failed.explanation, notes: [whatIsOffered("Java's standard library", toolchain)] },
    };
  };
  const runnable: JavaTools['runnable'] = ({ made }, args) => ({
    kind: 'runtime',
    files: {
      ...workFiles(Object.fromEntries(Object.entries(tree).filter(([path]) => !path.endsWith('.java')))),
      ...Object.fromEntries(Object.entries(made).filter(([path]) => path.startsWith(`${classes}/`))),
    },
    start: async (sandbox, limits) => ({
      command: [
        jdk.java,
        ...jvmFlags,
        ...quickStart,
        `-Xmx${Math.ceil(Math.max(limits.memoryBytes / 1024, 8192))}k`,
        ...(await args(sandbox)),
      ],
      limits: raisedBy(limits, overhead),
    }),
  });
  return {
    async program() {
      const mainClass = mainClassOf(sources);
      const compiled =
        sources.length > 0 ? await compile(withConsole(withWritersFlushed(compilable(sources)))) : undefined;
      if (compiled && !succeeded(compiled)) return explain(compiled);
      if (typeof mainClass !== 'string') return mainClass;
      return runnable(compiled as StepOutcome, async (sandbox) => ['-cp', await classPath(sandbox), mainClass]);
    },
    async caller() {
      if (sources.length === 0) return { kind: 'failed', explanation: explained('There is no .java file to compile.') };
      const [compiled, driver] = await Promise.all([
        compile(compilable(sources)),
        compileDriver(steps, jdk, javacFlags),
      ]);
      if (!succeeded(compiled)) return explain(compiled);
      const called = calledClasses(sources);
      return runnable(compiled, async (sandbox) => [
        ...['-cp', await driver(sandbox), 'gradecase.Driver'],
        ...[classes, (await jarPaths(sandbox)).join(':'), ...called],
      ]);
    },
    tester: (suite) =>
      junitTester(suite, toolchain, context, {
        jdk,
        jars,
        javacFlags,
        releaseFlags,
        jarPaths,
        compile,
        explain,
        runnable,
      }),
    async compilations() {
      const studentPaths = sources.filter(({ owner }) => owner === 'student').map(({ path }) => path);
      return studentPaths.length > 0
        ? [{ ...(await compile(compilable(sources))), compiler: 'javac', studentPaths }]
        : [];
    },
  };
}
