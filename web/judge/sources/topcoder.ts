import { message, type Message } from '../../messages/index.ts';
import type { Puzzle } from '../../model/state.ts';
import { decoded } from '../../model/text.ts';
import { PROBLEMS } from '../problems.ts';
import { BuildError, type Runner } from '../runner.ts';
import { withoutComments, type Dialect } from './dialects.ts';

const CONTEST_METHOD = 'countAliveCells';

/** Their counts differ. */
const PROBES = ['1 1 1\no\n', '2 3 2\noo.\n.oo\n'];

export interface Built {
  runner: Runner;
  /** What had to be done to the source, for its author to know. */
  remarks: Message[];
}

export interface Source {
  puzzle: Puzzle;
  text: string;
  dialect: Dialect;
}

/** `code` is from `class XorLife` on. */
function methodIn(code: string, dialect: Dialect): string | undefined {
  if (code.includes(CONTEST_METHOD)) return CONTEST_METHOD;
  const methods = [...new Set(dialect.methods(code))];
  const likely = methods.length > 1 ? methods.filter((name) => /^count/i.test(name)) : methods;
  return likely.length === 1 ? likely[0] : undefined;
}

/** The words that it prints for each probe. Null where it does not end well. */
async function probed({ runner }: Built, limitMs: number) {
  const outputs = [];
  for (const input of PROBES) {
    const { fault, output } = await runner.run(input, limitMs);
    outputs.push(fault ? null : (decoded(output).match(/\S+/g) ?? []));
  }
  return outputs;
}

/**
 * Builds a source as a whole program, or with a driver for its TopCoder class. One that has both a
 * class and a `main` is a program if it answers its input: an editor's plug-in writes a `main` that
 * only tries the examples.
 */
export async function programOrClass<Result extends Built>(
  { puzzle, text, dialect }: Source,
  limitMs: number,
  build: (method?: string) => Promise<Result>,
): Promise<Result> {
  const code = withoutComments(text, dialect);
  const start = code.search(/\b(class|struct)\s+XorLife\b(?!\s*;)/);
  if (start < 0 || !PROBLEMS[puzzle].takesClass) return build();
  const method = methodIn(code.slice(start), dialect);

  // A `main` may be switched off by a macro, or need files that are not here.
  const program =
    dialect.main?.test(code) === false
      ? undefined
      : await build().catch((error: unknown) => {
          if (!method || !(error instanceof BuildError)) throw error;
        });
  const outputs = program ? await probed(program, limitMs) : [];
  if (program && outputs[0]?.[0] !== outputs[1]?.[0]) return program;
  const doesNothing = outputs.every((words) => words?.length === 0);

  if (!method) {
    if (!doesNothing) return program!;
    throw new BuildError('unsupported', message('stress.whichMethod', { method: CONTEST_METHOD }));
  }
  const driven = await build(method);
  const answers = async () => (await probed(driven, limitMs)).every((words) => words?.length === 1);
  if (!doesNothing && !(await answers())) return program!;
  return { ...driven, remarks: [message('stress.calledClass', { method }), ...driven.remarks] };
}
