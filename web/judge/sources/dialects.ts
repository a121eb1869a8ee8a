/** How to find TopCoder's class and its method in one language. */
export interface Dialect {
  /** Matches comments, and strings where they could mislead. */
  comments: RegExp;
  /** Matches a program's entry, in a language that has one. */
  main?: RegExp;
  /** The public methods that could take the field and K, given the code from `class XorLife` on. */
  methods: (code: string) => string[];
}

const SLASHED = /\/\/.*|\/\*[^]*?\*\/|"(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])*'/g;

const namesIn = (code: string, pattern: RegExp) =>
  [...code.matchAll(pattern)].map((match) => match[1]!);

/** What stands directly within the first braces. Nested blocks are left as `{`. */
function membersOf(code: string): string {
  let [members, depth] = ['', 0];
  for (const letter of code) {
    if (depth === 1) members += letter;
    if (letter === '{') depth++;
    if (letter === '}' && --depth === 0) break;
  }
  return members;
}

export const CPP: Dialect = {
  comments: SLASHED,
  main: /\bmain\s*\(/,
  methods(code) {
    const members = `${code.startsWith('class') ? 'private:' : ''}${membersOf(code)}`;
    const visible = members.replace(/\b(private|protected)\s*:[^]*?(\bpublic\s*:|$)/g, '');
    return namesIn(
      visible,
      /(\w+)\s*\([^(),]*\bvector\s*<\s*(?:std::)?string\s*>[^(),]*,[^(),]*\)/g,
    );
  },
};

export const JAVA: Dialect = {
  comments: SLASHED,
  main: /\bvoid\s+main\s*\(/,
  methods: (code) =>
    namesIn(
      membersOf(code).replace(/\bprivate\b[^;{]*/g, ''),
      /(\w+)\s*\([^(),]*String[^(),]*\][^(),]*,[^(),]*\)/g,
    ),
};

export const PYTHON: Dialect = {
  comments: /#.*|("""|''')[^]*?\1/g,
  methods: (code) => namesIn(code, /\bdef\s+([a-z]\w*)\s*\(\s*self\s*,[^(),]+,[^(),]+\)/gi),
};

export const JAVASCRIPT: Dialect = {
  comments: SLASHED,
  methods: (code) =>
    namesIn(membersOf(code), /(?<![#\w])(?!constructor)([a-z]\w*)\s*\([^(),]+,[^(),]+\)\s*\{/gi),
};

export const withoutComments = (source: string, { comments }: Dialect) =>
  source.replace(comments, ' ');
