<!-- The online section of a game's menu. -->
<script lang="ts">
  import { t } from '../../lib/i18n';
  import { navigate } from '../../lib/router/router.svelte';
  import Icon from '../../lib/ui/Icon.svelte';
  import Activity from './Activity.svelte';
  import { eventCode, roomCode } from './roomCode';

  const { game }: { game: string } = $props();

  let typed = $state('');

  function join(event: SubmitEvent) {
    event.preventDefault();
    const [ofEvent, code] = [eventCode(typed), roomCode(typed)];
    if (code) navigate(ofEvent ? `e/${ofEvent}` : `room/${code}`);
  }
</script>

<section class="card">
  <div>
    <h2>{t('online')}</h2>
    <Activity {game} />
  </div>
  <a class="button primary" href="{game}?mode=quick"><Icon name="globe" />{t('quickMatch')}</a>
  <a class="button" href="{game}?mode=room"><Icon name="plus" />{t('privateRoom')}</a>
  <a class="button" href="players?game={game}"><Icon name="person" />{t('players')}</a>
  <form onsubmit={join}>
    <input
      class="field"
      required
      aria-label={t('roomCode')}
      placeholder={t('roomCode')}
      autocomplete="off"
      autocapitalize="characters"
      spellcheck="false"
      bind:value={typed}
    />
    <button class="button">{t('join')}</button>
  </form>
</section>

<style>
  section {
    display: grid;
    grid-column: 1 / -1;
    grid-template-columns: 1fr repeat(4, auto);
    gap: var(--space-3);
    align-items: center;
    padding: var(--space-3) var(--space-5) var(--space-4);
  }

  h2 {
    color: var(--accent-text);
    font-size: 1.7rem;
  }

  form {
    display: flex;
    gap: var(--space-2);
  }

  input {
    flex: 1;
    width: 9rem;
  }

  @media (width < 70rem) {
    section {
      grid-template-columns: repeat(4, auto);
    }

    div {
      grid-column: 1 / -1;
    }
  }

  @media (width < 60rem) {
    section {
      grid-template-columns: minmax(0, 1fr);
      padding: var(--space-4);
    }
  }
</style>
