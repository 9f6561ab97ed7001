<script lang="ts">
  import type { MatchPage } from '$generated/types/MatchPage';
  import { api } from '../../lib/net/api';
  import Fetched from '../../lib/net/Fetched.svelte';
  import { ownRounds } from '../../lib/net/outbox/outbox.svelte';
  import { route } from '../../lib/router/router.svelte';
  import RecordList from './RecordList.svelte';

  /** Empty parameters are left out. */
  const { search, isFiltered }: { search: Record<string, string>; isFiltered?: boolean } = $props();

  async function load() {
    const all = Object.entries({ ...search, before: route.query.get('before') ?? '' });
    const query = new URLSearchParams(all.filter(([, value]) => value));
    const writes = await ownRounds().writes();
    const page = await api<MatchPage>(`GET matches?${query}`);
    const isDeleted = (id: string) => {
      const write = writes.get(`DELETE records/${id}`);
      return write !== undefined && !write.refusal;
    };
    const isShown = ({ record, match }: MatchPage['rows'][number]) =>
      (match?.roundCount ?? 1) > 1 || !isDeleted(record.id);
    return { ...page, rows: page.rows.filter(isShown) };
  }
</script>

<Fetched {load}>
  {#snippet children(page)}<RecordList {page} {isFiltered} />{/snippet}
</Fetched>
