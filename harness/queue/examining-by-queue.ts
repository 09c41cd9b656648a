import type { Examining } from '../grading/examining.ts';
import { coresFor, openExaminer } from '../grading/open-examiner.ts';
import type { QueueOptions, RunOptions } from '../grading/options.ts';
import type { TestPlan } from '../model/assignment.ts';
import { DiagnosticError } from '../model/diagnostic.ts';
import { digestOf } from '../model/digest.ts';
import type { Cache } from '../store/cache.ts';
import { buildId, packageVersion } from '../store/package-files.ts';
import { QueueAddress } from './address.ts';
import { connect } from './connection.ts';
import { Dispatcher, mostInFlight } from './dispatcher.ts';
import type { Call } from './protocol.ts';
import { remoteExaminer } from './remote-examiner.ts';
import { type Toolset, toolsetId, toolsetOf } from './toolset.ts';

const defaultTimeoutSeconds = 30;

export async function examiningByQueue(
  plan: TestPlan,
  options: RunOptions & QueueOptions,
  cache: Cache,
): Promise<Examining> {
  const address = new QueueAddress(options.queue ?? '');
  const call: Call = {
    formatVersion: 1,
    assignment: plan.assignment.name,
    gradecase: { version: packageVersion, build: buildId() },
    planDigest: digestOf(plan),
    ...(await requiredToolset(plan, options, cache)),
    backEnd: options.runner,
    options: {
      compiler: options.compiler,
      cache: options.cache ?? true,
      locateCrashes: options.locateCrashes ?? true,
    },
    timeoutMs: 1000 * (options.queueTimeout ?? defaultTimeoutSeconds),
  };
  const connection = await connect(address, false);
  const dispatcher = new Dispatcher(connection, call, plan, (sentence) => options.onNotice?.(sentence));
  return {
    backEnd: call.backEnd ?? 'isolated',
    versions: call.toolset?.versions ?? {},
    inFlight: mostInFlight,
    admit: (work) => dispatcher.gate.pass(work),
    examine: remoteExaminer(dispatcher, call, plan, cache),
    cppCompiler() {
      const toolset = call.toolset ?? dispatcher.crew.toolset;
      return { name: toolset?.cpp, version: toolset?.versions[toolset.cpp ?? ''] };
    },
    notes: () => dispatcher.crew.refusals,
    async close() {
      await Promise.all([dispatcher.close(), cache.close()]);
    },
  };
}

async function requiredToolset(
  plan: TestPlan,
  options: RunOptions & QueueOptions,
  cache: Cache,
): Promise<{ toolsetId: string; toolset?: Toolset }> {
  if (options.toolchain !== undefined) {
    if (/^[\da-f]{12}$/.test(options.toolchain)) return { toolsetId: options.toolchain };
    throw new DiagnosticError({
      message: 'The value of --toolchain is not the id of a toolchain.',
      fix: "Leave it out: a worker whose toolchain is not this machine's is then refused, with its id.",
    });
  }
  // No student's code runs here, so this machine need not be able to isolate it.
  const premises = { isolation: 'preferred' as const, secret: [], cache, cores: coresFor(options) };
  const examiner = await openExaminer(plan, { ...options, runner: 'direct', supervisor: false }, premises);
  await examiner.close();
  const toolset = toolsetOf(plan.assignment, examiner.tools);
  return { toolsetId: toolsetId(toolset), toolset };
}
