<!-- A match's page, with the study feature's worst moments plugged in. -->
<script lang="ts">
  import MatchPage from '../features/records/match/MatchPage.svelte';
  import WorstMoments from '../features/study/review/WorstMoments.svelte';
</script>

<MatchPage>
  {#snippet moments(match)}<WorstMoments {match} />{/snippet}
</MatchPage>
