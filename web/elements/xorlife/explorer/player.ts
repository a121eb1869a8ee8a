import { callWith } from '../../../engine/client.ts';
import { FRAME_MS, LAST_FRAME_BEATS, readLoop, type Loop } from '../../../figures/xorlife/loop.ts';
import type { XorLifeState } from '../../../model/state.ts';
import type { LatestRun } from '../../kit/element/latest-run.ts';
import type { Scope } from '../../kit/element/scope.ts';
import { fill, iconButton } from '../../kit/ui/dom.ts';
import { icon } from '../../kit/ui/icons.ts';
import type { Viewer } from '../viewer/viewer.ts';

export type Player = ReturnType<typeof player>;

/**
 * A button that plays and pauses. While it plays it calls `step`, no faster than `works` give their
 * answers, with an undo group that lasts until it is paused.
 */
export function player(
  scope: Scope<XorLifeState>,
  works: LatestRun[],
  milliseconds: number,
  step: (group: unknown) => void,
) {
  const { t } = scope;
  let playing: ReturnType<typeof setInterval> | undefined;
  const tick = () => works.some(({ busy }) => busy) || step(playing);
  const element = iconButton(t('k.play'), 'play', () => play(!playing));
  function play(on: boolean) {
    if (on === !!playing) return;
    clearInterval(playing);
    playing = on ? setInterval(tick, milliseconds) : undefined;
    fill(element, icon(on ? 'pause' : 'play'));
    element.setAttribute('aria-label', (element.title = t(on ? 'k.pause' : 'k.play')));
  }
  const pause = () => play(false);
  for (const work of works) work.listen((phase) => phase === 'stopped' && pause());
  scope.signal.addEventListener('abort', pause);
  return { element, play, pause, isPlaying: () => !!playing };
}

/** Plays the range of the `play` attribute over and over. Its steps are no edits. */
export function loopPlayer(scope: Scope<XorLifeState>, viewer: Viewer, works: LatestRun[]): Player {
  const { store, signal } = scope;
  let authored = store.state.k;
  /** The generation that stands for the loop out of sight, and so on paper. */
  const still = ({ first, last }: Loop) => (authored > first && authored <= last ? authored : last);
  let beats = 0;
  const show = (k: bigint) => k !== store.state.k && store.adjust({ k });
  const looping = player(scope, works, FRAME_MS, () => {
    const { loop } = viewer;
    const { k } = store.state;
    if (!loop || scope.theme.printing) return;
    if (!scope.isVisible()) show(still(loop));
    else if (k >= loop.first && k < loop.last) show(k + 1n);
    else if (k !== loop.last || ++beats % LAST_FRAME_BEATS === 0) show(loop.first);
  });

  void scope.latestRun().run(
    async (options) => {
      viewer.loop = await readLoop(callWith(options), scope.play!);
      show(still(viewer.loop));
      viewer.viewport.redraw();
      const calm = matchMedia('(prefers-reduced-motion: reduce)');
      calm.addEventListener('change', () => calm.matches && looping.pause(), { signal });
      looping.play(!calm.matches);
    },
    () => looping.element.remove(),
  );
  store.listen((cause, before) => {
    if (before.k === store.state.k) return;
    if (cause === 'commit') looping.pause();
    if (cause === 'replace') authored = store.state.k;
  }, signal);
  return looping;
}
