<!-- Says where the player's things are kept, and saves them to a file or loads them from one. -->
<script lang="ts">
  import Form from '../../../lib/net/Form.svelte';
  import { me } from '../../../lib/net/me.svelte';
  import { outbox } from '../../../lib/net/outbox/outbox.svelte';
  import { watch } from '../../../lib/net/outbox/watch.svelte';
  import { explain } from '../../../lib/net/text';
  import { device } from '../../../lib/storage/device.svelte';
  import FileButton from '../../../lib/ui/FileButton.svelte';
  import { saveFile } from '../../../lib/ui/saveFile';
  import OutboxStatus from '../../records/OutboxStatus.svelte';
  import { fileStem } from '../../records/source';
  import { t } from '../text';
  import { loadThings, MAX_FILE_MIB, thingsAsFile } from './file';
  import { findUnsent } from './spaces';
  import { syncStatus } from './sync.svelte';

  const unsent = watch(async () => me.registered && findUnsent(device.space));
  const where = $derived.by(() => {
    if (!me.registered) return 'guest';
    if (unsent.current === 'nothing') return 'sent';
    if (unsent.current === 'refused') return 'refused';
    return outbox.obstacle ? 'waiting' : 'sending';
  });

  let news: { text: string; isError?: boolean } | undefined = $state.raw();

  async function save() {
    saveFile(await thingsAsFile(), `asobiba-${fileStem(Date.now())}.json`);
  }

  async function load(file: File) {
    news = { text: t('file.loading') };
    try {
      const loaded = await loadThings(file);
      if ('refusal' in loaded) {
        news = { text: t(`file.${loaded.refusal}`, { size: MAX_FILE_MIB }), isError: true };
      } else {
        const notes = (['damaged', 'online'] as const).filter((name) => loaded[name] > 0);
        const texts = ['added' as const, ...notes].map((name) =>
          t(`file.${name}`, { count: loaded[name] }),
        );
        news = { text: texts.join(' ') };
      }
    } catch (error) {
      news = { text: explain(error), isError: true };
    }
  }
</script>

<section class="card panel">
  <h2>{t('things')}</h2>
  {#if syncStatus.isFull}
    <p class="warning" role="alert">{t('things.full')}</p>
  {:else}
    <p class="soft">{t(`things.${where}`)}</p>
  {/if}
  <OutboxStatus />
  <Form label={t('file.save')} icon="download" isPrimary={false} onsubmit={save} />
  <FileButton label={t('file.load')} accept=".json" onchoose={load} />
  {#if news}
    <p class={{ warning: news.isError }} role={news.isError ? 'alert' : 'status'}>{news.text}</p>
  {/if}
</section>
