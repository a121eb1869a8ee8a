export interface Diagnostic {
  /** Both count from 1. */
  line: number;
  column: number;
  isError: boolean;
  text: string;
}

/** What a log says of the source's own lines. Every language here writes it as a C compiler does. */
export const diagnosticsIn = (log: string): Diagnostic[] =>
  [...log.matchAll(/^solution\.\w+:(\d+):(\d+): (?:fatal )?(error|note): (.*)/gm)].map(
    ([, line, column, kind, text]) => ({
      line: Number(line),
      column: Number(column),
      isError: kind === 'error',
      text: text!,
    }),
  );
