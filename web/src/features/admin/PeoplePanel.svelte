<!-- Who is online, or anyone who is searched for. -->
<script lang="ts">
  import type { ManagedUsers } from '$generated/types/ManagedUsers';
  import Choice from '../../lib/ui/Choice.svelte';
  import Empty from '../../lib/ui/Empty.svelte';
  import Icon from '../../lib/ui/Icon.svelte';
  import Name from '../../lib/ui/Name.svelte';
  import { playerName } from '../play/names';
  import { Polled } from '../../lib/net/polled.svelte';
  import { t } from './text';
  import { describeUser, type Selection } from './users';

  const { onselect }: { onselect: (selection: Selection) => void } = $props();

  let search = $state('');
  let scope: 'online' | 'everyone' = $state('online');

  const found = new Polled<ManagedUsers>(
    () => `admin/users?${new URLSearchParams({ search, online: String(scope === 'online') })}`,
  );

  function type(typed: string) {
    if (typed && !search) scope = 'everyone';
    search = typed;
  }
</script>

<section class="card panel">
  <div class="row">
    <h2>
      {t('tab.people')}
      <span class="soft">{found.value?.users.length || ''}{found.value?.hasMore ? '+' : ''}</span>
    </h2>
    <Choice
      label={t('tab.people')}
      options={[
        ['online', t('isOnline')],
        ['everyone', t('everyone')],
      ]}
      bind:value={scope}
      isUnlabelled
    />
  </div>
  <input
    class="field"
    type="search"
    aria-label={t('search')}
    placeholder={t('search')}
    maxlength="50"
    bind:value={() => search, type}
  />
  {#if found.value?.users.length === 0}<Empty>{t('noOne')}</Empty>{/if}
  <ul>
    {#each found.value?.users ?? [] as user (user.id)}
      <li>
        <button onclick={() => onselect({ who: user.id })}>
          <span class={['light', { on: user.isOnline && !user.isBanned }]}></span>
          <span class="words">
            <strong class={{ banned: user.isBanned }}>
              <bdi><Name text={playerName(user)} /></bdi>
            </strong>
            <span class="soft small">{describeUser(user)}</span>
          </span>
          <Icon name="right" />
        </button>
      </li>
    {/each}
  </ul>
  <p class="soft small">{t(found.value?.hasMore ? 'hasMore' : 'people.advice')}</p>
</section>

<style>
  ul {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(min(100%, 18rem), 1fr));
    gap: var(--space-2);
  }

  button {
    display: flex;
    gap: var(--space-3);
    align-items: center;
    width: 100%;
    height: 100%;
    padding: var(--space-2) var(--space-3);
    border-radius: var(--radius-m);
    background: var(--sunken);
    text-align: start;
  }

  button:hover {
    background: var(--accent-wash);
  }

  .light {
    flex: none;
    width: 0.7rem;
    height: 0.7rem;
    border-radius: 50%;
    background: var(--stone);
  }

  .on {
    background: var(--green);
  }

  .words {
    display: grid;
    flex: 1;
    overflow-wrap: anywhere;
  }

  .banned {
    text-decoration: line-through;
  }
</style>
