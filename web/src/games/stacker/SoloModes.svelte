<!-- The ranked modes, each with a picture and the player's best. -->
<script lang="ts">
  import { t as shared } from '../../lib/i18n';
  import { tableOf } from '../../features/play/bestScores';
  import { formatScore } from '../../features/play/figures';
  import Diagram from './Diagram.svelte';
  import { stacker } from './game';
  import { best } from './saved';
  import { t } from './text';

  interface Mode {
    title?: string;
    picture: string;
    /** The label of each trial's button. The whole card links to the first trial. */
    buttons: Partial<Record<string, string>>;
  }

  const modes: Mode[] = $derived([
    {
      picture: '.......... Z......... ZZ.oo.SS.L JZ.ooSSLLL',
      buttons: {
        marathon: t('lineCount', { count: 150 }),
        endless: stacker.trials?.endless?.title() ?? '',
      },
    },
    {
      picture: 'JJJLLLOOTi ZZJLSSOOTi IZZSSJJTTi ILLLOOJZZi',
      buttons: { sprint: shared('start') },
    },
    { picture: '.......... LL......OO LtttZZ.SOO LJtSSZZSSI', buttons: { ultra: shared('start') } },
    {
      title: t('digTitle'),
      picture: '###.###### #######.## #.######## #####.####',
      buttons: { dig10: '10', dig18: '18', dig100: '100' },
    },
  ]);
</script>

<div class="modes">
  {#each modes as { title, picture, buttons } (picture)}
    {const [first = ''] = $derived(Object.keys(buttons))}
    {const trial = $derived(stacker.trials?.[first])}
    {const record = $derived(tableOf(best.trials, first)[0])}
    <section class="card">
      <Diagram rows={picture.split(' ')} />
      <h2>{title ?? trial?.title()}</h2>
      <p class="soft small">
        {record ? t('ownBest', { best: formatScore(record.score, trial?.isRace) }) : trial?.about()}
      </p>
      <div class="buttons">
        {#each Object.entries(buttons) as [name, label] (name)}
          <a class={['button', { main: name === first }]} href="stacker?mode={name}">
            <span class="unseen">{title ?? trial?.title()}</span>
            {label}
          </a>
        {/each}
      </div>
    </section>
  {/each}
</div>

<style>
  .modes {
    display: grid;
    grid-column: 1 / -1;
    grid-template-columns: repeat(4, minmax(0, 1fr));
    gap: inherit;
  }

  section {
    position: relative;
    display: flex;
    flex-direction: column;
    padding: clamp(var(--space-3), 1.5vw, var(--space-4));
    transition: translate 200ms var(--bounce);
  }

  section:hover {
    border-color: var(--accent);
    box-shadow: 0 5px 0 var(--accent);
    translate: 0 -3px;
  }

  h2 {
    margin-top: var(--space-2);
    color: var(--accent-text);
    font-size: clamp(1.25rem, 2.4vw, 1.6rem);
  }

  .buttons {
    display: flex;
    flex-wrap: wrap;
    gap: var(--space-2) var(--space-1);
    margin-top: auto;
    padding-top: var(--space-2);
  }

  a {
    z-index: 1;
    flex: auto;
    padding: 0 0.4em;
  }

  /* A transform or a filter would shrink the link that covers the card to the button. */
  a.main {
    --edge: var(--accent-edge);
    z-index: auto;
    background: var(--accent);
    color: var(--on-accent);
    filter: none;
    translate: none;
  }

  .main::after {
    position: absolute;
    inset: 0;
    content: '';
  }

  @media (width < 54rem) {
    .modes {
      grid-template-columns: repeat(2, minmax(0, 1fr));
    }
  }
</style>
