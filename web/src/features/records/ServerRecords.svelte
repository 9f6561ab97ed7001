<script lang="ts">
  import type { RecordPage } from '$generated/types/RecordPage';
  import { api } from '../../lib/net/api';
  import Fetched from '../../lib/net/Fetched.svelte';
  import { route } from '../../lib/router/router.svelte';
  import RecordList from './RecordList.svelte';

  /** Empty parameters are left out. */
  const { search, isFiltered }: { search: Record<string, string>; isFiltered?: boolean } = $props();

  function load() {
    const all = Object.entries({ ...search, before: route.query.get('before') ?? '' });
    return api<RecordPage>(`GET records?${new URLSearchParams(all.filter(([, value]) => value))}`);
  }
</script>

<Fetched {load}>
  {#snippet children(page)}<RecordList {page} {isFiltered} />{/snippet}
</Fetched>
