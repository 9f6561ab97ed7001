<script lang="ts">
  import { tableOf } from '../play/bestScores';
  import ModeMenu from '../play/ModeMenu.svelte';
  import { MODE_KINDS } from '../play/modes';
  import Page from '../shell/Page.svelte';
  import { route } from '../shell/router.svelte';
  import Choice from '../ui/Choice.svelte';
  import Switch from '../ui/Switch.svelte';
  import HowToPlay from './HowToPlay.svelte';
  import Play from './Play.svelte';
  import { best, options, scoreTable } from './saved';
  import { t } from './text';

  const kind = $derived(MODE_KINDS.find((known) => known === route.query.get('mode')));
  let showsHelp = $state(false);
  const onhelp = () => (showsHelp = true);
</script>

<svelte:window onpopstate={() => (showsHelp = false)} />

{#if kind}
  {#key kind}<Play {kind} {onhelp} />{/key}
{:else}
  <Page>
    <ModeMenu
      game="puyo"
      title={t('title')}
      bind:choices={options.choices}
      scores={tableOf(best.stages, scoreTable())}
      scoresCaption={t('scoresCaption', { rules: t(options.ruleSet), colours: options.colours })}
      {onhelp}
    >
      {#snippet rules()}
        <Choice
          label={t('ruleSet')}
          options={[
            ['tsu', t('tsu')],
            ['classic', t('classic')],
          ]}
          bind:value={options.ruleSet}
        />
        <p class="soft">{t(`${options.ruleSet}.about`)}</p>
        <Choice
          label={t('colours')}
          options={[3, 4, 5].map((count) => [count, String(count)])}
          bind:value={options.colours}
        />
        <Switch label={t('practiceGravity')} bind:checked={options.practiceGravity} />
      {/snippet}
    </ModeMenu>
  </Page>
{/if}

{#if showsHelp}<HowToPlay onclose={() => (showsHelp = false)} />{/if}

<style>
  p {
    font-size: var(--text-s);
  }
</style>
