<!-- A game of falling pieces, from a moment of a record. -->
<script lang="ts">
  import type { Mode } from '$generated/types/Mode';
  import type { Start } from '$generated/types/study/Start';
  import { untrack } from 'svelte';
  import { t as shared } from '../../../lib/i18n';
  import LocalPlay from '../../play/LocalPlay.svelte';
  import { Recorder } from '../../play/recorder.svelte';
  import { LocalSession } from '../../play/session.svelte';
  import type { RecordSource } from '../../records/source';
  import Notice from '../../../lib/ui/Notice.svelte';
  import Page from '../../shell/Page.svelte';
  import { route } from '../../../lib/router/router.svelte';
  import type { Subject } from '../adapter';
  import { t } from '../text';
  import { chosen } from './choices';

  const props: { source: RecordSource; subject: Subject } = $props();
  const { source, subject } = untrack(() => props);
  const { ui, Match, figures, HowToPlay } = subject;

  const { level, ...choices } = chosen(source);
  const hasRival = level > 0;
  const mode: Mode = hasRival ? { kind: 'free', level, firstTo: 1 } : { kind: 'practice' };
  const start: Start = {
    takeOver: { record: source.replay.json(), how: { ...choices, hasRival }, level },
  };
  const recorder = new Recorder(ui.game, mode, 'takeOver');
  const session = begin();

  let showsHelp = $state(false);

  function begin() {
    const config = { mode, start, seat: subject.seat(!hasRival) };
    try {
      return new LocalSession({ game: ui.game, Match, config, hasCountdown: hasRival, recorder });
    } catch {
      return undefined;
    }
  }
</script>

{#snippet back()}<a class="button" href="{route.path}?review">{t('backToReview')}</a>{/snippet}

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
