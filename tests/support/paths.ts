import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { afterAll } from 'vitest';

export { distFolder, root } from '../../scripts/lib/paths.js';
export { findProgram } from '../../scripts/lib/shell.js';

/** A new folder outside the checkout, gone when the file's tests end. Call it outside a test. */
export function scratchFolder(): string {
  const folder = mkdtempSync(join(tmpdir(), 'oddgrid-'));
  afterAll(() => rmSync(folder, { recursive: true, force: true }));
  return folder;
}

export function writeFiles(folder: string, files: Record<string, string>): void {
  for (const [name, text] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), text);
  }
}
