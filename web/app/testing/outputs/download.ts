import type { LatestRun } from '../../../elements/kit/element/latest-run.ts';
import { button, h, select } from '../../../elements/kit/ui/dom.ts';
import { download } from '../../../elements/kit/ui/transfer.ts';
import { callWith } from '../../../engine/client.ts';
import { judgeNamed, JUDGES } from '../../../judge/packages/index.ts';
import { materialOf } from '../../../judge/packages/material.ts';
import { plainPackage } from '../../../judge/packages/plain.ts';
import type { Puzzle } from '../../../model/state.ts';
import { t } from '../../language.ts';
import { loaded } from '../../loading.ts';

/** The tests as a zip: plain, or as a judge imports them. */
export function downloadControls(puzzle: Puzzle, packing: LatestRun): HTMLElement[] {
  const use = h('p', { class: 'small muted', hidden: true });
  const judges = Object.entries(JUDGES).map(
    ([id, { name }]) => [id, t('tests.forJudge', { name })] as const,
  );
  const form = select(t('tests.form'), [['', t('tests.plain')], ...judges], (id) => {
    use.hidden = !id;
    if (id) use.textContent = t(judgeNamed(id)!.use);
  });
  const save = () =>
    packing.run(async ({ signal, onProgress }) => {
      const judge = judgeNamed(form.value);
      const material = await materialOf(callWith({ signal }), t, puzzle, onProgress);
      const { zipOf } = await loaded(import('../../../judge/packages/zip.ts'));
      // Kattis takes a problem's short name from its file's.
      const name = judge ? `${puzzle}.zip` : `${puzzle}-tests.zip`;
      download(name, await zipOf(judge ? judge.pack(material) : plainPackage(material), signal));
    });
  return [button(t('tests.download'), save, { icon: 'download' }), form, use];
}
