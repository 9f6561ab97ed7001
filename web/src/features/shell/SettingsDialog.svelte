<script lang="ts">
  import { me } from '../../lib/net/me.svelte';
  import { jingles } from '../../lib/audio/jingles';
  import { gamesWithSettings, lastGame, withRules } from './games';
  import { t } from '../../lib/i18n';
  import { usesThumbs } from '../../lib/input/thumbs';
  import '../../lib/input/thumbSized.css';
  import { settings } from '../../lib/storage/settings';
  import Choice from '../../lib/ui/Choice.svelte';
  import Dialog from '../../lib/ui/Dialog.svelte';
  import PlayerFields from './profile/PlayerFields.svelte';
  import Switch from '../../lib/ui/Switch.svelte';
  import LoadFailed from '../../lib/ui/LoadFailed.svelte';

  const { onclose }: { onclose: () => void } = $props();

  const games = gamesWithSettings();
  let id = $state((games.find((game) => game.id === lastGame.id) ?? games[0])?.id ?? '');
  const game = $derived(games.find((game) => game.id === id));

  const offersTouch =
    navigator.maxTouchPoints > 0 || settings.touchButtons !== 'auto' || usesThumbs();
  const isTouched = $derived(usesThumbs());
</script>

<Dialog title={t('settings')} shape="sheet" oncancel={onclose}>
  <div class="thumb-sized">
    {#if !me.needsInvitation}<PlayerFields />{/if}
    <Choice
      label={t('language')}
      options={[
        ['auto', t('auto')],
        ['en', 'English'],
        ['ja', '日本語'],
      ]}
      bind:value={settings.language}
    />
    <Choice
      label={t('theme')}
      options={(['auto', 'light', 'dark'] as const).map((theme) => [theme, t(theme)])}
      bind:value={settings.theme}
    />
    <label class="row">
      {t('volume')}
      <input
        type="range"
        step="5"
        style:--filled="{settings.volume}%"
        bind:value={settings.volume}
        onchange={jingles.count}
      />
    </label>
    <label class="row">
      {t('musicVolume')}
      <input
        type="range"
        step="5"
        style:--filled="{settings.musicVolume}%"
        bind:value={settings.musicVolume}
      />
    </label>
    <Switch label={t('mute')} bind:checked={settings.muted} />
    {#if offersTouch}<Choice
        label={t('touchButtons')}
        options={(['auto', 'on', 'off'] as const).map((choice) => [choice, t(choice)])}
        bind:value={settings.touchButtons}
      />{/if}
    {#if isTouched}
      {#await import('../../lib/input/TouchSettings.svelte') then { default: TouchSettings }}
        <TouchSettings />
      {:catch}
        <LoadFailed />
      {/await}
    {:else}
      <Switch label={t('keyHints')} bind:checked={settings.keyHints} />
    {/if}
    <div class="games">
      <Choice
        label={t('game')}
        options={games.map((game) => [game.id, game.title()])}
        bind:value={id}
        isStacked
        isUnlabelled
      />
    </div>
    {#if game?.settings}
      {#await withRules(game, game.settings) then { default: GameSettings }}
        <GameSettings />
      {:catch}
        <LoadFailed />
      {/await}
    {/if}
  </div>
</Dialog>

<style>
  .thumb-sized {
    display: contents;
  }

  input {
    width: 12.5rem;
  }

  .games {
    padding-top: var(--space-4);
    border-top: 2px dashed var(--line);
  }
</style>
