<!-- The admins' notice on the home page. -->
<script lang="ts">
  import { me } from '../me.svelte';
  import { t } from './text';
</script>

<section class="card" aria-label={t('notice')}>
  <mark>{t('notice')}</mark>
  <p dir="auto">{me.site.notice}</p>
</section>

<style>
  section {
    display: flex;
    flex-wrap: wrap;
    gap: var(--space-2) var(--space-3);
    align-items: baseline;
    justify-self: center;
    max-width: min(100%, 48rem);
    padding: var(--space-3) var(--space-5);
  }

  p {
    flex: 1 1 12rem;
    font-size: 1.1rem;
    overflow-wrap: anywhere;
    white-space: pre-line;
  }
</style>
