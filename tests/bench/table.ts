export interface Table {
  title: string;
  columns: string[];
  rows: string[][];
}

const figure = (value: number) => value.toLocaleString('en-US', { maximumSignificantDigits: 3 });

export const duration = (ms: number) => (ms < 1000 ? `${figure(ms)} ms` : `${figure(ms / 1000)} s`);

export const megabytes = (bytes: number) => `${figure(bytes / 1e6)} MB`;

export const ratio = (times: number) => `${figure(times)}×`;

export const square = (side: number) => `${side}×${side}`;

export function markdown({ title, columns, rows }: Table): string {
  const lines = [columns, columns.map(() => '---'), ...rows].map((row) => `| ${row.join(' | ')} |`);
  return `### ${title}\n\n${lines.join('\n')}\n`;
}
