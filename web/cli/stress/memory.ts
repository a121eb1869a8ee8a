import { execFile } from 'node:child_process';
import { readFile } from 'node:fs/promises';
import { promisify } from 'node:util';

const outputOf = async (program: string, ...words: string[]) =>
  (await promisify(execFile)(program, words)).stdout;

const sum = (numbers: number[]) => numbers.reduce((total, each) => total + each, 0);
const numbersIn = (text: string) => (text.match(/\d+/g) ?? []).map(Number);

async function onLinux(pid: number): Promise<number> {
  const read = (name: string) => readFile(`/proc/${pid}/${name}`, 'latin1').catch(() => '');
  const own = Number(/^VmRSS:\s*(\d+)/m.exec(await read('status'))?.[1] ?? 0);
  const children = numbersIn(await read(`task/${pid}/children`));
  return own + sum(await Promise.all(children.map(onLinux)));
}

/** The last column is as in "12,345 K", with the digits grouped in the user's way. */
async function onWindows(pid: number): Promise<number> {
  const row = await outputOf('tasklist', '/fi', `PID eq ${pid}`, '/fo', 'csv', '/nh');
  return Number(/"([^"]*)"\s*$/.exec(row)?.[1]?.replace(/\D/g, ''));
}

const elsewhere = async (pid: number) =>
  sum(numbersIn(await outputOf('ps', '-o', 'rss=', '-g', String(pid))));

/** The kilobytes that a program has touched, and how often to ask. Arrays that it only declares are free, as on a judge. */
const [kilobytesOf, ASK_MS] =
  process.platform === 'linux'
    ? [onLinux, 20]
    : [process.platform === 'win32' ? onWindows : elsewhere, 250];

/** Calls `onExcess` if the program goes past the limit. Gives the way to stop watching. */
export function watchMemory(pid: number, megabytes: number, onExcess: () => void): () => void {
  let isOver = megabytes === Infinity;
  async function ask(): Promise<void> {
    // It may have ended meanwhile.
    const kilobytes = await kilobytesOf(pid).catch(() => 0);
    if (isOver) return;
    if (kilobytes > 1024 * megabytes) onExcess();
    else timer.refresh();
  }
  const timer = setTimeout(() => void (isOver || ask()), ASK_MS);
  return () => {
    isOver = true;
    clearTimeout(timer);
  };
}
