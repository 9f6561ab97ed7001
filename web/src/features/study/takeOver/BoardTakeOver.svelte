<!-- Plays a game of falling pieces on from a moment of a record. -->
<script lang="ts">
  import type { Mode } from '$generated/types/Mode';
  import { untrack } from 'svelte';
  import { t as shared } from '../../../lib/i18n';
  import LocalPlay from '../../play/LocalPlay.svelte';
  import { Recorder } from '../../play/recorder.svelte';
  import { LocalSession } from '../../play/session.svelte';
  import type { RecordSource } from '../../records/source';
  import Notice from '../../../lib/ui/Notice.svelte';
  import Page from '../../shell/Page.svelte';
  import { route } from '../../../lib/router/router.svelte';
  import type { BoardAdapter } from '../board';
  import { call } from '../calls';
  import { t } from '../text';
  import { addressedChoices } from './choices';

  const props: { source: RecordSource; board: BoardAdapter } = $props();
  const { source, board } = untrack(() => props);
  const { ui, figures, HowToPlay } = board;

  const { level, ...choices } = addressedChoices(source);
  const hasRival = level > 0;
  const mode: Mode = hasRival ? { kind: 'free', level, firstTo: 1 } : { kind: 'practice' };
  const recorder = new Recorder(ui.game, mode, 'takeOver');
  const session = begin();
  if (session) session.isStudied = true;

  const seatQuery = source.whole ? `&seat=${source.whole.seat}` : '';

  let showsHelp = $state(false);

  /** Returns `undefined` if the seat has no turn to take over. */
  function begin() {
    const record = source.replay.json();
    const options = { ...choices, hasRival };
    const player = board.playerOptions(!hasRival);
    try {
      return new LocalSession({
        game: ui.game,
        createMatch: (_, seed) =>
          board.startRound(call('takeOverSetup', ui.game, record, options, player, seed), level),
        config: { mode, seat: player },
        hasCountdown: hasRival,
        recorder,
      });
    } catch {
      return undefined;
    }
  }
</script>

{#snippet back()}<a class="button" href="{route.path}?review{seatQuery}">
    {t('backToReview')}
  </a>{/snippet}

{#if session}
  <LocalPlay
    {ui}
    {session}
    {recorder}
    {figures}
    practiceTitle={t('takeOver')}
    hasFixedPieces={!choices.isFresh}
    whilePaused={back}
    afterwards={back}
    onhelp={() => (showsHelp = true)}
  />
{:else}
  <Page>
    <Notice title={t('nothingToTakeOver')} advice={t('noMoves')}>
      <a class="button primary" href={route.path}>{shared('replay')}</a>
    </Notice>
  </Page>
{/if}

{#if showsHelp}<HowToPlay onclose={() => (showsHelp = false)} />{/if}
