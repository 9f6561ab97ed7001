<!-- Those whom the player has blocked. It is not shown until there is one. -->
<script lang="ts">
  import type { Blocks } from '$generated/types/Blocks';
  import { formatDate } from '../../lib/i18n';
  import { api } from '../../lib/net/api';
  import Form from '../../lib/net/Form.svelte';
  import { shownName } from '../play/names';
  import { t } from './text';

  let list: Blocks | undefined = $state();

  // Offline there is nothing to undo, and the rest of the page says why.
  api<Blocks>('GET me/blocks').then(
    (answer) => (list = answer.blocks.length > 0 ? answer : undefined),
    () => undefined,
  );

  async function unblock(id: number) {
    await api(`DELETE me/blocks/${id}`);
    list = await api<Blocks>('GET me/blocks');
  }
</script>

{#if list}
  <section class="card panel">
    <h2>{t('blocks')}</h2>
    <p class="soft small" role="status">
      {list.blocks.length > 0 ? t('blocksAdvice', { limit: list.limit }) : t('noBlocks')}
    </p>
    {#each list.blocks as { id, name, at } (id)}
      <div class="row" role="group" aria-label={shownName(name)}>
        <p>
          <strong><bdi>{shownName(name)}</bdi></strong><br />
          <span class="soft small">{formatDate(at, false)}</span>
        </p>
        <Form label={t('unblock')} isPrimary={false} onsubmit={() => unblock(id)} />
      </div>
    {/each}
  </section>
{/if}
