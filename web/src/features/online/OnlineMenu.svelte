<!-- The online section of a game's menu. -->
<script lang="ts">
  import { t } from '../../lib/i18n';
  import Icon from '../../lib/ui/Icon.svelte';
  import Activity from './Activity.svelte';

  const { game }: { game: string } = $props();
</script>

<section class="card">
  <div>
    <h2>{t('online')}</h2>
    <Activity {game} />
  </div>
  <a class="button" href="{game}?mode=quick"><Icon name="globe" />{t('quickMatch')}</a>
  <a class="button" href="{game}?mode=room"><Icon name="plus" />{t('privateRoom')}</a>
</section>

<style>
  section,
  div {
    display: flex;
    flex-wrap: wrap;
    gap: var(--space-2) var(--space-3);
    align-items: center;
  }

  section {
    grid-column: 1 / -1;
    padding: var(--space-3) clamp(var(--space-4), 3vw, var(--space-5)) var(--space-4);
  }

  div {
    flex: 99 1 14rem;
  }

  a {
    flex: 1 1 auto;
  }
</style>
