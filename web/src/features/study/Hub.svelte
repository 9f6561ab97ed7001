<!-- The front page of the study. It says what to do next, and then lists all that there is. -->
<script lang="ts">
  import type { Lesson } from '$generated/types/study/Lesson';
  import { getGame } from '../shell/games';
  import { t as shared } from '../../lib/i18n';
  import { navigate } from '../../lib/router/router.svelte';
  import Choice from '../../lib/ui/Choice.svelte';
  import ConfirmButton from '../../lib/ui/ConfirmButton.svelte';
  import Icon from '../../lib/ui/Icon.svelte';
  import More from '../../lib/ui/More.svelte';
  import type { StudyAdapter } from './adapter';
  import { addressedCatalogue, lessonHref } from './exercise/assignments';
  import PuzzleList from './PuzzleList.svelte';
  import { mistakes, progress } from './saved';
  import { t } from './text';
  import { bestRush, standingIn } from './training/standing';

  const { studies }: { studies: StudyAdapter[] } = $props();

  const tabs = $derived(studies.filter((study) => study.puzzles));
  const { game, editor, practice, adapter, puzzles, lessons, drills } = $derived(
    addressedCatalogue(studies),
  );
  const solved = $derived(new Set(progress.solved));
  const isSolved = (id: string) => solved.has(`${game} ${id}`);
  const { rating, due, curve } = $derived(standingIn(game));
  const ratedHref = $derived(`study/rated?game=${game}`);

  /** Returns the numbers of a lesson's steps that are not solved. */
  function stepsLeft({ name, steps }: Lesson): number[] {
    return steps.flatMap((_, at) => (solved.has(`${name} ${at + 1}`) ? [] : at + 1));
  }

  const next = $derived.by(() => {
    if (due.length > 0) return { text: t('next.repeat', { count: due.length }), href: ratedHref };
    const own = mistakes.all.filter((one) => one.game === game).length;
    if (own > 0)
      return { text: t('next.mistakes', { count: own }), href: `study/mistakes?game=${game}` };
    // Someone who has gone on to rated puzzles is not sent back to a lesson that they never began.
    const lesson = lessons.find(
      (one) =>
        stepsLeft(one).length > 0 &&
        (curve.length === 0 || stepsLeft(one).length < one.steps.length),
    );
    if (!lesson) return { text: t('next.rated'), href: ratedHref };
    const title = adapter.lessons?.text(lesson.name, 'title') ?? '';
    return {
      text: t('next.lesson', { title }),
      href: lessonHref(game, lesson, stepsLeft(lesson)[0]),
    };
  });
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

  <section class="card panel next">
    <hgroup>
      <p class="soft small">{t('upNext')}</p>
      <h2>{next.text}</h2>
    </hgroup>
    <a class="button primary" href={next.href}><Icon name="play" />{shared('start')}</a>
  </section>

  <ul class="ways">
    <li>
      <a class="card liftable" href={ratedHref}>
        <strong><Icon name="star" />{t('rated')}</strong><span class="soft small">
          {t('rating', { rating })}
        </span>
      </a>
    </li>
    <li>
      <a class="card liftable" href="study/rush?game={game}">
        <strong><Icon name="flame" />{t('rush')}</strong>
        <span class="soft small">
          {bestRush(game) > 0 ? t('rushBest', { count: bestRush(game) }) : t('rush.about')}
        </span>
      </a>
    </li>
    {#if practice}
      <li>
        <a class="card liftable" href="study/{practice.id}">
          <strong><Icon name="pad" />{practice.title()}</strong><span class="soft small">
            {practice.about()}
          </span>
        </a>
      </li>
    {/if}
    {#if editor}
      <li>
        <a class="card liftable" href="study/{game}">
          <strong><Icon name="folder" />{editor.title()}</strong><span class="soft small">
            {editor.about()}
          </span>
        </a>
      </li>
    {/if}
  </ul>

  {#if adapter.lessons}
    <div class="shelves">
      <section style:flex-grow={lessons.length}>
        <h2>{t('lessons')}</h2>
        <ul>
          {#each lessons as lesson (lesson.name)}
            {const left = $derived(stepsLeft(lesson))}
            <li>
              <a
                class="card tile lesson liftable"
                href={lessonHref(game, lesson, left[0])}
                title={adapter.lessons.text(lesson.name, 'about')}
              >
                <adapter.lessons.Picture rows={lesson.picture} />
                <strong>{adapter.lessons.text(lesson.name, 'title')}</strong>
                <span class={['rank small', { solved: left.length === 0 }]}>
                  {lesson.steps.length - left.length} / {lesson.steps.length}
                </span>
              </a>
            </li>
          {/each}
        </ul>
      </section>
      <section style:flex-grow={drills.length}>
        <h2>{t('drills')}</h2>
        <ul>
          {#each drills.filter(({ isListed }) => isListed) as { name, picture } (name)}
            <li>
              <a class="card tile liftable" href="study/drill?game={game}&name={name}">
                <adapter.lessons.Picture rows={picture} />
                <strong>{adapter.drills?.text(name, 'title')}</strong>
                <span class="soft small">{adapter.drills?.text(name, 'about')}</span>
              </a>
            </li>
          {/each}
        </ul>
      </section>
    </div>
  {/if}

  <More
    name="study"
    about={t('moreAbout', {
      solved: puzzles.filter(({ id }) => isSolved(id)).length,
      count: puzzles.length,
    })}
  >
    <section class="card panel">
      <h2>{t('retryMistakes')}</h2>
      <p class="soft">{t('mistakesAdvice')}</p>
      <div class="buttons">
        {#if mistakes.all.length > 0}
          <a class="button" href="study/mistakes">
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
    <PuzzleList {game} {puzzles} {isSolved} />
  </More>
</div>

<style>
  .title {
    flex-wrap: wrap;
  }

  .next {
    grid-template-columns: 1fr auto;
    align-items: center;
  }

  ul {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(22%, 5.5rem), 1fr));
    gap: var(--space-3) var(--space-2);
  }

  .ways {
    grid-template-columns: repeat(auto-fit, minmax(min(45%, 12rem), 1fr));
  }

  li a {
    display: grid;
    gap: var(--space-1);
    align-content: start;
    height: 100%;
    padding: var(--space-3);
  }

  .ways strong {
    display: flex;
    gap: var(--space-2);
    align-items: center;
    color: var(--accent-text);
    line-height: 1.2;
    overflow-wrap: anywhere;
  }

  .shelves {
    display: flex;
    flex-wrap: wrap;
    gap: var(--space-3) var(--space-4);
  }

  .shelves section {
    display: grid;
    flex-basis: 15rem;
    grid-template-rows: auto 1fr;
    gap: var(--space-2);
  }

  li .tile {
    justify-items: center;
    padding-inline: var(--space-2);
    line-height: 1.2;
    text-align: center;
  }

  @media (width < 30rem) {
    li a {
      padding: var(--space-2) var(--space-3);
      font-size: var(--text-s);
    }

    li .tile {
      padding-inline: var(--space-1);
      overflow-wrap: anywhere;
    }

    .tile .soft {
      display: none;
    }
  }

  .rank {
    padding-inline: var(--space-3);
  }

  .solved {
    background: var(--best);
    color: var(--outline);
  }
</style>
