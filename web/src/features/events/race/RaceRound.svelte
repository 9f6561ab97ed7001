<!-- The whole window, while the player runs a round of a race. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { guardLeaving } from '../../../lib/router/router.svelte';
  import Confirm from '../../../lib/ui/Confirm.svelte';
  import IconButton from '../../../lib/ui/IconButton.svelte';
  import LoadFailed from '../../../lib/ui/LoadFailed.svelte';
  import { getGame, withRules } from '../../shell/games';
  import Page from '../../shell/Page.svelte';
  import type { LiveEvent } from '../event.svelte';
  import { raceTitle, t } from '../text';
  import type { Racer, Round } from './racer.svelte';
  import { keepQuiet } from '../../online/challenges/quiet.svelte';

  const props: { event: LiveEvent; racer: Racer; round: Round } = $props();
  const { event, racer, round } = untrack(() => props);

  const game = getGame(event.head.game);
  const trial = event.head.trial ?? '';
  const screen = game.races && withRules(game, game.races.screen);
  let isAsking = $state(false);

  $effect(() => guardLeaving(() => (isAsking = true)));

  $effect(keepQuiet);
</script>

{#await screen then loaded}
  {#if loaded}
    <loaded.default
      {trial}
      title={raceTitle(game.id, trial)}
      deal={round.deal}
      startsAt={round.startsAt}
      timeLeft={t('timeLeft', { time: event.timeUntil(event.head.endsAt ?? 0) })}
      onfinish={(record) => racer.finish(round, record)}
    >
      {#snippet buttons()}
        <IconButton icon="close" label={t('giveUp')} onclick={() => (isAsking = true)} />
      {/snippet}
    </loaded.default>
  {/if}
{:catch}
  <Page><LoadFailed /></Page>
{/await}

{#if isAsking}
  <Confirm
    action={t('giveUp')}
    warning={t('giveUp.warning')}
    onconfirm={() => racer.finish(round, null)}
    onclose={() => (isAsking = false)}
  />
{/if}
