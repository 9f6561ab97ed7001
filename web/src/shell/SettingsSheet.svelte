<script lang="ts">
  import { me } from '../account/me.svelte';
  import { jingles } from '../audio/jingles';
  import { games } from '../games';
  import { t } from '../i18n';
  import { settings } from '../storage/settings';
  import Choice from '../ui/Choice.svelte';
  import Dialog from '../ui/Dialog.svelte';
  import NameField from '../ui/NameField.svelte';
  import Switch from '../ui/Switch.svelte';
  import LoadFailed from './LoadFailed.svelte';

  const { onclose }: { onclose: () => void } = $props();
</script>

<Dialog title={t('settings')} shape="sheet" oncancel={onclose}>
  {#if !me.registered}<NameField label={t('name')} bind:value={settings.name} />{/if}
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
  <Switch label={t('mute')} bind:checked={settings.muted} />
  <Choice
    label={t('touchButtons')}
    options={(['auto', 'on', 'off'] as const).map((choice) => [choice, t(choice)])}
    bind:value={settings.touchButtons}
  />
  <Switch label={t('keyHints')} bind:checked={settings.keyHints} />
  {#each Object.values(games) as game (game)}
    <h3>{game.title()}</h3>
    {#await game.settings() then { default: GameSettings }}
      <GameSettings />
    {:catch}
      <LoadFailed />
    {/await}
  {/each}
</Dialog>

<style>
  input {
    width: 12.5rem;
    height: 2rem;
    border-radius: var(--radius-pill);
    background: linear-gradient(90deg, var(--accent) var(--filled), var(--line) 0) center / 100%
      0.4rem no-repeat;
    cursor: pointer;
    appearance: none;
  }

  /* A browser drops a whole rule that names another's pseudo-element, hence the two. */
  input::-webkit-slider-thumb {
    width: 1.6rem;
    height: 1.6rem;
    border: 0.3rem solid var(--accent);
    border-radius: 50%;
    background: var(--white);
    appearance: none;
  }

  input::-moz-range-thumb {
    border: 0.3rem solid var(--accent);
    border-radius: 50%;
    background: var(--white);
  }

  h3 {
    padding-top: var(--space-4);
    border-top: 2px dashed var(--line);
    color: var(--accent-text);
    font-size: var(--text-l);
  }
</style>
