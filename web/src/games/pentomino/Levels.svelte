<!-- The ladder of levels around the first that is not solved, with a button for that one. -->
<script lang="ts">
  import Icon from '../../lib/ui/Icon.svelte';
  import { catalogue, hrefOf } from './catalogue';
  import { bestOf, describeBest, isSolved } from './collection';
  import { t, titleOf } from './text';

  const { levels } = catalogue();
  const nextLevel = $derived(levels.find(({ link }) => !isSolved(link)));
  const solved = $derived(levels.filter(({ link }) => isSolved(link)).length);

  const NEARBY = 9;
  let showsAll = $state(false);
  const first = $derived(
    Math.max(
      0,
      Math.min((nextLevel ? levels.indexOf(nextLevel) : levels.length) - 3, levels.length - NEARBY),
    ),
  );
  const shown = $derived([...levels.entries()].slice(...(showsAll ? [] : [first, first + NEARBY])));
</script>

<section class="card panel">
  <div class="row">
    <div>
      <h2>{t('ladder')}</h2>
      <p class="soft small">
        {solved > 0 ? t('solvedOf', { count: solved, all: levels.length }) : t('ladderAbout')}
      </p>
    </div>
    {#if nextLevel}<a class="button primary" href={hrefOf(nextLevel)}>
        <Icon name="play" />{titleOf(nextLevel.name)}
      </a>{/if}
  </div>
  <ol class="levels">
    {#each shown as [at, level] (level.name)}
      <li>
        <a
          class={{
            solved: isSolved(level.link),
            helped: bestOf(level.link) === undefined,
            next: level === nextLevel,
          }}
          href={hrefOf(level)}
          title={describeBest(level.link)}
        >
          <span class="unseen">
            {titleOf(level.name)}
            {isSolved(level.link) ? t('done') : ''}
          </span>
          <span aria-hidden="true">{at + 1}</span>
          {#if isSolved(level.link)}<Icon
              name={bestOf(level.link) === undefined ? 'bulb' : 'check'}
            />{/if}
        </a>
      </li>
    {/each}
    {#if !showsAll}<li><button onclick={() => (showsAll = true)}>{t('allLevels')}</button></li>{/if}
  </ol>
</section>

<style>
  h2 {
    color: var(--accent-text);
    font-size: 1.7rem;
  }

  .primary {
    flex: none;
  }

  .levels {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(clamp(2.9rem, 13vw, 5.5rem), 1fr));
    gap: var(--space-2);
  }

  .levels :is(a, button) {
    width: 100%;
    display: flex;
    align-items: center;
    justify-content: center;
    height: var(--touch-target);
    border-radius: var(--radius-s);
    background: var(--sunken);
    font-weight: 600;
  }

  .levels a.solved {
    background: var(--yellow);
    color: var(--outline);
    font-size: var(--text-s);
  }

  .levels a.solved.helped {
    background: var(--stone);
  }

  .levels .next {
    outline: 3px solid var(--accent);
    outline-offset: -3px;
  }

  li > :hover {
    outline: 3px solid var(--accent);
  }
</style>
