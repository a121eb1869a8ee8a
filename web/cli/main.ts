#!/usr/bin/env node
import './node-version.ts';
import { version } from '../../package.json';
import { OddgridError } from '../engine/error.ts';
import { isFatal } from '../engine/failures.ts';
import { message } from '../messages/index.ts';
import { engineNeedsRelaunch, relaunch } from './address-space.ts';
import { parseArguments } from './arguments.ts';
import type { Command } from './command.ts';
import { COMMANDS } from './commands.ts';
import { echoK } from './echo-k.ts';
import { help } from './help.ts';
import { print, remark, UsageError } from './io.ts';
import { commandLine, t } from './language.ts';

function fail(error: unknown): number {
  remark(`oddgrid: ${t.error(error)}`);
  if (error instanceof OddgridError) return isFatal(error) ? 1 : 2;
  return error instanceof UsageError ? 2 : 1;
}

async function run(command: Command, words: string[]): Promise<number | void> {
  try {
    if (commandLine.tag === '') {
      throw new UsageError(message('command.needsValue', { option: '--lang' }));
    }
    const given = parseArguments(command.adapt?.(words) ?? words, command);
    if (await engineNeedsRelaunch()) return await relaunch();
    await echoK(given.options['-k']);
    return await command.run(given);
  } catch (error) {
    return command.fail?.(error) ?? fail(error);
  }
}

async function main(all: string[]): Promise<number | void> {
  const [name, ...words] = all;
  const own = all.includes('--') ? all.slice(0, all.indexOf('--')) : all;
  if (name === 'help' || own.includes('--help') || own.includes('-h')) return print(`${help()}\n`);
  if (own.includes('--version')) return print(`${version}\n`);
  if (name === undefined) throw new UsageError(message('command.missing', { help: help() }));
  if (!Object.hasOwn(COMMANDS, name)) throw new UsageError(message('command.unknown', { name }));
  return run(await COMMANDS[name]!.load(), words);
}

// All output is written by now, and there is no point in waiting for the wasm's optimiser.
void main(commandLine.words)
  .catch(fail)
  .then((code) => process.exit(code ?? 0));
