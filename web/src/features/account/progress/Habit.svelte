<!-- Names the player's commonest kind of mistake, and links to practice for it. -->
<script lang="ts">
  import { rulesText } from '../../../lib/i18n/rulesText';
  import Icon from '../../../lib/ui/Icon.svelte';
  import { getGame } from '../../shell/games';
  import { loadAdapter } from '../../study/adapter';
  import { mistakes, type Reviewed } from '../../study/saved';
  import { t } from './text';

  const { reviews }: { reviews: Reviewed[] } = $props();

  const commonest = $derived.by(() => {
    const counts: Record<string, { game: string; kind: string; count: number }> = {};
    for (const { game, marked } of reviews) {
      for (const [kind, count] of Object.entries(marked))
        (counts[`${game} ${kind}`] ??= { game, kind, count: 0 }).count += count;
    }
    return Object.values(counts).sort((a, b) => b.count - a.count)[0];
  });
</script>

<section class="card panel">
  <h2>{t('habit')}</h2>
  {#if commonest}
    {const { game, kind, count } = $derived(commonest)}
    {#await loadAdapter(game) then study}
      {const [english, japanese, lesson] = $derived(study?.habits?.[kind] ?? [kind, kind])}
      {const queued = $derived(
        mistakes.all.filter((one) => one.game === game && one.kind === kind).length,
      )}
      {const reviewed = $derived(reviews.filter((one) => one.game === game).length)}
      <div class="row">
        <p>
          <strong>{rulesText(english, japanese)}</strong>
          <span class="soft">
            {t('habitCount', {
              game: study ? getGame(game).title() : game,
              count,
              reviews: reviewed,
            })}
          </span>
        </p>
        <div class="buttons">
          {#if queued}
            <a class="button primary" href="study/mistakes?game={game}&kind={kind}">
              <Icon name="retry" />{t('retry', { count: queued })}
            </a>
          {/if}
          {#if lesson && study?.puzzles?.lessons}
            <a
              class={['button', { primary: !queued }]}
              href="study/lesson?game={game}&name={lesson}"
            >
              <Icon name="bulb" />{t('lesson', {
                title: study.puzzles.lessons.text(lesson, 'title'),
              })}
            </a>
          {:else if !queued}
            <a class="button primary" href={study?.puzzles ? `study?game=${game}` : game}>
              <Icon name="play" />{t(study?.puzzles ? 'puzzles' : 'play')}
            </a>
          {/if}
        </div>
      </div>
    {/await}
  {:else}
    <div class="row">
      <p class="soft">{t('noHabit')}</p>
      <a class="button" href="records?show=device"><Icon name="records" />{t('pickAGame')}</a>
    </div>
  {/if}
</section>

<style>
  .row,
  .buttons {
    flex-wrap: wrap;
  }

  strong {
    display: block;
    color: var(--accent-text);
    font-size: var(--text-l);
  }
</style>
