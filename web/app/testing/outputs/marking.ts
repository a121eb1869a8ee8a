import { callWith } from '../../../engine/client.ts';
import { OddgridError } from '../../../engine/error.ts';
import type { CallOptions } from '../../../engine/operations.ts';
import type { Verdict } from '../../../engine/verdicts.ts';
import { problemOf } from '../../../judge/problems.ts';
import { MAX_OUTPUT_BYTES } from '../../../judge/runner.ts';
import { testSet, type NamedTest } from '../../../judge/test-set.ts';
import { message } from '../../../messages/index.ts';
import { PUZZLES } from '../../../model/puzzles.ts';
import type { Puzzle } from '../../../model/state.ts';
import type { SavedOutput } from '../../saving/database.ts';
import type { GivenFile } from './given.ts';
import { outputsAmong, type Places } from './matching.ts';

/** Ten times what right outputs come to. */
const MOST_MEGABYTES = 100;

type Options = CallOptions & { signal: AbortSignal };

export type Mark = Verdict & SavedOutput;

/** One puzzle's test set, and the verdicts so far. */
export class Marking {
  readonly puzzle: Puzzle;
  marks = new Map<NamedTest, Mark>();
  #tests: NamedTest[] | undefined;

  constructor(puzzle: Puzzle) {
    this.puzzle = puzzle;
  }

  get tests(): NamedTest[] {
    return (this.#tests ??= testSet(this.puzzle));
  }

  /** The outputs that the marks are for. Verdicts are worked out from them, and never stored. */
  get outputs(): SavedOutput[] {
    return [...this.marks.values()].map(({ test, path, output, earlier }) => ({
      test,
      path,
      output,
      earlier,
    }));
  }

  async restore(outputs: SavedOutput[], options: Options): Promise<void> {
    const marks = new Map<NamedTest, Mark>();
    for (const saved of outputs) {
      options.onProgress?.(marks.size / outputs.length);
      const test = this.tests.find(({ name }) => name === saved.test)!;
      marks.set(test, await markOf(test, saved, options.signal));
    }
    this.marks = marks;
  }

  /**
   * Judges the outputs among `files`. If that fails or is cancelled, the marks stay as they were. So
   * they do if the outputs have another puzzle's form, and it gives that puzzle.
   */
  async take(
    files: GivenFile[],
    places: Places,
    { signal, onProgress }: Options,
  ): Promise<Puzzle | undefined> {
    const outputs = outputsAmong(files, this.tests, places);
    const [largest] = [...outputs.values()].sort((first, second) => second.size - first.size);
    if ([...outputs.values()].reduce((sum, { size }) => sum + size, 0) > MOST_MEGABYTES * 1e6) {
      throw new OddgridError(
        'limit',
        message('tests.tooLarge', { most: MOST_MEGABYTES, name: largest!.path }),
      );
    }
    const marks = new Map<NamedTest, Mark>();
    for (const [test, file] of outputs) {
      onProgress?.(marks.size / outputs.size);
      const given = { test: test.name, path: file.path, output: await file.read(), earlier: false };
      marks.set(test, await markOf(test, given, signal));
    }
    const owner = await this.#otherOwner([...marks.values()], signal);
    signal.throwIfAborted();
    if (owner) return owner;
    for (const [test, mark] of this.marks) {
      if (!marks.has(test)) marks.set(test, { ...mark, earlier: true });
    }
    this.marks = marks;
    return undefined;
  }

  async #otherOwner(marks: Mark[], signal: AbortSignal): Promise<Puzzle | undefined> {
    if (marks.some(isWellFormed)) return undefined;
    for (const puzzle of PUZZLES.filter((each) => each !== this.puzzle)) {
      const tests = testSet(puzzle);
      for (const mark of marks) {
        const test = tests.find(({ name }) => name === mark.test);
        if (test && isWellFormed(await markOf(test, mark, signal))) return puzzle;
      }
    }
    return undefined;
  }
}

const isWellFormed = ({ outcome }: Mark) => outcome !== 'malformed';

async function markOf({ item }: NamedTest, given: SavedOutput, signal: AbortSignal): Promise<Mark> {
  const { outcome, reason }: Verdict =
    given.output.length > MAX_OUTPUT_BYTES
      ? { outcome: 'malformed', reason: message('tests.overlong') }
      : await problemOf(item).judge(callWith({ signal }), item, given.output);
  return { ...given, outcome, reason };
}
