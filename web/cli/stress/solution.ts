import type { Case } from '../../judge/case.ts';
import { problemOf } from '../../judge/problems.ts';
import { message, type Message } from '../../messages/index.ts';
import { areaOf } from '../../model/cells.ts';
import { call } from '../command.ts';
import { causeOf, UsageError } from '../io.ts';
import type { Processes, Run } from './processes.ts';

export interface Failure {
  kind: 'wrong' | 'malformed' | 'crash' | 'timeOut' | 'endless';
  reason: Message;
  item: Case;
  run: Run;
}

/** Well past any output that was meant as an answer. */
const isOverlong = (item: Case, output: Buffer) =>
  output.length > 3 * areaOf(problemOf(item).sizeOf(item)) + 200;

/** The user's program, with the time that it has taken. */
export class Solution {
  readonly #processes: Processes;
  readonly #command: string[];
  readonly #limitMs: number;
  totalMs = 0;
  /** Among the runs that passed. */
  slowestMs = 0;

  constructor(processes: Processes, command: string[], limitMs: number) {
    this.#processes = processes;
    this.#command = command;
    this.#limitMs = limitMs;
  }

  /** Runs it once, with `patience` times the time limit. Null means that it passed. */
  async failureOn(item: Case, patience = 1): Promise<Failure | null> {
    const terms = {
      input: await problemOf(item).inputOf(call, item),
      limitMs: this.#limitMs * patience,
    };
    const run = await this.#processes.run(this.#command, terms).catch((error: unknown) => {
      const program = this.#command[0]!;
      throw new UsageError(message('stress.cannotStart', { program, cause: causeOf(error) }));
    });
    this.totalMs += run.ms;
    const fault = this.#faultIn(item, run);
    if (fault) return { ...fault, item, run };
    const { outcome, reason } = await problemOf(item).judge(call, item, run.output);
    if (outcome !== 'accepted') return { kind: outcome, reason: reason!, item, run };
    this.slowestMs = Math.max(this.slowestMs, run.ms);
    return null;
  }

  /** What is wrong with the way that a run ended, whatever it printed. */
  #faultIn(item: Case, { end, status, output }: Run): Pick<Failure, 'kind' | 'reason'> | null {
    if (end === 'flooded' || (end === 'timedOut' && isOverlong(item, output))) {
      return { kind: 'endless', reason: message('stress.keptPrinting') };
    }
    if (end === 'timedOut') {
      return {
        kind: 'timeOut',
        reason: message('stress.pastLimit', { seconds: this.#limitMs / 1000 }),
      };
    }
    if (status === 0) return null;
    const reason =
      typeof status === 'number'
        ? message('stress.exitCode', { code: String(status) })
        : message('stress.signal', { signal: status });
    return { kind: 'crash', reason };
  }
}
