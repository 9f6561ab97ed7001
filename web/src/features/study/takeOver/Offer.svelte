<!-- Opens the take-over dialog from the viewer, once the game's study has loaded. -->
<script lang="ts">
  import Dialog from '../../../lib/ui/Dialog.svelte';
  import { excerptOf } from '../../records/seats';
  import type { RecordSource } from '../../records/source';
  import { canTakeOver, loadAdapter } from '../adapter';
  import { t } from '../text';
  import TakeOverDialog from './TakeOverDialog.svelte';

  interface Props {
    source: RecordSource;
    frame: number;
    /** In a party, the seat to take over. */
    seat?: number;
    onclose: () => void;
  }
  const { source: whole, frame, seat = 0, onclose }: Props = $props();
  const source = $derived(excerptOf(whole, seat));
</script>

{#snippet notice(text: string)}
  <Dialog title={t('takeOver')} oncancel={onclose}><p>{text}</p></Dialog>
{/snippet}

{#await loadAdapter(source.overview.game) then study}
  {#if study && canTakeOver(study)}
    <TakeOverDialog {source} {study} {frame} {onclose} />
  {:else}
    {@render notice(t('nothingToTakeOver'))}
  {/if}
{:catch}
  {@render notice(t('engineFailed'))}
{/await}
