import type { Examiner } from '../grading/examiner.ts';
import { LocalExaminer } from '../grading/local-examiner.ts';
import type { QueueOptions } from '../grading/options.ts';
import type { RunSettings } from '../grading/settings.ts';
import type { TestPlan } from '../model/assignment.ts';
import { DiagnosticError } from '../model/diagnostic.ts';
import { digestOf } from '../model/digest.ts';
import { noCache } from '../store/cache.ts';
import { buildId, packageVersion } from '../store/package-files.ts';
import { QueueAddress } from './address.ts';
import { connect } from './connection.ts';
import { Dispatcher } from './dispatcher.ts';
import type { RunAnnouncement } from './protocol.ts';
import { type Toolset, toolsetId, toolsetOf } from './toolset.ts';

const defaultTimeoutSeconds = 30;

export async function openQueueExaminer(
  plan: TestPlan,
  settings: RunSettings,
  options: QueueOptions,
): Promise<Examiner> {
  const { cache, compiler, runner, locatesCrashes, signal } = settings;
  const address = new QueueAddress(options.queue ?? '');
  const call: RunAnnouncement = {
    formatVersion: 1,
    assignment: plan.assignment.name,
    gradecase: { version: packageVersion, build: buildId() },
    planDigest: digestOf(plan),
    ...(await requiredToolset(plan, settings, options)),
    backEnd: runner,
    options: { compiler, cache: cache !== noCache, locateCrashes: locatesCrashes },
    timeoutMs: 1000 * (options.queueTimeout ?? defaultTimeoutSeconds),
  };
  const connection = await connect(address, false);
  const dispatcher = new Dispatcher(connection, call, plan, (sentence) => options.onNotice?.(sentence));
  const stop = (): void => void dispatcher.close();
  signal?.addEventListener('abort', stop);
  return {
    backEnd: call.backEnd ?? 'isolated',
    versions: call.toolset?.versions ?? {},
    limit: dispatcher.limit,
    key: digestOf([call.gradecase, call.toolsetId, call.backEnd, call.options]),
    examine: (job) => dispatcher.examine(job),
    notes: () => [...((call.toolset ?? dispatcher.workers.toolset)?.notes ?? []), ...dispatcher.workers.refusals],
    async close() {
      signal?.removeEventListener('abort', stop);
      await Promise.all([dispatcher.close(), cache.close()]);
    },
  };
}

async function requiredToolset(
  plan: TestPlan,
  settings: RunSettings,
  options: QueueOptions,
): Promise<{ toolsetId: string; toolset?: Toolset }> {
  if (options.toolchain !== undefined) {
    if (/^[\da-f]{12}$/.test(options.toolchain)) return { toolsetId: options.toolchain };
    throw new DiagnosticError({
      message: 'The value of --toolchain is not the id of a toolchain.',
      fix: "Leave it out: a worker whose toolchain is not this machine's is then refused, with its id.",
    });
  }
  // No student's code runs here, so this machine need not be able to isolate it.
  const unisolated = { ...settings, runner: 'direct' as const, supervisor: false };
  const examiner = await LocalExaminer.open(plan, unisolated, { isolation: 'preferred', secret: [] });
  await examiner.close();
  const toolset = await toolsetOf(examiner.shared.tools, plan.assignment, settings.course);
  return { toolsetId: toolsetId(toolset), toolset };
}
