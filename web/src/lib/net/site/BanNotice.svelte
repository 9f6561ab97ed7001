<script lang="ts">
  import { me } from '../me.svelte';
  import { t } from './text';
</script>

<p class="warning row" role="status">
  {t('banned')}
  {#if me.banned?.isGuest === false}
    <button class="button" onclick={() => me.logOut()}>{t('logOut')}</button>
  {/if}
</p>

<style>
  button {
    flex: none;
  }
</style>
