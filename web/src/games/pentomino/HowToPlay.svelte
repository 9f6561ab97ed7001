<script lang="ts">
  import { t as shared } from '../../lib/i18n';
  import Lessons from '../../features/play/Lessons.svelte';
  import Dialog from '../../lib/ui/Dialog.svelte';
  import IconLegend from '../../lib/ui/IconLegend.svelte';
  import type { Cell } from './outline';
  import Picture from './Picture.svelte';
  import { t } from './text';

  const { onclose }: { onclose: () => void } = $props();

  /** Each digit is a piece. */
  const PICTURES = {
    fill: { letters: 'LP', rows: ['0...1', '0..11', '00011'] },
    turn: { letters: 'PPPP', rows: ['00.111.2...33', '00..11.22..33', '0......22...3'] },
  };
  const BUTTONS = [
    ['spinLeft', 'anticlockwise'],
    ['spinRight', 'clockwise'],
    ['flip', 'flip'],
    ['check', 'putDown'],
    ['undo', 'undo'],
    ['redo', 'redo'],
    ['sweep', 'clear'],
    ['bulb', 'solver'],
  ] as const;
  const lessons = $derived(
    (['fill', 'turn'] as const).map((name) => ({
      name,
      title: t(`help.${name}`),
      text: t(`help.${name}.text`),
    })),
  );

  function cellsOf(rows: string[], holds: (mark: string) => boolean): Cell[] {
    return rows.flatMap((marks, row) =>
      [...marks].flatMap((mark, column): Cell[] => (holds(mark) ? [[row, column]] : [])),
    );
  }
</script>

<Dialog title={shared('howToPlay')} shape="wide" oncancel={onclose}>
  <Lessons {lessons}>
    {#snippet picture(name)}
      {const { letters, rows } = $derived(PICTURES[name])}
      <div>
        <Picture
          board={cellsOf(rows, () => true)}
          pieces={[...letters].map((letter) => ({ letter }))}
          laid={[...letters].map((_, piece) => ({
            piece,
            cells: cellsOf(rows, (mark) => mark === String(piece)),
          }))}
        />
      </div>
    {/snippet}
  </Lessons>
  <IconLegend buttons={BUTTONS.map(([icon, name]) => [icon, t(name).replace(/ \(.\)$/, '')])} />
  <p class="soft small">{t('help.keys')}</p>
</Dialog>

<style>
  div {
    height: 6.5rem;
  }

  @media (pointer: coarse) {
    p {
      display: none;
    }
  }
</style>
