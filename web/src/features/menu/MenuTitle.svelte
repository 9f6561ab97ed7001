<!-- The first line of a game's menu. -->
<script lang="ts">
  import { t } from '../../lib/i18n';
  import Icon from '../../lib/ui/Icon.svelte';
  import { getGame } from '../shell/games';

  const { game, onhelp }: { game: string; onhelp: () => void } = $props();
</script>

<div class="row">
  <h1>{getGame(game).title()}</h1>
  <button class="button" onclick={onhelp}><Icon name="help" />{t('howToPlay')}</button>
</div>
