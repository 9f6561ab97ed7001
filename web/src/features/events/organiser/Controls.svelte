<!-- The organiser's buttons for the whole event. -->
<script lang="ts">
  import type { EventChange } from '$generated/types/EventChange';
  import type { EventRole } from '$generated/types/EventRole';
  import { untrack } from 'svelte';
  import { t as shared } from '../../../lib/i18n';
  import { navigate } from '../../../lib/router/router.svelte';
  import ConfirmButton from '../../../lib/ui/ConfirmButton.svelte';
  import Icon from '../../../lib/ui/Icon.svelte';
  import Switch from '../../../lib/ui/Switch.svelte';
  import CpuLevel from '../../online/CpuLevel.svelte';
  import Invitation from '../../online/Invitation.svelte';
  import { getGame } from '../../shell/games';
  import type { LiveEvent } from '../event.svelte';
  import { t } from '../text';
  import { Action } from './action.svelte';

  const { event }: { event: LiveEvent } = $props();

  const action = new Action();
  let level = $state(3);

  const { head } = $derived(event);
  const hasSpace = $derived(
    head.status === 'waiting' || (head.status === 'running' && (head.isJoinable || head.isLocked)),
  );
  /** By then everyone has met everyone. */
  const mostRounds = $derived(2 * Math.ceil(event.standings.length / 2) - 1);
  /** The switch shows a change at once, and goes back if that is refused. */
  let isLocked = $derived.by(() => {
    void action.error;
    return head.isLocked;
  });

  let tableCpus: readonly number[] | undefined = $state.raw();
  // If this fails, the server refuses a CPU that the game does not have.
  untrack(() => getGame(head.game).tableUi?.())?.then(
    ({ default: { cpus } }) => ([tableCpus, level] = [cpus, cpus[0] ?? level]),
    () => undefined,
  );

  const send = (line: string, body?: unknown) => action.run(() => event.request(line, body));
  const change = (body: EventChange) => send('PATCH', body);

  function join() {
    void action.run(async () => (event.role = await event.request<EventRole>('POST /players')));
  }

  async function remove() {
    if (await send('DELETE')) navigate('events', { replace: true });
  }
</script>

<section class="card panel">
  <h2>{t('organiser')}</h2>
  {#if head.isDeserted}<p class="warning" role="alert">{t('deserted')}</p>{/if}
  {#if head.status === 'waiting'}
    <button
      class="button primary"
      disabled={event.standings.length < 2}
      onclick={() => send('POST /start')}
    >
      <Icon name="play" />{t('startEvent')}
    </button>
    {#if event.standings.length < 2}<p class="soft small">{t('needsTwo')}</p>
    {:else if head.format === 'swiss' && !head.table && (head.rounds ?? 0) > mostRounds}<p
        class="soft small"
      >
        {t('fewerRounds', { count: mostRounds })}
      </p>{/if}
  {:else if head.pausedAt}
    <button class="button primary" onclick={() => change({ isPaused: false })}>
      <Icon name="play" />{shared('resume')}
    </button>
  {/if}
  {#if action.error}<p class="warning" role="alert">{action.error}</p>{/if}
  <div class="buttons">
    <a class="button" href="screen/{head.code}" target="_blank">
      <Icon name="eye" />{t('projector')}
    </a>
    {#if head.status === 'running' && !head.pausedAt}
      <button class="button" onclick={() => change({ isPaused: true })}>
        <Icon name="pause" />{shared('pause')}
      </button>
    {/if}
    {#if hasSpace && !event.own}
      <button class="button" onclick={join}><Icon name="person" />{t('playToo')}</button>
    {/if}
  </div>
  <details>
    <summary>
      {t(
        head.status === 'finished'
          ? 'moreTools'
          : head.trial
            ? 'moreTools.race'
            : 'moreTools.running',
      )}
    </summary>
    <div class="stack">
      {#if hasSpace && !head.trial}
        <CpuLevel label="CPU" only={tableCpus} bind:level />
        <button class="button" onclick={() => send('POST /cpus', { level })}>
          <Icon name="plus" />{t('addCpu')}
        </button>
      {/if}
      {#if head.status !== 'finished'}
        <Switch
          label={t('lock')}
          bind:checked={() => isLocked, (now) => change({ isLocked: (isLocked = now) })}
        />
      {/if}
      {#if head.status === 'running' && head.isJoinable}
        <Invitation
          title={t('eventCode')}
          advice={t('inviteAdvice')}
          code={head.code}
          path="e/{head.code}"
          message={head.name}
        />
      {/if}
      {#if head.status === 'running'}
        <ConfirmButton
          label={t('finishNow')}
          warning={t('finishNow.warning')}
          onclick={() => send('POST /finish')}
        />
      {/if}
      <ConfirmButton label={t('deleteEvent')} warning={t('deleteEvent.warning')} onclick={remove} />
    </div>
  </details>
</section>

<style>
  .buttons {
    flex-wrap: wrap;
  }

  .stack {
    grid-template-columns: minmax(0, 1fr);
  }
</style>
