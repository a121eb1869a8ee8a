import { brief } from '../messages/numbers.ts';
import { call } from './command.ts';
import { remark } from './io.ts';
import { t } from './language.ts';

/** A shell may change an expression on its way: cmd.exe makes 260-1 of 2^60-1. So a terminal is shown what came. */
export async function echoK(given: string | undefined): Promise<void> {
  const expressions = given?.split('..').filter((text) => /\D/.test(text)) ?? [];
  if (!expressions.length || !process.getBuiltinModule('node:tty').isatty(2)) return;
  for (const text of expressions) {
    // The command itself says what is wrong with one that can't be read.
    const k = await call('readWhole', { text, as: 'k' }).catch(() => undefined);
    if (k !== undefined) remark(t('command.readK', { text, k: brief(k) }));
  }
}
