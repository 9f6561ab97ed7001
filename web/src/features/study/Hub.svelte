<!-- The front page of the study: lessons, puzzles, the editor and one's own mistakes. -->
<script lang="ts">
  import { getGame } from '../shell/games';
  import { t as shared } from '../../lib/i18n';
  import { navigate } from '../../lib/router/router.svelte';
  import Choice from '../../lib/ui/Choice.svelte';
  import ConfirmButton from '../../lib/ui/ConfirmButton.svelte';
  import Icon from '../../lib/ui/Icon.svelte';
  import type { StudyAdapter } from './adapter';
  import { addressedCatalogue, lessonHref, puzzleHref } from './exercise/assignments';
  import { mistakes, progress } from './saved';
  import { t } from './text';

  const { studies }: { studies: StudyAdapter[] } = $props();

  const GRADES = [1, 2, 3, 4, 5] as const;

  const tabs = $derived(studies.filter((study) => study.puzzles));
  const { game, editor, adapter, puzzles, lessons } = $derived(addressedCatalogue(studies));
  const isSolved = (key: string, id: string | number) => progress.solved.includes(`${key} ${id}`);
  const unsolved = $derived(puzzles.filter(({ id }) => !isSolved(game, id)));
</script>

<div class="column">
  <div class="row title">
    <h1>{shared('study')}</h1>
    <Choice
      label={shared('game')}
      isUnlabelled
      options={tabs.map((tab) => [tab.game, getGame(tab.game).title()])}
      bind:value={() => game, (id) => navigate(`study?game=${id}`, { replace: true })}
    />
  </div>

  <h2>{t('lessons')}</h2>
  <ul class="lessons">
    {#each lessons as lesson (lesson.name)}
      {const due = $derived(
        lesson.steps.findIndex((_, index) => !isSolved(lesson.name, index + 1)),
      )}
      {const done = $derived(due < 0 ? lesson.steps.length : due)}
      <li>
        <a class="card lesson" href={lessonHref(game, lesson, Math.max(due, 0) + 1)}>
          <adapter.LessonPicture rows={lesson.picture} />
          <strong>{adapter.lessonText(lesson.name, 'title')}</strong>
          <span class="soft small">{adapter.lessonText(lesson.name, 'about')}</span>
          <span class={['rank', { solved: due < 0 }]}>{done} / {lesson.steps.length}</span>
        </a>
      </li>
    {/each}
  </ul>

  <div class="pair">
    <section class="card panel">
      <h2>{t('retryMistakes')}</h2>
      <p class="soft">{t('mistakesAdvice')}</p>
      <div class="buttons">
        {#if mistakes.all.length > 0}
          <a class="button primary" href="study/mistakes">
            <Icon name="retry" />{t('mistakesLeft', { count: mistakes.all.length })}
          </a>
          <ConfirmButton
            label={t('clearQueue')}
            warning={t('clearQueueWarning', { count: mistakes.all.length })}
            onclick={() => (mistakes.all = [])}
          />
        {:else}
          <a class="button" href="records?show=device"><Icon name="records" />{t('pickAGame')}</a>
        {/if}
      </div>
    </section>
    {#if editor}
      <section class="card panel">
        <h2>{editor.title()}</h2>
        <p class="soft">{editor.about()}</p>
        <div class="buttons">
          <a class="button" href="study/{game}"><Icon name="folder" />{t('openEditor')}</a>
        </div>
      </section>
    {/if}
  </div>

  <section class="card panel">
    <div class="row">
      <h2>
        {t('puzzles')}
        <span class="soft small">{puzzles.length - unsolved.length} / {puzzles.length}</span>
      </h2>
      {#if unsolved[0]}<a class="button primary" href={puzzleHref(game, unsolved[0].id)}>
          <Icon name="play" />{shared('start')}
        </a>{/if}
    </div>
    {#each GRADES as grade (grade)}
      <h3 class="soft small">{t(`difficulty.${grade}`)}</h3>
      <ol>
        {#each puzzles.filter((puzzle) => puzzle.grade === grade) as { id, number, goal } (id)}
          {const solved = $derived(isSolved(game, id))}
          <li>
            <a class={{ solved }} href={puzzleHref(game, id)} title={adapter.goalText(goal)}>
              {number}{#if solved}<Icon name="check" /><span class="unseen">
                  {t('solved')}
                </span>{/if}
            </a>
          </li>
        {/each}
      </ol>
    {/each}
  </section>
</div>

<style>
  .title {
    flex-wrap: wrap;
  }

  .pair,
  .lessons {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(100%, 20rem), 1fr));
    gap: 1.15rem var(--space-4);
  }

  .pair .panel {
    grid-template-rows: auto 1fr auto;
  }

  .pair .buttons {
    align-items: center;
  }

  .lessons {
    grid-template-columns: repeat(auto-fill, minmax(min(45%, 13rem), 1fr));
  }

  .lesson {
    display: grid;
    grid-template-rows: auto auto 1fr auto;
    gap: var(--space-1);
    justify-items: center;
    height: 100%;
    padding: var(--space-3);
    text-align: center;
    transition: translate 200ms var(--bounce);
  }

  .lesson:hover {
    border-color: var(--accent);
    box-shadow: 0 5px 0 var(--accent);
    translate: 0 -3px;
  }

  .lesson strong {
    font-size: var(--text-l);
  }

  .rank {
    padding-inline: var(--space-3);
  }

  ol {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(clamp(2.75rem, 6vw, 4.6rem), 1fr));
    gap: var(--space-1);
  }

  ol a {
    display: flex;
    align-items: center;
    justify-content: center;
    height: var(--touch-target);
    border: 2px solid transparent;
    border-radius: var(--radius-s);
    background: var(--sunken);
    font-size: var(--text-s);
    font-weight: 600;
  }

  ol a:hover {
    border-color: var(--accent);
  }

  ol .solved,
  .solved {
    background: var(--best);
    color: var(--outline);
  }
</style>
