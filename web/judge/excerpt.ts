const MAX_COLUMNS = 160;

/** As much of a text as a report should show: its first lines, or its last ones. */
export function excerpt(text: string, most: number, keep: 'first' | 'last' = 'first'): string {
  const lines = text.trimEnd().split(/\r?\n/, keep === 'first' ? most + 1 : undefined);
  const cut = keep === 'first' ? [...lines.slice(0, most), '…'] : ['…', ...lines.slice(-most)];
  const shown = (lines.length > most ? cut : lines).map((line) =>
    line.length > MAX_COLUMNS ? `${line.slice(0, MAX_COLUMNS)}…` : line,
  );
  return shown.join('\n');
}
