import { PYTHON, withoutComments } from './dialects.ts';

/** A `print` statement, or a name that Python 3 dropped and the source does not define. */
export function isPython2(text: string): boolean {
  const code = withoutComments(text, PYTHON);
  const usesDropped = (name: string) =>
    new RegExp(`(?<![.\\w])${name}\\(`).test(code) &&
    !new RegExp(`\\b${name}\\b(?!\\()|def ${name}`).test(code);
  return /(^|:)[ \t]*print[ \t]+[\w"'[]/m.test(code) || ['raw_input', 'xrange'].some(usesDropped);
}
