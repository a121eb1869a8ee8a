import { callWith } from '../../engine/client.ts';
import type { CallOptions } from '../../engine/operations.ts';
import type { Verdict } from '../../engine/verdicts.ts';
import { problemOf } from '../../judge/problems.ts';
import { filesOf, testSet, type NamedTest } from '../../judge/test-set.ts';
import { message, type Translator } from '../../messages/index.ts';
import { MAX_INPUT_BYTES } from '../../model/limits.ts';
import type { Puzzle } from '../../model/state.ts';
import type { Source } from './drops.ts';
import { filesIn } from './given.ts';
import { outputsAmong } from './outputs.ts';
import { zipOf } from './zip.ts';

type Options = CallOptions & { signal: AbortSignal };

export interface Mark extends Verdict {
  path: string;
  /** None when it was too large to read. */
  output: Uint8Array | undefined;
  /** Given before the last files were, so perhaps by an older solution. */
  earlier: boolean;
}

/** One puzzle's test set, and the verdicts so far. It outlives the views that show it. */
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

  /** Judges the outputs among `sources`. If that fails or is cancelled, the marks stay as they were. */
  async take(sources: Source[], { signal, onProgress }: Options): Promise<void> {
    const outputs = outputsAmong(await filesIn(sources, signal), this.tests);
    const marks = new Map<NamedTest, Mark>();
    for (const [test, file] of outputs) {
      onProgress?.(marks.size / outputs.size);
      const output = file.size > MAX_INPUT_BYTES ? undefined : await file.read();
      const verdict: Verdict = output
        ? await problemOf(test.item).judge(callWith({ signal }), test.item, output)
        : { outcome: 'malformed', reason: message('kit.fileTooLarge', { name: file.path }) };
      const { outcome, reason } = verdict;
      marks.set(test, { outcome, reason, output, path: file.path, earlier: false });
    }
    signal.throwIfAborted();
    for (const [test, mark] of this.marks) {
      if (!marks.has(test)) marks.set(test, { ...mark, earlier: true });
    }
    this.marks = marks;
  }
}
