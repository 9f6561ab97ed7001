<script lang="ts">
  import type { Rules } from '$generated/types/puyo/Rules';
  import { t as shared } from '../../lib/i18n';
  import { tableOf, trialScores } from '../../features/play/bestScores';
  import GamePage from '../../features/menu/GamePage.svelte';
  import Switch from '../../lib/ui/Switch.svelte';
  import { puyo } from './game';
  import LazyDialog from '../../lib/ui/LazyDialog.svelte';
  import ui from './ui';
  import Play from './Play.svelte';
  import RulesEditor from './RulesEditor.svelte';
  import { best, chosenRules, options, scoreTable } from './saved';
  import { t } from './text';

  let showsHelp = $state(false);
  const onhelp = () => (showsHelp = true);

  function choose({ set, colours }: Rules) {
    options.ruleSet = set;
    options.colours = colours;
  }
</script>

<svelte:window onpopstate={() => (showsHelp = false)} />

<GamePage
  game="puyo"
  bind:choices={options.choices}
  roomRules={chosenRules()}
  scores={[
    {
      title: shared('mode.stages'),
      caption: ui.describeRules(chosenRules()),
      scores: tableOf(best.stages, scoreTable()),
    },
    ...trialScores(puyo, best.trials),
  ]}
  rulesInShort={ui.describeRules(chosenRules())}
  {onhelp}
>
  {#snippet play(mode)}<Play {mode} {onhelp} />{/snippet}
  {#snippet rules()}
    <RulesEditor rules={chosenRules()} onchange={choose} />
    <Switch label={t('practiceGravity')} bind:checked={options.practiceGravity} />
  {/snippet}
</GamePage>

{#if showsHelp}<LazyDialog
    load={() => import('./HowToPlay.svelte')}
    onclose={() => (showsHelp = false)}
  />{/if}
