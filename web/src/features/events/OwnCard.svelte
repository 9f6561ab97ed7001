<!-- What the event asks of this player now: to join, to wait, or to play. -->
<script lang="ts">
  import type { EventRole } from '$generated/types/EventRole';
  import { untrack } from 'svelte';
  import { t as shared } from '../../lib/i18n';
  import Form from '../../lib/net/Form.svelte';
  import { me } from '../../lib/net/me.svelte';

  import { explain } from '../../lib/net/text';
  import { settings } from '../../lib/storage/settings';
  import ConfirmButton from '../../lib/ui/ConfirmButton.svelte';
  import PlayerFields from '../shell/profile/PlayerFields.svelte';
  import { isNamed } from '../play/names';
  import { placeName } from '../play/party/text';
  import type { LiveEvent } from './event.svelte';
  import Face from './Face.svelte';
  import NextMatch from './NextMatch.svelte';
  import type { Racer } from './race/racer.svelte';
  import { formatResult } from './results';
  import { t } from './text';

  const { event, racer }: { event: LiveEvent; racer: Racer } = $props();

  const { head, role, own, ownPairing } = $derived(event);
  const index = $derived(ownPairing?.numbers.indexOf(own?.player ?? -1) ?? -1);
  const isExpected = $derived(
    ownPairing && !ownPairing.decision && !ownPairing.done.includes(index),
  );
  /** The organiser's link for a new phone has its key here, where no log shows it. */
  const readHandover = () => new URLSearchParams(location.hash.slice(1)).get('handover');
  let handover = $state(readHandover());
  let lacksName = $state(false);

  const news = $derived.by((): [title: string, advice?: string] => {
    const score = ownPairing?.scores[index] ?? null;
    const waiting =
      event.open.length > 0 ? t('stillPlaying', { count: event.open.length }) : undefined;
    if (head.status === 'waiting') return [t('youAreIn'), t('youAreIn.advice')];
    if (head.status === 'finished') {
      if (head.format === 'race' && !own?.points) return [t('noResult')];
      return [t('yourPlace', { place: placeName(own?.place ?? 0), count: event.standings.length })];
    }
    if (head.pausedAt) return [t('status.paused'), t('paused.advice')];
    if (racer.isSending) return [t('sending'), t('sending.advice')];
    if (head.format === 'race' && ownPairing) {
      return [score === null ? t('noResult') : formatResult(head, score), t('othersRunning')];
    }
    if (own?.isOut) return [t('youAreOut'), t('youAreOut.advice')];
    if (ownPairing?.decision === 'bye')
      return [t(`bye.${head.format === 'swiss' ? 'point' : 'rest'}`), waiting];
    if (head.format === 'arena')
      return [t((head.endsAt ?? 0) > event.now ? 'findingNext' : 'lastMatches')];
    if (!ownPairing) return [t('playsNextRound'), waiting];
    const place = ownPairing.places[index];
    if (ownPairing.decision === 'walkover' && place) return [t('walkoverWin'), waiting];
    if (head.table && place) return [t('tablePlace', { place: placeName(place) }), waiting];
    return [t(place === 1 ? 'youWon' : 'youLost'), waiting];
  });

  async function join() {
    lacksName = !me.registered && !isNamed(settings.name) && !me.site.hasGeneratedNames;
    if (lacksName) return;
    await me.ensure();
    event.role = await event.request<EventRole>('POST /players');
  }

  async function takePlace() {
    await me.ensure();
    event.role = await event.request<EventRole>('POST /handover', { key: handover });
    if (!me.registered) settings.name = untrack(() => event.own?.name) ?? settings.name;
    handover = null;
    history.replaceState(null, '', `e/${head.code}`);
  }

  let withdrawal: Promise<unknown> | undefined = $state.raw();
</script>

<svelte:window onhashchange={() => (handover = readHandover())} />

{#if handover && head.status !== 'finished'}
  <section class="card panel">
    <h2>{t('takePlace')}</h2>
    <p class="soft">{t('takePlace.advice')}</p>
    <Form label={t('carryOn')} onsubmit={takePlace} />
  </section>
{:else if role.isRemoved && !role.isOrganiser}
  <p class="warning" role="status">{t('removed')}</p>
{:else if own && (own.presence === 'active' || head.status === 'finished')}
  <section class="card panel own">
    {#if isExpected && ownPairing && !head.pausedAt && !racer.isSending}
      <NextMatch {event} pairing={ownPairing} />
    {:else}
      <div class="face"><Face {event} player={own.player} mood="happy" /></div>
      <bdi class="soft">{event.nameOf(own.player)}</bdi>
      <div role="status">
        <h2>{news[0]}</h2>
        {#if news[1]}<p class="soft">{news[1]}</p>{/if}
      </div>
      {#if head.pausedAt && isExpected && ownPairing?.hasBegun && ownPairing.room}
        <NextMatch {event} pairing={ownPairing} />
      {/if}
    {/if}
    {#if racer.failure}<p class="warning" role="alert">{t('runRefused')}</p>{/if}
    {#if head.status !== 'finished' && !own.isOut}
      <div class="leave buttons">
        {#if head.status === 'waiting'}<a class="button" href={head.game}>{t('practise')}</a>{/if}
        <ConfirmButton
          label={t(head.status === 'waiting' ? 'leaveEvent' : 'takeABreak')}
          warning={head.status === 'waiting' ? undefined : t('takeABreak.warning')}
          onclick={() => (withdrawal = event.request('DELETE /players'))}
        />
      </div>
      {#await withdrawal catch error}<p class="warning" role="alert">{explain(error)}</p>{/await}
    {/if}
  </section>
{:else if own}
  <section class="card panel own">
    <h2>{t(own.isOut ? 'youAreOut' : `own.${own.presence === 'away' ? 'away' : 'withdrawn'}`)}</h2>
    {#if !own.isOut}
      <p class="soft">{t('comeBack.advice')}</p>
      <Form label={t('comeBack')} onsubmit={join} />
    {/if}
  </section>
{:else if head.isJoinable && !role.isOrganiser}
  <section class="card panel">
    <h2>{t('joinTitle')}</h2>
    <p class="soft">{t(`format.${head.format}.about`)}</p>
    <Form label={shared('join')} onsubmit={join}>
      <PlayerFields />
      {#if lacksName && !isNamed(settings.name)}
        <p class="warning" role="alert">{t('needsName')}</p>
      {/if}
    </Form>
  </section>
{:else if head.status !== 'finished' && !role.isOrganiser}
  <p class="warning" role="status">{t(head.isLocked ? 'isLocked' : 'isClosed')}</p>
{/if}

<style>
  .own {
    text-align: center;
  }

  .face {
    --face: 4.5rem;
    margin: 0 auto calc(-1 * var(--space-2));
  }

  h2 {
    font-size: 1.5rem;
  }

  .leave {
    justify-self: center;
    font-size: var(--text-s);
  }
</style>
