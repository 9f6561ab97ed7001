<!-- Shows the menu, the editor, or the puzzle that the address names. -->
<script lang="ts">
  import { daily } from '$generated/wasm/asobiba_wasm_pentomino';
  import { untrack } from 'svelte';
  import { t as shared } from '../../lib/i18n';
  import LoadFailed from '../../lib/ui/LoadFailed.svelte';
  import Notice from '../../lib/ui/Notice.svelte';
  import Page from '../../features/shell/Page.svelte';
  import { route } from '../../lib/router/router.svelte';
  import { findListed, layoutOf, mismatchOf } from './catalogue';
  import { begunAt, dailyHref, solveOf, shareSolvedDays } from './daily';
  import { today } from '../../features/shell/days';
  import Menu from './Menu.svelte';
  import Play from './Play.svelte';
  import { dailyTitle, t, titleOf } from './text';

  let attempts = $state(0);

  const [mode, name, given] = $derived(['mode', 'board', 'p'].map((key) => route.query.get(key)));
  const day = $derived.by(() => {
    // Today's puzzle is timed however it is opened.
    if (mode !== 'daily') return given && given === daily(today()) ? today() : undefined;
    const asked = Number(route.query.get('day'));
    return untrack(() => begunAt(asked) ?? solveOf(asked)) ? asked : today();
  });
  const named = $derived(
    name ? (findListed((listed) => listed.name === name)?.link ?? '') : undefined,
  );
  const link = $derived(day === undefined ? (named ?? given ?? undefined) : daily(day));
  const layout = $derived(link === undefined ? undefined : layoutOf(link));
  const mismatch = $derived(layout && mismatchOf(layout));
  const title = $derived(
    day === undefined
      ? titleOf(findListed((one) => one.link === layout?.link)?.name ?? '')
      : day === today()
        ? titleOf('daily')
        : dailyTitle(day),
  );

  $effect(shareSolvedDays);

  // The address names the day, so that a reload after midnight opens the same puzzle.
  $effect(() => {
    if (day !== undefined) history.replaceState(null, '', dailyHref(day));
  });
</script>

{#if layout && !mismatch}
  {#key `${layout.link} ${attempts}`}<Play
      {layout}
      {title}
      {day}
      onagain={() => attempts++}
    />{/key}
{:else}
  <Page>
    {#if link !== undefined}
      <Notice title={t('badLink')} advice={mismatch ? t('mismatch', mismatch) : t('badLinkAdvice')}>
        <a class="button primary" href="pentomino">{shared('quit')}</a>
      </Notice>
    {:else if mode === 'editor'}
      {#await import('./Editor.svelte') then { default: Editor }}<Editor />{:catch}<LoadFailed
        />{/await}
    {:else}
      <Menu />
    {/if}
  </Page>
{/if}
