import { isatty } from 'node:tty';
import type { Message } from '../../messages/index.ts';
import { fs } from '../io.ts';
import { t } from '../language.ts';

const REDRAW_MS = 100;
const CLEAR_LINE = '\r\x1b[K';
// A line that wrapped could not be cleared.
const [WRAP_OFF, WRAP_ON] = ['\x1b[?7l', '\x1b[?7h'];

const onTerminal = isatty(2) && process.env.TERM !== 'dumb';
let drawn: { id: string; time: number } | undefined;

function write(text: string): void {
  try {
    if (onTerminal) fs.writeSync(2, text);
  } catch {
    // The terminal is busy or gone, and progress can be missed.
  }
}

/** Rewrites one line of standard error, on a terminal only. */
export function showProgress(line: Message): void {
  const time = performance.now();
  if (!onTerminal || (drawn?.id === line.id && time - drawn.time < REDRAW_MS)) return;
  drawn = { id: line.id, time };
  write(`${CLEAR_LINE}${WRAP_OFF}${t(line)}${WRAP_ON}`);
}

export function clearProgress(): void {
  drawn = undefined;
  write(CLEAR_LINE);
}
