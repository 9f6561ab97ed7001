<script lang="ts">
  import { t } from '../../lib/i18n';
  import Avatar from '../../lib/ui/Avatar.svelte';
</script>

<a class="card row" href="party">
  <div>
    <h2>{t('mode.party')}</h2>
    <p class="soft small">{t('mode.party.about')}</p>
  </div>
  <span>
    {#each [null, 3, null, 7] as level, seat (seat)}<Avatar {level} {seat} />{/each}
  </span>
</a>

<style>
  a {
    grid-column: 1 / -1;
    padding: var(--space-3) var(--space-5);
  }

  a:hover {
    border-color: var(--accent);
  }

  span {
    display: grid;
    flex: none;
    grid-template-columns: repeat(4, minmax(0, 1fr));
    width: min(12rem, 40%);
  }
</style>
