<script lang="ts">
  import type { BotToken } from '$generated/types/BotToken';
  import Form from '../../../lib/net/Form.svelte';
  import { me } from '../../../lib/net/me.svelte';
  import { act } from '../../../lib/net/polled.svelte';
  import GivenName from '../../../lib/net/site/GivenName.svelte';
  import Dialog from '../../../lib/ui/Dialog.svelte';
  import Field from '../Field.svelte';
  import { t } from './text';

  const { onmade, onclose }: { onmade: (token: BotToken) => void; onclose: () => void } = $props();

  let generatedName = $state('');

  async function create(field: (name: string) => string) {
    const name = me.site.hasGeneratedNames ? generatedName : field('botName');
    onmade(await act<BotToken>('POST me/bots', { name }));
    onclose();
  }
</script>

<Dialog title={t('add')} oncancel={onclose}>
  <Form label={t('create')} onsubmit={create}>
    {#if me.site.hasGeneratedNames}
      <GivenName label={t('name')} bind:value={generatedName} />
    {:else}
      <Field label={t('name')} name="botName" autocomplete="off" />
    {/if}
  </Form>
</Dialog>
