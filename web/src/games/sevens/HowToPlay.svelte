<script lang="ts">
  import { t as shared } from '../../lib/i18n';
  import Lessons from '../../features/play/Lessons.svelte';
  import Dialog from '../../lib/ui/Dialog.svelte';
  import Card from './Card.svelte';
  import { JOKER } from './cards';
  import { t } from './text';

  const { onclose }: { onclose: () => void } = $props();

  /** A row of places: `.` is empty, `?` open, `^` a card still held and `~` an island. */
  const PICTURES = {
    lay: '. ? H6 H7 H8 ? .',
    pass: '. . ^S6 S7 S8 S9 ?',
    out: '? C7 C8 ? . ~CJ ~CQ',
    joker: `. ? D6 D7 ${JOKER} . .`,
  };
  const names = ['lay', 'pass', 'out', 'joker'] as const;
  const lessons = $derived(
    names.map((name) => ({ name, title: t(`help.${name}`), text: t(`help.${name}.text`) })),
  );
</script>

<Dialog title={shared('howToPlay')} shape="wide" oncancel={onclose}>
  <Lessons {lessons}>
    {#snippet picture(name)}
      <div>
        {#each PICTURES[name].split(' ') as spot, at (at)}
          {const card = $derived(spot.replace(/\W/, ''))}
          <span class={{ open: spot === '?', held: spot[0] === '^', island: spot[0] === '~' }}>
            {#if card}<i><Card {card} /></i>{/if}
          </span>
        {/each}
      </div>
    {/snippet}
  </Lessons>
  <p class="soft small">{t('help.tips')}</p>
</Dialog>

<style>
  div {
    display: grid;
    grid-template-columns: repeat(7, minmax(0, 1fr));
    gap: 3px;
    padding: var(--space-5) var(--space-3);
    border-radius: var(--radius-m);
    background: var(--felt-cloth);
  }

  span {
    position: relative;
    aspect-ratio: 5 / 7;
    border-radius: var(--space-1);
    background: var(--felt-hollow);
  }

  i {
    position: absolute;
    inset: 0;
    border-radius: inherit;
    font-style: normal;
  }

  .open,
  .held {
    outline: 2px dashed var(--on-felt-soft);
    outline-offset: -2px;
  }

  .held i {
    z-index: 1;
    box-shadow: 0 0 0 3px var(--yellow);
    rotate: -14deg;
    translate: -45% 30%;
  }

  .island i {
    outline: 2px dotted var(--cyan);
    outline-offset: 2px;
    filter: brightness(0.8);
    rotate: 6deg;
    scale: 0.8;
  }
</style>
