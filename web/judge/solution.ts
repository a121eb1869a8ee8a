import type { Call } from '../engine/operations.ts';
import { VERDICT_NAMES } from '../engine/verdicts.ts';
import { message, type Message } from '../messages/index.ts';
import { areaOf } from '../model/cells.ts';
import type { Case } from './case.ts';
import { problemOf } from './problems.ts';
import type { Fault, Run, Runner } from './runner.ts';

/** The verdict on one run. */
export interface Attempt {
  kind: 'accepted' | 'wrong' | 'malformed' | Fault['kind'];
  reason: Message | null;
  item: Case;
  run: Run;
}

export const KIND_NAMES: Record<Attempt['kind'] | 'compile', Message> = {
  ...VERDICT_NAMES,
  crash: message('stress.crash'),
  time: message('stress.timeOut'),
  endless: message('stress.endless'),
  memory: message('stress.memory'),
  compile: message('stress.compile'),
  unsupported: message('stress.unsupported'),
};

/** Whether its output is the program's whole answer. */
export const hasFinished = ({ run }: Attempt): boolean => !run.fault;

export interface Limits {
  ms: number;
  megabytes: number;
}

/** Well past any output that was meant as an answer. */
const isOverlong = (item: Case, output: Uint8Array) =>
  output.length > 3 * areaOf(problemOf(item).sizeOf(item)) + 200;

/** The user's program, with the time that it has taken. */
export class Solution {
  readonly #runner: Runner;
  readonly #call: Call;
  readonly #limits: Limits;
  totalMs = 0;
  /** Among the runs that passed. */
  slowestMs = 0;

  constructor(runner: Runner, call: Call, limits: Limits) {
    this.#runner = runner;
    this.#call = call;
    this.#limits = limits;
  }

  /** Runs it once, with `patience` times the time limit. */
  async attempt(item: Case, patience = 1): Promise<Attempt> {
    const problem = problemOf(item);
    const input = await problem.inputOf(this.#call, item);
    const run = await this.#runner.run(input, this.#limits.ms * patience);
    this.totalMs += run.ms;
    if (run.fault) {
      const isEndless = run.fault.kind === 'time' && isOverlong(item, run.output);
      const kind = isEndless ? 'endless' : run.fault.kind;
      return { kind, reason: run.fault.reason ?? this.#pastLimit(kind), item, run };
    }
    const { outcome, reason } = await problem.judge(this.#call, item, run.output);
    if (outcome === 'accepted') this.slowestMs = Math.max(this.slowestMs, run.ms);
    return { kind: outcome, reason, item, run };
  }

  #pastLimit(kind: Fault['kind']): Message {
    const { ms, megabytes } = this.#limits;
    if (kind === 'time') return message('stress.pastLimit', { seconds: ms / 1000 });
    if (kind === 'memory') return message('stress.pastMemory', { megabytes });
    return message('stress.keptPrinting');
  }
}
