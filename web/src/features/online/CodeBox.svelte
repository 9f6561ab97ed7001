<!-- Opens a room or an event by its code, or by a link that has one. -->
<script lang="ts">
  import { t } from '../../lib/i18n';
  import { navigate } from '../../lib/router/router.svelte';
  import { eventCode, roomCode } from './roomCode';

  const HAS_CODE = '.*[a-zA-Z\\dａ-ｚＡ-Ｚ０-９].*';

  let typed = $state('');

  function join(event: SubmitEvent) {
    event.preventDefault();
    const [ofEvent, code] = [eventCode(typed), roomCode(typed)];
    if (code) navigate(ofEvent ? `e/${ofEvent}` : `room/${code}`);
  }
</script>

<form class="row" onsubmit={join}>
  <input
    class="field"
    required
    pattern={HAS_CODE}
    aria-label={t('roomCode')}
    placeholder={t('roomCode')}
    autocomplete="off"
    autocapitalize="characters"
    spellcheck="false"
    bind:value={typed}
  />
  <button class="button">{t('join')}</button>
</form>

<style>
  input {
    flex: 1;
    width: 0;
  }
</style>
