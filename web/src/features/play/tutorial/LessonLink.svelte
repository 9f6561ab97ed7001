<!-- Leads from a game's help to its tutorial. During a game it would lose that game, so it is left out. -->
<script lang="ts">
  import { t } from '../../../lib/i18n';
  import { route } from '../../../lib/router/router.svelte';
  import Icon from '../../../lib/ui/Icon.svelte';
  import { findGame } from '../../shell/games';
  import { lessonHref } from '../../shell/opening';
</script>

{#if findGame(route.path)?.tutorial && route.query.size === 0}
  <a class="button primary" href={lessonHref(route.path)}><Icon name="play" />{t('lesson')}</a>
{/if}
