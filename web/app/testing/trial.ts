import { callWith } from '../../engine/client.ts';
import type { Case } from '../../judge/case.ts';
import { hunt, storyOf } from '../../judge/hunt.ts';
import { PROBLEMS } from '../../judge/problems.ts';
import { BuildError, MEMORY_LIMIT_MB, TIME_LIMIT_MS, type Runner } from '../../judge/runner.ts';
import { Solution, type Attempt } from '../../judge/solution.ts';
import { programOrClass } from '../../judge/sources/topcoder.ts';
import { message, type Message } from '../../messages/index.ts';
import { MODELS, PUZZLES } from '../../model/puzzles.ts';
import type { Puzzle } from '../../model/state.ts';
import { loaded } from '../loading.ts';
import { deviceSlowdown } from './runners/device.ts';
import { SandboxError } from './runners/sandbox.ts';
import type { Build, Task, Toolchain } from './runners/toolchain.ts';
import type { Language, Runnable } from './source/languages.ts';
import { SAMPLES } from './source/starters.ts';

const SEED = 1;

const TOOLCHAINS: Record<Runnable, () => Promise<{ toolchain: Toolchain }>> = {
  cpp: () => import('./runners/cpp/toolchain.ts'),
  python: () => import('./runners/python.ts'),
  javascript: () => import('./runners/javascript.ts'),
};

export interface Entry {
  puzzle: Puzzle;
  text: string;
  language: Language;
  /** The case that failed last. */
  suspect?: Case | undefined;
  /** One case to run, in place of the tests. */
  own?: Case | undefined;
}

export interface Result {
  kind: Attempt['kind'] | 'compile';
  reason: Message | null;
  /** What may be the cause. */
  sign?: Message | undefined;
  /** How it was built and tested. */
  remarks: Message[];
  /** The run to show. */
  attempt?: Attempt | undefined;
  /** The compiler's errors. */
  log?: string;
}

/** Builds a source and tests it. It rejects only when cancelled, or for a fault of the page. */
export async function trial(entry: Entry, task: Task): Promise<Result> {
  if (entry.language === 'other') {
    return { kind: 'unsupported', reason: message('run.otherLanguage'), remarks: [] };
  }
  try {
    return await buildAndTest(entry, (await loaded(TOOLCHAINS[entry.language]())).toolchain, task);
  } catch (error) {
    if (error instanceof BuildError)
      return { kind: error.kind, reason: error.said, remarks: [], log: error.log };
    if (!(error instanceof SandboxError)) throw error;
    return { kind: 'unsupported', reason: message('run.broke'), remarks: [], log: error.message };
  }
}

async function buildAndTest(entry: Entry, toolchain: Toolchain, task: Task): Promise<Result> {
  const { puzzle, text, own } = entry;
  const call = callWith({ signal: task.signal });
  const factor = Math.max(1, Math.ceil(2 * toolchain.slowdown * (await deviceSlowdown())) / 2);
  const limits = { ms: TIME_LIMIT_MS * factor, megabytes: MEMORY_LIMIT_MB };
  const timing = message('run.timeLimit', {
    seconds: limits.ms / 1000,
    usual: TIME_LIMIT_MS / 1000,
    factor,
  });
  const solutionOf = (runner: Runner) => new Solution(runner, call, limits);

  async function test({ runner, remarks }: Build, suspect: Case | undefined): Promise<Result> {
    const resultOf = (attempt: Attempt, story: Message[]): Result => ({
      kind: attempt.kind,
      reason: attempt.reason,
      attempt,
      remarks: [...story, ...remarks, ...(attempt.kind === 'time' ? [timing] : [])],
    });
    if (own) return resultOf(await solutionOf(runner).attempt(own), []);
    const plan = { puzzle, seed: SEED, deadline: 0, suspect, onProgress: task.onProgress };
    const { count, found } = await hunt(solutionOf(runner), plan);
    if (found) return resultOf(found.smallest, storyOf({ count, found }, SEED));
    const reason = message('stress.passed', { count, seed: String(SEED) });
    return { kind: 'accepted', reason, remarks: [...remarks, timing] };
  }

  /** A source for the other puzzle fails everything here, in ways that say nothing. */
  async function mistakenPuzzle({ runner }: Build): Promise<Message | undefined> {
    for (const other of PUZZLES.filter((each) => each !== puzzle)) {
      const { kind } = await solutionOf(runner).attempt(
        await PROBLEMS[other].caseOf(call, SAMPLES[other]),
      );
      if (kind === 'accepted') return message('run.otherPuzzle', { name: MODELS[other].name });
    }
    return undefined;
  }

  const build = await programOrClass(
    { puzzle, text, dialect: toolchain.dialect },
    limits.ms,
    (method) => toolchain.build(text, method, task),
  );
  const result = await test(build, entry.suspect);
  const { kind, attempt } = result;
  if (!attempt || kind === 'accepted' || kind === 'unsupported') return result;
  const mistake =
    kind === 'malformed' || kind === 'crash' ? await mistakenPuzzle(build) : undefined;
  if (mistake) return { ...result, sign: mistake };

  const { checked, fairer, doubt } = (await build.secondOpinion?.()) ?? {};
  if (doubt) return { ...result, kind: 'unsupported', reason: doubt };
  const again = checked && (await solutionOf(checked.runner).attempt(attempt.item));
  if (again?.kind === 'accepted' && fairer) return test(await fairer(), attempt.item);
  return { ...result, sign: again?.run.sign };
}
