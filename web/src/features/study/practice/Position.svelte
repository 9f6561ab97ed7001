<!--
  The button that opens a practice's position in the editor. The position is also kept in the
  browser's history entry, so a reload or Back returns to it.
-->
<script lang="ts" module>
  import type { PracticeSession } from '../../play/practiceAids';

  /** A change of layout mounts the button again, which must not resume a second time. */
  const resumed = new WeakMap<PracticeSession, Promise<void>>();
</script>

<script lang="ts">
  import { untrack } from 'svelte';
  import Toast from '../../play/Toast.svelte';
  import ToolButton from '../../play/ToolButton.svelte';
  import { randomSeed } from '../../play/seed';
  import { loadBoard } from '../adapter';
  import { call, loadStudyModule } from '../calls';
  import { openInEditor } from '../editing/open';
  import { t } from '../text';

  const props: { session: PracticeSession } = $props();
  const { session } = untrack(() => props);
  const { game, config, resumeMatch } = session.setup;

  /** Browsers limit how often the history may change. */
  const KEEPING_MS = 400;
  const LAST_FRAME = 2 ** 31;

  let hasFailed = $state(false);
  let isReady = $state(false);
  let kept: unknown;

  async function resume(record: unknown) {
    if (typeof record !== 'string') return;
    const { epoch } = session;
    const [board] = await Promise.all([loadBoard(game), loadStudyModule()]);
    if (!board || epoch !== session.epoch) return;
    const level = session.standing.seats[1]?.level ?? 0;
    const options = { frame: LAST_FRAME, seat: 0, isFresh: false, hasRival: level > 0 };
    const match =
      resumeMatch?.(record) ??
      board.startRound(
        call('takeOverSetup', game, record, options, config.seat, randomSeed()),
        level,
      );
    session.restart({ samePieces: true, match });
  }

  function keep() {
    // A record has no position before its first frame has run.
    if (!isReady || kept === session.standing || (session.views[0]?.frame ?? 0) < 2) return;
    kept = session.standing;
    history.replaceState({ practice: session.standing.outcome ? null : session.record() }, '');
  }

  async function edit() {
    keep();
    hasFailed = false;
    await openInEditor(game, session.record(), LAST_FRAME, 0).catch(() => (hasFailed = true));
  }

  if (!resumed.has(session))
    resumed.set(
      session,
      resume(history.state?.practice).catch(() => void (hasFailed = true)),
    );
  void resumed.get(session)?.then(() => (isReady = true));

  $effect(() => {
    const timer = setInterval(keep, KEEPING_MS);
    return () => clearInterval(timer);
  });
</script>

<ToolButton icon="folder" label={t('edit')} onclick={edit} />
{#if hasFailed}<Toast>{t('engineFailed')}</Toast>{/if}
