<!-- The buttons that report and block a person. An admin also gets the way to rename or ban them. -->
<script lang="ts">
  import type { PlayerRef } from '$generated/types/PlayerRef';
  import { api, codeOf } from '../../lib/net/api';
  import { me } from '../../lib/net/me.svelte';
  import { explain } from '../../lib/net/text';
  import Icon from '../../lib/ui/Icon.svelte';
  import { t } from './people/text';

  const { player, name }: { player: PlayerRef; name: string } = $props();

  const ACTIONS = [
    { action: 'report', done: 'reported', icon: 'flag', request: 'POST reports' },
    { action: 'block', done: 'blocked', icon: 'block', request: 'POST me/blocks' },
  ] as const;

  let taken: (typeof ACTIONS)[number]['action'][] = $state([]);
  let failure: unknown = $state.raw();
  const last = $derived(taken.at(-1));

  async function take({ action, request }: (typeof ACTIONS)[number]) {
    failure = undefined;
    try {
      await me.ensure();
      await api(request, player);
      taken.push(action);
    } catch (error) {
      failure = error;
    }
  }

  function describe(error: unknown): string {
    const code = codeOf(error);
    if (code === 'notFound') return t('gone');
    return code === 'badRequest' ? t('yourself') : explain(error);
  }
</script>

<div class="actions">
  <div class="buttons">
    {#each ACTIONS as one (one.action)}
      {const isTaken = $derived(taken.includes(one.action))}
      <button class="button" aria-disabled={isTaken} onclick={() => isTaken || take(one)}>
        <Icon name={isTaken ? 'check' : one.icon} />{t(isTaken ? one.done : one.action)}
        <span class="unseen">{name}</span>
      </button>
    {/each}
    {#if me.isAdmin}
      <!-- It opens in a new tab, so that an admin who plays keeps their seat. -->
      <a
        class="button"
        href="admin?player={encodeURIComponent(JSON.stringify(player))}"
        target="_blank"
      >
        <Icon name="shield" />{t('manage')}<span class="unseen">{name}</span>
      </a>
    {/if}
  </div>
  {#if failure}
    <p class="warning small" role="alert">{describe(failure)}</p>
  {:else if last}
    <p class="soft small" role="status">{t(`${last}.done`)}</p>
  {/if}
</div>

<style>
  .actions {
    display: grid;
    gap: var(--space-2);
  }

  .buttons {
    flex-wrap: wrap;
  }

  [aria-disabled='true'] {
    color: var(--good-text);
    cursor: default;
  }
</style>
