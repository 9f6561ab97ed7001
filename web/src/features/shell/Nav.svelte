<script lang="ts">
  import { me } from '../../lib/net/me.svelte';
  import { t } from '../../lib/i18n';
  import Icon from '../../lib/ui/Icon.svelte';
  import type { IconName } from '../../lib/ui/icons';
  import { route } from '../../lib/router/router.svelte';
</script>

{#snippet link(href: string, icon: IconName, label: string)}
  <a {href} aria-current={route.path === href ? 'page' : undefined}>
    <Icon name={icon} /><bdi>{label}</bdi>
  </a>
{/snippet}

<nav class={{ long: me.isAdmin }}>
  {@render link('study', 'bulb', t('study'))}
  {@render link('progress', 'chart', t('progress'))}
  {@render link('records', 'records', t('records'))}
  {@render link('rankings', 'trophy', t('rankings'))}
  {#if me.isAdmin}{@render link('admin', 'shield', t('admin'))}{/if}
  {@render link('account', 'person', me.registered?.name ?? t('logIn'))}
</nav>

<style>
  nav {
    display: flex;
    min-width: 0;
  }

  a {
    display: flex;
    gap: var(--space-1);
    align-items: center;
    justify-content: center;
    min-height: var(--touch-target);
    padding: 0 var(--space-3);
    border-radius: var(--radius-pill);
    font-weight: 600;
    white-space: nowrap;
  }

  a:last-child {
    min-width: 0;
    max-width: 11rem;
  }

  a:hover,
  a[aria-current] {
    background: var(--accent-wash);
    color: var(--accent-text);
  }

  bdi {
    overflow: hidden;
    text-overflow: ellipsis;
  }

  @media (width < 62rem) {
    nav {
      flex-basis: 100%;
      justify-content: space-between;
      order: 1;
      font-size: var(--text-s);
    }

    .long {
      flex-wrap: wrap;
    }

    .long a:last-child {
      flex: 1 1 0;
      min-width: var(--touch-target);
    }

    a {
      padding-inline: min(1.4vw, var(--space-3));
    }
  }

  @media (width < 32rem) {
    a {
      flex: 1 1 auto;
      flex-direction: column;
      gap: 0;
      padding: var(--space-1) 0.6vw;
      border-radius: var(--radius-m);
      font-size: min(var(--text-s), 3.8vw);
    }

    bdi {
      max-width: 100%;
    }
  }
</style>
