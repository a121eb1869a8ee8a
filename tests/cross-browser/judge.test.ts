import { readFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import { listing, solution } from '../cli/solutions.ts';
import { inEachEngine } from './support/index.ts';

const LONG_MS = 600_000;

inEachEngine(({ open }) => {
  it.for([
    ['C++', listing('mines.cpp'), 'distance > n', 'distance >= n'],
    ['Python', listing('mines.py'), 'distance > n', 'distance >= n'],
    ['JavaScript', solution('mines.cjs'), 'distance <= n', 'distance <= 1 + n'],
  ])(
    'the Test view judges a wrong and a right solution in %s',
    { timeout: LONG_MS },
    async ([, path, right, wrong]) => {
      const source = readFileSync(path!, 'utf8');
      const tab = await open('#mines/test');
      await expect.poll(() => tab.text('.source .primary'), { timeout: LONG_MS }).toBe('Run');
      for (const [text, verdict] of [
        [source.replace(right!, wrong!), 'wrong'],
        [source, 'accepted'],
      ]) {
        await tab.evaluate(
          (code) => {
            document.title = '';
            addEventListener(
              'oddgrid-verdict',
              (event) =>
                (document.title = (event as CustomEvent<{ verdict: string }>).detail.verdict),
            );
            const dataTransfer = new DataTransfer();
            dataTransfer.items.add(new File([code], 'solution'));
            const drop = Object.assign(new Event('drop', { bubbles: true, cancelable: true }), {
              dataTransfer,
            });
            document.body.dispatchEvent(drop);
          },
          `${text}\n`.replace(/^/, `${path!.endsWith('.py') ? '#' : '//'} ${verdict}\n`),
        );
        await expect.poll(() => tab.text('.cm-line'), { timeout: LONG_MS }).toContain(verdict);
        await tab.click(['.source .primary']);
        await expect
          .poll(() => tab.evaluate(() => document.title), { timeout: LONG_MS, interval: 500 })
          .not.toBe('');
        expect(await tab.evaluate(() => document.title), (await tab.text('.test-case'))!).toBe(
          verdict,
        );
      }
    },
  );
});
