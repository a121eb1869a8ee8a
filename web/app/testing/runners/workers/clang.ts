import type * as Clang from '@yowasp/clang';
import type { Compilation, Compiled, Files } from '../protocol.ts';
import { NOWHERE, serveFiles } from './files.ts';
import { serve } from './serve.ts';

function treeOf(files: Compilation['files']): Clang.Tree {
  const root: Clang.Tree = {};
  for (const [path, text] of Object.entries(files)) {
    const names = path.split('/');
    const name = names.pop()!;
    names.reduce((folder, each) => (folder[each] ??= {}) as Clang.Tree, root)[name] = text;
  }
  return root;
}

serve<Files, Compilation>(async (compilerFiles) => {
  const { commands, Exit } = await serveFiles(compilerFiles)<typeof Clang>('bundle.js');
  const [headers] = await Promise.all([
    fetch(`${NOWHERE}headers.pch`).then((response) => response.arrayBuffer()),
    commands.clang(undefined, {}, { fetchProgress: () => undefined }),
  ]);

  async function compile({ words, files }: Compilation): Promise<Compiled> {
    const decoder = new TextDecoder();
    let log = '';
    const stderr = (bytes: Uint8Array | null) => {
      if (bytes) log += decoder.decode(bytes, { stream: true });
    };
    try {
      const made = await commands.clang(
        words,
        { ...treeOf(files), 'headers.pch': new Uint8Array(headers) },
        { stderr, decodeASCII: false },
      );
      return { program: made!['a.out'] as Compiled['program'], log };
    } catch (error) {
      if (!(error instanceof Exit)) throw error;
      return { program: undefined, log };
    }
  }
  return [undefined, compile];
});
