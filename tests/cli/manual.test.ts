import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { root } from '../support/paths.ts';
import { CLI, execute } from '../support/processes.ts';

function examples(page: string, language: string): string[] {
  const text = readFileSync(join(root, 'docs', page), 'utf8');
  return [...text.matchAll(new RegExp(`\`\`\`${language}\n(.*?)\`\`\``, 'gs'))].map(
    (match) => match[1]!,
  );
}

describe('the examples in the manual print what they show', () => {
  const commands = examples('cli.md', 'console').flatMap((block) => block.split(/^\$ /m).slice(1));

  it.each(commands.map((example) => example.split(/\n(.*)/s)))('%s', (command, stdout) => {
    const result = execute('sh', ['-c', command.replace('oddgrid', '"$0"'), CLI]);
    expect(result).toEqual({ status: 0, stdout, stderr: '' });
  });

  it.each(examples('library.md', 'js'))('library example %#', (input) => {
    const stdout = input.match(/(?<= \/\/ ).*\n/g)!.join('');
    const result = execute(process.execPath, ['--input-type=module'], { cwd: root, input });
    expect(result).toEqual({ status: 0, stdout, stderr: '' });
  });
});
