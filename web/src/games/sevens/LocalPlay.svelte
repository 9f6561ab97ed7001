<!-- The screen of a series against CPUs. -->
<script lang="ts">
  import { onMount, untrack, type Snippet } from 'svelte';
  import { t as shared } from '../../lib/i18n';
  import Toast from '../../features/play/Toast.svelte';
  import { isNamed, ownName, rival } from '../../features/play/names';
  import PauseMenu from '../../features/play/PauseMenu.svelte';
  import LoadFailed from '../../lib/ui/LoadFailed.svelte';
  import { notePlayed } from '../../features/shell/saved';
  import { lessonHref } from '../../features/shell/opening';
  import { me } from '../../lib/net/me.svelte';
  import LazyDialog from '../../lib/ui/LazyDialog.svelte';
  import Page from '../../features/shell/Page.svelte';
  import Icon from '../../lib/ui/Icon.svelte';
  import IconButton from '../../lib/ui/IconButton.svelte';
  import CardTable from './CardTable.svelte';
  import { sevens } from './game';
  import { LocalSeries } from './series.svelte';
  import SevensSettings from './SevensSettings.svelte';
  import Standings from './Standings.svelte';
  import { describeRules, t } from './text';

  interface Props {
    /** A game taken over from a record, to play instead of the saved series. */
    takenOver?: { series: LocalSeries; title: string; advised?: string; tools: Snippet };
  }
  const { takenOver }: Props = $props();

  const series = untrack(() => takenOver?.series) ?? new LocalSeries();
  onMount(() => series.save());

  let dialog: 'pause' | 'help' | undefined = $state();

  let isPlayedElsewhere = $state(false);

  const { view, cpus, game, games, points } = $derived(series.scene);
  const seatInfos = $derived(
    cpus.map((cpu, seat) => ({
      name: cpu ? rival(cpu).name : isNamed(ownName()) ? ownName() : t('you'),
      cpu,
      avatar: me.avatar,
      points: games > 1 ? points.reduce((sum, row) => sum + (row[seat] ?? 0), 0) : undefined,
    })),
  );
  const isDone = $derived(view.players[view.seat ?? 0]?.status !== 'playing');

  /** A player who passes themselves out within this many turns may not know the rules. */
  const FEW_TURNS = 6;
  const isQuickLoss = $derived(
    !takenOver &&
      view.players[0]?.status === 'out' &&
      view.history.filter(({ seat }) => seat === 0).length <= FEW_TURNS,
  );

  $effect(() => {
    if (!takenOver) notePlayed('sevens', view.turn === null && game === games ? '' : 'mode=play');
  });

  // Only one tab plays at a time.
  $effect(() => {
    if (!series.catchUp()) return;
    dialog = 'pause';
    isPlayedElsewhere = true;
  });
  $effect(() => (dialog ? undefined : series.proceed()));

  function onkeydown(event: KeyboardEvent) {
    if (event.code !== 'Escape' || document.querySelector('dialog[open]')) return;
    event.preventDefault();
    dialog = 'pause';
  }
</script>

<svelte:window {onkeydown} />

{#snippet skip()}
  <button class="button" disabled={view.turn === null} onclick={() => (series.isSkipping = true)}>
    {t('skip')}
  </button>
{/snippet}

{#if series.hasFailed}
  <Page><LoadFailed /></Page>
{:else}
  {#key series.deals}
    <CardTable
      {view}
      {seatInfos}
      caption={games > 1 ? t('gameOf', { game, games }) : (takenOver?.title ?? sevens.title())}
      advised={takenOver?.advised}
      footer={takenOver?.tools}
      speed={series.speed}
      onmove={(move) => series.play(move)}
      action={isDone ? skip : undefined}
    >
      {#snippet buttons()}
        <IconButton icon="pause" label={shared('pause')} onclick={() => (dialog = 'pause')} />
      {/snippet}
    </CardTable>
  {/key}
{/if}

{#if series.hadDamagedSave}<Toast>{t('damagedSave')}</Toast>{/if}

{#if dialog === 'help'}
  <LazyDialog load={() => import('./HowToPlay.svelte')} onclose={() => (dialog = 'pause')} />
{:else if dialog === 'pause'}
  <PauseMenu
    menuHref="sevens"
    retryLabel={t('newGame')}
    retryWarning={takenOver ? shared('ask.match') : t('ask.newGame')}
    quitWarning={takenOver && shared('ask.match')}
    advice={isPlayedElsewhere ? t('otherTab') : describeRules(view.rules)}
    onresume={() => {
      dialog = undefined;
      isPlayedElsewhere = false;
    }}
    onretry={() => {
      series.restart();
      dialog = undefined;
    }}
    onhelp={() => (dialog = 'help')}
  >
    <SevensSettings />
  </PauseMenu>
{:else if series.showsResult}
  <Standings {view} {seatInfos} points={points.at(-1) ?? []} isLast={game === games}>
    <button class="button primary" onclick={() => series.dealNext()}>
      <Icon name={game < games ? 'play' : 'retry'} />{game < games
        ? t('nextGame')
        : shared('playAgain')}
    </button>
    <div class="buttons">
      {#if isQuickLoss}<a class="button" href={lessonHref('sevens')}>{shared('lesson')}</a>{:else}<a
          class="button"
          href="r/{series.recordId}?review"
        >
          {shared('review')}
        </a>{/if}
      <a class="button" href="r/{series.recordId}">{shared('replay')}</a>
    </div>
    {#if takenOver}
      <button class="button" onclick={() => series.undo()}>
        <Icon name="undo" />{shared('undo')}
      </button>
    {/if}
    <a class="button" href="sevens">{shared('quit')}</a>
  </Standings>
{/if}
