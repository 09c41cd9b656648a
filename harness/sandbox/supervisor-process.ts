import { toTranscript } from './conversation.ts';
import type { Launcher } from './launcher.ts';
import { decodeReports, encodeAnswer, encodeRequests, encodeSettings, type SupervisorSettings } from './protocol.ts';
import type { RunOutcome, Sandbox } from './runner.ts';

/** What runs a sandbox's programs, one at a time. Requests come checked, and with their whole environment. */
export interface Engine {
  runSome: Sandbox['runSome'];
  /** Ends all that is running. A run in progress throws. */
  close(): Promise<void>;
}

export interface Launch {
  command: string[];
  /** `pid` is that of the process started, which no other live sandbox has. */
  settings(pid: number): SupervisorSettings;
}

export async function startSupervisor(
  launcher: Launcher,
  launch: Launch,
  seesWaits: boolean,
): Promise<Engine & { hasLandlock: boolean }> {
  const { pid, exchange, close } = await launcher.connect(launch.command);
  const greeting = await exchange(encodeSettings(launch.settings(pid)));
  return {
    hasLandlock: greeting[0] === 1,
    close,
    async runSome(requests) {
      const [outcomes, faults]: [RunOutcome[], unknown[]] = [[], []];
      for (let message: Buffer | undefined = encodeRequests(requests, seesWaits); message; ) {
        const reports = decodeReports(await exchange(message));
        message = undefined;
        for (const { isFinal, conversation, collected, usage } of reports) {
          const input = requests[outcomes.length]?.input;
          const transcript = toTranscript(conversation, input);
          if (isFinal || input?.typing !== 'turns') outcomes.push({ transcript, collected, usage });
          // Answered even if the caller throws, so that the sandbox is fit for the next run.
          else
            message = encodeAnswer(
              (await input.whenExhausted(transcript).catch((fault) => void faults.push(fault))) ?? 'stop',
            );
        }
      }
      if (faults.length > 0) throw faults[0];
      return outcomes;
    },
  };
}
