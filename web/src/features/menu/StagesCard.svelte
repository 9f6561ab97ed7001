<!-- The ladder of rivals, with the buttons that start or continue the climb. -->
<script lang="ts">
  import { t } from '../../lib/i18n';
  import Avatar from '../../lib/ui/Avatar.svelte';
  import { rivals } from '../../lib/ui/avatars';
  import Icon from '../../lib/ui/Icon.svelte';
  import { stagesQuery } from '../play/modes';

  const { game, furthest }: { game: string; furthest: number } = $props();

  const continues = $derived(furthest > 1 && furthest <= rivals.length);
  const hrefOf = (stage: number) => `${game}?${stagesQuery(stage)}`;
</script>

<section class="card">
  <div>
    <h2>{t('mode.stages')}</h2>
    <p class="soft">{t('mode.stages.about')}</p>
  </div>
  <div class="ladder" aria-hidden="true">
    {#each { length: rivals.length }, index}
      <div class={{ met: index < furthest }}>
        <Avatar level={index + 1} mood={index + 1 < furthest ? 'beaten' : 'calm'} />
        <span>{index + 1}</span>
      </div>
    {/each}
  </div>
  <div class="starts">
    {#if continues}<a class="button" href={hrefOf(1)}>{t('fromTheStart')}</a>{/if}
    <a class="button primary stages" href={hrefOf(continues ? furthest : 1)}>
      <Icon name="play" />{continues ? t('continueFrom', { stage: furthest }) : t('start')}
    </a>
  </div>
</section>

<style>
  section {
    display: grid;
    grid-template-columns: 1fr auto;
    gap: var(--space-3) var(--space-4);
    align-items: center;
    padding: var(--space-4) clamp(var(--space-4), 3vw, var(--space-5));
  }

  h2 {
    color: var(--accent-text);
    font-size: 1.7rem;
  }

  .starts {
    display: flex;
    grid-area: 1 / 2;
    gap: var(--space-3);
    align-items: center;
  }

  .primary {
    padding-inline: 1.6em;
  }

  .ladder {
    display: grid;
    grid-column: 1 / -1;
    grid-template-columns: repeat(10, 1fr);
    row-gap: var(--space-2);
  }

  .ladder div {
    display: grid;
    grid-template-columns: 70%;
    justify-content: center;
    background: linear-gradient(var(--line) 0 0) bottom 0.55rem left / 100% 0.3rem no-repeat;
  }

  .ladder span {
    width: 1.4rem;
    margin: var(--space-1) auto 0;
    border-radius: 50%;
    background: var(--line);
    font-size: 0.8rem;
    font-weight: 600;
    line-height: 1.4rem;
    text-align: center;
  }

  .met span {
    background: var(--accent);
    color: var(--on-accent);
  }

  @media (width < 44rem) {
    section {
      grid-template-columns: minmax(0, 1fr);
    }

    .starts {
      flex-direction: column-reverse;
      grid-area: auto;
      align-items: stretch;
    }

    .ladder {
      grid-template-columns: repeat(5, 1fr);
    }
  }
</style>
