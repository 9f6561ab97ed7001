<!-- Shows how many people are waiting for a game or playing it online. -->
<script lang="ts">
  import { t } from '../../lib/i18n';
  import { lobby } from './lobby.svelte';

  const { game }: { game: string } = $props();

  const activity = $derived(lobby()?.games.find((one) => one.game === game));
  const { waiting = 0, playing = 0 } = $derived({ ...activity });
</script>

<span class={['soft', 'small', { busy: waiting + playing > 0, unknown: !activity }]}>
  {t('activity', { waiting, playing })}
</span>

<style>
  span::before {
    display: inline-block;
    width: 0.6em;
    height: 0.6em;
    margin-right: 0.4em;
    border-radius: 50%;
    background: var(--stone);
    content: '';
  }

  .busy::before {
    background: var(--green);
  }

  .unknown {
    visibility: hidden;
  }
</style>
