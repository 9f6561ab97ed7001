<!-- Gives a position's chance of a perfect clear, over the pieces that are not seen yet. -->
<script lang="ts">
  import type { Position } from '$generated/types/stacker/Position';
  import { SOLVING_SECONDS } from '../../../features/study/calls';
  import Icon from '../../../lib/ui/Icon.svelte';
  import { ask, call } from './calls';
  import { explain, t } from './text';

  const { position }: { position: Position } = $props();

  let bag = $state('');
  let answer: { position: Position; bag: string; text: string } | undefined = $state.raw();

  async function count(): Promise<string> {
    const pieces = call('readQueue', bag);
    if (!pieces) return t('badBag');
    const chance = await ask('perfectClearChance', position, pieces);
    if (chance.kind === 'tooFar') return t('chanceTooFar');
    if (chance.kind === 'outOfTime') return t('outOfTime', { seconds: SOLVING_SECONDS });
    const { solved, orders, unseen } = chance;
    if (unseen === 0) return t(solved ? 'chanceCertain' : 'noPerfectClear');
    return t('chance', { percent: ((100 * solved) / orders).toFixed(2), solved, orders, unseen });
  }

  async function show() {
    const asked = { position, bag };
    answer = { ...asked, text: t('thinking') };
    answer = { ...asked, text: await count().catch(explain) };
  }
</script>

<div class="row">
  <input
    class="field"
    aria-label={t('bag')}
    placeholder={t('bag')}
    autocomplete="off"
    autocapitalize="characters"
    spellcheck="false"
    bind:value={bag}
  />
  <button class="button" onclick={show}><Icon name="chart" />{t('findChance')}</button>
</div>
{#if answer?.position === position && answer.bag === bag}<p role="status">{answer.text}</p>{/if}

<style>
  input {
    flex: 1;
    min-width: 0;
  }
</style>
