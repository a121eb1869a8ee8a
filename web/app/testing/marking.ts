import { callWith } from '../../engine/client.ts';
import type { CallOptions } from '../../engine/operations.ts';
import type { Verdict } from '../../engine/verdicts.ts';
import { problemOf } from '../../judge/problems.ts';
import { filesOf, testSet, type NamedTest } from '../../judge/test-set.ts';
import { message, type Translator } from '../../messages/index.ts';
import { MAX_INPUT_BYTES } from '../../model/limits.ts';
import type { Puzzle } from '../../model/state.ts';
import type { SavedOutput } from '../saving/database.ts';
import type { Source } from './drops.ts';
import { filesIn } from './given.ts';
import { outputsAmong } from './outputs.ts';
import { zipOf } from './zip.ts';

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

  zip(t: Translator, { signal, onProgress }: Options): Promise<Blob> {
    const { puzzle, tests } = this;
    async function* files() {
      let inputs = 0;
      for await (const file of filesOf(callWith({ signal }), t, puzzle)) {
        if (file.name.endsWith('.in')) onProgress?.(inputs++ / tests.length);
        yield file;
      }
    }
    return zipOf(files(), signal);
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

  /** Judges the outputs among `sources`. If that fails or is cancelled, the marks stay as they were. */
  async take(sources: Source[], { signal, onProgress }: Options): Promise<void> {
    const outputs = outputsAmong(await filesIn(sources, signal), this.tests);
    const marks = new Map<NamedTest, Mark>();
    for (const [test, file] of outputs) {
      onProgress?.(marks.size / outputs.size);
      const output = file.size > MAX_INPUT_BYTES ? undefined : await file.read();
      const given = { test: test.name, path: file.path, output, earlier: false };
      marks.set(test, await markOf(test, given, signal));
    }
    signal.throwIfAborted();
    for (const [test, mark] of this.marks) {
      if (!marks.has(test)) marks.set(test, { ...mark, earlier: true });
    }
    this.marks = marks;
  }
}

async function markOf({ item }: NamedTest, given: SavedOutput, signal: AbortSignal): Promise<Mark> {
  const { outcome, reason }: Verdict = given.output
    ? await problemOf(item).judge(callWith({ signal }), item, given.output)
    : { outcome: 'malformed', reason: message('kit.fileTooLarge', { name: given.path }) };
  return { ...given, outcome, reason };
}
