let state = 0x9e3779b9;

/** Xorshift: every run sees the same inputs, and no call sees one twice. */
function random32(): number {
  state ^= state << 13;
  state ^= state >>> 17;
  state ^= state << 5;
  return state >>> 0;
}

export function several<Input>(count: number, make: () => Input): Input[] {
  return Array.from({ length: count }, make);
}

/** Rows of cells, parted by line feeds. */
export function randomText(width: number, height: number, density = 0.5, live = 'o', dead = '.') {
  const [liveByte, deadByte] = [live.charCodeAt(0), dead.charCodeAt(0)];
  const bytes = Buffer.alloc((width + 1) * height - 1, '\n');
  for (let start = 0; start < bytes.length; start += width + 1) {
    for (let at = start; at < start + width; at++) {
      bytes[at] = random32() < density * 2 ** 32 ? liveByte : deadByte;
    }
  }
  return bytes.toString('latin1');
}

export const randomSeed = (side: number) => randomText(side, side);

export const randomMap = (side: number) => randomText(side, side, 0.5, 'X');

export const randomDigits = (count: number) => several(count, () => 1 + (random32() % 9)).join('');

/** With spaces between the cells. */
export const parted = (rows: string) => rows.replace(/[^\n]+/g, (row) => [...row].join(' '));

export function asRle(rows: string): string {
  const lines = rows.split('\n');
  const runs = lines.map((line) =>
    line.replace(
      /o+|\.+/g,
      (run) => `${run.length > 1 ? run.length : ''}${run[0] === 'o' ? 'o' : 'b'}`,
    ),
  );
  return `x = ${lines[0]!.length}, y = ${lines.length}, rule = B13/S024V\n${runs.join('$\n')}!\n`;
}
