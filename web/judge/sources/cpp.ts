import { message, type Message } from '../../messages/index.ts';
import { CPP_DRIVER_HEAD, cppDriver } from './drivers.ts';
import allHeaders from './stdc++.h?raw';

/** For libc++, which has no bits/stdc++.h. */
export const ALL_HEADERS = allHeaders;

/** Windows judges' way to print 64 bits. Elsewhere it prints 32 of them. */
const WINDOWS_FORMAT = /(%[-+\d]*)I64(?=[diuxX])/g;

/** TopCoder's editors took this out before they sent a class. */
const CUT_BY_PLUG_IN = /^\s*\/\/ BEGIN CUT HERE[^]*?\/\/ END CUT HERE/gm;

/** What the compiler is given. Its errors name the source's own lines, under `name`. */
export function translationUnit(text: string, name: string, method?: string): string {
  const sent = method ? text.replace(CUT_BY_PLUG_IN, (part) => part.replace(/.+/g, '')) : text;
  const code = sent.replace(/^#line .*/gm, '').replace(WINDOWS_FORMAT, '$1ll');
  const own = `#line 1 ${JSON.stringify(name)}\n${code}\n`;
  return method ? CPP_DRIVER_HEAD + own + cppDriver(method) : own;
}

export const remarksOn = (text: string): Message[] =>
  text.match(WINDOWS_FORMAT) ? [message('stress.windowsFormat')] : [];

/** GCC's and Clang's warning. A missing `return` crashes an optimised build. */
export function missingReturnIn(log: string): Message | undefined {
  const warning = /^.*: warning: .*\[-Wreturn-type\]/gm;
  // The driver renames a `main`, which needs no `return`.
  const [line] = log.replace(/^.*oddgrid_main.*\n.*/gm, '').match(warning) ?? [];
  return line === undefined ? undefined : message('stress.warning', { line });
}

/** The settings that a compiler objects to least are those that the source was written for. */
export const leastObjecting = <Failure extends { log: string }>(failures: Failure[]): Failure =>
  failures.toSorted((a, b) => a.log.split('error:').length - b.log.split('error:').length)[0]!;
