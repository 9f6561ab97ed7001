<script lang="ts">
  import { t as shared } from '../../lib/i18n';
  import { takePaste, type Pasted } from '../../features/records/paste/clipboard';
  import { tableOf, trialScores } from '../../features/play/bestScores';
  import GamePage from '../../features/menu/GamePage.svelte';
  import Page from '../../features/shell/Page.svelte';
  import { navigate, route } from '../../lib/router/router.svelte';
  import Icon from '../../lib/ui/Icon.svelte';
  import Slider from '../../lib/ui/Slider.svelte';
  import Switch from '../../lib/ui/Switch.svelte';
  import { loadSetUp } from './fumenDialogs';
  import { stacker } from './game';
  import LazyDialog from '../../lib/ui/LazyDialog.svelte';
  import Play from './Play.svelte';
  import RulesEditor, { describeRules } from './RulesEditor.svelte';
  import { best, options, PACES, scoreTable, wholeRules } from './saved';
  import SoloModes from './SoloModes.svelte';
  import { t } from './text';
  import Loaded from '../../lib/ui/Loaded.svelte';

  let dialog: 'help' | 'setUp' | undefined = $state();
  let pasted: Pasted | undefined = $state();
  const onhelp = () => (dialog = 'help');
  const onclose = () => {
    dialog = undefined;
    pasted = undefined;
  };

  const scores = $derived([
    ...trialScores(stacker, best.trials),
    {
      title: shared('mode.stages'),
      caption: describeRules(options.rules),
      scores: tableOf(best.stages, scoreTable(options.rules)),
    },
  ]);

  function onpaste(event: ClipboardEvent) {
    if (route.query.has('mode') || dialog) return;
    takePaste(event, (given) => {
      pasted = given;
      dialog = 'setUp';
    });
  }

  function practise() {
    onclose();
    navigate('stacker?mode=practice');
  }
</script>

<svelte:window onpopstate={onclose} {onpaste} />

{#if route.query.get('mode') === 'handling'}
  <Page><Loaded component={() => import('./HandlingPage.svelte')} /></Page>
{:else}
  <GamePage
    game="stacker"
    bind:choices={options.choices}
    roomRules={options.rules}
    {scores}
    rulesInShort={describeRules(options.rules)}
    {onhelp}
  >
    {#snippet play(mode)}<Play {mode} {onhelp} />{/snippet}
    {#snippet extras()}
      <a class="button" href="stacker?mode=handling"><Icon name="settings" />{t('handling')}</a>
      <button class="button" onclick={() => (dialog = 'setUp')}>
        <Icon name="folder" />{t('openFumen')}
      </button>
    {/snippet}
    {#snippet solo()}<SoloModes />{/snippet}
    {#snippet rivalOptions()}
      <Switch label={t('ownPace')} bind:checked={options.ownPace} />
      {#if !options.ownPace}
        <Slider
          label={t('pace')}
          unit={t('piecesASecond')}
          min={PACES.min / 60}
          max={PACES.max / 60}
          step={0.1}
          bind:value={
            () => Math.round(options.pace / 6) / 10,
            (pace) => (options.pace = Math.round(pace * 60))
          }
        />
      {/if}
    {/snippet}
    {#snippet rules()}
      <RulesEditor
        rules={options.rules}
        onchange={(rules) => (options.rules = wholeRules(rules))}
      />
      <Switch label={t('practiceGravity')} bind:checked={options.practiceGravity} />
      <p class="soft small">{t('rulesAdvice')}</p>
    {/snippet}
  </GamePage>
{/if}

{#if dialog === 'help'}
  <LazyDialog load={() => import('./HowToPlay.svelte')} {onclose} />
{:else if dialog === 'setUp'}
  <LazyDialog load={loadSetUp} {pasted} onplay={practise} {onclose} />
{/if}
