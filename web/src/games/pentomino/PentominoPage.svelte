<!-- Shows the menu, the editor, or the puzzle that the address names. -->
<script lang="ts">
  import { daily } from '$generated/wasm/asobiba_wasm_pentomino';
  import { untrack } from 'svelte';
  import { t as shared } from '../../lib/i18n';
  import LoadFailed from '../../lib/ui/LoadFailed.svelte';
  import Notice from '../../lib/ui/Notice.svelte';
  import Page from '../../features/shell/Page.svelte';
  import { route } from '../../lib/router/router.svelte';
  import { findListed, layoutOf, mismatchOf, today } from './catalogue';
  import { solutionsOf } from './collection';
  import Menu from './Menu.svelte';
  import Play from './Play.svelte';
  import { t, titleOf } from './text';

  let attempts = $state(0);

  const [mode, name, given] = $derived(['mode', 'board', 'p'].map((key) => route.query.get(key)));
  const day = $derived(mode === 'daily' ? today() : undefined);
  const named = $derived(
    name ? (findListed((listed) => listed.name === name)?.link ?? '') : undefined,
  );
  const link = $derived(day === undefined ? (named ?? given ?? undefined) : daily(day));
  const layout = $derived(link === undefined ? undefined : layoutOf(link));
  const mismatch = $derived(layout && mismatchOf(layout));
  const title = $derived(
    titleOf(
      day === undefined ? (findListed((one) => one.link === layout?.link)?.name ?? '') : 'daily',
    ),
  );
  /** Once it has been solved, a daily puzzle is played like any other. */
  const timedDay = $derived(
    link && untrack(() => solutionsOf(link).length === 0) ? day : undefined,
  );
</script>

{#if layout && !mismatch}
  {#key `${layout.link} ${attempts}`}<Play
      {layout}
      {title}
      day={timedDay}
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
