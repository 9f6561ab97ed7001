<!-- The shell command that connects a bot to this site, to read and to copy. -->
<script lang="ts">
  import CopyField from '../../../lib/net/CopyField.svelte';
  import { me } from '../../../lib/net/me.svelte';
  import { t } from './text';

  interface Props {
    game: string;
    token?: string;
    /** Says where the bot plays, such as `--ladder`. Without it, the bot waits for challenges. */
    place?: string;
  }
  const { game, token = 'YOUR_TOKEN', place }: Props = $props();

  const words = $derived(
    [
      `ASOBIBA_TOKEN=${token}`,
      'asobiba bot connect',
      me.networkUrl ?? document.baseURI,
      `--game ${game}`,
      place,
      `-- asobiba ${game} bot`,
    ].filter(Boolean),
  );
</script>

<div class="column">
  <code translate="no">
    {#each words as word (word)}<span>{`${word} `}</span>{/each}
  </code>
  <CopyField label={t('command')} text={words.join(' ')} />
  <p class="soft small">{t('command.advice')}</p>
</div>

<style>
  div {
    gap: var(--space-2);
  }

  code {
    padding: var(--space-3);
    border-radius: var(--radius-s);
    background: var(--sunken);
    font-size: 0.8rem;
  }

  /* A line breaks between two arguments if it can. */
  span {
    display: inline-block;
    white-space: pre-wrap;
    overflow-wrap: anywhere;
  }
</style>
