<!-- The ranked modes, each with a picture and the player's best. -->
<script lang="ts">
  import { tableOf } from '../../features/play/bestScores';
  import { formatScore } from '../../features/play/figures';
  import Choice from '../../lib/ui/Choice.svelte';
  import Icon from '../../lib/ui/Icon.svelte';
  import Diagram from './Diagram.svelte';
  import { stacker } from './game';
  import { best, options } from './saved';
  import { t } from './text';

  /** A card is for one trial, or for a kind whose length is chosen. */
  const CARDS = {
    marathon: '.......... Z......... ZZ.oo.SS.L JZ.ooSSLLL',
    sprint: 'JJJLLLOOTi ZZJLSSOOTi IZZSSJJTTi ILLLOOJZZi',
    ultra: '.......... LL......OO LtttZZ.SOO LJtSSZZSSI',
    dig: '###.###### #######.## #.######## #####.####',
  };

  const trialOf = (card: string) =>
    card === 'marathon' || card === 'dig' ? options.lengths[card] : card;
</script>

<div class="modes">
  {#each Object.entries(CARDS) as [card, picture] (card)}
    {const name = $derived(trialOf(card))}
    {const trial = $derived(stacker.trials?.[name])}
    {const record = $derived(tableOf(best.trials, name)[0])}
    <section class="card liftable">
      <Diagram rows={picture.split(' ')} />
      <h2><a href="stacker?mode={name}">{trial?.title()}<Icon name="play" /></a></h2>
      <p class="soft small">
        {record ? t('ownBest', { best: formatScore(record.score, trial?.isRace) }) : trial?.about()}
      </p>
      {#if card === 'marathon'}
        <Choice
          label={t('lines')}
          options={[
            ['marathon', '150'],
            ['endless', t('noEnd')],
          ]}
          bind:value={options.lengths.marathon}
          isStacked
          isUnlabelled
        />
      {:else if card === 'dig'}
        <Choice
          label={t('digRows')}
          options={([10, 18, 100] as const).map((rows) => [`dig${rows}` as const, String(rows)])}
          bind:value={options.lengths.dig}
          isStacked
          isUnlabelled
        />
      {/if}
    </section>
  {/each}
</div>

<style>
  .modes {
    display: grid;
    grid-template-columns: repeat(4, minmax(0, 1fr));
    gap: 1.15rem clamp(var(--space-3), 2vw, var(--space-4));
  }

  section {
    position: relative;
    display: flex;
    flex-direction: column;
    padding: clamp(var(--space-2), 1.5vw, var(--space-4));
    border-radius: clamp(var(--radius-m), 3vw, var(--radius-l));
  }

  a {
    display: flex;
    align-items: center;
    justify-content: space-between;
    margin-top: var(--space-2);
    color: var(--accent-text);
  }

  a :global(svg) {
    width: 1em;
    fill: currentcolor;
  }

  /* The whole card is the link, apart from the choice of a length. */
  a::after {
    position: absolute;
    inset: 0;
    content: '';
  }

  p {
    flex: 1;
    margin-bottom: var(--space-1);
  }

  section :global([role='radiogroup']) {
    --accent: var(--rival);

    position: relative;
  }

  section :global([role='radiogroup'] > div) {
    flex-wrap: nowrap;
  }

  @media (width < 46rem) {
    .modes {
      grid-template-columns: repeat(2, minmax(0, 1fr));
    }
  }
</style>
